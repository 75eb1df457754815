#pragma once

#include <dungeon/values.h>

#include <QAbstractSpinBox>

#include <optional>

namespace dungeon::editor {

/// Edits a count as it is spoken: "12", "8 to 12" (or "8-12"), "3 or more" (or "3+").
class CountBox : public QAbstractSpinBox {
    Q_OBJECT

public:
    /// Numbers are held within `allowed`. "3 or more" is taken only if that has no upper end.
    explicit CountBox(Count allowed);

    /// Lets the box be emptied, and says what an empty box means.
    void setEmptyText(const QString& text);

    std::optional<Count> value() const { return m_value; }
    void setValue(std::optional<Count> value);

    void stepBy(int steps) override;
    QSize sizeHint() const override;

signals:
    /// By the user.
    void edited();

protected:
    StepEnabled stepEnabled() const override;

private:
    void readText();
    void choose(std::optional<Count> value);
    QString valueText() const;
    void showValue();

    Count m_allowed;
    bool m_openEnded;
    std::optional<Count> m_value;
};

} // namespace dungeon::editor

#pragma once

#include <dungeon/values.h>

#include <QAbstractSpinBox>

#include <optional>

namespace dungeon::editor {

/// Edits a count as it is spoken: "12", "8 to 12" (or "8-12"), "3 or more" (or "3+").
class CountBox : public QAbstractSpinBox {
    Q_OBJECT

public:
    /// Numbers are held within `allowed`.
    explicit CountBox(Count allowed, QWidget* parent = nullptr);

    /// Lets the box be emptied, and says what an empty box means.
    void setEmptyText(const QString& text);
    /// Whether "3 or more" is accepted. It is, unless this says otherwise.
    void setOpenEnded(bool openEnded) { m_openEnded = openEnded; }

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
    bool m_openEnded = true;
    std::optional<Count> m_value;
};

} // namespace dungeon::editor

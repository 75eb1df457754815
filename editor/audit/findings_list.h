#pragma once

#include <dungeon/finding.h>

#include <QListView>

namespace dungeon::editor {

/// Findings as rows: a badge, the message, and a button for the best fix.
class FindingsList : public QListView {
    Q_OBJECT

public:
    FindingsList();

    /// Keeps the list's place.
    void setFindings(std::vector<Finding> findings);
    const std::vector<Finding>& findings() const;
    /// Null if no row is current.
    const Finding* current() const;
    /// Shown while there are no rows.
    void setEmptyText(const QString& text);
    /// In the viewport. Empty for a finding with no fix.
    QRect fixButtonOf(int row) const;

signals:
    /// The user went to the current row.
    void visited();
    /// The user pressed the current row's button.
    void fixWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;
    class Row;

    int buttonAt(QPoint point) const;

    Model* m_model;
    QString m_emptyText;
    int m_pressedButton = noIndex;
};

} // namespace dungeon::editor

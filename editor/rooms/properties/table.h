#pragma once

#include <QColor>
#include <QVariant>
#include <QWidget>

class QTableWidget;
class QToolButton;

namespace dungeon::editor {

/// A short, titled list of rows that are edited in place. It only reports what was asked for:
/// its owner makes the edit, and gives it the rows again.
class Table : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        QVariant value; ///< A bool is a tick box.
        bool editable = true;
        QColor swatch;
    };
    using Row = std::vector<Entry>;

    /// With no `addText` or `removeText`, there is no such button.
    Table(const QString& id, const QString& title, const QStringList& columns,
          const QString& addText, const QString& removeText);

    void setRows(const std::vector<Row>& rows);
    void editCell(int row, int column);

signals:
    void edited(int row, int column, const QVariant& value);
    /// A double click or Enter on a cell that cannot be typed into.
    void opened(int row, int column);
    void addAsked();
    void removeAsked(int row);

private:
    QTableWidget* m_table;
    QToolButton* m_remove;
};

} // namespace dungeon::editor

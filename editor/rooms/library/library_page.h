#pragma once

#include "document/document.h"
#include "edits/library_edits.h"

#include <QScrollArea>

class QVBoxLayout;

namespace dungeon::editor {

class PropertyForm;
class Table;

/// What holds for every room: turning, kinds of cell, joins, shared names and intended warnings.
class LibraryPage : public QScrollArea {
    Q_OBJECT

public:
    explicit LibraryPage(Document& document);

    /// Adds a kind of cell and starts naming it. Empty if no character is left.
    std::optional<char> addCellKind();

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    Table* addTable(Table* table, const QString& help);
    void addOrientations();
    void addLegend();
    void addJoins();
    void addNames();
    void addIntended();
    void editCellKind(int row, int column, const QVariant& value);
    void chooseColour(int row);
    char cellAt(int row) const;
    void refresh();

    Document& m_document;
    QVBoxLayout* m_layout;
    PropertyForm* m_orientations = nullptr;
    Table* m_legend = nullptr;
    Table* m_joins = nullptr;
    Table* m_names = nullptr;
    Table* m_intended = nullptr;
    std::vector<std::pair<NameKind, std::string>> m_nameRows;
};

} // namespace dungeon::editor

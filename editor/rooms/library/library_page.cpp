#include "rooms/library/library_page.h"

#include "rooms/library/tileset_picker.h"
#include "rooms/properties/forms.h"
#include "rooms/properties/table.h"
#include "widgets/controls.h"
#include "widgets/room_painter.h"

#include <QColorDialog>
#include <QEvent>
#include <QVBoxLayout>

namespace dungeon::editor {
namespace {

enum LegendColumn : std::uint8_t { KindName, KindCharacter, KindWalkable, KindColour };

constexpr std::array intendedFields{&IntendedFinding::code, &IntendedFinding::room,
                                    &IntendedFinding::door, &IntendedFinding::recipe,
                                    &IntendedFinding::reason};

} // namespace

LibraryPage::LibraryPage(Document& document) : m_document(document), m_layout(new QVBoxLayout) {
    auto* content = new QWidget;
    content->setMaximumWidth(760);
    content->setLayout(m_layout);
    m_layout->setContentsMargins(16, 12, 16, 16);
    m_layout->setSpacing(4);
    addOrientations();
    m_layout->addWidget(new TilesetPicker(document));
    addLegend();
    addJoins();
    addNames();
    addIntended();
    m_layout->addStretch();
    setObjectName("libraryPage");
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    connect(&document, &Document::changed, this, &LibraryPage::refresh);
}

void LibraryPage::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    refresh();
}

void LibraryPage::changeEvent(QEvent* event) {
    QScrollArea::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        refresh();
    }
}

Table* LibraryPage::addTable(Table* table, const QString& help) {
    m_layout->addSpacing(12);
    m_layout->addWidget(table);
    m_layout->addWidget(helpLabel(help));
    // An edit that was refused or changed nothing must not stay on show.
    connect(table, &Table::edited, this, &LibraryPage::refresh, Qt::QueuedConnection);
    return table;
}

void LibraryPage::addOrientations() {
    const Subjects<Library> library{
        [this] { return std::vector{&m_document.library()}; },
        [this](const QString& /*mergeKey*/, const std::function<void(Library&)>& change) {
            m_document.edit("Change Turns and Mirroring", change);
        }};
    m_orientations = new PropertyForm;
    m_orientations->setMaximumWidth(320);
    m_orientations->addBits(
        {"libraryTurns", "Turns", "The clockwise turns in which rooms may be placed."},
        library.bind(
            [](const Library& one) { return turnBits(one.turns); },
            [](Library& one, const QVariant& bits) { one.turns = turnsOfBits(bits.toInt()); }),
        turnNames());
    m_orientations->addFlag({"libraryMirror", "Mirror rooms left to right"},
                            library.bind(&Library::mirror));
    QLabel* heading = headingLabel("How rooms may be placed");
    m_layout->addWidget(heading);
    m_layout->addWidget(m_orientations);
    m_layout->addWidget(helpLabel("Top-down rooms usually turn, and side-view rooms only "
                                  "mirror. A room's own properties can override both."));
}

char LibraryPage::cellAt(int row) const {
    return std::next(m_document.library().legend.begin(), row)->first;
}

void LibraryPage::addLegend() {
    m_legend =
        addTable(new Table("legend", "Kinds of cell", {"Name", "Character", "Walkable", "Colour"},
                           "Add a kind of cell", "Remove the kind of cell"),
                 "Water, ladders, pits: whatever there is to paint besides wall and "
                 "floor. The character stands for it in exported floors.");
    connect(m_legend, &Table::addAsked, this, &LibraryPage::addCellKind);
    connect(m_legend, &Table::edited, this, &LibraryPage::editCellKind);
    connect(m_legend, &Table::opened, this, [this](int row, int column) {
        if (column == KindColour) {
            chooseColour(row);
        }
    });
    connect(m_legend, &Table::removeAsked, this, [this](int row) {
        m_document.edit("Remove Kind of Cell",
                        [&](Library& library) { removeCellKind(library, cellAt(row)); });
    });
}

std::optional<char> LibraryPage::addCellKind() {
    const std::optional<char> cell = freeCellCharacter(m_document.library().legend);
    if (!cell) {
        emit m_document.refused("Every character is taken.");
        return cell;
    }
    m_document.edit("Add Kind of Cell", [&](Library& library) {
        library.legend[*cell] = {"kind " + std::to_string(library.legend.size() + 1), true};
    });
    const auto& legend = m_document.library().legend;
    m_legend->editCell(static_cast<int>(std::distance(legend.begin(), legend.find(*cell))),
                       KindName);
    return cell;
}

void LibraryPage::editCellKind(int row, int column, const QVariant& value) {
    const char cell = cellAt(row);
    const std::string text = value.toString().toStdString();
    if (column == KindCharacter &&
        (text.size() != 1 || !isFreeCellCharacter(m_document.library().legend, text[0]))) {
        emit m_document.refused("Choose one ASCII character that no other kind has, and not "
                                "#, . or +.");
        return;
    }
    m_document.edit("Change Kind of Cell", [&](Library& library) {
        if (column == KindCharacter) {
            changeCellCharacter(library, cell, text[0]);
        } else if (column == KindWalkable) {
            library.legend[cell].walkable = value.toBool();
        } else {
            library.legend[cell].name = text;
        }
    });
}

void LibraryPage::chooseColour(int row) {
    const char cell = cellAt(row);
    const QColor colour = QColorDialog::getColor(
        cellColour(m_document.library(), cell, Theme::of(this)), this, "Colour of the Cell");
    // The file may have been reloaded meanwhile.
    if (colour.isValid() && m_document.library().legend.contains(cell)) {
        m_document.edit("Change Kind of Cell", [&](Library& library) {
            library.legend[cell].colour = colour.name().toStdString();
        });
    }
}

void LibraryPage::addJoins() {
    m_joins = addTable(new Table("joins", "Door types that join", {"Type", "Joins"},
                                 "Add a pair of types", "Remove the pair"),
                       "Doors join their own type. A type that is listed here joins only its "
                       "partners, as a plug joins a socket.");
    connect(m_joins, &Table::addAsked, this, [this] {
        m_document.edit("Add Join",
                        [](Library& library) { library.joins.push_back({"plug", "socket"}); });
        m_joins->editCell(static_cast<int>(m_document.library().joins.size()) - 1, 0);
    });
    connect(m_joins, &Table::removeAsked, this, [this](int row) {
        m_document.edit("Remove Join", [&](Library& library) {
            library.joins.erase(library.joins.begin() + row);
        });
    });
    connect(m_joins, &Table::edited, this, [this](int row, int column, const QVariant& value) {
        if (const std::string type = value.toString().toStdString(); !type.empty()) {
            m_document.edit("Change Join",
                            [&](Library& library) { library.joins[row][column] = type; });
        }
    });
}

void LibraryPage::addNames() {
    m_names = addTable(new Table("names", "Tags, door types and marker kinds",
                                 {"Name", "What it is", "Uses"}, {}, {}),
                       "Rename one here, and every room and recipe follows.");
    connect(m_names, &Table::edited, this, [this](int row, int /*column*/, const QVariant& value) {
        const std::pair<NameKind, std::string> old = m_nameRows[row];
        if (const std::string name = value.toString().toStdString(); !name.empty()) {
            m_document.edit(
                "Rename", [&](Library& library) { rename(library, old.first, old.second, name); });
        }
    });
}

void LibraryPage::addIntended() {
    m_intended = addTable(
        new Table("intended", "Intended warnings", {"Finding", "Room", "Door", "Recipe", "Reason"},
                  {}, "Warn about this again"),
        "Mark a warning as intended in the Findings panel. An empty field matches anything.");
    connect(m_intended, &Table::removeAsked, this, [this](int row) {
        m_document.edit("Remove Intended Warning", [&](Library& library) {
            library.intended.erase(library.intended.begin() + row);
        });
    });
    connect(m_intended, &Table::edited, this, [this](int row, int column, const QVariant& value) {
        m_document.edit("Change Intended Warning", [&](Library& library) {
            library.intended[row].*intendedFields[column] = value.toString().toStdString();
        });
    });
}

void LibraryPage::refresh() {
    if (!isVisible()) {
        return;
    }
    const Library& library = m_document.library();
    m_orientations->refresh();

    std::vector<Table::Row> rows;
    rows.reserve(library.legend.size());
    for (const auto& [cell, kind] : library.legend) {
        rows.push_back({{qt(kind.name)},
                        {QString(cell)},
                        {kind.walkable},
                        {kind.colour.empty() ? "automatic" : qt(kind.colour), false,
                         cellColour(library, cell, Theme::of(this))}});
    }
    m_legend->setRows(std::exchange(rows, {}));

    for (const auto& [first, second] : library.joins) {
        rows.push_back({{qt(first)}, {qt(second)}});
    }
    m_joins->setRows(std::exchange(rows, {}));

    m_nameRows.clear();
    for (const auto& [kind, what] : {std::pair{NameKind::Tag, "tag"},
                                     {NameKind::DoorType, "door type"},
                                     {NameKind::MarkerKind, "marker kind"}}) {
        for (const auto& [name, uses] : namesOf(library, kind)) {
            m_nameRows.emplace_back(kind, name);
            rows.push_back({{qt(name)}, {what, false}, {uses, false}});
        }
    }
    m_names->setRows(std::exchange(rows, {}));

    for (const IntendedFinding& finding : library.intended) {
        Table::Row& row = rows.emplace_back();
        for (const auto field : intendedFields) {
            row.push_back({qt(finding.*field)});
        }
    }
    m_intended->setRows(rows);
}

} // namespace dungeon::editor

#include "audit/coverage_details.h"

#include "document/selection.h"
#include "widgets/controls.h"
#include "widgets/icons.h"
#include "widgets/room_painter.h"
#include "widgets/workbench.h"

#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace dungeon::editor {
namespace {

constexpr std::size_t mostSuggestionsShown = 4;
constexpr std::size_t mostRoomsShown = 40;

} // namespace

CoverageDetails::CoverageDetails(Workbench& bench) : m_bench(bench) {
    setObjectName("coverageDetails");
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void CoverageDetails::setReport(const CoverageReport& report) {
    m_library = report.library;
    auto* content = new QWidget;
    m_layout = new QVBoxLayout(content);
    m_layout->setContentsMargins(4, 0, 8, 8);
    m_layout->setSpacing(6);
    if (report.chosen) {
        addVerdict(*report.chosen, report.cell);
    } else {
        addHeading(report.suggestions.empty() ? "No room is missing" : "The room to draw next");
    }
    for (std::size_t index = 0; index < std::min(report.suggestions.size(), mostSuggestionsShown);
         ++index) {
        addSuggestion(report.suggestions[index]);
    }
    if (report.chosen) {
        addRooms("askingRooms", "Doors that ask: %L1", report.cell.asking);
        std::vector<DoorRef> answering;
        for (const int room : report.cell.answering) {
            answering.push_back({room});
        }
        addRooms("answeringRooms", "Rooms that answer: %L1", answering);
    } else {
        m_layout->addWidget(
            helpLabel("Each card is a kind of door. The number on each side is how many rooms "
                      "can attach to a door that faces that way. Click one to see who asks, "
                      "and which room would help."));
    }
    m_layout->addStretch();
    setWidget(content);
}

void CoverageDetails::addHeading(const QString& text) {
    QLabel* heading = plainLabel(text);
    heading->setFont(boldFont(font()));
    heading->setContentsMargins(0, 8, 0, 0);
    m_layout->addWidget(heading);
}

void CoverageDetails::addVerdict(const DoorNeed& asking, const CoverageCell& cell) {
    addHeading(QString("Facing %1: %2").arg(qt(nameOf(asking.facing)), qt(nameOf(cell.cover))));
    m_layout->addWidget(helpLabel(qt(describe(asking.kind))));
    const auto offer = [this](const QString& name, const QString& text, Cover then,
                              edits::AllowOrientations allowed) {
        auto* button = new QPushButton(icon(allowed.turning ? "turn-right" : "mirror-x"), text);
        button->setObjectName(name);
        button->setToolTip(QString("Then: %1").arg(qt(nameOf(then))));
        connect(button, &QPushButton::clicked, this, [this, text, allowed] {
            apply({.label = text.toStdString(), .edits = {allowed}}, noIndex);
        });
        m_layout->addWidget(button);
    };
    if (cell.turningMends()) {
        offer("allowTurning", "Allow Turning", cell.withTurning, {.turning = true});
    }
    if (cell.mirroringMends()) {
        offer("allowMirroring", "Allow Mirroring", cell.withMirroring, {.mirroring = true});
    }
}

void CoverageDetails::addSuggestion(const Suggestion& suggestion) {
    Room room = suggestion.room == noIndex ? Room{} : m_library->rooms[suggestion.room];
    for (const FixEdit& edit : suggestion.fix.edits) {
        if (const auto* added = std::get_if<edits::AddRoom>(&edit)) {
            room = added->value;
        } else if (const auto* door = std::get_if<edits::AddDoor>(&edit)) {
            room.doors.push_back(door->value);
        }
    }
    auto* picture = new QLabel;
    picture->setPixmap(
        roomPicture(*m_library, room, {56, 56}, devicePixelRatioF(), Theme::of(this)));
    auto* button = new QPushButton(icon("add"), suggestion.room == noIndex ? "Draw It" : "Add It");
    button->setObjectName("applySuggestion");
    button->setAccessibleDescription(qt(suggestion.fix.label));
    connect(button, &QPushButton::clicked, this, [this, suggestion] {
        apply(suggestion.fix, suggestion.room == noIndex ? static_cast<int>(m_library->rooms.size())
                                                         : suggestion.room);
    });
    auto* card = new QWidget;
    card->setBackgroundRole(QPalette::Base);
    card->setAutoFillBackground(true);
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(6, 6, 6, 6);
    grid->addWidget(picture, 0, 0, 2, 1, Qt::AlignTop);
    grid->addWidget(plainLabel(qt(suggestion.fix.label)), 0, 1, 1, 2);
    grid->addWidget(helpLabel(suggestion.clears.empty()
                                  ? QString()
                                  : QString("Clears %L1").arg(suggestion.clears.size())),
                    1, 1);
    grid->addWidget(button, 1, 2);
    grid->setColumnStretch(1, 1);
    m_layout->addWidget(card);
}

void CoverageDetails::addRooms(const QString& name, const QString& heading,
                               const std::vector<DoorRef>& doors) {
    if (doors.empty()) {
        return;
    }
    addHeading(heading.arg(doors.size()));
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setFrameShape(NoFrame);
    list->setIconSize({32, 32});
    list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    std::vector<DoorRef> rooms;
    std::ranges::unique_copy(doors, std::back_inserter(rooms), {}, &DoorRef::room);
    for (std::size_t index = 0; index < std::min(rooms.size(), mostRoomsShown); ++index) {
        const Room& room = m_library->rooms[rooms[index].room];
        new QListWidgetItem(
            roomPicture(*m_library, room, list->iconSize(), devicePixelRatioF(), Theme::of(this)),
            qt(room.id), list);
    }
    list->setFixedHeight(list->sizeHintForRow(0) * list->count());
    const auto open = [this, rooms](const QModelIndex& index) {
        if (m_library == m_bench.document().snapshot()) {
            m_bench.selection().revealRoom(rooms[index.row()].room, rooms[index.row()].door);
        }
    };
    connect(list, &QListWidget::clicked, this, open);
    connect(list, &QListWidget::activated, this, open);
    m_layout->addWidget(list);
    if (rooms.size() > mostRoomsShown) {
        m_layout->addWidget(
            helpLabel(QString("and %L1 more rooms").arg(rooms.size() - mostRoomsShown)));
    }
}

void CoverageDetails::apply(const Fix& fix, int room) {
    Document& document = m_bench.document();
    if (m_library == document.snapshot() &&
        document.edit(qt(fix.label).simplified(), [&](Library& library) { fix.apply(library); }) &&
        room != noIndex) {
        m_bench.selection().revealRoom(room);
    }
}

} // namespace dungeon::editor

#include "rooms/list/room_list.h"

#include "edits/indices.h"
#include "edits/library_edits.h"
#include "rooms/list/clipboard.h"
#include "widgets/controls.h"
#include "widgets/empty_state.h"
#include "widgets/icons.h"
#include "widgets/tooltips.h"
#include "widgets/workbench.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QStackedWidget>
#include <QToolButton>

namespace dungeon::editor {

RoomList::RoomList(Workbench& bench)
    : m_bench(bench), m_model(new RoomListModel(bench.document(), bench.audit())),
      m_view(new RoomListView(*m_model, bench.document(), bench.selection(), bench.audit())),
      m_search(new QLineEdit), m_filterButton(iconButton("filter", "Filter the rooms")),
      m_stack(new QStackedWidget) {
    m_model->setParent(m_view);
    addCommands();
    m_search->setObjectName("roomSearch");
    m_search->setPlaceholderText("Search names and tags");
    m_search->setAccessibleName("Search rooms");
    m_search->setClearButtonEnabled(true);
    auto* filters = new QMenu(this);
    m_filterButton->setObjectName("roomFilter");
    m_filterButton->setMenu(filters);
    m_filterButton->setCheckable(true);
    m_filterButton->setPopupMode(QToolButton::InstantPopup);
    auto* showAll = new QAction("Show All Rooms", this);
    m_stack->addWidget(m_view);
    m_stack->addWidget(new EmptyState("search", "No room matches.", showAll));
    m_stack->addWidget(new EmptyState("room", "Floors are built from rooms.", m_newRoom));
    setFocusProxy(m_view);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    layout->addLayout(rowOf({m_search, m_filterButton, toolButton(m_newRoom)}, {8, 0, 4, 0}));
    layout->addWidget(m_stack);

    connect(filters, &QMenu::aboutToShow, this, [this, filters] { fillFilterMenu(*filters); });
    connect(showAll, &QAction::triggered, this, [this] { setFilter({}); });
    connect(m_search, &QLineEdit::textEdited, this, [this](const QString& text) {
        RoomFilter filter = m_model->filter();
        filter.text = text;
        setFilter(filter);
    });
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        m_view->setCurrentIndex(m_model->index(0));
        m_view->setFocus();
    });
    connect(m_model, &RoomListModel::modelReset, this, &RoomList::showListOrWhyNot);
    connect(&bench.document(), &Document::changed, this, [this](const Change& change) {
        if (change.opened) {
            setFilter({});
        }
        showListOrWhyNot();
    });
    connect(m_view, &RoomListView::moveAsked, this, &RoomList::moveTo);
    connect(m_view, &RoomListView::insertAsked, this,
            [this](int before, const Library& from) { insert("Add Rooms", from, before); });
}

void RoomList::addCommands() {
    const Selection& selection = m_bench.selection();
    m_newRoom = m_bench.addCommand(
        {"room.new", "&New Room", Menu::Room, "add", {Qt::CTRL | Qt::Key_T}}, [this] {
            insert("New Room", {.rooms = {{.id = "room"}}},
                   static_cast<int>(m_model->library().rooms.size()));
            m_bench.selection().revealRoom(m_bench.selection().room());
        });
    m_rename = m_bench.addCommand(
        {"room.rename", "&Rename Room", Menu::Room, {}, {Qt::Key_F2}, {}, m_view}, [this] {
            m_bench.bringForward(this);
            if (!m_view->currentIndex().isValid()) {
                setFilter({});
            }
            m_view->renameCurrent();
        });
    QAction* duplicating = m_bench.addCommand(
        {"room.duplicate", "&Duplicate Room", Menu::Room, "duplicate"}, [this] { duplicate(); });
    QAction* removing = m_bench.addCommand({"room.delete", "De&lete Room", Menu::Room, "delete"},
                                           [this] { remove(); });
    m_bench.addCommand(
        {"room.earlier", "Move &Earlier", Menu::Room, {}, {Qt::ALT | Qt::Key_Up}, {}, m_view, true},
        [this, &selection] {
            if (!selection.rooms().empty()) {
                moveTo(std::ranges::min(selection.rooms()) - 1);
            }
        });
    m_bench.addCommand(
        {"room.later", "Move La&ter", Menu::Room, {}, {Qt::ALT | Qt::Key_Down}, {}, m_view},
        [this, &selection] {
            if (!selection.rooms().empty()) {
                moveTo(std::ranges::max(selection.rooms()) + 2);
            }
        });
    m_bench.addCommand({"room.previous",
                        "&Previous Room",
                        Menu::Room,
                        {},
                        {Qt::CTRL | Qt::Key_PageUp},
                        {},
                        nullptr,
                        true},
                       [this] { stepRoom(-1); });
    m_bench.addCommand({"room.next", "Ne&xt Room", Menu::Room, {}, {Qt::CTRL | Qt::Key_PageDown}},
                       [this] { stepRoom(1); });
    m_bench.addCommand({"room.find", "&Find Room", Menu::Room, "search", {Qt::CTRL | Qt::Key_F}},
                       [this] {
                           m_bench.bringForward(this);
                           m_search->setFocus();
                           m_search->selectAll();
                       });
    for (QAction* action : {m_rename, duplicating, removing}) {
        connect(&selection, &Selection::roomChanged, action,
                [action, &selection] { action->setEnabled(selection.room() != noIndex); });
    }
}

void RoomList::setFilter(const RoomFilter& filter) {
    if (m_search->text() != filter.text) {
        m_search->setText(filter.text);
    }
    m_filterButton->setChecked(filter.narrows());
    m_model->setFilter(filter);
}

void RoomList::showListOrWhyNot() {
    const int whyNot = m_model->library().rooms.empty() ? 2 : 1;
    m_stack->setCurrentIndex(m_model->rowCount() > 0 ? 0 : whyNot);
}

void RoomList::fillFilterMenu(QMenu& menu) {
    menu.clear();
    const RoomFilter& now = m_model->filter();
    const auto offer = [&]<class Value>(const QString& text, Value RoomFilter::* member,
                                        const Value& value) {
        RoomFilter next = now;
        next.*member = now.*member == value ? Value{} : value;
        QAction* action = menu.addAction(text, this, [this, next] { setFilter(next); });
        action->setCheckable(true);
        action->setChecked(now.*member == value);
    };
    menu.addAction("Show All Rooms", this, [this] { setFilter({}); });
    offer("With findings", &RoomFilter::withFindings, true);
    menu.addSeparator();
    const QStringList sides{"With a north door", "With an east door", "With a south door",
                            "With a west door"};
    for (const Facing side : allFacings) {
        offer(sides[static_cast<int>(side)], &RoomFilter::side, std::optional(side));
    }
    menu.addSeparator();
    for (const auto& [tag, rooms] : namesOf(m_model->library(), NameKind::Tag)) {
        offer(QString("Tagged %1").arg(withoutMnemonics(qt(tag))), &RoomFilter::tag,
              std::optional(tag));
    }
}

void RoomList::insert(const QString& text, Library from, int at) {
    at = at == noIndex ? m_bench.selection().room() + 1 : at;
    const std::size_t count = from.rooms.size();
    Library next = m_bench.document().library();
    if (!insertRooms(next, at, std::move(from))) {
        m_bench.showProblem("This library has no characters left for more kinds of cell.");
    } else if (m_bench.document().replace(text, std::move(next))) {
        if (!m_model->indexOfRoom(at).isValid()) {
            setFilter({});
        }
        m_bench.selection().setRooms(indicesFrom(at, count));
    }
}

void RoomList::copy() const {
    if (const std::vector<int>& rooms = m_bench.selection().rooms(); !rooms.empty()) {
        QGuiApplication::clipboard()->setMimeData(
            packed(Parcel::Rooms, extractRooms(m_model->library(), rooms)));
    }
}

void RoomList::duplicate() {
    if (const std::vector<int>& rooms = m_bench.selection().rooms(); !rooms.empty()) {
        insert("Duplicate Room", extractRooms(m_model->library(), rooms),
               std::ranges::max(rooms) + 1);
    }
}

void RoomList::remove() {
    const std::vector<int> rooms = m_bench.selection().rooms();
    m_bench.document().edit("Delete Room", [&](Library& library) { removeRooms(library, rooms); });
}

void RoomList::moveTo(int before) {
    const std::vector<int> rooms = m_bench.selection().rooms();
    const int gap = std::clamp(before, 0, static_cast<int>(m_model->library().rooms.size()));
    m_bench.document().edit("Move Room", [&](Library& library) { moveRooms(library, rooms, gap); });
}

void RoomList::stepRoom(int by) {
    if (const int count = m_model->rowCount(); count > 0) {
        const int row = m_model->indexOfRoom(m_bench.selection().room()).row();
        m_bench.selection().setRoom(m_model->roomAt(row < 0 ? 0 : (row + by + count) % count));
    }
}

} // namespace dungeon::editor

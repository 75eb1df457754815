#include "rooms/list/room_list_view.h"

#include "rooms/list/clipboard.h"
#include "widgets/controls.h"
#include "widgets/icons.h"
#include "widgets/room_painter.h"

#include <QCache>
#include <QDropEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace dungeon::editor {
namespace {

constexpr QSize cardPicture(78, 56);

class RoomCard : public QStyledItemDelegate {
public:
    RoomCard(const RoomListModel& rooms, QListView& view)
        : QStyledItemDelegate(&view), m_rooms(rooms), m_view(view) {}

    void forget(const Change& change) {
        if (change.roomList || change.settings) {
            m_pictures.clear();
        }
        for (const int room : change.rooms) {
            m_pictures.remove(room);
        }
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override {
        return m_view.gridSize();
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        editor->setGeometry(option.rect.adjusted(2, cardPicture.height() + 3, -2, 0));
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = Theme::of(option.palette);
        const int number = m_rooms.roomAt(index.row());
        const Room& room = m_rooms.library().rooms[number];
        const QRect card = option.rect.adjusted(2, 2, -2, -2);
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const bool focused = option.state.testFlag(QStyle::State_HasFocus);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(selected || focused ? QPen(theme.accent, focused ? 2 : 1)
                                            : QPen(Qt::NoPen));
        const QColor plain =
            option.state.testFlag(QStyle::State_MouseOver) ? theme.panel : theme.field;
        painter->setBrush(selected ? mixed(theme.field, theme.accent, 0.1F) : plain);
        painter->drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);

        painter->setOpacity(room.isDraft() ? 0.4 : 1);
        painter->drawPixmap(card.center().x() + 1 - cardPicture.width() / 2, card.top() + 3,
                            pictureOf(number, theme));
        painter->setOpacity(1);
        painter->setFont(smallFont(option.font));
        painter->setPen(selected ? theme.text : theme.dimText);
        const QRect name = card.adjusted(3, cardPicture.height() + 2, -3, 0);
        painter->drawText(
            name, Qt::AlignCenter | Qt::TextSingleLine,
            painter->fontMetrics().elidedText(qt(room.id), Qt::ElideMiddle, name.width()));
        if (room.isDraft()) {
            painter->setPen(theme.text);
            painter->drawText(card.adjusted(5, 2, 0, 0), "draft");
        }
        if (const Tally tally = m_rooms.tallyOf(room); tally != Tally{}) {
            paintBadge(*painter, QRectF(card.right() - 17, card.top() + 3, 15, 15),
                       tally.errors > 0, theme);
        }
        painter->restore();
    }

private:
    QPixmap pictureOf(int room, const Theme& theme) const {
        const std::pair look(&theme, m_view.devicePixelRatioF());
        if (std::exchange(m_look, look) != look) {
            m_pictures.clear();
        }
        if (!m_pictures.contains(room)) {
            const Library& library = m_rooms.library();
            m_pictures.insert(room, new QPixmap(roomPicture(library, library.rooms[room],
                                                            cardPicture, look.second, theme)));
        }
        return *m_pictures[room];
    }

    const RoomListModel& m_rooms;
    const QListView& m_view;
    mutable QCache<int, QPixmap> m_pictures{500};
    mutable std::pair<const Theme*, qreal> m_look;
};

} // namespace

RoomListView::RoomListView(RoomListModel& rooms, Document& document, Selection& selection,
                           const LiveAudit& audit)
    : m_rooms(rooms), m_document(document), m_selection(selection) {
    auto* cards = new RoomCard(rooms, *this);
    setObjectName("roomList");
    setAccessibleName("Rooms");
    setModel(&rooms);
    setItemDelegate(cards);
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setFrameShape(NoFrame);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setDragDropMode(DragDrop);
    setDropIndicatorShown(false);
    viewport()->setAttribute(Qt::WA_Hover);

    connect(&document, &Document::changed, this, [this, cards](const Change& change) {
        cards->forget(change);
        if (change.roomList) {
            showSelection();
        }
        viewport()->update();
    });
    connect(&audit, &LiveAudit::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&rooms, &RoomListModel::modelReset, this, &RoomListView::showSelection);
    connect(&selection, &Selection::roomChanged, this, &RoomListView::showSelection);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &RoomListView::takeSelection);
}

void RoomListView::renameCurrent() {
    m_focusBeforeRenaming = window()->focusWidget();
    scrollTo(currentIndex());
    edit(currentIndex());
}

void RoomListView::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint /*hint*/) {
    const bool byKey = editor->hasFocus();
    QListView::closeEditor(editor, QAbstractItemDelegate::NoHint);
    if (byKey && m_focusBeforeRenaming != nullptr) {
        m_focusBeforeRenaming->setFocus();
    }
}

void RoomListView::showSelection() {
    if (m_syncing || &m_rooms.library() != &m_document.library()) {
        return;
    }
    const QScopedValueRollback syncing(m_syncing, true);
    QItemSelection rows;
    for (const int room : m_selection.rooms()) {
        const QModelIndex index = m_rooms.indexOfRoom(room);
        if (!rows.isEmpty() && rows.last().bottom() + 1 == index.row()) {
            rows.last() =
                QItemSelectionRange(rows.last().topLeft(), index); // Qt is slow with many ranges.
        } else if (index.isValid()) {
            rows.select(index, index);
        }
    }
    const QModelIndex current = m_rooms.indexOfRoom(m_selection.room());
    selectionModel()->setCurrentIndex(current, QItemSelectionModel::NoUpdate);
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    scrollTo(current);
}

void RoomListView::takeSelection() {
    if (m_syncing) {
        return;
    }
    std::vector<int> rooms;
    for (const QModelIndex& index : selectedIndexes()) {
        rooms.insert(index == currentIndex() ? rooms.begin() : rooms.end(),
                     m_rooms.roomAt(index.row()));
    }
    if (rooms.empty()) {
        // There is always a current room, and the list should go on showing it.
        QMetaObject::invokeMethod(this, &RoomListView::showSelection, Qt::QueuedConnection);
    }
    const QScopedValueRollback syncing(m_syncing, true);
    m_selection.setRooms(std::move(rooms));
}

void RoomListView::resizeEvent(QResizeEvent* event) {
    // The scroll bar's space is always left free, so that its coming does not change the columns.
    const int space = width() - verticalScrollBar()->sizeHint().width() - 2;
    const int columns = std::max(1, space / (cardPicture.width() + 8));
    setGridSize({space / columns, cardPicture.height() + fontMetrics().height() + 10});
    QListView::resizeEvent(event);
}

int RoomListView::gapAt(QPoint point) const {
    const QModelIndex index = indexAt(point);
    if (!index.isValid()) {
        return m_rooms.rowCount();
    }
    return index.row() + (point.x() > visualRect(index).center().x() ? 1 : 0);
}

void RoomListView::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(holds(event->mimeData(), Parcel::Rooms));
}

void RoomListView::dragMoveEvent(QDragMoveEvent* event) {
    QListView::dragMoveEvent(event); // It scrolls near the edges.
    m_dropGap = gapAt(event->position().toPoint());
    viewport()->update();
    event->accept();
}

void RoomListView::dragLeaveEvent(QDragLeaveEvent* event) {
    m_dropGap.reset();
    QListView::dragLeaveEvent(event);
}

void RoomListView::dropEvent(QDropEvent* event) {
    const int gap = gapAt(event->position().toPoint());
    const int before = gap < m_rooms.rowCount() ? m_rooms.roomAt(gap)
                                                : static_cast<int>(m_rooms.library().rooms.size());
    QDragLeaveEvent leave;
    dragLeaveEvent(&leave);
    if (event->source() == this) {
        emit moveAsked(before);
    } else if (const auto from = unpacked(event->mimeData(), Parcel::Rooms)) {
        emit insertAsked(before, *from);
    }
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void RoomListView::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (m_dropGap && m_rooms.rowCount() > 0) {
        const bool atEnd = *m_dropGap >= m_rooms.rowCount();
        const QRect card = visualRect(m_rooms.index(atEnd ? m_rooms.rowCount() - 1 : *m_dropGap));
        QPainter(viewport())
            .fillRect(atEnd ? card.right() : card.left(), card.top() + 2, 2, card.height() - 4,
                      Theme::of(this).accent);
    }
}

} // namespace dungeon::editor

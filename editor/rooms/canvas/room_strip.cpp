#include "rooms/canvas/room_strip.h"

#include "rooms/canvas/ghosts.h"
#include "widgets/icons.h"
#include "widgets/room_painter.h"
#include "widgets/tooltips.h"
#include "widgets/workbench.h"

#include <dungeon/orientation.h>

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QTimer>

namespace dungeon::editor {
namespace {

constexpr QSize stripPicture(48, 44);

QString orientationText(Orientation orientation) {
    if (orientation.turn == 0) {
        return orientation.mirror ? "mirrored" : "as drawn";
    }
    return QString(orientation.mirror ? "mirrored, then turned %1°" : "turned %1°")
        .arg(orientation.turn);
}

/// Its picture is painted when it first comes into view, as there may be hundreds, with art.
class StripItem : public QListWidgetItem {
public:
    StripItem(Snapshot library, const Attachment& room, const QString& tip)
        : m_library(std::move(library)), m_room(room) {
        setSizeHint(stripPicture + QSize(6, 4));
        setToolTip(plainTip(tip));
        setData(Qt::AccessibleTextRole, tip);
    }

    QVariant data(int role) const override {
        if (role != Qt::DecorationRole) {
            return QListWidgetItem::data(role);
        }
        if (m_picture.isNull()) {
            const Theme& theme = Theme::of(listWidget());
            m_picture = roomPicture(*m_library, m_library->rooms[m_room.room], stripPicture,
                                    listWidget()->devicePixelRatioF(), theme, m_room.orientation);
            if (m_room.overlaps) {
                QPainter painter(&m_picture);
                paintBadge(painter, QRectF(stripPicture.width() - 15, 1, 14, 14), true, theme);
            }
        }
        return QIcon(m_picture);
    }

private:
    Snapshot m_library;
    Attachment m_room;
    mutable QPixmap m_picture;
};

} // namespace

RoomStrip::RoomStrip(Workbench& bench, Ghosts& ghosts)
    : m_bench(bench), m_ghosts(ghosts), m_caption(new QLabel), m_list(new QListWidget),
      m_later(new QTimer(this)) {
    m_caption->setObjectName("stripCaption");
    m_caption->setForegroundRole(QPalette::PlaceholderText);
    m_caption->setFixedWidth(fontMetrics().horizontalAdvance("Nothing can attach") + 4);
    m_caption->setWordWrap(true);
    m_list->setObjectName("roomStrip");
    m_list->setAccessibleName("Orientations, or rooms that attach");
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setWrapping(false);
    m_list->setIconSize(stripPicture);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->viewport()->setAutoFillBackground(false);
    m_list->setMouseTracking(true);
    setFixedHeight(stripPicture.height() + 18);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 3, 0, 0);
    layout->addWidget(m_caption);
    layout->addWidget(m_list);

    // Hundreds of ghosts, or a large room eight ways, are too much for each step of a drag.
    m_later->setSingleShot(true);
    m_later->setInterval(50);
    connect(m_later, &QTimer::timeout, this, &RoomStrip::refresh);
    connect(&bench.document(), &Document::changed, m_later, qOverload<>(&QTimer::start));
    connect(&bench.selection(), &Selection::roomChanged, this, &RoomStrip::refresh);
    connect(&ghosts, &Ghosts::changed, m_later, qOverload<>(&QTimer::start));
    connect(m_list, &QListWidget::itemEntered, this,
            [this](const QListWidgetItem* item) { m_ghosts.setShown(m_list->row(item)); });
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        m_ghosts.setShown(row);
        emit ghostChosen();
    });
    connect(m_list, &QListWidget::activated, this, [this](const QModelIndex& index) {
        if (index.row() < std::ssize(m_ghosts.all())) {
            const Attachment attachment = m_ghosts.all()[index.row()].attachment;
            m_bench.selection().revealRoom(attachment.room, attachment.door);
        }
    });
}

void RoomStrip::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        m_later->start();
    }
}

void RoomStrip::refresh() {
    m_later->stop();
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    m_list->setSelectionMode(m_ghosts.isActive() ? QAbstractItemView::SingleSelection
                                                 : QAbstractItemView::NoSelection);
    if (m_ghosts.isActive()) {
        showGhosts();
    } else if (m_bench.selection().currentRoom() != nullptr) {
        showOrientations();
    }
}

void RoomStrip::showOrientations() {
    const Room& room = *m_bench.selection().currentRoom();
    const auto orientations = distinctOrientations(m_bench.document().library(), room);
    for (const Orientation orientation : orientations) {
        m_list->addItem(
            new StripItem(m_bench.document().snapshot(),
                          {.room = m_bench.selection().room(), .orientation = orientation},
                          orientationText(orientation)));
    }
    m_caption->setText(orientations.size() == 1
                           ? "Placed one way"
                           : QString("Placed %1 ways").arg(orientations.size()));
}

void RoomStrip::showGhosts() {
    int overlapping = 0;
    for (const auto& [attachment, room, outline] : m_ghosts.all()) {
        overlapping += attachment.overlaps ? 1 : 0;
        const QString tip = attachment.overlaps ? "%1, %2: it would overlap" : "%1, %2";
        m_list->addItem(
            new StripItem(m_ghosts.library(), attachment,
                          tip.arg(qt(room.id), orientationText(attachment.orientation))));
    }
    const int fitting = m_list->count() - overlapping;
    QString caption = m_ghosts.isComplete() ? "%1 can attach" : "%1+ can attach";
    caption = fitting == 0 ? "Nothing can attach" : caption.arg(fitting);
    if (overlapping > 0) {
        caption += '\n' + QString("%1 would overlap").arg(overlapping);
    }
    m_caption->setText(caption);
}

} // namespace dungeon::editor

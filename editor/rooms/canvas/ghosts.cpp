#include "rooms/canvas/ghosts.h"

#include "widgets/art_backdrop.h"
#include "widgets/room_painter.h"

#include <dungeon/orientation.h>

#include <QPainter>

namespace dungeon::editor {
namespace {

constexpr int mostGhosts = 200;
/// A strip gives each ghost many places.
constexpr int mostPlaces = 2000;
/// More outlines than this would be a blur.
constexpr int mostOutlines = 6;

QList<QLine> outlineOf(const Room& room, Cell at) {
    QList<QLine> lines;
    const Box box = footprintBox(room);
    Box{0, 0, box.right + 1, box.bottom + 1}.forEachCell([&](Cell cell) {
        const auto differs = [&](Cell by) {
            return (room.cellAt(cell) == outsideCell) != (room.cellAt(cell - by) == outsideCell);
        };
        const QPoint corner(at.x + cell.x, at.y + cell.y);
        if (differs({0, 1})) {
            lines.append({corner, corner + QPoint(1, 0)});
        }
        if (differs({1, 0})) {
            lines.append({corner, corner + QPoint(0, 1)});
        }
    });
    return lines;
}

/// Of the places along a strip, the middle one of those that fit stands for the rest.
std::vector<Attachment> onePlaceEach(const std::vector<Attachment>& places) {
    std::map<std::tuple<int, int, bool, int>, std::vector<Attachment>> groups;
    for (const Attachment& place : places) {
        groups[{place.room, place.orientation.turn, place.orientation.mirror, place.door}]
            .push_back(place);
    }
    std::vector<Attachment> chosen;
    for (auto& [key, group] : groups) {
        if (!std::ranges::all_of(group, &Attachment::overlaps)) {
            std::erase_if(group, std::mem_fn(&Attachment::overlaps));
        }
        chosen.push_back(group[group.size() / 2]);
    }
    return chosen;
}

struct FoundGhosts {
    std::vector<Ghosts::Ghost> ghosts;
    bool isComplete = true;
};

FoundGhosts findGhosts(const Library& library, DoorRef door) {
    const std::vector<Attachment> places = attachments(library, door, noIndex, mostPlaces);
    std::vector<Attachment> chosen = onePlaceEach(places);
    FoundGhosts found{.isComplete = places.size() < mostPlaces && chosen.size() <= mostGhosts};
    chosen.resize(std::min<std::size_t>(chosen.size(), mostGhosts));
    std::ranges::stable_sort(chosen, {}, &Attachment::overlaps);
    found.ghosts.reserve(chosen.size());
    for (const Attachment& attachment : chosen) {
        Room room = oriented(library.rooms[attachment.room], attachment.orientation);
        const QList<QLine> outline = outlineOf(room, attachment.at);
        found.ghosts.push_back({attachment, std::move(room), outline});
    }
    return found;
}

} // namespace

Ghosts::Ghosts(Document& document, Selection& selection)
    : m_document(document), m_selection(selection) {
    connect(&document, &Document::changed, this, &Ghosts::start);
    connect(&selection, &Selection::itemsChanged, this, &Ghosts::start);
}

void Ghosts::setEnabled(bool enabled) {
    m_enabled = enabled;
    emit shownChanged();
}

void Ghosts::setShown(int ghost) {
    m_shown = ghost;
    emit shownChanged();
}

const Ghosts::Ghost* Ghosts::shown() const {
    return m_enabled && m_shown >= 0 && m_shown < std::ssize(m_ghosts) ? &m_ghosts[m_shown]
                                                                       : nullptr;
}

void Ghosts::start() {
    if (m_selection.doors().size() != 1 || !m_selection.markers().empty()) {
        m_worker.cancel();
        m_ghosts.clear();
        if (std::exchange(m_active, false)) {
            emit changed();
        }
        return;
    }
    const DoorRef door{m_selection.room(), m_selection.doors().front()};
    const Snapshot library = m_document.snapshot();
    m_worker.run([library, door](const auto& /*cancelled*/) { return findGhosts(*library, door); },
                 [this, library](FoundGhosts found) {
                     m_library = library;
                     m_look.reset();
                     m_ghosts = std::move(found.ghosts);
                     m_complete = found.isComplete;
                     m_active = true;
                     m_shown = 0;
                     emit changed();
                 });
}

void Ghosts::paint(QPainter& painter, const Theme& theme, bool withArt) const {
    const Ghost* full = shown();
    if (full == nullptr) {
        return;
    }
    const auto paintOutline = [&](const Ghost& ghost, int alpha) {
        const bool overlaps = ghost.attachment.overlaps;
        painter.setPen(QPen(withAlpha(overlaps ? theme.error : theme.accent, alpha), 0,
                            overlaps ? Qt::DotLine : Qt::SolidLine));
        painter.drawLines(ghost.outline);
    };
    for (const Ghost& ghost :
         std::span(m_ghosts).first(std::min<std::size_t>(m_ghosts.size(), mostOutlines))) {
        paintOutline(ghost, 50);
    }
    const std::tuple key(m_shown, &theme, withArt);
    if (std::exchange(m_lookKey, key) != key || !m_look) {
        m_look = std::make_shared<RoomLook>(*m_library, m_library->rooms[full->attachment.room],
                                            theme, withArt, full->attachment.orientation);
    }
    painter.save();
    painter.translate(full->attachment.at.x, full->attachment.at.y);
    painter.setOpacity(0.35);
    m_look->paint(painter, painter.transform().inverted().mapRect(QRectF(painter.viewport())));
    paintDoorsAndMarkers(painter, full->room, theme);
    painter.restore();
    paintOutline(*full, 255);
    if (full->attachment.overlaps) {
        footprintBox(full->room).forEachCell([&](Cell cell) {
            const Cell at = cell + full->attachment.at;
            if (full->room.cellAt(cell) != outsideCell &&
                m_selection.currentRoom()->cellAt(at) != outsideCell) {
                painter.fillRect(QRectF(at.x, at.y, 1, 1), withAlpha(theme.error, 110));
                painter.drawLine(at.x, at.y + 1, at.x + 1, at.y);
            }
        });
    }
}

} // namespace dungeon::editor

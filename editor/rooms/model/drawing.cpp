#include "rooms/model/drawing.h"

#include <dungeon/audit.h>
#include <dungeon/maxima.h>

#include <QScopedValueRollback>
#include <QUndoStack>

namespace dungeon::editor {

Drawing::Drawing(Document& document, Selection& selection)
    : m_document(document), m_selection(selection) {
    connect(&selection, &Selection::roomChanged, this, [this] {
        m_origin = {};
        if (const Room* room = m_selection.currentRoom(); room != nullptr && !isTravelling()) {
            m_origins.erase(room->id);
            noteOrigin();
        }
        interrupt();
    });
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (!m_applying && (change.settings || change.touchesRoom(m_selection.room()))) {
            interrupt();
        }
    });
    connect(&selection, &Selection::itemsChanged, this, [this] {
        if (!m_gesture) {
            m_document.endMerge();
        }
    });
    connect(&document, &Document::travelled, this, [this] { m_travelled = true; });
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, &Drawing::followHistory);
    reload();
}

void Drawing::noteOrigin() {
    if (const Room* room = m_selection.currentRoom()) {
        m_origins[room->id][m_document.undoStack().index()] = m_origin;
    }
}

void Drawing::followHistory(int step) {
    if (!std::exchange(m_travelled, false)) {
        noteOrigin();
    } else if (const Room* room = m_selection.currentRoom()) {
        const std::map<int, Cell>& origins = m_origins[room->id];
        if (const auto later = origins.upper_bound(step); later != origins.begin()) {
            m_origin = std::prev(later)->second;
            reload();
        }
        emit travelled();
    }
}

void Drawing::reload() {
    ++m_revision;
    const Room* room = m_selection.currentRoom();
    m_sheet = room != nullptr ? Sheet(library(), *room, m_origin) : Sheet();
    emit changed();
}

void Drawing::interrupt() {
    m_gesture.reset();
    reload();
    emit interrupted();
}

Drawing::Start Drawing::now() const {
    return {m_sheet, *m_selection.currentRoom(), m_origin, library().intended};
}

void Drawing::begin() {
    if (m_selection.currentRoom() != nullptr) {
        m_document.endMerge();
        m_gesture = now();
    }
}

void Drawing::end() {
    m_gesture.reset();
    m_document.endMerge();
}

void Drawing::cancel() {
    if (m_gesture) {
        apply("Cancel Drag", [](Sheet& /*sheet*/) {});
    }
    end();
}

bool Drawing::apply(const QString& text, const std::function<void(Sheet&)>& change,
                    const QString& mergeKey) {
    if (m_selection.currentRoom() == nullptr) {
        return false;
    }
    const Start start = m_gesture ? *m_gesture : now();
    Sheet sheet = start.sheet;
    change(sheet);
    if (const Size size = sheet.footprint().size();
        std::max(size.width, size.height) > maxima::roomSide) {
        refuse(QString("A room can be at most %1 cells across.").arg(maxima::roomSide));
        return false;
    }
    if (start.room.source && sheet.footprint() != start.sheet.footprint()) {
        refuse("An imported room has the size and place of its art. Change its source, or "
               "unlink it.");
        return false;
    }
    if (std::ssize(sheet.doors) > maxima::doorsInRoom) {
        refuse(QString("A room can have at most %1 doors. A strip counts as one.")
                   .arg(maxima::doorsInRoom));
        return false;
    }
    return commit(text, start, sheet, m_gesture ? "gesture" : mergeKey);
}

bool Drawing::commit(const QString& text, const Start& start, const Sheet& sheet,
                     const QString& key) {
    Room room = start.room;
    Cell origin = sheet.writeTo(room);
    // Cropping alone is no edit: a file's own padding stays until the room really changes.
    Room unchanged = start.room;
    if (const Cell croppedOrigin = start.sheet.writeTo(unchanged); unchanged == room) {
        room = start.room;
        origin = start.origin + origin - croppedOrigin;
    }
    const auto write = [&](Library& next) {
        next.intended = start.intended;
        std::erase_if(next.intended, [&](const IntendedFinding& finding) {
            return finding.room == room.id && indexOf(start.room.doors, finding.door) != noIndex &&
                   indexOf(room.doors, finding.door) == noIndex;
        });
        next.legend = sheet.legend;
        next.rooms[m_selection.room()] = std::move(room);
    };
    const QScopedValueRollback applying(m_applying, true);
    const Cell oldOrigin = std::exchange(m_origin, origin);
    const bool made = m_document.edit(text, write, key);
    m_origin = made ? origin : oldOrigin;
    noteOrigin();
    reload();
    return made;
}

QString Drawing::doorRefusal(Door door, int replacing) const {
    door.at = door.at - (m_gesture ? m_gesture->origin : m_origin);
    const Room& room = m_gesture ? m_gesture->room : *m_selection.currentRoom();
    return qt(dungeon::doorRefusal(library(), room, door, replacing));
}

} // namespace dungeon::editor

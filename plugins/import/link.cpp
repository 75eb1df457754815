#include "import/link.h"

#include <QCryptographicHash>

namespace dungeon::importing {
namespace {

std::string stampOf(const std::vector<std::string>& cells) {
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (std::string row : cells) {
        std::ranges::replace(row, doorCell, wallCell);
        row.erase(row.find_last_not_of(outsideCell) + 1);
        hash.addData(QByteArray::fromStdString(row + '\n'));
    }
    return hash.result().toHex().left(16).toStdString();
}

auto geometryOf(Door& door) {
    return std::tie(door.at, door.facing, door.width, door.depth, door.span);
}

/// For each door that is found now, the one that it was before, or `noIndex`. A door is the same
/// as one with the same marker, or else as the nearest on its side.
std::vector<int> formerDoors(const FoundRoom& found, const RoomSource& source) {
    constexpr int otherSide = 1 << 20;
    std::vector<std::array<int, 3>> pairs;
    for (int now = 0; now < std::ssize(found.doors); ++now) {
        for (int then = 0; then < std::ssize(source.doors); ++then) {
            const Door& a = found.doors[now];
            const Door& b = source.doors[then];
            const int apart = std::abs(a.at.x - b.at.x) + std::abs(a.at.y - b.at.y);
            const bool sameMarker = source.art && source.art->doorObjects.contains(b.id) &&
                                    source.art->doorObjects.at(b.id) == found.doorObjects[now];
            if (sameMarker || a.facing == b.facing || apart == 0) {
                const int distance = apart * 2 + (a.facing == b.facing ? 0 : 1);
                pairs.push_back({sameMarker ? distance - otherSide : distance, now, then});
            }
        }
    }
    std::ranges::sort(pairs);
    std::vector<int> former(found.doors.size(), noIndex);
    for (const auto& [distance, now, then] : pairs) {
        if (former[now] == noIndex && std::ranges::count(former, then) == 0) {
            former[now] = then;
        }
    }
    return former;
}

/// Gives the found doors their ids.
void mergeDoors(Room& room, FoundRoom& found) {
    std::vector<Door>& before = room.source->doors;
    const std::vector<int> former = formerDoors(found, *room.source);
    std::erase_if(room.doors, [&](const Door& door) {
        const int then = indexOf(before, door.id);
        return then != noIndex && std::ranges::count(former, then) == 0;
    });
    for (std::size_t now = 0; now < found.doors.size(); ++now) {
        Door& door = found.doors[now];
        if (former[now] == noIndex) {
            door.id = freeId(door.id, [&](const std::string& id) {
                return indexOf(room.doors, id) != noIndex || indexOf(before, id) != noIndex;
            });
            room.doors.push_back(door);
            continue;
        }
        Door& then = before[former[now]];
        door.id = then.id;
        const int kept = indexOf(room.doors, door.id);
        if (kept != noIndex && geometryOf(door) != geometryOf(then)) {
            geometryOf(room.doors[kept]) = geometryOf(door);
        }
    }
    before = found.doors;
}

void drawDoors(Room& room) {
    for (std::string& row : room.cells) {
        std::ranges::replace(row, doorCell, wallCell);
    }
    for (const Door& door : room.doors) {
        doorBox(door).forEachCell([&](Cell cell) {
            if (room.cellAt(cell) == wallCell && !door.isStrip()) {
                room.cells[cell.y][cell.x] = doorCell;
            }
        });
    }
}

void moveContents(Room& room, Cell by) {
    for (std::vector<Door>* doors : {&room.doors, &room.source->doors}) {
        for (Door& door : *doors) {
            door.at = door.at + by;
        }
    }
    for (Marker& marker : room.markers) {
        marker.at = marker.at + by;
    }
}

} // namespace

std::string freeId(const std::string& name,
                   const std::function<bool(const std::string&)>& isTaken) {
    std::string id = name;
    for (int number = 2; isTaken(id); ++number) {
        id = name + "-" + std::to_string(number);
    }
    return id;
}

LinkUpdate updateRoom(Room& room, FoundRoom found, const QStringList& files) {
    RoomSource& source = *room.source;
    const std::vector<std::string> cellsBefore = room.cells;
    const std::vector<Door> doorsBefore = room.doors;
    LinkUpdate update;
    // With the same cells at another origin, the whole room was moved, and its contents with it.
    if (const std::string stamp = stampOf(found.cells); stamp != source.stamp) {
        update.lostCellEdits = !source.stamp.empty() && stampOf(room.cells) != source.stamp;
        moveContents(room, source.origin - found.origin);
        room.cells = std::move(found.cells);
        source.stamp = stamp;
    }
    source.origin = found.origin;
    mergeDoors(room, found);
    if (room.cells != cellsBefore || room.doors != doorsBefore) {
        drawDoors(room);
    }
    update.changed = room.cells != cellsBefore || room.doors != doorsBefore;

    found.art.files = files;
    for (std::size_t index = 0; index < found.doors.size(); ++index) {
        if (!found.doorObjects[index].empty()) {
            found.art.doorObjects[found.doors[index].id] = found.doorObjects[index];
        }
    }
    source.art = std::make_shared<const RoomArt>(std::move(found.art));
    return update;
}

} // namespace dungeon::importing

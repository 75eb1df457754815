#include "import/link.h"

#include <dungeon/maxima.h>

#include <QRegularExpression>

#include <set>

namespace dungeon::importing {
namespace {

/// The cells as runs, with a slash between rows: "5#/1#3.1#/5#".
std::string stampOf(const std::vector<std::string>& cells) {
    std::string stamp;
    for (const std::string& row : cells) {
        stamp += stamp.empty() ? "" : "/";
        const std::size_t end = row.find_last_not_of(outsideCell) + 1;
        for (std::size_t x = 0; x < end;) {
            const std::size_t next = std::min(row.find_first_not_of(row[x], x), end);
            stamp += std::to_string(next - x) + row[x];
            x = next;
        }
    }
    return stamp;
}

Room cellsOfStamp(const std::string& stamp) {
    static const QRegularExpression run(R"((\d{1,4})(\D))");
    Room room;
    for (const QString& runs : QString::fromStdString(stamp).split('/').mid(0, maxima::roomSide)) {
        std::string& row = room.cells.emplace_back();
        for (const auto& match : run.globalMatch(runs)) {
            row.append(
                std::min<std::size_t>(match.captured(1).toUInt(), maxima::roomSide - row.size()),
                match.captured(2).front().toLatin1());
        }
    }
    return room;
}

/// Paints on `next` what was painted on the room since it was last found, where the source has not
/// changed that very cell. False if it has.
bool keepPainting(const Room& room, const Room& base, Room& next, Cell moved) {
    bool keptAll = true;
    footprintBox(base).united(footprintBox(room)).forEachCell([&](Cell cell) {
        const char painted = room.cellAt(cell) == doorCell ? wallCell : room.cellAt(cell);
        const Cell to = cell + moved;
        if (painted == base.cellAt(cell) || painted == next.cellAt(to)) {
            return;
        }
        if (next.cellAt(to) == base.cellAt(cell) && std::min(to.x, to.y) >= 0 &&
            std::max(to.x, to.y) < maxima::roomSide) {
            next.cells.resize(std::max<std::size_t>(next.cells.size(), to.y + 1));
            std::string& row = next.cells[to.y];
            row.resize(std::max<std::size_t>(row.size(), to.x + 1), outsideCell);
            row[to.x] = painted;
        } else {
            keptAll = false;
        }
    });
    return keptAll;
}

bool hasOwnContents(const Room& room, const Room& base) {
    bool isPainted = false;
    footprintBox(base).forEachCell([&](Cell cell) {
        isPainted =
            isPainted || (room.cellAt(cell) != doorCell && room.cellAt(cell) != base.cellAt(cell));
    });
    return isPainted || !room.markers.empty() ||
           std::ranges::any_of(room.doors, [&](const Door& door) {
               return indexOf(base.doors, door.id) == noIndex;
           });
}

/// How many of the doors and inner walls are found again, moved by that much.
int likeness(const Room& base, const Room& next, Cell moved) {
    constexpr int worthOfDoor = 4;
    int score = 0;
    for (const Door& then : base.doors) {
        const auto isSame = [&](const Door& now) {
            const Cell apart = now.at - then.at - moved;
            return now.facing == then.facing &&
                   (alongWall(now.facing).x != 0 ? apart.x : apart.y) == 0;
        };
        score += std::ranges::any_of(next.doors, isSame) ? worthOfDoor : 0;
    }
    const auto isInnerWall = [](const Room& room, Cell cell) {
        return room.cellAt(cell) == wallCell &&
               std::ranges::none_of(allFacings, [&](Facing facing) {
                   return room.cellAt(cell + step(facing)) == outsideCell;
               });
    };
    footprintBox(base).forEachCell([&](Cell cell) {
        score += isInnerWall(base, cell) && isInnerWall(next, cell + moved) ? 1 : 0;
    });
    return score;
}

struct Shift {
    Cell by;
    bool isSure = true;
};

/// How far the contents have moved in the room's cells. A map that is resized to the left or the
/// top keeps its origin, so that alone does not tell.
Shift shiftOf(const Room& base, const Room& next, Cell byOrigin) {
    const auto candidates = [&](int Cell::* axis, int growth) {
        std::set<int> shifts{byOrigin.*axis, 0, growth};
        for (const Door& then : base.doors) {
            for (const Door& now : next.doors) {
                const int shift = now.at.*axis - then.at.*axis;
                if (now.facing == then.facing && shift * (growth - shift) > 0 &&
                    shifts.size() < 6) {
                    shifts.insert(shift);
                }
            }
        }
        return shifts;
    };
    const Size before = footprintBox(base).size();
    const Size after = footprintBox(next).size();
    Shift best{byOrigin};
    int bestScore = likeness(base, next, byOrigin);
    for (const int x : candidates(&Cell::x, after.width - before.width)) {
        for (const int y : candidates(&Cell::y, after.height - before.height)) {
            const Cell by{x, y};
            const int score = by == byOrigin ? -1 : likeness(base, next, by);
            if (score > bestScore) {
                best = {by};
                bestScore = score;
            } else if (score == bestScore && byOrigin == Cell{}) {
                best.isSure = false;
            }
        }
    }
    return best;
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
        if (former[now] == noIndex && !std::ranges::contains(former, then)) {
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
        return then != noIndex && !std::ranges::contains(former, then);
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
        Room next{.cells = std::move(found.cells), .doors = found.doors};
        if (!source.stamp.empty()) {
            Room base = cellsOfStamp(source.stamp);
            base.doors = source.doors;
            const Shift shift = shiftOf(base, next, source.origin - found.origin);
            update.mayHaveSlipped = !shift.isSure && hasOwnContents(room, base);
            update.lostCellEdits = !keepPainting(room, base, next, shift.by);
            moveContents(room, shift.by);
            moveRowComments(room, shift.by.y);
        }
        room.cells = std::move(next.cells);
        source.stamp = stamp;
    }
    source.origin = found.origin;
    source.isLost = false;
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

#include "rooms/model/sheet.h"

#include <dungeon/orientation.h>

namespace dungeon::editor {
namespace {

constexpr std::array<Cell, 8> around{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

/// What walls are there to hold in.
bool isInterior(char cell) {
    return cell != outsideCell && cell != wallCell && cell != doorCell;
}

template <class Item>
void removeAt(std::vector<Item>& items, std::vector<int> indices) {
    std::ranges::sort(indices, std::greater());
    for (const int index : indices) {
        items.erase(items.begin() + index);
    }
}

} // namespace

Sheet::Sheet(const Library& library, const Room& room, Cell origin)
    : doors(room.doors), markers(room.markers), legend(library.legend),
      m_room{.cells = room.cells, .extras = {.comments = room.extras.comments}} {
    moveBy(origin);
}

bool Sheet::isWalkable(Cell cell) const {
    const char kind = at(cell);
    if (kind == floorCell || !isInterior(kind)) {
        return kind == floorCell;
    }
    const auto entry = legend.find(kind);
    return entry != legend.end() && entry->second.walkable;
}

bool Sheet::isOnEdge(Cell cell, Facing facing) const {
    return at(cell) != outsideCell && at(cell + step(facing)) == outsideCell;
}

int Sheet::doorAt(Cell cell) const {
    // From the last, which is drawn on top.
    for (int door = static_cast<int>(doors.size()) - 1; door >= 0; --door) {
        if (doorBox(doors[door]).contains(cell)) {
            return door;
        }
    }
    return noIndex;
}

int Sheet::markerAt(Cell cell) const {
    const auto found = std::ranges::find(markers.rbegin(), markers.rend(), cell, &Marker::at);
    return static_cast<int>(markers.rend() - found) - 1;
}

void Sheet::makeSpace(const Box& box) {
    if (footprint().empty()) {
        m_room.cells.clear();
        moveRowComments(m_room, 0, 0);
        m_origin = box.topLeft();
    }
    const Cell origin{std::min(m_origin.x, box.left), std::min(m_origin.y, box.top)};
    std::vector<std::string>& rows = m_room.cells;
    rows.insert(rows.begin(), m_origin.y - origin.y, {});
    moveRowComments(m_room, m_origin.y - origin.y);
    rows.resize(std::max<std::size_t>(rows.size(), box.bottom - origin.y + 1));
    for (std::string& row : rows) {
        row.insert(0, m_origin.x - origin.x, outsideCell);
        row.resize(std::max<std::size_t>(row.size(), box.right - origin.x + 1), outsideCell);
    }
    m_origin = origin;
}

void Sheet::set(Cell cell, char kind) {
    m_room.cells[cell.y - m_origin.y][cell.x - m_origin.x] = kind;
}

void Sheet::paint(std::span<const Cell> cells, char kind, Walls walls) {
    if (cells.empty() || (kind == outsideCell && footprint().empty())) {
        return;
    }
    Box box;
    for (const Cell cell : cells) {
        box = box.united(Box::between(cell, cell));
    }
    makeSpace(box.grown(1));
    if (kind == outsideCell && walls == Walls::FollowFloor) {
        erase(cells);
        return;
    }
    for (const Cell cell : cells) {
        set(cell, kind);
    }
    if (walls == Walls::FollowFloor && isWalkable(cells.front())) {
        wallIn(cells);
    }
}

void Sheet::wallIn(std::span<const Cell> cells) {
    for (const Cell cell : cells) {
        for (const Cell offset : around) {
            if (at(cell + offset) == outsideCell) {
                set(cell + offset, wallCell);
            }
        }
    }
}

void Sheet::erase(std::span<const Cell> cells) {
    std::vector<Cell> wereInterior;
    std::vector<Cell> wereDrawn;
    for (const Cell cell : cells) {
        if (isInterior(at(cell))) {
            wereInterior.push_back(cell);
        }
        if (at(cell) != outsideCell) {
            wereDrawn.push_back(cell);
            set(cell, outsideCell);
        }
    }
    const auto holdsIn = [&](Cell cell) {
        return std::ranges::any_of(around, [&](Cell by) { return isInterior(at(cell + by)); });
    };
    for (const Cell cell : wereInterior) {
        for (const Cell offset : around) {
            if (const Cell wall = cell + offset; at(wall) == wallCell && !holdsIn(wall)) {
                set(wall, outsideCell);
            }
        }
    }
    for (const Cell cell : wereDrawn) {
        if (std::ranges::any_of(around, [&](Cell by) { return isWalkable(cell + by); })) {
            set(cell, wallCell);
        }
    }
}

void Sheet::wallUp(const Door& door) {
    doorwayBox(door.at, door.facing, door.span, 1).forEachCell([&](Cell cell) {
        if (isWalkable(cell) && isOnEdge(cell, door.facing)) {
            set(cell, wallCell);
        }
    });
}

void Sheet::removeItems(const std::vector<int>& doorIndices,
                        const std::vector<int>& markerIndices) {
    for (const int door : doorIndices) {
        wallUp(doors[door]);
    }
    removeAt(doors, doorIndices);
    removeAt(markers, markerIndices);
}

Sheet Sheet::part(const Box& box, const std::vector<int>& doorIndices,
                  const std::vector<int>& markerIndices) const {
    Sheet piece;
    piece.legend = legend;
    if (!box.empty()) {
        piece.makeSpace(box);
        box.forEachCell([&](Cell cell) { piece.set(cell, at(cell)); });
    }
    for (const int door : doorIndices) {
        piece.doors.push_back(doors[door]);
    }
    for (const int marker : markerIndices) {
        piece.markers.push_back(markers[marker]);
    }
    return piece;
}

void Sheet::stamp(const Sheet& piece, Walls walls) {
    legend.insert(piece.legend.begin(), piece.legend.end());
    if (const Box box = piece.footprint(); !box.empty()) {
        makeSpace(box.grown(1));
        std::vector<Cell> floor;
        box.forEachCell([&](Cell cell) {
            if (piece.at(cell) != outsideCell) {
                set(cell, piece.at(cell));
            }
            if (piece.isWalkable(cell) && piece.doorAt(cell) == noIndex) {
                floor.push_back(cell);
            }
        });
        if (walls == Walls::FollowFloor) {
            wallIn(floor);
        }
    }
    for (Door door : piece.doors) {
        if (indexOf(doors, door.id) != noIndex) {
            door.id = newDoorId(doors);
        }
        doors.push_back(std::move(door));
    }
    markers.insert(markers.end(), piece.markers.begin(), piece.markers.end());
}

void Sheet::takeComments(const Sheet& other) {
    m_room.extras.comments = other.m_room.extras.comments;
    moveRowComments(m_room, other.m_origin.y - m_origin.y);
}

void Sheet::moveBy(Cell by) {
    m_origin = m_origin + by;
    for (Door& door : doors) {
        door.at = door.at + by;
    }
    for (Marker& marker : markers) {
        marker.at = marker.at + by;
    }
}

void Sheet::orient(Orientation orientation) {
    Room room;
    const Cell origin = writeTo(room);
    const Size before = footprintBox(room).size();
    const Transform transform(footprintBox(room), orientation);
    const int top = transform(Cell{0, 0}).y;
    moveRowComments(room, top, transform(Cell{0, 1}).y - top);
    room = oriented(room, orientation);
    const Size after = footprintBox(room).size();
    const Cell shift{(before.width - after.width) / 2, (before.height - after.height) / 2};
    *this = Sheet({.legend = legend}, room, origin + shift);
}

Cell Sheet::writeTo(Room& room) const {
    const Box box = footprintBox(m_room);
    const Cell origin = m_origin + box.topLeft();
    room.cells.clear();
    for (int y = box.top; y <= box.bottom; ++y) {
        const std::string& whole = m_room.cells[y];
        std::string row = whole.substr(std::min<std::size_t>(box.left, whole.size()));
        row.erase(row.find_last_not_of(outsideCell) + 1);
        for (auto x = row.find(doorCell); x != std::string::npos; x = row.find(doorCell, x + 1)) {
            if (doorAt({origin.x + static_cast<int>(x), m_origin.y + y}) == noIndex) {
                row[x] = wallCell;
            }
        }
        room.cells.push_back(std::move(row));
    }
    room.extras.comments = m_room.extras.comments;
    moveRowComments(room, -box.top);
    room.doors = doors;
    room.markers = markers;
    for (Door& door : room.doors) {
        door.at = door.at - origin;
    }
    for (Marker& marker : room.markers) {
        marker.at = marker.at - origin;
    }
    return origin;
}

} // namespace dungeon::editor

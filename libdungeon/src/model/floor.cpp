#include <dungeon/floor.h>

#include <dungeon/maxima.h>
#include <dungeon/orientation.h>

#include <stdexcept>
#include <tuple>

namespace dungeon {
namespace {

class CellRows {
public:
    explicit CellRows(Size size) : m_rows(size.height, std::string(size.width, outsideCell)) {}

    void fill(const Box& box, char kind) {
        for (int y = box.top; y <= box.bottom; ++y) {
            std::fill_n(m_rows[y].begin() + box.left, box.size().width, kind);
        }
    }

    void dig(const Floor& floor) {
        for (const auto& [margin, kind] : {std::pair(1, wallCell), std::pair(0, floorCell)}) {
            for (const Box& box : floor.corridors) {
                fill(box.grown(margin), kind);
            }
            for (const PlacedRoom& placed : floor.rooms) {
                fill(placed.isRolled() ? placed.box().grown(margin) : Box{}, kind);
            }
        }
    }

    void draw(const Room& room, const PlacedRoom& placed) {
        const Box box = footprintBox(room);
        const Transform transform(box, placed.orientation);
        box.forEachCell([&](Cell cell) {
            if (const char kind = room.cellAt(cell); kind != outsideCell) {
                const Cell to = placed.at + transform(cell);
                m_rows[to.y][to.x] = kind;
            }
        });
        for (const Door& door : room.doors) {
            fill(transform(doorBox(door)).moved(placed.at), wallCell);
        }
    }

    /// A room may be drawn without its corners.
    void closeCorners(const Library& library, const Box& room) {
        room.grown(-1).forEachCell([&](Cell cell) {
            for (const Cell corner : {Cell{-1, -1}, Cell{1, -1}, Cell{-1, 1}, Cell{1, 1}}) {
                char& kind = m_rows[cell.y + corner.y][cell.x + corner.x];
                if (kind == outsideCell && library.isWalkable(m_rows[cell.y][cell.x])) {
                    kind = wallCell;
                }
            }
        });
    }

    std::vector<std::string> take() { return std::move(m_rows); }

private:
    std::vector<std::string> m_rows;
};

bool hasDoorways(const Floor& floor, int connection) {
    return floor.routes.empty() || !floor.routes[connection].isOpen;
}

/// The rooms that pins can stand for, ascending.
std::vector<int> pinnable(const Recipe& recipe, const Floor& floor, std::span<const int> rooms) {
    if (recipe.carved() != nullptr) {
        return {};
    }
    std::vector<int> kept(rooms.begin(), rooms.end());
    if (recipe.graph() != nullptr) {
        std::erase_if(kept, [&](int room) { return floor.rooms[room].node == noIndex; });
    } else if (!kept.empty()) {
        kept.push_back(0);
    }
    std::ranges::sort(kept);
    kept.erase(std::unique(kept.begin(), kept.end()), kept.end());
    return kept;
}

} // namespace

const Room& templateOf(const Library& library, const PlacedRoom& room) {
    static const Room rolled{.id = "rolled"};
    return room.isRolled() ? rolled : library.rooms[room.room];
}

const Door& doorOf(const Library& library, const PlacedRoom& room, int door) {
    static const Door plain;
    return room.isRolled() ? plain : library.rooms[room.room].doors[door];
}

Marker markerOf(const Library& library, const Floor& floor, const PlacedMarker& marker) {
    const PlacedRoom& room = floor.rooms[marker.room];
    return room.isRolled() ? Marker{library.recipes[floor.recipe].markers[marker.marker].kind}
                           : library.rooms[room.room].markers[marker.marker];
}

PlacedDoor sideOf(const Floor& floor, int connection, int side) {
    const Connection& link = floor.connections[connection];
    const int room = link.rooms[side];
    const int door = link.doors[side];
    if (side == 0) {
        return {room, door, link.at, link.facing, link.width, connection};
    }
    if (floor.routes.empty()) {
        return {room,       door,      link.at + step(link.facing), opposite(link.facing),
                link.width, connection};
    }
    const Route& route = floor.routes[connection];
    return {room, door, route.at, route.facing, route.width, connection};
}

std::vector<PlacedDoor> floorDoors(const Library& library, const Floor& floor) {
    std::vector<PlacedDoor> joined;
    joined.reserve(2 * floor.connections.size());
    for (int index = 0; index < std::ssize(floor.connections); ++index) {
        if (hasDoorways(floor, index)) {
            joined.push_back(sideOf(floor, index, 0));
            joined.push_back(sideOf(floor, index, 1));
        }
    }
    std::ranges::sort(joined, {}, [](const PlacedDoor& door) {
        return std::tuple(door.room, door.door, door.connection);
    });

    std::vector<PlacedDoor> doors;
    auto next = joined.begin();
    // Whether the door has a doorway. One that several connections share is listed once.
    const auto listDoorways = [&](int room, int door) {
        const auto first = std::ssize(doors);
        for (; next != joined.end() && next->room == room && next->door == door; ++next) {
            if (std::none_of(doors.begin() + first, doors.end(), [&](const PlacedDoor& listed) {
                    return listed.at == next->at && listed.facing == next->facing;
                })) {
                doors.push_back(*next);
            }
        }
        return std::ssize(doors) > first;
    };
    for (int index = 0; index < std::ssize(floor.rooms); ++index) {
        const PlacedRoom& placed = floor.rooms[index];
        if (placed.isRolled()) {
            listDoorways(index, noIndex);
            continue;
        }
        const Room& room = library.rooms[placed.room];
        const Transform transform(footprintBox(room), placed.orientation);
        for (int door = 0; door < std::ssize(room.doors); ++door) {
            if (!listDoorways(index, door)) {
                const Door walled = transform(room.doors[door]);
                doors.push_back({index, door, placed.at + walled.at, walled.facing, walled.span});
            }
        }
    }
    return doors;
}

std::vector<std::string> floorCells(const Library& library, const Floor& floor) {
    if (std::int64_t{floor.size.width} * floor.size.height > maxima::floorCells) {
        throw std::length_error("the floor is " + std::to_string(floor.size.width) + " by " +
                                std::to_string(floor.size.height) + " cells, and at most " +
                                std::to_string(maxima::floorCells) +
                                " cells can be drawn. JSON without cells has no such limit");
    }
    const bool isCarved = !floor.routes.empty() || !floor.corridors.empty();
    CellRows rows(floor.size);
    rows.dig(floor);
    for (const PlacedRoom& placed : floor.rooms) {
        if (!placed.isRolled()) {
            rows.draw(library.rooms[placed.room], placed);
            rows.closeCorners(library, isCarved ? placed.box() : Box{});
        }
    }
    for (int index = 0; index < std::ssize(floor.connections); ++index) {
        for (int side = 0; side < 2 && hasDoorways(floor, index); ++side) {
            const PlacedDoor door = sideOf(floor, index, side);
            const int depth = doorOf(library, floor.rooms[door.room], door.door).depth;
            rows.fill(doorwayBox(door.at, door.facing, door.length, depth), doorCell);
        }
    }
    return rows.take();
}

std::vector<Pin> pinsFor(const Library& library, const Floor& floor, std::span<const int> rooms) {
    const Recipe& recipe = library.recipes[floor.recipe];
    std::vector<int> pinOf(floor.rooms.size(), noIndex);
    std::vector<Pin> pins;
    for (const int index : pinnable(recipe, floor, rooms)) {
        const PlacedRoom& placed = floor.rooms[index];
        pinOf[index] = static_cast<int>(pins.size());
        pins.push_back({library.rooms[placed.room].id, placed.at - floor.origin, placed.orientation,
                        placed.node == noIndex ? "" : recipe.graph()->nodes[placed.node].id});
    }
    for (int index = 0; index < std::ssize(floor.connections); ++index) {
        const auto [first, second] = floor.connections[index].rooms;
        if (pinOf[first] != noIndex && pinOf[second] != noIndex) {
            const PlacedDoor door = sideOf(floor, index, first > second ? 0 : 1);
            pins[pinOf[door.room]].doorways.push_back(
                {pinOf[std::min(first, second)], door.at - floor.origin, door.facing});
        }
    }
    return pins;
}

} // namespace dungeon

#include <dungeon/floor.h>

#include <dungeon/maxima.h>
#include <dungeon/orientation.h>

#include <stdexcept>
#include <tuple>

namespace dungeon {
namespace {

PlacedDoor sideOf(const Floor& floor, int index, int side) {
    const Connection& connection = floor.connections[index];
    return {connection.rooms[side],
            connection.doors[side],
            connection.at + step(connection.facing) * side,
            side == 0 ? connection.facing : opposite(connection.facing),
            connection.width,
            index};
}

/// The rooms that pins can stand for, ascending.
std::vector<int> pinnable(const Recipe& recipe, const Floor& floor, std::span<const int> rooms) {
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

std::vector<PlacedDoor> floorDoors(const Library& library, const Floor& floor) {
    std::vector<PlacedDoor> joined;
    joined.reserve(2 * floor.connections.size());
    for (int index = 0; index < std::ssize(floor.connections); ++index) {
        joined.push_back(sideOf(floor, index, 0));
        joined.push_back(sideOf(floor, index, 1));
    }
    std::ranges::sort(joined, {}, [](const PlacedDoor& door) {
        return std::tuple(door.room, door.door, door.connection);
    });

    std::vector<PlacedDoor> doors;
    auto next = joined.begin();
    for (int index = 0; index < std::ssize(floor.rooms); ++index) {
        const PlacedRoom& placed = floor.rooms[index];
        const Room& room = library.rooms[placed.room];
        const Transform transform(footprintBox(room), placed.orientation);
        for (int door = 0; door < std::ssize(room.doors); ++door) {
            const auto first = next;
            for (; next != joined.end() && next->room == index && next->door == door; ++next) {
                doors.push_back(*next);
            }
            if (next == first) {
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
                                std::to_string(maxima::floorCells) + " cells can be drawn");
    }
    std::vector<std::string> rows(floor.size.height, std::string(floor.size.width, outsideCell));
    const auto fill = [&](const Box& box, char kind) {
        box.forEachCell([&](Cell cell) { rows[cell.y][cell.x] = kind; });
    };
    for (const PlacedRoom& placed : floor.rooms) {
        const Room& room = library.rooms[placed.room];
        const Box box = footprintBox(room);
        const Transform transform(box, placed.orientation);
        box.forEachCell([&](Cell cell) {
            if (const char kind = room.cellAt(cell); kind != outsideCell) {
                const Cell to = placed.at + transform(cell);
                rows[to.y][to.x] = kind;
            }
        });
        for (const Door& door : room.doors) {
            fill(transform(doorBox(door)).moved(placed.at), wallCell);
        }
    }
    for (int index = 0; index < std::ssize(floor.connections); ++index) {
        for (const int side : {0, 1}) {
            const PlacedDoor door = sideOf(floor, index, side);
            const int depth = library.rooms[floor.rooms[door.room].room].doors[door.door].depth;
            fill(doorwayBox(door.at, door.facing, door.length, depth), doorCell);
        }
    }
    return rows;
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

#include "model/carved_map.h"

#include "model/disjoint_sets.h"

#include <tuple>

namespace dungeon {

Box slotAt(const CarvedMethod& method, Cell slot) {
    const Size size{(method.size->width - 2) / method.grid.width,
                    (method.size->height - 2) / method.grid.height};
    return Box::of({1 + slot.x * size.width, 1 + slot.y * size.height}, size);
}

Box plotAt(const CarvedMethod& method, Cell slot) {
    const int across = method.grid.width > 1 ? method.padding : 0;
    const int down = method.grid.height > 1 ? method.padding : 0;
    const Box whole = slotAt(method, slot);
    return {whole.left + across / 2, whole.top + down / 2, whole.right - (across + 1) / 2,
            whole.bottom - (down + 1) / 2};
}

std::optional<Size> spaceForRoom(const CarvedMethod& method) {
    if (!method.size) {
        return std::nullopt;
    }
    const Size space =
        (method.carving == Carving::Slots ? plotAt(method, {}) : interiorOf(*method.size)).size();
    return Size{std::max(space.width, 0), std::max(space.height, 0)};
}

std::int64_t mostRoomsIn(Size box, Size room, int padding) {
    return std::int64_t{std::max(box.width + padding, 0) / (room.width + padding)} *
           (std::max(box.height + padding, 0) / (room.height + padding));
}

int paddingForCorridors(const CarvedMethod& method) {
    return method.corridorWidth + (method.roomSize ? 2 : 0);
}

bool corridorJoins(const Library& library, const DoorKind& a, const DoorKind& b) {
    return kindsMatch(library, a, {b.type, a.width, b.flow});
}

int countCarvedLoops(const Floor& floor) {
    const int connections = static_cast<int>(floor.connections.size());
    const int tree = static_cast<int>(floor.rooms.size()) - 1;
    if (connections <= tree) {
        return 0;
    }
    // Corridors with n doorways between them join as much as n - 1 corridors would.
    std::vector<std::pair<std::tuple<int, int, int, Facing>, int>> ends;
    ends.reserve(2 * floor.connections.size());
    int joins = 0;
    for (int index = 0; index < connections; ++index) {
        joins += floor.routes[index].isOpen ? 1 : 0;
        for (int side = 0; side < 2 && !floor.routes[index].isOpen; ++side) {
            const PlacedDoor door = sideOf(floor, index, side);
            ends.emplace_back(std::tuple(door.room, door.at.x, door.at.y, door.facing), index);
        }
    }
    std::ranges::sort(ends);
    DisjointSets networks;
    networks.reset(connections);
    for (std::size_t end = 0; end < ends.size(); ++end) {
        if (end > 0 && ends[end].first == ends[end - 1].first) {
            networks.unite(ends[end].second, ends[end - 1].second);
        } else {
            ++joins;
        }
    }
    for (int index = 0; index < connections; ++index) {
        joins -= !floor.routes[index].isOpen && networks.of(index) == index ? 1 : 0;
    }
    return std::max(joins - tree, 0);
}

} // namespace dungeon

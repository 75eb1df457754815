#include <dungeon/orientation.h>

#include <tuple>

namespace dungeon {
namespace {

constexpr int quarterTurn = 90;

/// What a player could tell apart. Door ids are left out, as turning only swaps them.
struct Look {
    std::vector<std::string> cells;
    std::vector<std::tuple<int, int, Facing, int, int, DoorKind, bool>> doors;
    std::vector<Marker> markers;

    explicit Look(Room room) : cells(std::move(room.cells)), markers(std::move(room.markers)) {
        for (const Door& door : room.doors) {
            doors.emplace_back(door.at.x, door.at.y, door.facing, door.span, door.depth,
                               kindOf(door), door.required);
        }
        std::ranges::sort(doors);
    }

    bool operator==(const Look& other) const {
        return doors == other.doors && cells == other.cells &&
               std::is_permutation(markers.begin(), markers.end(), other.markers.begin());
    }
};

} // namespace

Transform::Transform(const Box& source, Orientation orientation)
    : m_orientation(orientation), m_right(step((*this)(Facing::East))),
      m_down(step((*this)(Facing::South))) {
    if (!source.empty()) {
        const Box moved = (*this)(source);
        m_shift = Cell{} - moved.topLeft();
        m_size = moved.size();
    }
}

Box Transform::operator()(const Box& box) const {
    return Box::between((*this)(box.topLeft()), (*this)(box.bottomRight()));
}

Facing Transform::operator()(Facing facing) const {
    const int index = static_cast<int>(facing);
    return static_cast<Facing>(
        ((m_orientation.mirror ? 4 - index : index) + m_orientation.turn / quarterTurn) % 4);
}

Door Transform::operator()(Door door) const {
    door.at = (*this)(doorwayBox(door.at, door.facing, door.span, 1)).topLeft();
    door.facing = (*this)(door.facing);
    return door;
}

Marker Transform::operator()(Marker marker) const {
    marker.at = (*this)(marker.at);
    if (marker.facing) {
        marker.facing = (*this)(*marker.facing);
    }
    return marker;
}

Room oriented(const Room& room, Orientation orientation) {
    const Box box = footprintBox(room);
    const Transform transform(box, orientation);
    Room result = room;
    result.cells.assign(transform.size().height, std::string(transform.size().width, outsideCell));
    box.forEachCell([&](Cell cell) {
        const Cell to = transform(cell);
        result.cells[to.y][to.x] = room.cellAt(cell);
    });
    for (Door& door : result.doors) {
        door = transform(std::move(door));
    }
    for (Marker& marker : result.markers) {
        marker = transform(std::move(marker));
    }
    return result;
}

std::vector<Orientation> allowedOrientations(const Library& library, const Room& room) {
    const std::vector<int>& turns = room.turns ? *room.turns : library.turns;
    std::vector<Orientation> allowed;
    for (const bool mirror : {false, true}) {
        if (mirror && !room.mirror.value_or(library.mirror)) {
            break;
        }
        for (const int turn : {0, 90, 180, 270}) {
            if (std::ranges::find(turns, turn) != turns.end()) {
                allowed.push_back({turn, mirror});
            }
        }
    }
    return allowed;
}

std::vector<Orientation> distinctOrientations(const Library& library, const Room& room) {
    std::vector<Orientation> distinct;
    std::vector<Look> seen;
    for (const Orientation orientation : allowedOrientations(library, room)) {
        Look look(oriented(room, orientation));
        if (std::ranges::find(seen, look) == seen.end()) {
            seen.push_back(std::move(look));
            distinct.push_back(orientation);
        }
    }
    return distinct;
}

} // namespace dungeon

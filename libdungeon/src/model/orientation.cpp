#include <dungeon/orientation.h>

#include <tuple>

namespace dungeon {
namespace {

constexpr int quarterTurn = 90;

std::vector<std::string> orientedCells(const Room& room, const Box& box,
                                       const Transform& transform) {
    std::vector cells(transform.size().height, std::string(transform.size().width, outsideCell));
    box.forEachCell([&](Cell cell) {
        const Cell to = transform(cell);
        cells[to.y][to.x] = room.cellAt(cell);
    });
    return cells;
}

/// What a player could tell apart. Door ids are left out, as turning only swaps them.
class Look {
public:
    Look(const Room& room, const Box& box, Orientation orientation)
        : m_room(&room), m_box(box), m_transform(box, orientation) {
        m_doors.reserve(room.doors.size());
        for (const Door& door : room.doors) {
            const Box wall = m_transform(doorwayBox(door.at, door.facing, door.span, 1));
            m_doors.emplace_back(wall.left, wall.top, m_transform(door.facing), door.span,
                                 door.depth, door.width, door.flow, door.required, door.type);
        }
        std::ranges::sort(m_doors);
    }

    /// The doors tell most looks apart, so the rest is worked out only if they do not.
    bool operator==(const Look& other) const {
        return m_transform.size() == other.m_transform.size() && m_doors == other.m_doors &&
               markers() == other.markers() && cells() == other.cells();
    }

private:
    using DoorLook = std::tuple<int, int, Facing, int, int, int, Flow, bool, std::string_view>;
    using MarkerLook = std::tuple<int, int, std::optional<Facing>, double, std::string_view>;

    std::vector<std::string> cells() const { return orientedCells(*m_room, m_box, m_transform); }

    std::vector<MarkerLook> markers() const {
        std::vector<MarkerLook> looks;
        looks.reserve(m_room->markers.size());
        for (const Marker& marker : m_room->markers) {
            const Cell at = m_transform(marker.at);
            looks.emplace_back(at.x, at.y, marker.facing.transform(m_transform), marker.chance,
                               marker.kind);
        }
        std::ranges::sort(looks);
        return looks;
    }

    const Room* m_room;
    Box m_box;
    Transform m_transform;
    std::vector<DoorLook> m_doors;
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
    result.cells = orientedCells(room, box, transform);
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
            if (std::ranges::contains(turns, turn)) {
                allowed.push_back({turn, mirror});
            }
        }
    }
    return allowed;
}

std::vector<Orientation> distinctOrientations(const Room& room,
                                              std::span<const Orientation> among) {
    const Box box = footprintBox(room);
    std::vector<Orientation> distinct;
    std::vector<Look> seen;
    distinct.reserve(among.size());
    seen.reserve(among.size());
    for (const Orientation orientation : among) {
        Look look(room, box, orientation);
        if (!std::ranges::contains(seen, look)) {
            seen.push_back(std::move(look));
            distinct.push_back(orientation);
        }
    }
    return distinct;
}

std::vector<Orientation> distinctOrientations(const Library& library, const Room& room) {
    return distinctOrientations(room, allowedOrientations(library, room));
}

} // namespace dungeon

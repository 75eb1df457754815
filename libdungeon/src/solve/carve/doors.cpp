#include "solve/carve/doors.h"

#include "geometry/room_shape.h"
#include "model/carved_map.h"

namespace dungeon::carve {

Doors::Doors(const Library& library, const CarvedMethod& method, const Catalogue& catalogue)
    : m_width(method.corridorWidth),
      m_kinds(std::max(1, static_cast<int>(catalogue.sockets().size() / 4))),
      m_matches(static_cast<std::size_t>(m_kinds) * m_kinds, 1), m_isAnswered(m_kinds) {
    const std::vector<Socket>& sockets = catalogue.sockets();
    for (std::size_t first = 0; first < sockets.size() / 4; ++first) {
        for (std::size_t second = 0; second < sockets.size() / 4; ++second) {
            const bool joins =
                corridorJoins(library, sockets[4 * first].kind, sockets[4 * second].kind);
            m_matches[first * m_kinds + second] = joins ? 1 : 0;
            m_isAnswered[first] = joins ? char{1} : m_isAnswered[first];
        }
    }
    for (const Shape& shape : catalogue.shapes()) {
        std::vector<Cell>& corners = m_corners.emplace_back();
        if (shape.boxes.size() > 1) {
            const RoomShape drawn(library, library.rooms[shape.room], shape.orientation);
            Box::of({}, shape.size).forEachCell([&](Cell cell) {
                if (drawn.isBareCorner(cell)) {
                    corners.push_back(cell);
                }
            });
        }
    }
}

void Doors::list(const Chamber& chamber, std::vector<Opening>& openings) const {
    openings.clear();
    const Box& box = chamber.box;
    if (chamber.shape == nullptr) {
        const int right = box.right - m_width + 1;
        const int bottom = box.bottom - m_width + 1;
        const std::array<Box, 4> walls{{{box.left, box.top - 1, right, box.top - 1},
                                        {box.right + 1, box.top, box.right + 1, bottom},
                                        {box.left, box.bottom + 1, right, box.bottom + 1},
                                        {box.left - 1, box.top, box.left - 1, bottom}}};
        for (std::size_t side = 0; side < walls.size(); ++side) {
            openings.push_back(
                {.cells = walls[side], .facing = allFacings[side], .width = m_width});
        }
        return;
    }
    for (const Port& port : chamber.shape->ports) {
        openings.push_back({port.cells.moved(box.topLeft()), port.facing, port.flow,
                            (chamber.shape->required & port.bit) != 0, port.width, port.door,
                            kindOf(port)});
    }
}

PortMask Doors::answered(const Shape& shape, Flow excluded) const {
    PortMask mask = 0;
    for (const Port& port : shape.ports) {
        mask |= port.flow != excluded && m_isAnswered[kindOf(port)] != 0 ? port.bit : 0;
    }
    return mask;
}

PortMask Doors::answeredBy(const Shape& shape, PortMask ports, const Shape& other) const {
    PortMask mask = 0;
    shape.forEachPort(ports, [&](const Port& port) {
        const auto matches = [&](const Port& theirs) {
            return match(kindOf(port), kindOf(theirs));
        };
        mask |= std::ranges::any_of(other.ports, matches) ? port.bit : 0;
    });
    return mask;
}

int Doors::capacity(const Chamber& chamber) const {
    if (chamber.shape == nullptr) {
        return 4;
    }
    int corridors = 0;
    for (const Port& port : chamber.shape->ports) {
        corridors += m_isAnswered[kindOf(port)] != 0 ? port.capacity : 0;
    }
    return corridors;
}

bool Doors::hasSpace(const Chamber& chamber, const Box& area) const {
    const Shape* shape = chamber.shape;
    if (shape == nullptr || shape->ports.empty() || area.encloses(chamber.box.grown(m_width))) {
        return true;
    }
    PortMask clear = 0;
    for (const Port& port : shape->ports) {
        const Box front = port.cells.moved(chamber.box.topLeft() + step(port.facing) * m_width);
        clear |= area.encloses(front) ? port.bit : 0;
    }
    const PortMask twoWay = waysIn(*shape) & waysOut(*shape);
    return (shape->required & ~clear) == 0 && (clear & (twoWay != 0 ? twoWay : clear)) != 0;
}

PortMask Doors::meeting(const Chamber& ours, const Chamber& theirs) const {
    PortMask mask = 0;
    for (const Port& port : ours.shape->ports) {
        const Box front = port.cells.moved(ours.origin() + step(port.facing) - theirs.origin());
        for (const Port& other : theirs.shape->ports) {
            if (other.facing == opposite(port.facing) && other.width == port.width &&
                haveCommon(front, other.cells) && match(kindOf(port), kindOf(other))) {
                mask |= port.bit;
            }
        }
    }
    return mask;
}

} // namespace dungeon::carve

#include "solve/grow/loops.h"

namespace dungeon {

Loops::Loops(GrowingFloor& floor, Pool& pool)
    : m_floor(floor), m_search(floor.search()), m_pool(pool), m_earSearch(m_search) {}

void Loops::addClearExits(std::vector<Exit>& exits, int room, PortMask ports) {
    Layout& layout = m_search.layout;
    const Placed& placed = layout[room];
    if (ports != 0) {
        const Box around = placed.box().grown(m_search.catalogue.deepestPorch());
        ports = layout.clearPorts(*placed.shape, placed.at, ports, layout.roomsNear(around));
        addExits(exits, room, *placed.shape, placed.at, ports, m_floor.anyWay());
    }
}

void Loops::findRoomsAround(int room, int rooms) {
    const std::span<const int> near = m_search.layout.roomsNear(
        m_search.layout[room].box().grown(stride() * std::min(rooms + 1, 3)));
    m_around.assign(near.begin(), near.end());
    m_ear.ends[0].exits.clear();
    m_ear.ends[1].exits.clear();
}

bool Loops::closeOne(int mostRooms) {
    const Layout& layout = m_search.layout;
    const int from = m_search.random.below(layout.idBound());
    const int rooms = 1 + m_search.random.below(mostRooms);
    ++m_search.steps;
    if (!layout.isPlaced(from) || m_floor.growingPorts(from, false) == 0) {
        return false;
    }
    findRoomsAround(from, rooms);
    addClearExits(m_ear.ends[0].exits, from, m_floor.growingPorts(from, false));
    if (m_ear.ends[0].exits.empty()) {
        return false;
    }
    for (const int to : m_around) {
        const Shape& shape = *layout[to].shape;
        const auto allowed = [&](Flow flow, PortMask ports) {
            return ports != 0 && m_floor.mayCloseLoop(from, m_floor[from].depth + rooms, to, flow)
                       ? ports
                       : 0;
        };
        if (to != from || rooms > 1) {
            addClearExits(m_ear.ends[1].exits, to,
                          layout[to].spare() & (allowed(Flow::Both, shape.twoWay) |
                                                allowed(Flow::Out, shape.live & ~shape.outward)));
        }
    }
    return place(rooms);
}

bool Loops::closeAt(int room, const Port& port, int mostRooms) {
    const int rooms = 1 + m_search.random.below(mostRooms);
    findRoomsAround(room, rooms);
    m_ear.ends[1].exits.push_back(m_floor.exitOf(room, port));
    for (const int from : m_around) {
        if (m_floor.mayCloseLoop(from, m_floor[from].depth + rooms, room, opposite(port.flow))) {
            addClearExits(m_ear.ends[0].exits, from, m_floor.growingPorts(from, false));
        }
    }
    return place(rooms);
}

bool Loops::reachPin(int from, int pin, int rooms) {
    const Placed& target = m_search.layout[pin];
    m_ear.ends[0].exits.clear();
    m_ear.ends[1].exits.clear();
    addClearExits(m_ear.ends[0].exits, from, m_floor.growingPorts(from, true));
    addClearExits(m_ear.ends[1].exits, pin,
                  target.spare() & (target.shape->twoWay | ~target.shape->outward));
    return place(rooms);
}

bool Loops::place(int rooms) {
    constexpr int stepsPerRoom = 40;
    m_ear.steps.assign(rooms, {&m_pool, 0, &m_floor.anyWay()});
    m_ear.ends[0].way = m_ear.ends[1].way = &m_floor.anyWay();
    return m_earSearch.place(m_ear, *this, std::int64_t{stepsPerRoom} * rooms * rooms);
}

int Loops::placeInEar(int /*step*/) {
    const Move& move = m_search.move;
    if (move.joins.front().theirs->flow == Flow::In) {
        m_search.layout.reject(move, {.rule = "it could not be walked to"});
        return noIndex;
    }
    return m_floor.tryPlace({.takesChanceDoors = false});
}

void Loops::takeBackFromEar(int /*step*/, int room) {
    m_floor.removeWithOffspring(room);
}

} // namespace dungeon

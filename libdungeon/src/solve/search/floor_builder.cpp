#include "solve/search/floor_builder.h"

#include "solve/search/keys.h"
#include "solve/search/room_seed.h"

namespace dungeon {

void FloorBuilder::orderRooms() {
    const Layout& layout = m_search.layout;
    m_indices.assign(layout.idBound(), noIndex);
    m_order.resize(layout.count());
    m_parents.resize(layout.count());
    int count = 0;
    const auto list = [&](int id, int parent) {
        m_indices[id] = count;
        m_order[count] = id;
        m_parents[count++] = parent;
    };
    if (m_search.outline.start != noIndex) {
        list(m_search.outline.start, noIndex);
    }
    for (int next = 0; next < count; ++next) {
        for (const Link& link : layout[m_order[next]].links) {
            if (m_indices[link.room] == noIndex && link.ours->flow != Flow::In) {
                list(link.room, next);
            }
        }
    }
    for (int id = 0; count < layout.count(); ++id) {
        if (layout.isPlaced(id) && m_indices[id] == noIndex) {
            list(id, noIndex);
        }
    }
}

void FloorBuilder::buildRooms(Floor& floor) {
    const Layout& layout = m_search.layout;
    orderRooms();
    Box extent;
    for (const int id : m_order) {
        extent = extent.united(layout[id].box());
    }
    floor.size = extent.size();
    floor.origin = Cell{} - extent.topLeft();
    floor.rooms.resize(m_order.size());
    floor.connections.clear();
    floor.keys.clear();
    floor.markers.clear();
    floor.goal = 0;
    for (int index = 0; index < std::ssize(m_order); ++index) {
        const Placed& placed = layout[m_order[index]];
        const int parent = m_parents[index];
        floor.rooms[index] = {.room = placed.shape->room,
                              .at = placed.at + floor.origin,
                              .size = placed.shape->size,
                              .orientation = placed.shape->orientation,
                              .node = placed.node,
                              .edge = placed.edge,
                              .depth = parent == noIndex ? 0 : floor.rooms[parent].depth + 1,
                              .isCorridor = placed.isCorridor,
                              .seed = seedOfRoom(floor.seed, index)};
        floor.goal = parent != noIndex && !placed.isCorridor ? index : floor.goal;
        for (const Link& link : placed.links) {
            if (m_indices[link.room] > index) {
                floor.connections.push_back({{index, m_indices[link.room]},
                                             {link.ours->door, link.theirs->door},
                                             link.at + floor.origin,
                                             link.ours->facing,
                                             link.ours->width,
                                             link.lock});
            }
        }
    }
    if (!m_order.empty()) {
        floor.start = floor.rooms.front().at + layout[m_order.front()].shape->centre;
        markMainPath(floor);
    }
}

void FloorBuilder::markMainPath(Floor& floor) const {
    const Outline& outline = m_search.outline;
    if (outline.goal != noIndex) {
        floor.goal = m_indices[outline.goal];
    }
    for (const int id : outline.mainPath) {
        floor.rooms[m_indices[id]].onMainPath = true;
    }
    for (int room = floor.goal; outline.mainPath.empty() && room != noIndex;
         room = m_parents[room]) {
        floor.rooms[room].onMainPath = true;
    }
}

void FloorBuilder::hideKeys(Floor& floor) {
    for (const auto& [name, holder] : m_search.outline.keys) {
        const int room = holder != noIndex
                             ? m_indices[holder]
                             : hidingPlace(floor, static_cast<int>(floor.keys.size()));
        floor.keys.push_back(
            {name, room, floor.rooms[room].at + m_search.layout[m_order[room]].shape->centre});
    }
}

int FloorBuilder::hidingPlace(const Floor& floor, int lock) {
    const Layout& layout = m_search.layout;
    const auto forEachLink = [&](int room, auto visit) {
        for (const Link& link : layout[m_order[room]].links) {
            visit(m_indices[link.room], link.lock, link.ours->flow);
        }
    };
    return dungeon::hidingPlace(floor, lock, m_parents, m_search.random, forEachLink,
                                [&](int room) { return layout[m_order[room]].shape->hasFloor; });
}

} // namespace dungeon

#include "solve/floor_builder.h"

#include <dungeon/maxima.h>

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
    const std::uint64_t salt = scramble(floor.seed);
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
                              .seed = scramble(salt + index) & maxima::seed};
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

/// Only rooms that the player can walk to and back from, standing before the lock, will do: then no
/// drop can leave the key behind. The best is a dead end off the main path that has no other key.
int FloorBuilder::hidingPlace(const Floor& floor, int lock) {
    const Layout& layout = m_search.layout;
    const int before = std::ranges::find(floor.connections, lock, &Connection::lock)->rooms[0];
    std::vector<std::pair<int, bool>> reached{{before, true}}; // And whether no lock is between.
    std::vector<bool> seen(m_order.size());
    seen[before] = true;
    int best = before;
    std::uint64_t bestScore = 0;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const auto [room, isInZone] = reached[next];
        const std::vector<Link>& links = layout[m_order[room]].links;
        const bool isSide = !floor.rooms[room].onMainPath;
        std::uint64_t score = 0;
        for (const bool merit :
             {layout[m_order[room]].shape->hasFloor,
              !floor.rooms[room].isCorridor && room != floor.goal,
              std::ranges::find(floor.keys, room, &Key::room) == floor.keys.end(), isSide, isInZone,
              isSide && links.size() == 1, room != 0 && room != before}) {
            score = 2 * score + (merit ? 1 : 0);
        }
        score = (score << 32U) | m_search.random.next();
        best = score > bestScore ? room : best;
        bestScore = std::max(bestScore, score);
        for (const Link& link : links) {
            const int other = m_indices[link.room];
            const bool isOpen =
                link.lock == noIndex || (link.lock != lock && m_parents[room] == other);
            if (!seen[other] && isOpen && link.ours->flow == Flow::Both) {
                seen[other] = true;
                reached.emplace_back(other, isInZone && link.lock == noIndex);
            }
        }
    }
    return best;
}

} // namespace dungeon

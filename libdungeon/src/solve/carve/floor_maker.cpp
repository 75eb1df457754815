#include "solve/carve/floor_maker.h"

#include "solve/search/keys.h"
#include "solve/search/room_seed.h"

#include <numeric>

namespace dungeon::carve {

void FloorMaker::orderRooms() {
    m_indices.assign(m_site.count(), noIndex);
    m_order.assign(1, m_site.start);
    m_parents.assign(1, noIndex);
    m_indices[m_site.start] = 0;
    int nextLevel = 0; // Where the rooms one deeper than the present one begin.
    for (int next = 0; next < std::ssize(m_order); ++next) {
        const int room = m_order[next];
        nextLevel = next == nextLevel ? static_cast<int>(m_order.size()) : nextLevel;
        m_tunnels.forEachLink(room, [&](const Mouth& ours, const Mouth& theirs) {
            int& index = m_indices[theirs.room];
            if (index == noIndex && ours.flow != Flow::In) {
                index = static_cast<int>(m_order.size());
                m_order.push_back(theirs.room);
                m_parents.push_back(next);
            } else if (index >= nextLevel && m_tree[theirs.room].parent == room) {
                m_parents[index] = next; // Of two ways as short, the main path is the planned one.
            }
        });
    }
}

void FloorMaker::writeRooms(Floor& floor, bool isDug) const {
    floor.corridors.clear();
    if (isDug) {
        floor.corridors = m_tunnels.boxes();
    }
    floor.origin = {};
    floor.size = m_site.method.size.value_or(Size{});
    if (!m_site.method.size && !m_order.empty()) {
        Box extent;
        for (const int id : m_order) {
            extent = extent.united(m_site[id].box.grown(1));
        }
        for (const Box& box : floor.corridors) {
            extent = extent.united(box.grown(1));
        }
        floor.origin = Cell{} - extent.topLeft();
        floor.size = extent.size();
        for (Box& box : floor.corridors) {
            box = box.moved(floor.origin);
        }
    }
    floor.rooms.resize(m_order.size());
    for (int index = 0; index < std::ssize(m_order); ++index) {
        const Chamber& chamber = m_site[m_order[index]];
        const int parent = m_parents[index];
        floor.rooms[index] = {.room = chamber.room(),
                              .at = chamber.box.topLeft() + floor.origin,
                              .size = chamber.size(),
                              .orientation = chamber.shape != nullptr ? chamber.shape->orientation
                                                                      : Orientation{},
                              .depth = parent == noIndex ? 0 : floor.rooms[parent].depth + 1,
                              .seed = seedOfRoom(floor.seed, index)};
    }
    floor.start = m_order.empty() ? Cell{} : m_site[m_order.front()].centre() + floor.origin;
    floor.keys.clear();
    floor.markers.clear();
}

void FloorMaker::writeConnections(Floor& floor) const {
    floor.connections.clear();
    for (int index = 0; index < std::ssize(m_order); ++index) {
        m_tunnels.forEachLink(m_order[index], [&](const Mouth& ours, const Mouth& theirs) {
            if (m_indices[theirs.room] < index) {
                return;
            }
            const Network& network = m_tunnels.network(ours.network);
            floor.connections.push_back({{index, m_indices[theirs.room]},
                                         {ours.door, theirs.door},
                                         ours.at + floor.origin,
                                         ours.facing,
                                         ours.width,
                                         network.lock});
            // The last floor's routes are written over, for the memory of their paths.
            floor.routes.resize(std::max(floor.routes.size(), floor.connections.size()));
            Route& route = floor.routes[floor.connections.size() - 1];
            route = {theirs.at + floor.origin, theirs.facing, theirs.width, network.isOpen,
                     std::move(route.path)};
            m_tunnels.trace(ours, theirs, route.path);
            for (Cell& cell : route.path) {
                cell = cell + floor.origin;
            }
        });
    }
    floor.routes.resize(floor.connections.size());
}

void FloorMaker::make(Floor& floor) {
    orderRooms();
    writeRooms(floor, true);
    writeConnections(floor);
    floor.goal =
        m_site.goal != noIndex ? m_indices[m_site.goal] : static_cast<int>(m_order.size()) - 1;
    for (int room = floor.goal; room != noIndex; room = m_parents[room]) {
        floor.rooms[room].onMainPath = true;
    }
}

void FloorMaker::makePartial(Floor& floor, bool isDug) {
    m_order.clear();
    m_indices.assign(m_site.count(), noIndex);
    if (isDug) {
        orderRooms();
    }
    for (int id = 0; id < m_site.count(); ++id) {
        if (m_indices[id] == noIndex) {
            m_order.push_back(id);
        }
    }
    m_parents.resize(isDug ? m_parents.size() : 0);
    m_parents.resize(m_order.size(), noIndex);
    writeRooms(floor, isDug);
    if (isDug) {
        writeConnections(floor);
    }
    for (Connection& connection : floor.connections) {
        connection.lock = noIndex;
    }
}

void FloorMaker::hideKeys(Floor& floor, int locks) {
    const auto forEachLink = [&](int room, auto visit) {
        m_tunnels.forEachLink(m_order[room], [&](const Mouth& ours, const Mouth& theirs) {
            visit(m_indices[theirs.room], m_tunnels.network(ours.network).lock, ours.flow);
        });
    };
    const auto hasFloor = [&](int room) {
        const Shape* shape = m_site[m_order[room]].shape;
        return shape == nullptr || shape->hasFloor;
    };
    for (int lock = 0; lock < locks; ++lock) {
        const int room = hidingPlace(floor, lock, m_parents, m_site.random, forEachLink, hasFloor);
        floor.keys.push_back(
            {nameOfKey(lock), room, m_site[m_order[room]].centre() + floor.origin});
    }
}

namespace {

/// Deals out a rolled room's cells in a scattered order. The middle is kept for a start or a key.
class CellDealer {
public:
    CellDealer(int room, const Box& box, Random& random)
        : m_room(room), m_box(box), m_area(static_cast<int>(box.size().area())),
          m_stride(1 + m_area / 4 + random.below(1 + m_area / 4)) {
        while (std::gcd(m_stride, m_area) != 1) {
            ++m_stride;
        }
        const Cell middle = middleOf(box) - box.topLeft();
        m_index = middle.y * box.size().width + middle.x;
    }

    int room() const { return m_room; }
    bool isSpent() const { return m_dealt == m_area - 1; }
    Cell deal() {
        ++m_dealt;
        m_index = (m_index + m_stride) % m_area;
        return m_box.topLeft() + Cell{m_index % m_box.size().width, m_index / m_box.size().width};
    }

private:
    int m_room;
    Box m_box;
    int m_area;
    int m_stride;
    int m_index = 0;
    int m_dealt = 0;
};

} // namespace

bool scatterMarkers(const Recipe& recipe, Floor& floor, Random& random) {
    if (recipe.markers.empty()) {
        return true;
    }
    const int rooms = static_cast<int>(floor.rooms.size());
    std::int64_t spare = 0;
    std::vector<CellDealer> dealers;
    for (int room = 0; room < rooms; ++room) {
        spare += floor.rooms[room].size.area() - 1;
        if (const CellDealer dealer(room, floor.rooms[room].box(), random); !dealer.isSpent()) {
            dealers.push_back(dealer);
        }
    }
    for (const MarkerCount& markers : recipe.markers) {
        spare -= markers.count.min;
    }
    // The start is spared while any other room has space.
    const std::size_t spared = !dealers.empty() && dealers.front().room() == 0 ? 1 : 0;
    for (int kind = 0; kind < std::ssize(recipe.markers) && spare >= 0; ++kind) {
        const Count count = recipe.markers[kind].count;
        const std::int64_t range = count.max == unlimited ? rooms : count.max - count.min;
        const int more = random.below(std::min(range, spare) + 1);
        spare -= more;
        for (int left = count.min + more; left > 0; --left) {
            const std::size_t pick =
                dealers.size() > spared ? spared + random.below(dealers.size() - spared) : 0;
            floor.markers.push_back({dealers[pick].room(), kind, dealers[pick].deal()});
            if (dealers[pick].isSpent()) {
                dealers[pick] = dealers.back();
                dealers.pop_back();
            }
        }
    }
    std::ranges::stable_sort(floor.markers, {}, &PlacedMarker::room);
    return spare >= 0;
}

} // namespace dungeon::carve

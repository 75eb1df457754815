#include "solve/carve/loops.h"

#include "solve/search/keys.h"

namespace dungeon::carve {

Loops::Loops(Site& site, const Doors& doors, const Tree& tree, const Neighbours& neighbours,
             Tunnels& tunnels, Router& router)
    : m_site(site), m_doors(doors), m_tree(tree), m_neighbours(neighbours), m_tunnels(tunnels),
      m_router(router), m_course(site.method.course),
      m_keepsDepths(m_course.mainPath || (m_course.locks && !m_course.goal) ||
                    std::ranges::any_of(m_course.rules, [](const Rule& rule) {
                        return rule.depth || rule.farthest || rule.mainPath;
                    })) {}

/// The rooms of the path whose corridor in leads nowhere else, and has no way round it.
std::vector<int> Loops::lockPlaces(const std::vector<int>& path) const {
    std::vector<int> stations(m_site.count(), noIndex); // Where each room hangs from the path.
    for (int index = 0; index < std::ssize(path); ++index) {
        stations[path[index]] = index;
    }
    for (const int room : m_tree.rooms()) {
        stations[room] = stations[room] != noIndex ? stations[room] : stations[m_tree[room].parent];
    }
    std::vector<int> crossings(path.size() + 1); // How their number changes at each station.
    for (const int room : m_tree.rooms()) {
        m_tunnels.forEachLink(room, [&](const Mouth&, const Mouth& theirs) {
            if (stations[room] < stations[theirs.room]) {
                ++crossings[stations[room] + 1];
                --crossings[stations[theirs.room] + 1];
            }
        });
    }
    std::vector<int> places;
    for (std::size_t index = 1; index < path.size(); ++index) {
        crossings[index] += crossings[index - 1];
        const Network& network = m_tunnels.network(m_tree[path[index]].network);
        if (crossings[index] == 1 && network.mouths == 2 && !network.isOpen) {
            places.push_back(path[index]);
        }
    }
    return places;
}

bool Loops::placeLocks() {
    m_locks = 0;
    m_zones.clear();
    if (!m_course.locks) {
        return true;
    }
    if (m_site.goal == noIndex) {
        m_site.goal =
            std::ranges::max(m_tree.rooms(), {}, [&](int room) { return m_tree[room].depth; });
    }
    std::vector<int> path;
    for (int room = m_site.goal; room != noIndex; room = m_tree[room].parent) {
        path.push_back(room);
    }
    std::ranges::reverse(path);
    const std::vector<int> places = lockPlaces(path);
    const int available = static_cast<int>(places.size());
    if (available < m_course.locks->min) {
        return false;
    }
    m_locks =
        m_site.random.within(Count{m_course.locks->min, std::min(m_course.locks->max, available)});
    for (int lock = 0; lock < m_locks; ++lock) {
        const int room = places[m_site.random.within(lockStretch(lock, m_locks, available))];
        Network& network = m_tunnels.network(m_tree[room].network);
        network.lock = lock;
        network.isPrivate = true;
    }
    m_zones.resize(m_site.count());
    for (const int room : m_tree.rooms().subspan(1)) {
        const bool isLocked = m_tunnels.network(m_tree[room].network).lock != noIndex;
        m_zones[room] = m_zones[m_tree[room].parent] + (isLocked ? 1 : 0);
    }
    return true;
}

bool Loops::mayJoin(int first, int second) const {
    // Rooms one step apart in depth make no way shorter, so what depends on depth still holds.
    return m_tree.has(second) && m_tree.mayAdjoin(first, second) &&
           (m_zones.empty() || m_zones[first] == m_zones[second]) &&
           (!m_keepsDepths || std::abs(m_tree[first].depth - m_tree[second].depth) <= 1);
}

bool Loops::joinDoor(int room, int door) {
    for (const bool mayRepeat : {false, true}) {
        for (const auto& [distance, other] : m_neighbours.of(room)) {
            const Errand errand{room, other, Ways::Any, door};
            if (mayJoin(room, other) && m_tunnels.areJoined(room, other) == mayRepeat &&
                (m_router.digDirect(errand) != noIndex ||
                 m_router.digAround(errand, m_tree.wideMargin()) != noIndex)) {
                return true;
            }
        }
    }
    std::vector<int> networks;
    for (const auto& [distance, other] : m_neighbours.of(room)) {
        m_tunnels.forEachMouthOfRoom(other, [&](const Mouth& mouth) {
            if (!std::ranges::contains(networks, mouth.network)) {
                networks.push_back(mouth.network);
            }
        });
    }
    return std::ranges::any_of(networks, [&](int network) {
        bool isAllowed = !m_tunnels.network(network).isPrivate;
        m_tunnels.forEachMouthOf(network, [&](const Mouth& mouth) {
            isAllowed = isAllowed && (mouth.room == room || mayJoin(room, mouth.room));
        });
        return isAllowed && m_router.digBranch(room, door, network, m_tree.wideMargin()) != noIndex;
    });
}

int Loops::joinRequiredDoors() {
    for (const int room : m_site.method.roomSize ? std::span<const int>() : m_tree.rooms()) {
        const Shape& shape = *m_site[room].shape;
        for (const Port& port : shape.ports) {
            if ((shape.required & port.bit) != 0 && !m_tunnels.isJoined(room, port.door) &&
                !joinDoor(room, port.door)) {
                return room;
            }
        }
    }
    return noIndex;
}

/// Along the tree, up to `enough`.
int Loops::stepsApart(int first, int second, int enough) const {
    int steps = 0;
    for (; first != second && steps < enough; ++steps) {
        int& deeper = m_tree[first].depth > m_tree[second].depth ? first : second;
        deeper = m_tree[deeper].parent;
    }
    return steps;
}

/// The best loop is a short corridor between rooms that are a long walk apart.
void Loops::listPairs() {
    constexpr int longWalk = 7;
    m_pairs.clear();
    for (const int room : m_tree.rooms()) {
        for (const auto& [distance, other] : m_neighbours.of(room)) {
            if (other < room || m_tree[room].parent == other || m_tree[other].parent == room ||
                !mayJoin(room, other)) {
                continue;
            }
            if (const std::optional<int> length =
                    m_site.method.roomSize ? distance
                                           : m_router.lengthOf({room, other, Ways::Any})) {
                const bool opensGoal = room == m_site.goal || other == m_site.goal;
                const int worth = opensGoal ? -longWalk : stepsApart(room, other, longWalk);
                m_pairs.push_back(
                    {5 * *length - worth * m_site.pitch + m_site.random.below(2 * m_site.pitch),
                     room, other});
            }
        }
    }
    std::ranges::sort(m_pairs);
}

bool Loops::wouldTunnelBetweenTiles(int first, int second) const {
    const Chamber& ours = m_site[first];
    const Chamber& theirs = m_site[second];
    return ours.shape != nullptr && m_site.fillsSlot(*ours.shape) &&
           m_site.fillsSlot(*theirs.shape) && m_doors.meeting(ours, theirs) == 0;
}

bool Loops::closeLoop(const Pair& pair, Round round, int longest) {
    const auto& [cost, first, second] = pair;
    if ((round == Round::Spread && (m_hasLoop[first] || m_hasLoop[second])) ||
        m_tunnels.areJoined(first, second) || !mayJoin(first, second)) {
        return false;
    }
    const Errand errand{.from = first, .to = second, .ways = Ways::Any, .longest = longest};
    if (round <= Round::Direct) {
        // A door cannot move, so even a short corridor to it may need more than two bends.
        return m_router.digDirect(errand) != noIndex ||
               (!m_site.method.roomSize && m_router.digAround(errand, 2) != noIndex);
    }
    return m_router.digAround(errand, round == Round::Around ? 2 : m_tree.wideMargin()) != noIndex;
}

bool Loops::closeLoops(bool isChoosy) {
    if (!m_course.loops) {
        return true;
    }
    const Count asked = *m_course.loops;
    const int usual = asked.min + static_cast<int>(m_tree.rooms().size()) / 4;
    const int wanted =
        m_site.random.within(Count{asked.min, asked.max == unlimited ? usual : asked.max});
    int longest = 0; // A loop that trails round the floor is dull to walk.
    if (count() < wanted) {
        longest =
            2 * std::max(m_site.pitch, squareRoot(m_site.extent().size().area() / m_site.count()));
        listPairs();
        m_hasLoop.assign(m_site.count(), false);
    }
    for (const Round round : {Round::Spread, Round::Direct, Round::Around, Round::Anyhow}) {
        const int enough = round == Round::Anyhow ? asked.min : wanted;
        const bool isLastResort = round == Round::Anyhow && !isChoosy;
        for (auto pair = m_pairs.begin();
             count() < enough && pair != m_pairs.end() && !m_site.isCancelled(); ++pair) {
            if ((isLastResort || !wouldTunnelBetweenTiles(pair->first, pair->second)) &&
                closeLoop(*pair, round, isLastResort ? unlimited : longest)) {
                m_hasLoop[pair->first] = m_hasLoop[pair->second] = true;
            }
        }
    }
    return asked.contains(count());
}

} // namespace dungeon::carve

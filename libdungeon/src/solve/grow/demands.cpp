#include "solve/grow/demands.h"

namespace dungeon {

Demands::Demands(GrowingFloor& floor, Sprouts& sprouts, Pool& pool)
    : m_floor(floor), m_search(floor.search()), m_sprouts(sprouts) {
    const Ledger& ledger = m_search.layout.ledger();
    for (const int account : ledger.demands()) {
        Demand demand{account};
        demand.pool = &paying(pool, demand);
        for (const Shape* shape : demand.pool->shapes().all()) {
            const RoomRules& rules = floor.rulesOf(shape->room);
            demand.onlyOnMainPath = demand.onlyOnMainPath && rules.onMainPath;
            demand.deepest = std::max(demand.deepest, rules.depth.max);
        }
        m_demands.push_back(demand);
    }
    // The narrowest first: its room may pay wider ones too.
    std::ranges::stable_sort(
        m_demands, {}, [](const Demand& demand) { return demand.pool->shapes().groupCount(); });
}

int Demands::roomsOwed(const Demand& demand) const {
    return m_search.layout.ledger().accounts()[demand.account].roomsOwed();
}

Pool& Demands::paying(const Pool& pool, const Demand& demand) {
    return m_search.pools.narrowed(pool, [&](const Shape& shape) {
        return m_search.layout.ledger().amount(demand.account, shape.room) > 0;
    });
}

Pool& Demands::forOwnDebts(Pool& pool) {
    const Ledger& ledger = m_search.layout.ledger();
    Pool* chosen = &pool;
    for (const Demand& demand : m_demands) {
        const bool isPressing =
            ledger.roomsOwed() >= m_floor.roomsInHand() &&
            (!m_search.catalogue.isLastResort() || m_search.random.below(2) == 0);
        if (roomsOwed(demand) > 0 && (demand.pool->empty() || isPressing)) {
            Pool& part = paying(*chosen, demand);
            chosen = part.empty() ? chosen : &part;
        }
    }
    return *chosen;
}

Pool& Demands::dueOnMainPath(Pool& pool, int depth, int placesLeft) {
    for (const Demand& demand : m_demands) {
        if (roomsOwed(demand) == 0 || demand.pool->empty() || demand.deepest < depth) {
            continue;
        }
        const RoomRules& rules = m_floor.rulesOf(demand.pool->shapes().draw(m_search.random)->room);
        const int places = demand.onlyOnMainPath
                               ? std::min(placesLeft - 1, demand.deepest - depth) + 1
                               : m_floor.roomsInHand() - 1;
        if (!rules.offMainPath && !rules.deadEnd && !rules.farthest &&
            rules.depth.contains(depth) && m_search.random.below(places) < roomsOwed(demand)) {
            if (Pool& due = paying(pool, demand); !due.empty()) {
                return due;
            }
        }
    }
    return pool;
}

bool Demands::missedOnMainPath() const {
    return std::ranges::any_of(m_demands, [&](const Demand& demand) {
        return demand.onlyOnMainPath && roomsOwed(demand) > 0;
    });
}

bool Demands::placeIfDue(int setbacks) {
    const int owed = m_demands.empty() ? 0 : m_search.layout.ledger().roomsOwed();
    if (owed == 0) {
        return false;
    }
    const bool isDue =
        m_search.random.below(m_floor.roomsInHand()) < 2 * owed + m_floor.openRequiredDoors();
    return std::ranges::any_of(m_demands, [&](const Demand& demand) {
        // The doors near the start are soon all taken, so what must be there cannot wait.
        return (isDue || demand.deepest != unlimited) && roomsOwed(demand) > 0 &&
               !demand.pool->empty() && place(demand, setbacks);
    });
}

/// A room to attach to, for a new one within `depth`: the first found that is deep enough, or else
/// the deepest.
int Demands::chooseRoot(Count depth) {
    constexpr int samples = 48;
    const Layout& layout = m_search.layout;
    int best = noIndex;
    for (int sample = 0; sample < samples; ++sample) {
        int room = m_search.random.below(layout.idBound());
        if (!layout.isPlaced(room)) {
            continue;
        }
        while (m_floor[room].depth >= depth.max && m_floor[room].parent != noIndex) {
            room = m_floor[room].parent;
        }
        if (m_floor.growingPorts(room, false) != 0 &&
            (best == noIndex || m_floor[room].depth > m_floor[best].depth)) {
            best = room;
            if (m_floor[best].depth + 1 >= depth.min) {
                break;
            }
        }
    }
    return best;
}

bool Demands::place(const Demand& demand, int setbacks) {
    constexpr int roots = 4;
    constexpr int stepsPerRoom = 60;
    Random& random = m_search.random;
    const int room = demand.pool->shapes().draw(random)->room;
    const RoomRules& rules = m_floor.rulesOf(room);
    if (rules.onMainPath || (rules.farthest && !m_floor.isNearlyDone())) {
        return false;
    }
    Pool& own = m_search.pools.ofRooms({room});
    const Count depth{std::max(rules.depth.min, rules.farthest ? m_floor.deepest() : 0),
                      rules.depth.max};
    for (int attempt = 0; attempt < roots; ++attempt) {
        ++m_search.steps;
        const int root = chooseRoot(depth);
        if (root == noIndex) {
            return false;
        }
        // After a setback, rooms in between may bring the kind of door that it needs.
        const int length = std::max(1, depth.min - m_floor[root].depth) +
                           (setbacks > 0 ? random.below(std::min(setbacks, 3) + 1) : 0);
        const auto next = [&](int lacking, int /*tip*/) {
            return std::pair(&m_sprouts.leadingTo(own, lacking - 1), Role{});
        };
        if (length <= m_floor.roomsInHand() &&
            m_sprouts.growRow(root, length, std::int64_t{stepsPerRoom} * length, next) != noIndex) {
            return true;
        }
    }
    return false;
}

} // namespace dungeon

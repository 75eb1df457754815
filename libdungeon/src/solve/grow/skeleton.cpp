#include "solve/grow/skeleton.h"

#include "solve/search/keys.h"
#include "solve/search/pins.h"

namespace dungeon {

Skeleton::Skeleton(GrowingFloor& floor, Sprouts& sprouts, Loops& loops, Demands& demands)
    : m_floor(floor), m_search(floor.search()), m_sprouts(sprouts), m_loops(loops),
      m_demands(demands), m_startPool(m_search.pools.ofRooms(m_search.rooms.start)),
      m_goalPool(m_search.pools.ofRooms(m_search.rooms.goal)) {
    for (const int room : m_search.rooms.goal) {
        const Count depth = floor.rulesOf(room).depth;
        m_goalDepth = {std::min(m_goalDepth.min, depth.min), std::max(m_goalDepth.max, depth.max)};
    }
    m_goalDepth = m_search.rooms.goal.empty() ? Count{} : m_goalDepth;
}

bool Skeleton::fail(std::string cause, int room) {
    m_impasse = {std::move(cause), m_search.describeLastRejection()};
    if (room != noIndex) {
        m_impasse.at = m_search.layout[room].box();
    }
    return false;
}

bool Skeleton::lay(std::int64_t steps) {
    const bool isPinned = !m_search.recipe.pins.empty();
    if (isPinned ? !placePins() || !connectPins(m_search.steps + steps) : !placeStart()) {
        return false;
    }
    const bool hasMainPath = m_floor.aims().mainPath > 0;
    if (hasMainPath && (!layMainPath(steps) || !placeLocks(m_floor.aims().locks))) {
        return false;
    }
    if (isPinned || hasMainPath) {
        for (int id = 0; id < m_search.layout.idBound(); ++id) {
            m_floor[id].isFixed = true;
        }
        m_floor.survey();
    }
    return true;
}

bool Skeleton::placeStart() {
    constexpr int tries = 32;
    const Aims& aims = m_floor.aims();
    Pool* pool = &m_demands.forOwnDebts(m_startPool);
    if (aims.mainPath == 1 && m_floor.method().goal) {
        pool = &m_search.pools.narrowed(*pool, [&](const Shape& shape) {
            return std::ranges::binary_search(m_search.rooms.goal, shape.room);
        });
    }
    if (pool->empty()) {
        m_impasse = {
            "no room can be the start",
            m_startPool.empty()
                ? "each has required doors on both sides of a divide, or one that nothing answers"
                : "a main path of one room needs a start room that is also a goal"};
        return false;
    }
    for (int attempt = 0; attempt < tries; ++attempt) {
        m_search.move.begin(*pool->shapes().draw(m_search.random), {});
        if (aims.rooms > 1 && m_search.move.shape->outward == 0) {
            m_search.layout.reject(m_search.move, {.rule = "it has no way out"});
            continue;
        }
        m_search.outline.start =
            m_floor.tryPlace({.onMainPath = aims.mainPath > 0, .isGoal = aims.mainPath == 1});
        if (m_search.outline.start != noIndex) {
            return true;
        }
    }
    return fail("no room can be the start", noIndex);
}

/// The layout is empty, so each pin's id is its index.
bool Skeleton::placePins() {
    const std::vector<Pin>& pins = m_search.recipe.pins;
    for (int pin = 0; pin < std::ssize(pins); ++pin) {
        ++m_search.steps;
        if (m_search.catalogue.shapesOfPin(pin).empty()) {
            return fail("the pinned " + pins[pin].room +
                            " has doors to be joined on both sides of a divide",
                        noIndex);
        }
        beginPin(m_search, pin);
        for (const PinnedDoorway& doorway : pins[pin].doorways) {
            if (!joinPinnedDoorway(m_search, doorway, doorway.to, m_floor.anyWay())) {
                return fail("the pinned " + pins[pin].room + " cannot keep its doorways",
                            doorway.to);
            }
        }
        for (int earlier = 0; earlier < pin && pins[pin].doorways.empty(); ++earlier) {
            const Placed& placed = m_search.layout[earlier];
            if (haveCommon(placed.box().grown(1), m_search.move.box())) {
                std::vector<Exit> exits;
                addExits(exits, earlier, *placed.shape, placed.at, placed.spare(),
                         m_floor.anyWay());
                joinIfMet(m_search, exits, m_floor.anyWay());
            }
        }
        if (!m_search.layout.fits(m_search.move, 0)) {
            return fail("the pinned " + pins[pin].room + " cannot stay", noIndex);
        }
        m_floor.placePin();
    }
    m_search.outline.start = 0;
    return true;
}

bool Skeleton::connectPins(std::int64_t deadline) {
    const Layout& layout = m_search.layout;
    const int pins = static_cast<int>(m_search.recipe.pins.size());
    for (m_floor.survey();; m_floor.survey()) {
        std::vector<int> apart;
        for (int pin = 0; pin < pins; ++pin) {
            if (m_floor[pin].depth == unlimited) {
                apart.push_back(pin);
            }
        }
        if (apart.empty()) {
            return true;
        }
        std::ranges::stable_sort(apart, {}, [&](int pin) {
            return distanceBetween(layout[0].box(), layout[pin].box());
        });
        // The nearest is likeliest, but the way into a group of pins may be through any of them.
        const auto choose = [&] {
            return apart[m_search.random.below(1 + m_search.random.below(apart.size()))];
        };
        while (!reachPin(choose())) {
            if (m_search.steps > deadline || m_search.isCancelled()) {
                return fail("no way was found to the pinned " + m_search.nameOf(apart.front()),
                            apart.front());
            }
        }
    }
}

bool Skeleton::reachPin(int pin) {
    const Layout& layout = m_search.layout;
    Random& random = m_search.random;
    constexpr int samples = 4;
    int from = 0;
    int distance = unlimited;
    for (int sample = 0; sample < samples + layout.idBound() / 2; ++sample) {
        const int room = random.below(layout.idBound());
        if (layout.isPlaced(room) && m_floor[room].depth != unlimited &&
            m_floor.growingPorts(room, true) != 0) {
            const int apart = distanceBetween(layout[room].box(), layout[pin].box());
            if (apart + random.below(2 * m_loops.stride()) < distance) {
                from = room;
                distance = apart;
            }
        }
    }
    ++m_search.steps;
    if (distance == unlimited) {
        return false;
    }
    const int room = layout[pin].shape->room;
    int depth = m_floor.rulesOf(room).depth.min;
    if (m_floor.method().goal && std::ranges::binary_search(m_search.rooms.goal, room)) {
        depth = m_floor.aims().mainPath - 1;
    }
    const int direct = distance / m_loops.stride();
    const int rooms =
        std::max(random.within(Count{std::max(1, direct * 3 / 4), direct * 5 / 4 + 3}),
                 depth - m_floor[from].depth - 1);
    Aims& aims = m_floor.aims();
    aims.rooms = std::max(aims.rooms, std::min(layout.count() + rooms, m_floor.method().rooms.max));
    return rooms <= m_floor.roomsInHand() && m_loops.reachPin(from, pin, rooms);
}

/// The deepest pin that can be the goal, if the recipe names goals or no room is left to add one.
int Skeleton::pinnedGoal() const {
    const GrowMethod& grow = m_floor.method();
    int goal = noIndex;
    for (int pin = 0; pin < std::ssize(m_search.recipe.pins); ++pin) {
        const bool isFit =
            grow.goal
                ? std::ranges::binary_search(m_search.rooms.goal, m_search.layout[pin].shape->room)
                : m_floor.roomsInHand() <= 0 || m_floor[pin].depth + 1 == m_floor.aims().mainPath;
        if (isFit && grow.mainPath.value_or(Count{}).contains(m_floor[pin].depth + 1) &&
            (goal == noIndex || m_floor[pin].depth > m_floor[goal].depth)) {
            goal = pin;
        }
    }
    return goal;
}

bool Skeleton::layMainPath(std::int64_t steps) {
    const Layout& layout = m_search.layout;
    const Outline& outline = m_search.outline;
    const int length = m_floor.aims().mainPath;
    int goal = length == 1 ? outline.start : pinnedGoal();
    if (goal == noIndex) {
        int from = outline.start;
        for (std::size_t sample = 0; sample < m_search.recipe.pins.size(); ++sample) {
            const int room = m_search.random.below(layout.idBound());
            if (layout.isPlaced(room) && m_floor[room].depth > m_floor[from].depth &&
                m_floor[room].depth + 1 < length && m_floor.growingPorts(room, true) != 0) {
                from = room;
            }
        }
        Pool& goals = m_demands.forOwnDebts(m_goalPool);
        const auto next = [&](int lacking, int tip) {
            const Role role{.onMainPath = true, .isGoal = lacking == 1, .takesChanceDoors = false};
            Pool& leading = m_sprouts.leadingTo(goals, lacking - 1);
            return std::pair(role.isGoal ? &goals
                                         : &m_demands.dueOnMainPath(leading, m_floor[tip].depth + 1,
                                                                    lacking - 1),
                             role);
        };
        const int rooms = length - 1 - m_floor[from].depth;
        goal =
            rooms > m_floor.roomsInHand() ? noIndex : m_sprouts.growRow(from, rooms, steps, next);
        if (goal == noIndex) {
            return fail("no main path to a goal room could be laid", from);
        }
    }
    markMainPath(goal);
    return !m_demands.missedOnMainPath() ||
           fail("a room that must be on the main path found no place there", goal);
}

bool Skeleton::findMainPath() {
    const Layout& layout = m_search.layout;
    const GrowMethod& asked = *m_search.recipe.grow();
    m_floor.survey();
    std::vector<int> goals;
    for (int room = 0; room < layout.idBound(); ++room) {
        if (layout.isPlaced(room) && m_floor[room].depth != unlimited &&
            asked.mainPath.value_or(Count{}).contains(m_floor[room].depth + 1)) {
            goals.push_back(room);
        }
    }
    if (goals.empty()) {
        return false;
    }
    markMainPath(m_search.random.pick(goals));
    return placeLocks(asked.locks ? asked.locks->min : 0);
}

void Skeleton::markMainPath(int goal) {
    Outline& outline = m_search.outline;
    outline.goal = goal;
    for (int room = goal; room != noIndex; room = m_floor[room].parent) {
        m_floor[room].onMainPath = true;
        outline.mainPath.push_back(room);
    }
    std::ranges::reverse(outline.mainPath);
}

bool Skeleton::placeLocks(int locks) {
    Layout& layout = m_search.layout;
    Outline& outline = m_search.outline;
    const std::vector<int>& path = outline.mainPath;
    if (locks == 0) {
        return true;
    }
    // Pins and required doors may have made loops already, and no loop may go round a lock.
    const auto placeOnPath = [&](int room) {
        while (!m_floor[room].onMainPath) {
            room = m_floor[room].parent;
        }
        return m_floor[room].depth;
    };
    std::vector<bool> isBypassed(path.size());
    for (int room = 0; room < layout.idBound(); ++room) {
        for (const Link& link :
             layout.isPlaced(room) ? std::span(layout[room].links) : std::span<Link>{}) {
            if (m_floor[room].parent != link.room && m_floor[link.room].parent != room) {
                for (int place = placeOnPath(room); place < placeOnPath(link.room); ++place) {
                    isBypassed[place] = true;
                }
            }
        }
    }
    std::vector<int> places;
    for (int place = 0; place + 1 < std::ssize(path); ++place) {
        if (!isBypassed[place]) {
            places.push_back(place);
        }
    }
    if (std::ssize(places) < locks) {
        return fail("the main path has too few doorways that no loop goes round, for its locks",
                    path.back());
    }
    for (int lock = 0; lock < locks; ++lock) {
        const int place = places[m_search.random.within(
            lockStretch(lock, locks, static_cast<int>(places.size())))];
        layout.lock(path[place], path[place + 1], noIndex, lock);
        outline.keys.push_back({nameOfKey(lock)});
    }
    return true;
}

} // namespace dungeon

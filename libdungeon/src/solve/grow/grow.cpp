#include "solve/grow/grow.h"

#include "model/goals.h"
#include "solve/grow/skeleton.h"

namespace dungeon {
namespace {

/// What a last resort holds to while it grows. It leaves the rest to luck and the verifier.
GrowMethod loosened(GrowMethod method) {
    method.branches = method.branchLength = std::nullopt;
    for (Rule& rule : method.rules) {
        rule.mainPath = std::nullopt;
    }
    if (!method.goal) {
        method.mainPath = method.locks = std::nullopt;
    }
    return method;
}

/// Grows a floor outward from its skeleton, paying its debts on the way: required doors, rooms that
/// must appear, loops and branches. When stuck it takes a few rooms back rather than start again.
class Grow final : public Method {
public:
    explicit Grow(Search& search)
        : m_search(search),
          m_method(search.catalogue.isLastResort() ? loosened(*search.recipe.grow())
                                                   : *search.recipe.grow()),
          m_floor(search, m_method), m_pool(search.pools.ofRooms(search.rooms.pool)),
          m_throughPool(
              search.pools.narrowed(m_pool, [&](const Shape& shape) { return leadsOn(shape); })),
          m_sprouts(m_floor, m_pool, m_throughPool), m_loops(m_floor, m_throughPool),
          m_demands(m_floor, m_sprouts, m_pool), m_skeleton(m_floor, m_sprouts, m_loops, m_demands),
          m_canCapDoors(std::ranges::any_of(m_pool.shapes().all(), [](const Shape* shape) {
              return std::popcount(shape->required) <= 1;
          })) {}

    bool run(Trace* trace) override;

private:
    bool leadsOn(const Shape& shape) const {
        return (std::popcount(shape.live) > 1 || shape.strips != 0) && shape.outward != 0 &&
               !m_floor.rulesOf(shape.room).deadEnd;
    }

    Aims rollAimsFor(unsigned attempt);
    bool fill(std::int64_t deadline);
    bool finish();
    bool meetsRecipe() const;
    bool closeLoopIfDue();
    bool answerRequired(const OpenDoor& door);
    void clearWayFor(const OpenDoor& door);
    void prune();
    int randomLeaf();
    void noteImpasse(const std::optional<OpenDoor>& door);

    Search& m_search;
    const GrowMethod m_method;
    GrowingFloor m_floor;
    Pool& m_pool;
    Pool& m_throughPool;
    Sprouts m_sprouts;
    Loops m_loops;
    Demands m_demands;
    Skeleton m_skeleton;
    bool m_canCapDoors;
    unsigned m_setbacks = 0; ///< Since the floor was last larger than ever.
};

Aims Grow::rollAimsFor(unsigned attempt) {
    int leastRooms = static_cast<int>(m_search.recipe.pins.size());
    for (const Ledger::Account& account : m_search.layout.ledger().accounts()) {
        leastRooms = std::max(leastRooms, (account.count.min - 1) / account.largestAmount + 1);
    }
    Aims aims = rollAims(m_method, m_skeleton.goalDepth(), leastRooms, m_search.random);
    // Where rooms are too few for one at each required door, some must answer several.
    constexpr unsigned boldEvery = 3;
    aims.doorsPerRoom = !m_canCapDoors || attempt % boldEvery == 0
                            ? 2 + static_cast<int>(attempt / boldEvery % 3)
                            : 1;
    // Some libraries have no floor without a drop that leads nowhere.
    constexpr unsigned carefulAttempts = 30;
    aims.mayStrand = attempt > carefulAttempts || m_search.catalogue.isLastResort();
    return aims;
}

bool Grow::run(Trace* trace) {
    constexpr std::int64_t baseSteps = 1'000'000;
    constexpr std::int64_t stepsPerRoom = 400;
    constexpr std::int64_t stepsPerRoomInAttempt = 40;
    Aims aims = rollAimsFor(1);
    m_search.layout.begin(aims.rooms, trace);
    m_search.allow(baseSteps + stepsPerRoom * aims.rooms);
    for (unsigned attempt = 1;; aims = rollAimsFor(++attempt)) {
        const std::int64_t steps =
            attemptLength(attempt) * (stepsPerRoomInAttempt * aims.rooms + 100);
        m_floor.begin(aims);
        m_search.outline = {};
        ++m_search.steps;
        if (!m_skeleton.lay(std::min(steps, m_search.budget - m_search.steps))) {
            if (m_search.wantsImpasse()) {
                m_search.reportImpasse(m_skeleton.impasse());
            }
        } else if (fill(std::min(m_search.steps + steps, m_search.budget)) && finish()) {
            return true;
        }
        if (m_search.isSpent()) {
            return false;
        }
        m_search.layout.clear();
    }
}

bool Grow::finish() {
    if (!plansMainPath(*m_search.recipe.grow())) {
        m_search.outline.goal = m_floor.roomPastDrops();
    } else if (m_floor.aims().mainPath == 0 && !m_skeleton.findMainPath()) {
        return false;
    }
    return m_search.finish();
}

bool Grow::meetsRecipe() const {
    const Layout& layout = m_search.layout;
    return m_method.rooms.contains(layout.count()) && m_floor.openRequiredDoors() == 0 &&
           layout.ledger().roomsOwed() == 0 && m_floor.branchDebt() == 0 &&
           m_method.loops.value_or(Count{}).contains(m_floor.loops());
}

bool Grow::fill(std::int64_t deadline) {
    // So many setbacks in a row, and a floor that is within the recipe's ranges will do.
    constexpr unsigned patience = 24;
    constexpr std::int64_t stepsToGoOn = 30; // For each room placed.
    const Layout& layout = m_search.layout;
    int largest = 0;
    m_setbacks = 0;
    while (true) {
        const bool hasRoomsInHand = m_floor.roomsInHand() > 0;
        if (!hasRoomsInHand && m_floor.loops() >= m_floor.aims().loops && meetsRecipe()) {
            return true;
        }
        if (m_search.isCancelled()) {
            return false;
        }
        if (layout.count() > largest) {
            largest = layout.count();
            m_setbacks = 0;
            // A floor that is still growing is not given up for a fresh one.
            deadline = std::max(deadline,
                                std::min(m_search.budget, m_search.steps + stepsToGoOn * largest));
        }
        if (hasRoomsInHand && m_search.steps < deadline &&
            (m_demands.placeIfDue(static_cast<int>(m_setbacks)) || closeLoopIfDue())) {
            continue;
        }
        const std::optional<OpenDoor> door = m_floor.doors().nextRequired(m_search.random);
        if (hasRoomsInHand && (door ? answerRequired(*door) : m_sprouts.growAnywhere())) {
            continue;
        }
        ++m_search.steps;
        if ((++m_setbacks > patience || m_search.steps >= deadline) && meetsRecipe()) {
            return true;
        }
        noteImpasse(door);
        if (m_search.steps >= deadline) {
            return false;
        }
        if (door) {
            clearWayFor(*door);
        } else if (!hasRoomsInHand && m_setbacks % 4 == 0 && layout.count() < m_method.rooms.max) {
            ++m_floor.aims().rooms;
        } else {
            prune();
        }
    }
}

bool Grow::closeLoopIfDue() {
    constexpr int roomsPerLoop = 4;
    const int owed = m_floor.aims().loops - m_floor.loops();
    if (owed <= 0 || m_throughPool.empty()) {
        return false;
    }
    const int inHand = m_floor.roomsInHand();
    const int spare = inHand - roomsPerLoop * owed;
    if (spare > 0 && m_search.random.below(spare) >= 2 * owed) {
        return false;
    }
    const int tries = spare > 0 ? 2 : 6;
    const int longest = 3 + static_cast<int>(std::min(m_setbacks / 4, 4U));
    for (int attempt = 0; attempt < tries; ++attempt) {
        if (m_loops.closeOne(std::min(inHand, longest))) {
            return true;
        }
    }
    return false;
}

bool Grow::answerRequired(const OpenDoor& door) {
    if (door.port->flow != Flow::In &&
        (m_floor.growingPorts(door.room, false) & door.port->bit) != 0) {
        return m_sprouts.tryFew(door.room, *door.port, m_sprouts.poolFor(door.room, *door.port),
                                {.holdsBackDeadEnds = true}) != noIndex ||
               m_sprouts.tryAll(door.room, *door.port, m_pool, {}) != noIndex;
    }
    // A room behind an entrance could not be walked to, unless it is the end of a loop.
    constexpr int tries = 8;
    constexpr int longest = 5;
    const bool mayLoop = m_floor.loops() < m_method.loops.value_or(Count{}).max;
    for (int attempt = 0; mayLoop && attempt < tries && !m_throughPool.empty(); ++attempt) {
        if (m_loops.closeAt(door.room, *door.port, std::min(longest, m_floor.roomsInHand()))) {
            return true;
        }
    }
    return false;
}

/// Removes what stood in the way of a required door, or else its room, or an ancestor of that.
void Grow::clearWayFor(const OpenDoor& door) {
    const Layout& layout = m_search.layout;
    int culprit = layout.lastRejection().hit;
    if (culprit == noIndex || !layout.isPlaced(culprit) || m_floor[culprit].isFixed ||
        (layout[culprit].links.size() > 1 && !m_floor[door.room].isFixed) || m_setbacks % 2 == 0) {
        culprit = door.room;
        const int rung = std::countr_zero(m_setbacks);
        for (int level = std::max(rung - 1, (1 << rung) / 8);
             level > 0 && !m_floor[culprit].isFixed && !m_floor[m_floor[culprit].parent].isFixed;
             --level) {
            culprit = m_floor[culprit].parent;
        }
    }
    if (m_floor[culprit].isFixed) {
        prune();
    } else {
        m_floor.removeWithOffspring(culprit);
    }
}

/// A room that no other hangs from, or none where the skeleton is all there is.
int Grow::randomLeaf() {
    const Layout& layout = m_search.layout;
    int room = m_search.random.below(layout.idBound());
    for (int passed = 0; !layout.isPlaced(room) || m_floor[room].isFixed; ++passed) {
        if (passed == layout.idBound()) {
            return noIndex;
        }
        room = (room + 1) % layout.idBound();
    }
    while (true) {
        const std::vector<Link>& links = layout[room].links;
        const auto child = std::ranges::find_if(
            links, [&](const Link& link) { return m_floor[link.room].parent == room; });
        if (child == links.end()) {
            return room;
        }
        room = child->room;
    }
}

/// Takes back a leaf, and after setbacks in a row now and then several.
void Grow::prune() {
    constexpr int leavesCompared = 3;
    const Layout& layout = m_search.layout;
    const auto worth = [&](int room) {
        const Placed& placed = layout[room];
        const bool paysDebt = layout.ledger().needs(placed.shape->room) ||
                              (placed.links.size() > 1 && m_floor.aims().loops > 0);
        return std::pair(paysDebt, m_search.recipe.bounds ? -placed.shape->area : 0);
    };
    const int rung = std::countr_zero(m_setbacks);
    for (int left = std::max(1 + rung, 1 << std::max(0, rung - 2)); left > 0; --left) {
        int leaf = randomLeaf();
        if (leaf == noIndex) {
            break;
        }
        for (int other = 1; other < leavesCompared; ++other) {
            const int rival = randomLeaf();
            leaf = worth(rival) < worth(leaf) ? rival : leaf;
        }
        m_floor.removeWithOffspring(leaf);
    }
    // A rule that shut a door may have been lifted anywhere, and a quota too.
    if (m_floor.hasRules() || !layout.ledger().accounts().empty()) {
        for (int room = 0; room < layout.idBound(); ++room) {
            if (layout.isPlaced(room)) {
                m_floor.doors().reopen(room);
            }
        }
        m_search.steps += layout.count() / 8;
    }
}

void Grow::noteImpasse(const std::optional<OpenDoor>& door) {
    if (!m_search.wantsImpasse()) {
        return;
    }
    const Layout& layout = m_search.layout;
    const auto& accounts = layout.ledger().accounts();
    const auto owing = std::ranges::find_if(
        accounts, [](const Ledger::Account& account) { return account.roomsOwed() > 0; });
    const auto reached = [](int count, Count wanted, std::string_view what) {
        return std::to_string(count) + " of " + describe(wanted) + " " + std::string(what);
    };
    Impasse impasse{.detail = m_search.describeLastRejection()};
    int room = layout.lastRejection().from;
    if (door) {
        const Room& drawn = m_search.library.rooms[layout[door->room].shape->room];
        const Door& required = drawn.doors[door->port->door];
        impasse.cause = "nothing fits the required " + std::string(nameOf(required.facing)) +
                        " door (" + required.id + ") of " + drawn.id;
        room = door->room;
    } else if (layout.count() < m_method.rooms.min) {
        impasse.cause = "no open door takes another room";
        impasse.detail =
            reached(layout.count(), m_method.rooms, "rooms are placed, and ") + impasse.detail;
    } else if (owing != accounts.end()) {
        impasse.cause = "no place was found for " + owing->label;
        impasse.detail = "the floor has " + reached(owing->balance, owing->count, "wanted");
    } else if (m_floor.branchDebt() > 0) {
        impasse.cause = "the branches are too few or too short";
        impasse.detail = "they lack " + std::to_string(m_floor.branchDebt()) +
                         (m_floor.branchDebt() == 1 ? " room" : " rooms") +
                         ". Ask for more rooms, or widen \"branches\" or \"branch_length\"";
    } else {
        impasse.cause = "the loops that the recipe asks for would not close";
        impasse.detail = "the floor has " +
                         reached(m_floor.loops(), m_method.loops.value_or(Count{}), "loops") +
                         ". Short passages and bends help, and so do doors a common distance apart";
    }
    if (room != noIndex && layout.isPlaced(room)) {
        impasse.at = layout[room].box();
    }
    m_search.reportImpasse(std::move(impasse));
}

} // namespace

std::unique_ptr<Method> makeGrowMethod(Search& search) {
    return std::make_unique<Grow>(search);
}

} // namespace dungeon

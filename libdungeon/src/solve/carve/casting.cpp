#include "solve/carve/casting.h"

#include "model/carved_map.h"
#include "model/goals.h"

namespace dungeon::carve {

Casting::Casting(const Library& library, const Recipe& recipe, const RecipeRooms& rooms,
                 const Catalogue& catalogue, const Doors& doors, Site& site)
    : m_site(site), m_doors(doors), m_course(site.method.course), m_ledger(library, recipe, rooms),
      m_rules(gatherRules(library, m_course)), m_poses(library.rooms.size()),
      m_isForlorn(library.rooms.size()) {
    if (const std::optional<Count>& sides = site.method.roomSize) {
        m_smallest = {sides->min, sides->min};
        m_largest = {sides->max, sides->max};
        return;
    }
    const Size space = spaceForRoom(site.method).value_or(site.interior.size());
    const auto gather = [&](const RoomSet& from, auto suits) {
        Cast cast;
        for (const int index : catalogue.shapesOf(from)) {
            const Shape& shape = catalogue.shapes()[index];
            const PortMask answered = doors.waysIn(shape) | doors.waysOut(shape);
            if (shape.size.fitsIn(space) && (shape.required & ~answered) == 0 &&
                suits(shape, m_rules[shape.room])) {
                cast.add(shape.room, &shape);
                if (!std::ranges::contains(m_poses[shape.room], &shape)) {
                    m_poses[shape.room].push_back(&shape);
                }
                m_smallest = {std::min(m_smallest.width, shape.size.width),
                              std::min(m_smallest.height, shape.size.height)};
                m_largest = {std::max(m_largest.width, shape.size.width),
                             std::max(m_largest.height, shape.size.height)};
            }
        }
        cast.weigh(catalogue);
        return cast;
    };
    const bool isLone = m_course.rooms.max == 1;
    const auto mayStart = [&](const Shape& shape, const RoomRules& rules) {
        return rules.depth.min == 0 && !rules.offMainPath &&
               (!isLone || !m_course.goal || std::ranges::binary_search(rooms.goal, shape.room));
    };
    m_starts = gather(rooms.start, [&](const Shape& shape, const RoomRules& rules) {
        return mayStart(shape, rules) && !isLone && !rules.farthest && doors.waysOut(shape) != 0;
    });
    if (m_starts.empty() && m_course.rooms.min == 1) {
        m_starts = gather(rooms.start, mayStart);
    }
    m_goals = gather(m_course.goal ? rooms.goal : RoomSet{},
                     [&](const Shape& shape, const RoomRules& rules) {
                         return doors.waysIn(shape) != 0 && !rules.offMainPath;
                     });
    const auto mayFollow = [&](const Shape& shape, const RoomRules& rules) {
        return doors.waysIn(shape) != 0 && rules.depth.max > 0 &&
               (!mustReachGoal(recipe) || doors.waysOut(shape) != 0);
    };
    // Chance seldom puts a room where these two rules want it, so it comes only if it is owed.
    m_pool = gather(rooms.pool, [&](const Shape& shape, const RoomRules& rules) {
        return mayFollow(shape, rules) && !rules.farthest && !rules.onMainPath;
    });
    if (m_pool.empty()) {
        m_pool = gather(rooms.pool, mayFollow);
    }
    for (const Shape* shape : m_pool.all()) {
        shape->forEachPort(shape->required, [&](const Port& port) {
            m_isForlorn[shape->room] = m_isForlorn[shape->room] || hasFewPartners(*shape, port);
        });
    }
    for (const int account : m_ledger.demands()) {
        m_debtors.push_back(gather(rooms.pool, [&](const Shape& shape, const RoomRules& rules) {
            return m_ledger.amount(account, shape.room) > 0 && mayFollow(shape, rules);
        }));
    }
}

/// Whether the limits keep the rooms that answer it to a tiny share of the floor.
bool Casting::hasFewPartners(const Shape& shape, const Port& port) const {
    constexpr int share = 64;
    int wanted = m_course.rooms.min / share;
    for (int room = 0; room < std::ssize(m_poses) && wanted > 0; ++room) {
        if (std::ranges::any_of(m_poses[room], [&](const Shape* other) {
                return m_doors.answeredBy(shape, port.bit, *other) != 0;
            })) {
            wanted -= static_cast<int>(std::min<std::int64_t>(wanted, m_ledger.most(room)));
        }
    }
    return wanted > 0;
}

std::optional<std::string> Casting::begin(int start) {
    m_start = start;
    m_reserved.clear();
    if (m_site.method.roomSize) {
        return std::nullopt;
    }
    m_ledger.clear();
    setDoorBudget();
    if (!reserve(m_starts, Part::Role::Start)) {
        return "the start";
    }
    if (m_course.goal && m_course.rooms.max > 1 && !reserve(m_goals, Part::Role::Goal)) {
        return "the goal";
    }
    for (std::size_t demand = 0; demand < m_debtors.size(); ++demand) {
        const Ledger::Account& account = m_ledger.accounts()[m_ledger.demands()[demand]];
        while (account.roomsOwed() > 0) {
            if (std::ssize(m_reserved) == m_course.rooms.max ||
                !reserve(m_debtors[demand], Part::Role::Owed)) {
                return account.label;
            }
        }
    }
    reservePartners();
    return std::nullopt;
}

/// Once chance has had a few starts. Some starts are stricter, as not every door can be reached.
void Casting::setDoorBudget() {
    constexpr int freeStarts = 3;
    const int loops = m_course.loops.value_or(Count{}).max;
    m_doorBudget.reset();
    if (loops <= m_course.rooms.max && m_start >= freeStarts) {
        m_doorBudget = 2 * (loops - 1) - (m_start % 8) * (1 + m_course.rooms.min / 16);
    }
}

/// Such as the one room with a gate, for a goal that has no other door.
void Casting::reservePartners() {
    constexpr int mostAsked = 16;
    const std::span<const Shape* const> pool = m_pool.all();
    for (int index = 0; index < std::min<std::int64_t>(std::ssize(m_reserved), mostAsked);
         ++index) {
        const Shape& shape = *m_reserved[index].shapes.front();
        std::vector<PortMask> needs{index == 0 ? m_doors.waysOut(shape) : m_doors.waysIn(shape)};
        shape.forEachPort(shape.required, [&](const Port& port) { needs.push_back(port.bit); });
        for (const PortMask need : needs) {
            const auto answers = [&](const Shape& other) {
                return m_doors.answeredBy(shape, need, other) != 0;
            };
            int answering = 0;
            for (int draws = pool.empty() ? 0 : 12; draws > 0; --draws) {
                answering += answers(*m_pool.draw(m_site.random)) ? 1 : 0;
            }
            if (answering >= 4 || need == 0) {
                continue;
            }
            const auto known = std::ranges::find_if(m_reserved, [&](const Part& part) {
                return &part != &m_reserved[index] && answers(*part.shapes.front());
            });
            if (known != m_reserved.end()) {
                const int other = static_cast<int>(known - m_reserved.begin());
                Part& later = m_reserved[std::max(index, other)];
                later.beside = later.beside == noIndex ? std::min(index, other) : later.beside;
            } else if (const Shape* partner = pick(m_pool, answers);
                       partner != nullptr && std::ssize(m_reserved) < m_course.rooms.max) {
                m_ledger.book(partner->room, 1);
                m_reserved.push_back({Part::Role::Owed, m_pool.ofRoom(partner->room), index});
            }
        }
    }
}

bool Casting::reserve(const Cast& cast, Part::Role role) {
    // With few places to spare, a room that is owed anyway should take this one.
    const bool isTight = std::ssize(m_reserved) + m_ledger.roomsOwed() + 1 >= m_course.rooms.max;
    const auto isOwed = [&](const Shape& shape) {
        return std::ranges::any_of(m_ledger.demands(), [&](int account) {
            return m_ledger.accounts()[account].roomsOwed() > 0 &&
                   m_ledger.amount(account, shape.room) > 0;
        });
    };
    const Shape* shape = isTight ? pick(cast, isOwed) : nullptr;
    shape = shape != nullptr ? shape : pick(cast, [](const Shape&) { return true; });
    if (shape != nullptr) {
        m_ledger.book(shape->room, 1);
        m_reserved.push_back({role, cast.ofRoom(shape->room)});
    }
    return shape != nullptr;
}

int Casting::rollCount() {
    return std::max(std::min(m_site.random.within(m_course.rooms), m_site.mostRooms),
                    static_cast<int>(m_reserved.size()));
}

Chamber Casting::pose(const Part& part) {
    Chamber chamber = Chamber::of(*m_site.random.pick(part.shapes));
    chamber.isReserved = true;
    return chamber;
}

void Casting::book(const Chamber& chamber, int times) {
    if (chamber.shape != nullptr) {
        m_ledger.book(chamber.room(), times);
        if (m_doorBudget) {
            *m_doorBudget -= times * surplusOf(*chamber.shape);
        }
    }
}

void Casting::settle(const Part& part) {
    if (part.role != Part::Role::Owed) {
        (part.role == Part::Role::Start ? m_site.start : m_site.goal) = m_site.count() - 1;
    }
}

/// `unlimited` stands for as deep as can be.
std::optional<int> Casting::wantedDepth(const Part& part) const {
    const RoomRules& rules = m_rules[part.room()];
    Count depth = rules.depth;
    if (const auto& path = m_course.mainPath; path && (part.role == Part::Role::Goal)) {
        depth = {std::max(depth.min, path->min - 1),
                 path->max == unlimited ? depth.max : std::min(depth.max, path->max - 1)};
    }
    if (depth.max != unlimited) {
        return (depth.min + depth.max + 1) / 2;
    }
    if (rules.farthest || depth.min > 0 || part.role == Part::Role::Goal) {
        return unlimited;
    }
    return std::nullopt;
}

int Casting::auditions(const Part& part) const {
    if (part.role == Part::Role::Start) {
        return 6;
    }
    return wantedDepth(part) || part.beside != noIndex ? 12 + squareRoot(m_course.rooms.max) : 1;
}

int Casting::misfit(const Part& part, const Box& box, const Box& area) const {
    if (part.role == Part::Role::Start) {
        return -roughLength(middleOf(box) - middleOf(area));
    }
    if (part.beside != noIndex) {
        return distanceBetween(box, m_site[part.beside].box);
    }
    const std::optional<int> depth = wantedDepth(part);
    const int distance = roughLength(middleOf(box) - middleOf(m_site[m_site.start].box));
    if (!depth || *depth == unlimited) {
        return depth ? -distance : 0;
    }
    // A way through the rooms is never straight.
    const std::int64_t wanted = std::int64_t{*depth} * m_site.pitch * 3 / 4;
    return static_cast<int>(std::min<std::int64_t>(std::abs(distance - wanted), unlimited / 2));
}

} // namespace dungeon::carve

#include "solve/grow/sprouts.h"

namespace dungeon {

int Sprouts::tryRoom(const Exit& exit, std::span<const Answer> answers, int tries,
                     const Role& role) {
    const int count = static_cast<int>(answers.size());
    int index = m_search.random.below(count);
    for (int left = tries; left > 0; --left, index = index + 1 == count ? 0 : index + 1) {
        m_search.move.attach(exit, answers[index], m_search.random);
        if (const int id = m_floor.tryPlace(role); id != noIndex) {
            return id;
        }
        if (tries - left + 1 >= count && !exit.port->isStrip && !answers[index].port->isStrip) {
            break;
        }
    }
    return noIndex;
}

bool Sprouts::porchIsTaken(const OpenDoor& door) const {
    const Layout& layout = m_search.layout;
    const Rejection& rejection = layout.lastRejection();
    return rejection.outcome == Try::Outcome::Overlaps && !door.port->isStrip &&
           layout.covers(rejection.hit, door.port->porch.moved(layout[door.room].at));
}

Pool& Sprouts::poolFor(int room, const Port& port) {
    return m_floor.mustLeadOn(room) && !m_throughPool.answers(port.socket).empty() ? m_throughPool
                                                                                   : m_pool;
}

bool Sprouts::growAnywhere() {
    constexpr int doorsForOneRoom = 3;
    // A door that is set aside loses its turn, which matters only if the turns have an order.
    // With doors to spare, a second try at one costs more than a first at another.
    constexpr int manyDoors = 64;
    OpenDoors& doors = m_floor.doors();
    const int failuresAtRandom = doors.count() > manyDoors ? 1 : 2;
    const int failuresBeforeRest =
        m_floor.method().order == GrowOrder::Random ? failuresAtRandom : 6;
    Random& random = m_search.random;
    // A room that does not fit is offered to other doors, or small rooms would crowd out the rest.
    int offered = noIndex;
    int offers = 0;
    while (std::optional<OpenDoor> door = doors.take(random, offers)) {
        const Port& port = *door->port;
        const Choices<Answer>& answers = poolFor(door->room, port).answers(port.socket);
        if (answers.empty()) {
            m_search.layout.recordUnanswered(door->room, port);
            continue;
        }
        if ((m_floor.growingPorts(door->room, false) & port.bit) == 0) {
            continue;
        }
        std::span<const Answer> choices =
            offers > 0 ? answers.ofRoom(offered) : std::span<const Answer>{};
        if (choices.empty()) {
            choices = answers.group(answers.drawGroup(random));
            offered = choices.front().shape->room;
        }
        if (tryRoom(m_floor.exitOf(door->room, port), choices, 1, {.holdsBackDeadEnds = true}) !=
            noIndex) {
            if (port.isStrip) {
                doors.putBack(*door);
            }
            return true;
        }
        if (porchIsTaken(*door)) {
            continue;
        }
        offers = offers + 1 == doorsForOneRoom ? 0 : offers + 1;
        if (++door->failures < failuresBeforeRest + port.capacity - 1) {
            doors.putBack(*door);
        } else {
            doors.rest(*door);
        }
    }
    while (const std::optional<OpenDoor> door = doors.takeResting()) {
        if (tryAll(door->room, *door->port, m_pool, {}) != noIndex) {
            if (door->port->isStrip) {
                doors.rest(*door);
            }
            return true;
        }
        if (m_search.isSpent()) {
            break;
        }
    }
    return false;
}

int Sprouts::tryFew(int room, const Port& port, Pool& pool, const Role& role) {
    constexpr int draws = 6;
    const Choices<Answer>& answers = pool.answers(port.socket);
    if (answers.empty()) {
        ++m_search.steps;
        m_search.layout.recordUnanswered(room, port);
        return noIndex;
    }
    const Exit exit = m_floor.exitOf(room, port);
    for (int draw = 0; draw < draws; ++draw) {
        const int id = tryRoom(exit, answers.group(answers.drawGroup(m_search.random)), 2, role);
        if (id != noIndex || porchIsTaken({room, 0, &port})) {
            return id;
        }
    }
    return noIndex;
}

int Sprouts::tryAll(int room, const Port& port, Pool& pool, const Role& role) {
    const Choices<Answer>& answers = pool.answers(port.socket);
    if (answers.empty()) {
        return noIndex;
    }
    const Exit exit = m_floor.exitOf(room, port);
    const int first = answers.drawGroup(m_search.random);
    for (int offset = 0; offset < answers.groupCount(); ++offset) {
        const std::span<const Answer> choices =
            answers.group((first + offset) % answers.groupCount());
        const int tries = static_cast<int>(choices.size()) * std::min(port.capacity + 1, 8);
        const int id = tryRoom(exit, choices, tries, role);
        if (id != noIndex || porchIsTaken({room, 0, &port})) {
            return id;
        }
    }
    return noIndex;
}

int Sprouts::tryAnyDoor(int room, Pool& pool, const Role& role) {
    const Shape& shape = *m_search.layout[room].shape;
    for (PortMask ports = m_floor.growingPorts(room, role.onMainPath); ports != 0;) {
        const PortMask owed = ports & shape.required & ~m_search.layout[room].used;
        const Port& port = shape.ports[m_search.random.bitOf(owed != 0 ? owed : ports)];
        if (const int id = tryFew(room, port, pool, role); id != noIndex) {
            return id;
        }
        ports &= ~port.bit;
    }
    return noIndex;
}

Pool& Sprouts::leadingTo(Pool& last, int rooms) {
    std::vector<Pool*>& approach = m_approaches[&last];
    if (approach.empty()) {
        approach = findApproach(last);
    }
    return *approach[std::min<std::size_t>(rooms, approach.size() - 1)];
}

std::vector<Pool*> Sprouts::findApproach(Pool& last) {
    constexpr std::size_t longest = 6;
    const Ledger& ledger = m_search.layout.ledger();
    std::vector<Pool*> approach{&last};
    Pool* unreserved = &m_throughPool;
    while (approach.size() < longest) {
        Pool& next = *approach.back();
        Pool& before = m_search.pools.narrowed(*unreserved, [&](const Shape& shape) {
            return std::ranges::any_of(shape.ports, [&](const Port& port) {
                return (shape.outward & port.bit) != 0 && !next.answers(port.socket).empty();
            });
        });
        if (before.empty() || &before == unreserved) {
            break;
        }
        approach.push_back(&before);
        // Where the only way in is through rooms that may appear once, they must not be spent
        // early.
        if (std::ranges::all_of(before.shapes().all(), [&](const Shape* shape) {
                return ledger.most(shape->room) == 1;
            })) {
            unreserved = &m_search.pools.narrowed(*unreserved, [&](const Shape& shape) {
                return before.shapes().ofRoom(shape.room).empty();
            });
        }
    }
    approach.push_back(unreserved);
    return approach;
}

int Sprouts::growRow(int from, int length, std::int64_t steps, const NextInRow& next) {
    const std::int64_t deadline = m_search.steps + steps;
    int tip = from;
    int placed = 0;
    int longest = 0;
    unsigned failures = 0;
    const auto backUp = [&](int rooms) {
        for (; rooms > 0 && placed > 0; --rooms, --placed) {
            m_floor.removeWithOffspring(std::exchange(tip, m_floor[tip].parent));
        }
    };
    while (placed < length) {
        if (++m_search.steps > deadline || m_search.isCancelled()) {
            backUp(placed);
            return noIndex;
        }
        const auto [pool, role] = next(length - placed, tip);
        const int id = tryAnyDoor(tip, *pool, role);
        if (id != noIndex) {
            tip = id;
            failures = ++placed > longest ? 0 : failures;
            longest = std::max(longest, placed);
        } else if (length == 1) {
            return noIndex;
        } else {
            // Mostly one room, now and then many: a row that has walled itself in needs many.
            backUp(1 << std::countr_zero(++failures));
        }
    }
    return tip;
}

} // namespace dungeon

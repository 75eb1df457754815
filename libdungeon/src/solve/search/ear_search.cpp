#include "solve/search/ear_search.h"

#include "tune.h"

namespace dungeon {

void addExits(std::vector<Exit>& exits, int room, const Shape& shape, Cell at, PortMask ports,
              const Way& way) {
    shape.forEachPort(ports, [&](const Port& port) {
        for (const Passage& passage : way.passages(port.socket).all()) {
            exits.emplace_back(room, at, port, passage);
        }
    });
}

bool joinIfMet(Search& search, std::span<const Exit> exits, const Way& way) {
    Move& move = search.move;
    for (const Exit& exit : exits) {
        const int socket = exit.passage->socket;
        for (const Port& port : move.shape->ports) {
            if (!exit.positionsFor(port).contains(move.at) ||
                !search.catalogue.sockets()[socket].joins(port.socket) ||
                !way.allows(socket, port.socket)) {
                continue;
            }
            const Join join(exit, port, move.at, search.random);
            if (!move.clashesWith(join)) {
                move.joins.push_back(join);
                return true;
            }
        }
    }
    return false;
}

bool EarSearch::place(const Ear& ear, EarRules& rules, std::int64_t steps) {
    m_ear = &ear;
    m_rules = &rules;
    const std::int64_t deadline = ++m_search.steps + steps;
    const int last = static_cast<int>(ear.steps.size()) - 1;
    if (ear.sources.empty() || ear.targets.empty()) {
        return false;
    }
    if (last == 0) {
        return close(ear.sources);
    }
    m_levels.resize(std::max(m_levels.size(), ear.steps.size()));
    measureReach();
    m_levels[0].exits = ear.sources;
    m_levels[0].triesLeft = unlimited;
    const int reach = m_levels[0].longestReach + ear.steps[0].pool->longestStride();
    if (std::ranges::all_of(ear.sources, [&](const Exit& exit) { return distanceToTargets(exit.cells) > reach; })) {
        return false;
    }

    for (int step = 0; step >= 0;) {
        Level& level = m_levels[step];
        if (level.triesLeft-- <= 0 || m_search.steps >= deadline) {
            if (--step >= 0) {
                rules.takeBackFromEar(step, m_levels[step].room);
            }
            continue;
        }
        level.room = propose(step) ? rules.placeInEar(step) : noIndex;
        if (level.room == noIndex) {
            continue;
        }
        const bool hasExits = enter(++step);
        if (step == last && hasExits && close(m_levels[step].exits)) {
            return true;
        }
        const int left = last - step;
        m_levels[step].triesLeft = !hasExits || left == 0 ? 0 : (left == 1 ? TUNE(PEN, 3) : TUNE(BR, 3));
    }
    return false;
}

void EarSearch::measureReach() {
    int typical = m_ear->closingWay->typicalStride();
    int longest = m_ear->closingWay->longestStride() + 1;
    for (std::size_t step = m_ear->steps.size() - 1; step > 0; --step) {
        const Ear::Step& next = m_ear->steps[step];
        typical += next.pool->typicalStride() + next.way->typicalStride();
        longest += next.pool->longestStride() + next.way->longestStride();
        m_levels[step - 1].easyReach = typical * TUNE(EASY, 60) / 100;
        m_levels[step - 1].longestReach = longest;
    }
}

bool EarSearch::enter(int step) {
    const int id = m_levels[step - 1].room;
    const Placed& room = m_search.layout[id];
    const Ear::Step& next = m_ear->steps[step];
    const PortMask ports = m_search.layout.clearPorts(
        *room.shape, room.at, room.spare() & next.portsOf(*room.shape),
        m_search.layout.neighbours());
    std::vector<Exit>& exits = m_levels[step].exits;
    exits.clear();
    addExits(exits, id, *room.shape, room.at, ports, *next.way);
    return !exits.empty();
}

int EarSearch::distanceToTargets(const Box& box) const {
    int nearest = unlimited;
    for (const Exit& target : m_ear->targets) {
        nearest = std::min(nearest, distanceBetween(box, target.cells));
    }
    return nearest;
}

bool EarSearch::propose(int step) {
    Random& random = m_search.random;
    const Level& level = m_levels[step];
    const Ear::Step& wanted = m_ear->steps[step];
    const bool isLastButOne = step + 2 == std::ssize(m_ear->steps);
    const Exit* bestExit = nullptr;
    Answer best;
    Cell bestAt;
    int bestDistance = level.longestReach + 1;
    const int samples = isLastButOne ? TUNE(PSAMP, 12) : TUNE(SAMP, 6);
    for (int sample = 0; sample < samples && bestDistance > level.easyReach; ++sample) {
        ++m_search.steps;
        const Exit& exit = random.pick(level.exits);
        const Choices<Answer>& answers = wanted.pool->answers(exit.passage->socket);
        if (answers.empty()) {
            continue;
        }
        const Answer& answer = answers.draw(random);
        const Cell at = random.within(exit.positionsFor(*answer.port));
        int distance = distanceToTargets(Box::of(at, answer.shape->size));
        if (distance >= bestDistance || !wanted.way->allows(exit.passage->socket, answer.port->socket)) {
            continue;
        }
        if (isLastButOne) {
            if (!canClose(answer, at)) {
                continue;
            }
            distance = 0;
        }
        bestExit = &exit;
        best = answer;
        bestAt = at;
        bestDistance = distance;
    }
    if (bestExit == nullptr) {
        return false;
    }
    m_search.move.begin(*best.shape, bestAt);
    m_search.move.joins.emplace_back(*bestExit, *best.port, bestAt, random);
    return true;
}

template <class Visit>
bool EarSearch::anyClosure(std::span<const Exit> exits, Visit visit) {
    Pool& pool = *m_ear->steps.back().pool;
    for (const Exit& from : exits) {
        for (const Exit& to : m_ear->targets) {
            const Box steps = stepsBetween(from.cells, to.cells);
            const Crossings& crossings = pool.crossings(from.passage->socket, to.passage->socket);
            if (!haveCommon(crossings.reach, steps)) {
                continue;
            }
            for (std::size_t index = 0; index < crossings.steps.size(); ++index) {
                if (haveCommon(crossings.steps[index], steps) &&
                    visit(Closure{&crossings.ports[index], &from, &to})) {
                    return true;
                }
            }
        }
    }
    return false;
}

/// Far cheaper than placing the room to find out, and it rules most of them out.
bool EarSearch::canClose(const Answer& answer, Cell at) {
    const Ear::Step& last = m_ear->steps.back();
    const Shape& shape = *answer.shape;
    const PortMask taken = answer.port->bit & ~shape.strips;
    m_probe.clear();
    addExits(m_probe, noIndex, shape, at, last.portsOf(shape) & ~taken, *last.way);
    return anyClosure(m_probe, [](const Closure&) { return true; });
}

bool EarSearch::close(std::span<const Exit> exits) {
    const Way& way = *m_ear->steps.back().way;
    m_closures.clear();
    anyClosure(exits, [&](const Closure& closure) {
        if (way.allows(closure.from->passage->socket, closure.ports->first->socket) &&
            m_ear->closingWay->allows(closure.to->passage->socket, closure.ports->second->socket)) {
            m_closures.push_back(closure);
        }
        return false;
    });

    Move& move = m_search.move;
    Random& random = m_search.random;
    for (int tries = 0; tries < TUNE(CLOSE, 8) && !m_closures.empty(); ++tries) {
        ++m_search.steps;
        const auto [ports, from, to] = takeClosure();
        move.begin(*ports->shape, random.within(common(from->positionsFor(*ports->first),
                                                       to->positionsFor(*ports->second))));
        move.joins.emplace_back(*from, *ports->first, move.at, random);
        const Join closing(*to, *ports->second, move.at, random);
        if (move.clashesWith(closing)) {
            continue;
        }
        move.joins.push_back(closing);
        if (m_rules->placeInEar(static_cast<int>(m_ear->steps.size()) - 1) != noIndex) {
            return true;
        }
    }
    return false;
}

/// Draws the template first, by weight, and one of its closures second.
EarSearch::Closure EarSearch::takeClosure() {
    const Choices<const Shape*>& shapes = m_ear->steps.back().pool->shapes();
    Random& random = m_search.random;
    const std::size_t count = m_closures.size();
    std::size_t index = random.below(count);
    constexpr int draws = 4;
    for (int draw = 0; draw < draws && count > 1; ++draw) {
        const int room = shapes.group(shapes.drawGroup(random)).front()->room;
        const auto isOfRoom = [&](const Closure& closure) {
            return closure.ports->shape->room == room;
        };
        const auto middle = m_closures.begin() + static_cast<std::ptrdiff_t>(index);
        auto found = std::find_if(middle, m_closures.end(), isOfRoom);
        if (found == m_closures.end()) {
            found = std::find_if(m_closures.begin(), middle, isOfRoom);
        }
        if (isOfRoom(*found)) {
            index = found - m_closures.begin();
            break;
        }
    }
    const Closure closure = m_closures[index];
    m_closures[index] = m_closures.back();
    m_closures.pop_back();
    return closure;
}

} // namespace dungeon

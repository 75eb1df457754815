#include "solve/search/ear_search.h"

namespace dungeon {
namespace {

constexpr int triesPerRoom = 3;
constexpr int candidatesPerTry = 6;
constexpr int closuresPerEar = 8;
constexpr int closuresPerExitPair = 2;

int distanceTo(const Ear::End& end, const Box& box) {
    int nearest = unlimited;
    for (const Exit& exit : end.exits) {
        nearest = std::min(nearest, distanceBetween(box, exit.cells));
    }
    return nearest;
}

} // namespace

bool EarSearch::place(const Ear& ear, EarRules& rules, std::int64_t steps) {
    m_ear = &ear;
    m_rules = &rules;
    const std::int64_t deadline = std::min(++m_search.steps + steps, m_search.budget);
    const int last = static_cast<int>(ear.steps.size()) - 1;
    const auto& [first, second] = ear.ends;
    if (first.exits.empty() || second.exits.empty()) {
        return false;
    }
    if (last == 0) {
        return close(first, second);
    }
    m_levels.resize(std::max(m_levels.size(), ear.steps.size()));
    measureReach();
    m_levels[0].ends = {&first, &second};
    m_levels[0].triesLeft = unlimited;

    for (int step = 0; step >= 0;) {
        Level& level = m_levels[step];
        if (level.triesLeft-- <= 0 || m_search.steps >= deadline || m_search.isCancelled()) {
            if (--step >= 0) {
                rules.takeBackFromEar(step, m_levels[step].room);
            }
            continue;
        }
        level.room = propose(step) ? rules.placeInEar(step) : noIndex;
        if (level.room == noIndex) {
            continue;
        }
        const bool goesOn = openOnward(step++);
        Level& next = m_levels[step];
        if (goesOn && step == last && close(*next.ends[0], *next.ends[1])) {
            return true;
        }
        next.triesLeft = !goesOn || step == last ? 0 : triesPerRoom;
    }
    return false;
}

void EarSearch::measureReach() {
    // Tight ears close sooner and wide ones leave more space, so both are tried.
    const int ease = m_search.random.within(Count{55, 104});
    int typical = m_ear->ends[0].way->typicalStride();
    int longest = m_ear->ends[0].way->longestStride() + m_ear->ends[1].way->longestStride() + 1;
    for (std::size_t step = m_ear->steps.size() - 1; step > 0; --step) {
        const Pool& pool = *m_ear->steps[step].pool;
        const Way& way = *m_ear->steps[step - 1].onward;
        typical += pool.typicalStride() + way.typicalStride();
        longest += pool.longestStride() + way.longestStride();
        m_levels[step - 1].easyReach = typical * ease / 100;
        m_levels[step - 1].longestReach = longest;
    }
}

/// Of a few candidates: among those within easy reach of the other end, the one farthest from the
/// crowd; or else the nearest to that end.
bool EarSearch::propose(int step) {
    Random& random = m_search.random;
    const Level& level = m_levels[step];
    const Ear::Step& wanted = m_ear->steps[step];
    const Ear::End& own = *level.ends[wanted.end];
    const bool isLastButOne = step + 2 == std::ssize(m_ear->steps);
    Candidate best;
    std::int64_t bestScore = -level.longestReach - 1;
    int easyWanted = isLastButOne ? 1 : 3;
    for (int left = candidatesPerTry * (isLastButOne ? 2 : 1); left > 0 && easyWanted > 0; --left) {
        ++m_search.steps;
        const Exit& exit = random.pick(own.exits);
        const Choices<Answer>& answers = wanted.pool->answers(exit.passage->socket);
        if (answers.empty()) {
            continue;
        }
        const Candidate candidate(exit, answers.group(answers.drawGroup(random)), *own.way, random);
        const int distance = distanceTo(*level.ends[1 - wanted.end], candidate.box());
        if (candidate.empty() || distance > level.longestReach ||
            (isLastButOne && !canClose(step, candidate))) {
            continue;
        }
        const bool isEasy = isLastButOne || distance <= level.easyReach;
        const std::int64_t score = isEasy ? m_search.layout.remoteness(candidate.box()) : -distance;
        easyWanted -= isEasy ? 1 : 0;
        if (score > bestScore) {
            best = candidate;
            bestScore = score;
        }
    }
    if (!best.empty()) {
        best.makeMove(m_search);
    }
    return !best.empty();
}

/// Far cheaper than placing the room to find out, and it rules most of them out.
bool EarSearch::canClose(int step, const Candidate& candidate) {
    const Ear::Step& wanted = m_ear->steps[step];
    const Shape& shape = *candidate.answer.shape;
    const PortMask ports = wanted.ports != nullptr ? (*wanted.ports)[shape.index] : shape.live;
    m_probe.clear();
    addExits(m_probe, noIndex, shape, candidate.at,
             ports & ~(candidate.answer.port->bit & ~shape.strips), *wanted.onward);
    return canBridge(*m_ear->steps.back().pool, m_probe,
                     m_levels[step].ends[1 - wanted.end]->exits);
}

bool EarSearch::openOnward(int step) {
    Layout& layout = m_search.layout;
    Level& level = m_levels[step];
    const Ear::Step& wanted = m_ear->steps[step];
    const Placed& room = layout[level.room];
    const PortMask ports =
        room.spare() &
        (wanted.ports != nullptr ? (*wanted.ports)[room.shape->index] : room.shape->live);
    level.onward.way = wanted.onward;
    level.onward.exits.clear();
    addExits(level.onward.exits, level.room, *room.shape, room.at,
             layout.clearPorts(*room.shape, room.at, ports, layout.neighbours()), *wanted.onward);
    trimStrips(level.onward.exits, layout, layout.neighbours());
    m_levels[step + 1].ends = level.ends;
    m_levels[step + 1].ends[wanted.end] = &level.onward;
    return !level.onward.exits.empty();
}

bool EarSearch::close(const Ear::End& first, const Ear::End& second) {
    Pool& pool = *m_ear->steps.back().pool;
    std::size_t fromIndex = m_search.random.below(first.exits.size());
    std::size_t toIndex = m_search.random.below(second.exits.size());
    int tries = closuresPerEar;
    for (std::size_t fromLeft = first.exits.size(); fromLeft > 0; --fromLeft) {
        fromIndex = fromIndex + 1 == first.exits.size() ? 0 : fromIndex + 1;
        const Exit& from = first.exits[fromIndex];
        for (std::size_t toLeft = second.exits.size(); toLeft > 0; --toLeft) {
            toIndex = toIndex + 1 == second.exits.size() ? 0 : toIndex + 1;
            const Exit& to = second.exits[toIndex];
            m_closures.clear();
            pool.crossings(from.passage->socket, to.passage->socket)
                .any(stepsBetween(from.cells, to.cells), [&](const Crossings::Ports& ports) {
                    if (first.way->allows(from.passage->socket, ports.first->socket) &&
                        second.way->allows(to.passage->socket, ports.second->socket)) {
                        m_closures.push_back(&ports);
                    }
                    return false;
                });
            for (int left = closuresPerExitPair; left > 0 && !m_closures.empty(); --left) {
                if (tryClosure(from, takeClosure(), to)) {
                    return true;
                }
                if (--tries == 0) {
                    return false;
                }
            }
        }
    }
    return false;
}

bool EarSearch::tryClosure(const Exit& from, const Crossings::Ports& ports, const Exit& to) {
    Move& move = m_search.move;
    Random& random = m_search.random;
    ++m_search.steps;
    move.begin(*ports.shape, random.within(common(from.positionsFor(*ports.first),
                                                  to.positionsFor(*ports.second))));
    move.joins.emplace_back(from, *ports.first, move.at, random);
    const Join closing(to, *ports.second, move.at, random);
    if (move.clashesWith(closing)) {
        return false;
    }
    move.joins.push_back(closing);
    return m_rules->placeInEar(static_cast<int>(m_ear->steps.size()) - 1) != noIndex;
}

/// Draws the template first, by weight, and one of its closures second.
const Crossings::Ports& EarSearch::takeClosure() {
    Random& random = m_search.random;
    auto first = m_closures.begin();
    std::ptrdiff_t count = 0;
    std::int64_t weights = 0;
    for (auto run = m_closures.begin(); run != m_closures.end();) {
        const int room = (*run)->shape->room;
        const auto end = std::find_if(run, m_closures.end(), [&](const Crossings::Ports* ports) {
            return ports->shape->room != room;
        });
        const std::int64_t weight = std::max(1U, m_search.catalogue.weight(room) >> 8U);
        weights += weight;
        if (count == 0 || random.below(weights) < weight) {
            first = run;
            count = end - run;
        }
        run = end;
    }
    const auto chosen = first + random.below(count);
    const Crossings::Ports& ports = **chosen;
    m_closures.erase(chosen);
    return ports;
}

} // namespace dungeon

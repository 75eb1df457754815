#include "solve/graph/placer.h"

#include "solve/graph/casting.h"
#include "solve/graph/narrowing.h"
#include "solve/search/pins.h"

#include <utility>

namespace dungeon {

void Placer::begin() {
    const Ledger& ledger = m_search.layout.ledger();
    m_states.resize(m_topology.vertices.size());
    for (int vertex = 0; vertex < std::ssize(m_states); ++vertex) {
        State& state = m_states[vertex];
        state.room = noIndex;
        state.waiting = static_cast<int>(m_topology.vertices[vertex].arcs.size());
        state.reservations.clear();
        for (int account = 0; account < std::ssize(ledger.accounts()); ++account) {
            if (ledger.accounts()[account].count.max == unlimited) {
                continue;
            }
            int amount = surePayment(ledger, account, *m_topology.vertices[vertex].pool);
            for (const int arc : m_pieces.arrivals[vertex]) {
                const Pool* corridors = m_topology.arcs[arc].corridors;
                amount += corridors != nullptr ? surePayment(ledger, account, *corridors) : 0;
            }
            if (amount > 0) {
                state.reservations.emplace_back(account, amount);
            }
        }
        reserve(vertex, 1);
    }
}

void Placer::reserve(int vertex, int times) {
    for (const auto& [account, amount] : m_states[vertex].reservations) {
        m_search.layout.ledger().reserve(account, times * amount);
    }
}

bool Placer::place(const Piece& piece, int effort) {
    m_obstacles.clear();
    m_effort = effort;
    ++m_search.steps;
    const int vertex = piece.vertices.front();
    if (piece.ends) {
        return placeEar(piece);
    }
    return m_topology.vertices[vertex].pin != noIndex || piece.parent == noIndex
               ? placeRoot(vertex)
               : placeHanging(vertex, piece.leadsToLoop ? unlimited : piece.weight);
}

void Placer::takeBack(const Piece& piece) {
    std::for_each(piece.vertices.rbegin(), piece.vertices.rend(),
                  [&](int vertex) { remove(vertex); });
}

bool Placer::placeRoot(int vertex) {
    constexpr int tries = 8;
    const Topology::Vertex& root = m_topology.vertices[vertex];
    for (int attempt = 0; attempt < tries; ++attempt) {
        ++m_search.steps;
        const Shape& shape = *root.pool->shapes().draw(m_search.random);
        m_search.move.begin(shape,
                            root.pin == noIndex ? Cell{} : m_search.recipe.pins[root.pin].at);
        if (admits(vertex)) {
            commit(vertex);
            return true;
        }
    }
    return false;
}

/// Of a few places for one template, it tries the farthest from the crowd, the more carefully the
/// more is to hang from it. Only after failures does it lean toward smaller rooms.
bool Placer::placeHanging(int vertex, int weight) {
    Random& random = m_search.random;
    Pool& pool = *m_topology.vertices[vertex].pool;
    const int arc = m_pieces.arrivals[vertex].front();
    findClearExits(m_exits, arc);
    constexpr int tries = 28;
    constexpr int mostSamples = 4;
    const int samples = std::min(std::bit_width(0U + weight), mostSamples);
    for (int attempt = 0; attempt < tries + m_effort && !m_exits.empty(); ++attempt) {
        Candidate best;
        std::int64_t farthest = -1;
        int room = noIndex;
        for (int sample = 0; sample < samples; ++sample) {
            ++m_search.steps;
            const Exit& exit = random.pick(m_exits);
            const Choices<Answer>& answers = pool.answers(exit.passage->socket);
            if (answers.empty()) {
                continue;
            }
            std::span<const Answer> choices =
                room == noIndex ? std::span<const Answer>{} : answers.ofRoom(room);
            if (choices.empty()) {
                choices = answers.group(answers.drawGroup(random));
                for (int rivals = m_effort; rivals > 0; --rivals) {
                    const std::span<const Answer> rival = answers.group(answers.drawGroup(random));
                    choices =
                        rival.front().shape->area < choices.front().shape->area ? rival : choices;
                }
                room = choices.front().shape->room;
            }
            Candidate candidate(exit, choices, *m_topology.arcs[arc].way, random);
            if (m_effort + m_states[m_topology.from(arc)].waiting > 1 && attempt % 2 == 0) {
                // At the end of a strip it leaves the rest for the edges still to come.
                const Box positions = exit.positionsFor(*candidate.answer.port);
                candidate.at = random.below(2) == 0 ? positions.topLeft() : positions.bottomRight();
            }
            const std::int64_t remoteness = m_search.layout.remoteness(candidate.box());
            if (!candidate.empty() && remoteness > farthest) {
                best = candidate;
                farthest = remoteness;
            }
        }
        if (!best.empty()) {
            best.makeMove(m_search);
            if (admits(vertex)) {
                commit(vertex);
                return true;
            }
        }
    }
    return false;
}

bool Placer::placeEar(const Piece& piece) {
    m_piece = &piece;
    m_ear.steps.clear();
    for (std::size_t step = 0; step < piece.extensions.size(); ++step) {
        const auto [end, onward] = piece.extensions[step];
        const Topology::Arc& arc = m_topology.arcs[onward];
        m_ear.steps.push_back(
            {m_topology.vertices[piece.vertices[step]].pool, end, arc.way, arc.support});
    }
    m_ear.steps.push_back({m_topology.vertices[piece.vertices.back()].pool});
    for (const int end : {0, 1}) {
        m_ear.ends[end].way = m_topology.arcs[(*piece.ends)[end]].way;
        findClearExits(m_ear.ends[end].exits, (*piece.ends)[end]);
    }
    const std::int64_t length = std::ssize(piece.vertices);
    constexpr int stepsPerSquaredLength = 20;
    return m_earSearch.place(m_ear, *this, stepsPerSquaredLength * length * length);
}

int Placer::placeInEar(int step) {
    const int vertex = m_piece->vertices[step];
    return admits(vertex) ? commit(vertex) : noIndex;
}

void Placer::takeBackFromEar(int step, int /*room*/) {
    remove(m_piece->vertices[step]);
}

void Placer::findExits(std::vector<Exit>& exits, int arc) {
    const int vertex = m_topology.from(arc);
    const Placed& placed = m_search.layout[roomOf(vertex)];
    PortMask ports = clearPortsOf(vertex) & (*m_topology.arcs[arc].support)[placed.shape->index];
    const PortMask owed = placed.shape->required & ~placed.used;
    if (std::popcount(owed) >= m_states[vertex].waiting) {
        ports &= owed;
    }
    exits.clear();
    addExits(exits, roomOf(vertex), *placed.shape, placed.at, ports, *m_topology.arcs[arc].way);
}

/// Most tries along a crowded strip would fail, so it pays to look at its neighbours first.
void Placer::findClearExits(std::vector<Exit>& exits, int arc) {
    findExits(exits, arc);
    Layout& layout = m_search.layout;
    const Placed& placed = layout[roomOf(m_topology.from(arc))];
    if (placed.shape->strips != 0) {
        trimStrips(exits, layout,
                   layout.roomsNear(placed.box().grown(m_search.catalogue.deepestPorch())));
    }
}

PortMask Placer::clearPortsOf(int vertex) {
    State& state = m_states[vertex];
    Layout& layout = m_search.layout;
    const Placed& placed = layout[state.room];
    if (state.clearAsOf != m_removals) {
        state.clearAsOf = m_removals;
        state.clear = placed.spare();
        if ((state.clear & ~placed.shape->strips) != 0) {
            const Box around = placed.box().grown(m_search.catalogue.deepestPorch());
            state.clear =
                layout.clearPorts(*placed.shape, placed.at, state.clear, layout.roomsNear(around));
        }
    }
    return state.clear & placed.spare();
}

bool Placer::admits(int vertex) {
    Layout& layout = m_search.layout;
    Move& move = m_search.move;
    move.node = m_topology.vertices[vertex].node;
    if (!joinOtherArrivals(vertex)) {
        return layout.reject(move, {.rule = "its doors do not meet all of its neighbours'"});
    }
    if (!keepsEarsInReach(vertex)) {
        return layout.reject(move, {.rule = "a loop that is still to come could not close"});
    }
    reserve(vertex, -1);
    const bool fits = layout.fits(move, m_search.catalogue.deepestPorch());
    reserve(vertex, 1);
    if (!fits) {
        noteObstacle(layout.lastRejection().hit);
        return false;
    }
    const Shape& shape = *move.shape;
    const PortMask used = move.usedPorts();
    const bool hasMore = m_topology.vertices[vertex].arcs.size() > move.joins.size();
    m_ownClear = hasMore ? layout.clearPorts(shape, move.at, shape.live & ~(used & ~shape.strips),
                                             layout.neighbours())
                         : 0;
    if (!canServeWaiting(vertex, vertex, shape, m_ownClear, used)) {
        noteObstacle(layout.neighbours().empty()
                         ? noIndex
                         : layout.neighbours()[m_search.random.below(layout.neighbours().size())]);
        return layout.reject(move,
                             {.rule = "too few of its doors would be clear for its other edges"});
    }
    return leavesDoorsForOthers(vertex);
}

bool Placer::keepsEarsInReach(int vertex) {
    return m_topology.vertices[vertex].pin != noIndex ||
           std::ranges::all_of(m_pieces.earsToCome[vertex],
                               [&](int ear) { return keepsInReach(vertex, m_pieces.list[ear]); });
}

/// Exact for an ear of one room. A longer one gets a leash, which failures lengthen.
bool Placer::keepsInReach(int vertex, const Piece& ear) {
    const Move& move = m_search.move;
    std::array arcs = *ear.ends;
    if (m_topology.from(arcs[0]) != vertex) {
        std::swap(arcs[0], arcs[1]);
    }
    const int other = roomOf(m_topology.from(arcs[1]));
    if (other == noIndex) {
        return true;
    }
    const Topology::Arc& own = m_topology.arcs[arcs[0]];
    if (ear.vertices.size() > 1) {
        int typical = own.way->typicalStride();
        for (const int member : ear.vertices) {
            typical += m_topology.vertices[member].pool->typicalStride() + own.way->typicalStride();
        }
        const int percent = 80 + 10 * m_effort;
        return distanceBetween(move.box(), m_search.layout[other].box()) <= typical * percent / 100;
    }
    const Shape& shape = *move.shape;
    m_probe.clear();
    addExits(m_probe, noIndex, shape, move.at,
             (*own.support)[shape.index] & ~(move.usedPorts() & ~shape.strips), *own.way);
    findExits(m_probeTargets, arcs[1]);
    return canBridge(*m_topology.vertices[ear.vertices.front()].pool, m_probe, m_probeTargets);
}

bool Placer::joinOtherArrivals(int vertex) {
    Move& move = m_search.move;
    const std::vector<int>& arrivals = m_pieces.arrivals[vertex];
    const int pin = m_topology.vertices[vertex].pin;
    std::vector<Exit> exits;
    for (std::size_t index = 0; index < arrivals.size(); ++index) {
        const int arc = arrivals[index];
        const int from = m_topology.from(arc);
        const Way& way = *m_topology.arcs[arc].way;
        for (const PinnedDoorway& doorway : pin == noIndex ? std::span<const PinnedDoorway>{}
                                                           : m_search.recipe.pins[pin].doorways) {
            if (index == move.joins.size() && doorway.to == m_topology.vertices[from].pin) {
                joinPinnedDoorway(m_search, doorway, roomOf(from), way);
            }
        }
        if (index == move.joins.size()) {
            findExits(exits, arc);
            m_search.random.shuffle(exits);
            if (!joinIfMet(m_search, exits, way)) {
                return false;
            }
        }
        move.joins[index].edge = arc / 2;
    }
    return true;
}

bool Placer::canServeWaiting(int vertex, int placing, const Shape& shape, PortMask clear,
                             PortMask used) {
    m_waiting.clear();
    for (const int number : m_topology.vertices[vertex].arcs) {
        const Topology::Arc& arc = m_topology.arcs[number];
        if (roomOf(arc.to) == noIndex && arc.to != placing) {
            m_waiting.push_back(arc.support);
        }
    }
    return canServe(shape, clear, shape.required & ~used, m_waiting);
}

bool Placer::leavesDoorsForOthers(int vertex) {
    Layout& layout = m_search.layout;
    const Move& move = m_search.move;
    m_blocked.clear();
    const auto leavesDoors = [&](int room) {
        const Placed& placed = layout[room];
        const int other = m_vertexOfRoom[room];
        if (placed.isCorridor || m_states[other].waiting == 0) {
            return true;
        }
        const PortMask used = move.usedPortsOf(room);
        const PortMask blocked = (used & ~placed.shape->strips) |
                                 layout.portsBlockedBy(move, room, placed.spare() & ~used);
        if (blocked == 0 && placed.shape->required == 0) {
            return true;
        }
        m_blocked.emplace_back(other, blocked);
        if (canServeWaiting(other, vertex, *placed.shape, clearPortsOf(other) & ~blocked,
                            placed.used | used)) {
            return true;
        }
        noteObstacle(room);
        return layout.reject(move, {Try::Outcome::BlocksDoor, room});
    };
    // A corridor may be long enough to take the rooms that it joins out of the neighbourhood.
    return std::ranges::all_of(layout.neighbours(), leavesDoors) &&
           std::ranges::all_of(move.joins, [&](const Join& join) {
               return join.passage->corridor == nullptr || leavesDoors(join.room);
           });
}

int Placer::commit(int vertex) {
    Layout& layout = m_search.layout;
    reserve(vertex, -1);
    const int room = layout.add(m_search.move);
    m_vertexOfRoom.resize(std::max<std::size_t>(m_vertexOfRoom.size(), layout.idBound()));
    m_vertexOfRoom[room] = vertex;
    layout[room].edge = m_topology.vertices[vertex].edge;
    for (const Link& link : layout[room].links) {
        if (layout[link.room].isCorridor) {
            m_vertexOfRoom[link.room] = vertex;
            layout[link.room].edge = m_topology.arcs[2 * static_cast<std::size_t>(link.edge)].edge;
        }
    }
    State& state = m_states[vertex];
    state.room = room;
    state.clear = m_ownClear;
    state.clearAsOf = m_removals;
    for (const int arc : m_topology.vertices[vertex].arcs) {
        --m_states[m_topology.arcs[arc].to].waiting;
    }
    for (const auto& [other, blocked] : m_blocked) {
        m_states[other].clear &= ~blocked;
    }
    return room;
}

void Placer::remove(int vertex) {
    m_search.layout.remove(std::exchange(m_states[vertex].room, noIndex));
    reserve(vertex, 1);
    ++m_removals;
    for (const int arc : m_topology.vertices[vertex].arcs) {
        ++m_states[m_topology.arcs[arc].to].waiting;
    }
}

void Placer::noteObstacle(int room) {
    if (room != noIndex) {
        m_obstacles.push_back(m_vertexOfRoom[room]);
    }
}

} // namespace dungeon

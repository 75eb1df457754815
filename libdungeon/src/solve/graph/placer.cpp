#include "solve/graph/placer.h"

#include "solve/graph/casting.h"
#include "solve/graph/narrowing.h"
#include "solve/search/pins.h"

#include <utility>
#include "tune.h"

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
    ++m_search.steps;
    const int vertex = piece.vertices.front();
    if (piece.isEar) {
        return placeEar(piece, effort);
    }
    return m_topology.vertices[vertex].pin != noIndex || piece.parent == noIndex
               ? placeRoot(vertex)
               : placeHanging(vertex, piece.leadsToLoop ? unlimited : piece.weight, effort);
}

void Placer::takeBack(const Piece& piece) {
    std::for_each(piece.vertices.rbegin(), piece.vertices.rend(), [&](int vertex) { remove(vertex); });
}

bool Placer::placeRoot(int vertex) {
    constexpr int tries = 8;
    const Topology::Vertex& root = m_topology.vertices[vertex];
    for (int attempt = 0; attempt < tries; ++attempt) {
        ++m_search.steps;
        const Shape& shape = *root.pool->shapes().draw(m_search.random);
        m_search.move.begin(shape, root.pin == noIndex ? Cell{} : m_search.recipe.pins[root.pin].at);
        if (admits(vertex)) {
            commit(vertex);
            return true;
        }
    }
    return false;
}

bool Placer::placeHanging(int vertex, int weight, int effort) {
    Random& random = m_search.random;
    Move& move = m_search.move;
    Pool& pool = *m_topology.vertices[vertex].pool;
    const int arc = m_pieces.arrivals[vertex].front();
    const Way& way = *m_topology.arcs[arc].way;
    findExits(m_exits, arc);
    if (m_exits.empty()) {
        return false;
    }
    const Placed& parent = m_search.layout[roomOf(m_topology.from(arc))];
    const Box home = m_search.layout[roomOf(m_pieces.list.front().vertices.front())].box();
    const int samples = weight >= TUNE(HEAVY, 3) ? TUNE(OUT, 2) : 1;
    const int wanted = weight >= TUNE(HEAVY2, 8) ? TUNE(ROOMY, 1) : 1;
    int found = 0;
    int bestScore = 0;
    (void)parent;
    std::span<const Answer> choices;
    int room = noIndex;
    for (int attempt = 0; attempt < TUNE(HANG, 16) + effort && found < wanted; ++attempt) {
        int farthest = -1;
        for (int sample = 0; sample < samples; ++sample) {
            ++m_search.steps;
            const Exit& exit = random.pick(m_exits);
            const Choices<Answer>& answers = pool.answers(exit.passage->socket);
            if (answers.empty()) {
                continue;
            }
            choices = sample == 0 && found == 0 && attempt % TUNE(SAME, 2) == 0 ? std::span<const Answer>{} : answers.ofRoom(room);
            if (choices.empty()) {
                choices = answers.group(answers.drawGroup(random));
                room = choices.front().shape->room;
            }
            const Answer& answer = random.pick(choices);
            const Cell at = random.within(exit.positionsFor(*answer.port));
            const Cell away = at * 2 + Cell{answer.shape->size.width, answer.shape->size.height} - home.topLeft() - home.bottomRight();
            const int distance = (away.x * away.x + away.y * away.y);
            if (distance > farthest && way.allows(exit.passage->socket, answer.port->socket)) {
                farthest = distance;
                move.begin(*answer.shape, at);
                move.joins.emplace_back(exit, *answer.port, at, random);
            }
        }
        if (farthest >= 0 && admits(vertex)) {
            if (wanted == 1) {
                commit(vertex);
                return true;
            }
            const int score = -static_cast<int>(m_search.layout.roomsNear(move.box().grown(TUNE(RAD, 100) * m_search.catalogue.typicalSide() / 100)).size());
            if (found++ == 0 || score > bestScore) {
                bestScore = score;
                m_best = move;
            }
        }
    }
    if (found > 0) {
        move = m_best;
        admits(vertex);
        commit(vertex);
    }
    return found > 0;
}

bool Placer::placeEar(const Piece& piece, int effort) {
    m_piece = &piece;
    m_ear.steps.clear();
    for (const int vertex : piece.vertices) {
        const Topology::Arc& arc = m_topology.arcs[m_pieces.arrivals[vertex].front()];
        m_ear.steps.push_back({m_topology.vertices[vertex].pool, arc.way, arc.support});
    }
    const int closing = m_pieces.arrivals[piece.vertices.back()][1];
    m_ear.closingWay = m_topology.arcs[closing].way;
    findExits(m_ear.sources, m_pieces.arrivals[piece.vertices.front()].front());
    findExits(m_ear.targets, closing);
    const std::int64_t length = std::ssize(piece.vertices);
    return m_earSearch.place(m_ear, *this, (TUNE(EAR, 20) + TUNE(EFF, 0) * effort) * length * length);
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

PortMask Placer::clearPortsOf(int vertex) {
    State& state = m_states[vertex];
    Layout& layout = m_search.layout;
    const Placed& placed = layout[state.room];
    if (state.clearAsOf != m_removals) {
        state.clearAsOf = m_removals;
        state.clear = placed.spare();
        if ((state.clear & ~placed.shape->strips) != 0) {
            const Box around = placed.box().grown(m_search.catalogue.deepestPorch());
            state.clear = layout.clearPorts(*placed.shape, placed.at, state.clear, layout.roomsNear(around));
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
    m_ownClear = hasMore ? layout.clearPorts(shape, move.at, shape.live & ~(used & ~shape.strips), layout.neighbours()) : 0;
    if (!canServeWaiting(vertex, vertex, shape, m_ownClear, used)) {
        noteObstacle(layout.neighbours().empty() ? noIndex : layout.neighbours()[m_search.random.below(layout.neighbours().size())]);
        return layout.reject(move, {.rule = "too few of its doors would be clear for its other edges"});
    }
    return leavesDoorsForOthers(vertex);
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
        for (const PinnedDoorway& doorway : pin == noIndex ? std::span<const PinnedDoorway>{} : m_search.recipe.pins[pin].doorways) {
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

bool Placer::canServeWaiting(int vertex, int placing, const Shape& shape, PortMask clear, PortMask used) {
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
        const PortMask blocked = (used & ~placed.shape->strips) | layout.portsBlockedBy(move, room, placed.spare() & ~used);
        if (blocked == 0 && placed.shape->required == 0) {
            return true;
        }
        m_blocked.emplace_back(other, blocked);
        if (canServeWaiting(other, vertex, *placed.shape, clearPortsOf(other) & ~blocked, placed.used | used)) {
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

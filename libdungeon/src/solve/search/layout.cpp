#include "solve/search/layout.h"

namespace dungeon {
namespace {

constexpr std::string_view overQuota = "it has been used as often as it may be";

} // namespace

Layout::Layout(const Catalogue& catalogue, const Recipe& recipe, Ledger ledger)
    : m_catalogue(catalogue), m_bounds(recipe.bounds), m_gap(recipe.gap),
      m_ledger(std::move(ledger)) {}

void Layout::begin(int expectedRooms, Trace* trace) {
    m_expected = expectedRooms;
    m_idBound = 0;
    m_trace = trace;
    clear();
}

void Layout::clear() {
    if (m_trace != nullptr) {
        for (int id = m_idBound - 1; id >= 0; --id) {
            if (isPlaced(id)) {
                unlink(id);
            }
        }
    }
    m_index.reset(m_expected, m_catalogue.typicalSide(), m_catalogue.longestSide());
    m_ledger.clear();
    m_freeIds.clear();
    m_idBound = 0;
    m_count = 0;
    m_cornerSums = {};
    m_extent = {};
    m_extentIsStale = false;
    m_rejection = {};
}

bool Layout::inBounds(const Box& box) {
    if (!m_bounds) {
        return true;
    }
    if (m_extentIsStale) {
        m_extent = {};
        for (int id = 0; id < m_idBound; ++id) {
            m_extent = isPlaced(id) ? m_extent.united(m_rooms[id].box()) : m_extent;
        }
        m_extentIsStale = false;
    }
    const Size size = m_extent.united(box).size();
    return size.width <= m_bounds->width && size.height <= m_bounds->height;
}

bool Layout::fits(const Move& move, int margin) {
    if (!m_ledger.allows(move.shape->room)) {
        return reject(move, {.rule = overQuota});
    }
    if (!inBounds(move.box())) {
        return reject(move, {Try::Outcome::OutOfBounds});
    }
    // What the last room hit, the next often hits too.
    if (const int last = m_rejection.hit;
        last != noIndex && isPlaced(last) && haveCommon(move.box(), m_rooms[last].box()) &&
        overlaps(move.shape->boxes, m_rooms[last].shape->boxes, m_rooms[last].at - move.at)) {
        return reject(move, {Try::Outcome::Overlaps, last});
    }
    const std::span<const int> near = m_index.find(move.box().grown(std::max(margin, m_gap)));
    m_neighbours.assign(near.begin(), near.end());
    return clearOfRooms(move) &&
           (move.joins.empty() || move.joins[0].passage->corridor == nullptr || corridorsFit(move));
}

bool Layout::clearOfRooms(const Move& move) {
    const Box box = move.box();
    for (const int id : m_neighbours) {
        const Placed& other = m_rooms[id];
        if (haveCommon(box, other.box()) &&
            overlaps(move.shape->boxes, other.shape->boxes, other.at - move.at)) {
            return reject(move, {Try::Outcome::Overlaps, id});
        }
    }
    if (m_gap == 0) {
        return true;
    }
    for (const int id : m_neighbours) {
        const Placed& other = m_rooms[id];
        const bool joined = move.isJoinedTo(id) && move.joins[0].passage->corridor == nullptr;
        if (!joined && !other.isCorridor &&
            overlaps(move.shape->boxes, other.shape->boxes, other.at - move.at, m_gap)) {
            return reject(move, {Try::Outcome::TooClose, id});
        }
    }
    return true;
}

bool Layout::corridorsFit(const Move& move) {
    Box extent = move.box();
    const auto fit = [&](const Join& join) {
        const Shape& corridor = *join.passage->corridor;
        const Cell at = join.corridorAt();
        const Box box = Box::of(at, corridor.size);
        extent = extent.united(box);
        if (!m_ledger.allows(corridor.room)) {
            return reject(move, {.rule = "its corridor has been used as often as it may be"});
        }
        if (!inBounds(extent)) {
            return reject(move, {Try::Outcome::OutOfBounds});
        }
        bool clear = !overlaps(corridor.boxes, move.shape->boxes, move.at - at);
        for (const Join* other = move.joins.data(); clear && other != &join; ++other) {
            clear = !overlaps(corridor.boxes, other->passage->corridor->boxes,
                              other->corridorAt() - at);
        }
        if (!clear) {
            return reject(move, {.rule = "it has no space for its own corridors"});
        }
        for (const int id : m_index.find(box)) {
            if (overlaps(corridor.boxes, m_rooms[id].shape->boxes, m_rooms[id].at - at)) {
                return reject(move, {Try::Outcome::Overlaps, id, "its corridor"});
            }
        }
        return true;
    };

    // Each room is booked while the next is judged, as they may draw on one quota.
    std::size_t fitted = 0;
    m_ledger.book(move.shape->room, 1);
    for (; fitted < move.joins.size() && fit(move.joins[fitted]); ++fitted) {
        m_ledger.book(move.joins[fitted].passage->corridor->room, 1);
    }
    for (const Join& join : std::span(move.joins).first(fitted)) {
        m_ledger.book(join.passage->corridor->room, -1);
    }
    m_ledger.book(move.shape->room, -1);
    return fitted == move.joins.size();
}

PortMask Layout::clearPorts(const Shape& shape, Cell at, PortMask ports,
                            std::span<const int> rooms) {
    shape.forEachPort(ports & ~shape.strips, [&](const Port& port) {
        const Box porch = port.porch.moved(at);
        if (!inBounds(porch) ||
            std::ranges::any_of(rooms, [&](int id) { return covers(id, porch); })) {
            ports &= ~port.bit;
        }
    });
    return ports;
}

int Layout::add(const Move& move) {
    const int id =
        place(*move.shape, move.at, move.joins.empty() ? noIndex : move.joins[0].room, move.node);
    for (const Join& join : move.joins) {
        const Passage& passage = *join.passage;
        if (passage.corridor == nullptr) {
            link(id, {join.ours, join.theirs, join.at, join.room, join.edge});
            continue;
        }
        const int corridor = place(*passage.corridor, join.corridorAt(), join.room, noIndex);
        m_rooms[corridor].isCorridor = true;
        link(join.room, {join.theirs, passage.entry, join.theirDoorway(), corridor, join.edge});
        link(id, {join.ours, passage.exit, join.at, corridor, join.edge});
    }
    return id;
}

int Layout::place(const Shape& shape, Cell at, int from, int node) {
    int id = m_idBound;
    if (!m_freeIds.empty()) {
        id = m_freeIds.back();
        m_freeIds.pop_back();
    } else if (++m_idBound > std::ssize(m_rooms)) {
        m_rooms.emplace_back();
    }
    Placed& room = m_rooms[id];
    room.shape = &shape;
    room.at = at;
    room.used = 0;
    room.node = node;
    room.edge = noIndex;
    room.isCorridor = false;
    room.links.clear();
    weigh(room.box(), 1);
    m_index.insert(id, room.box());
    m_extent = m_extent.united(room.box());
    m_ledger.book(shape.room, 1);
    if (m_trace != nullptr) {
        room.tried = record({.outcome = Try::Outcome::Kept,
                             .room = shape.room,
                             .box = room.box(),
                             .orientation = shape.orientation,
                             .piece = static_cast<int>(m_trace->tries.size()),
                             .from = from == noIndex ? noIndex : m_rooms[from].tried,
                             .node = node});
    }
    return id;
}

void Layout::weigh(const Box& box, int times) {
    m_count += times;
    m_cornerSums[0] += std::int64_t{times} * (box.left + box.right);
    m_cornerSums[1] += std::int64_t{times} * (box.top + box.bottom);
    const int count = std::max(m_count, 1);
    m_middle = {static_cast<int>(m_cornerSums[0] / count),
                static_cast<int>(m_cornerSums[1] / count)};
}

void Layout::link(int first, const Link& side) {
    m_rooms[first].links.push_back(side);
    m_rooms[first].used |= side.ours->bit;
    m_rooms[side.room].links.push_back(
        {side.theirs, side.ours, side.at + step(side.ours->facing), first, side.edge});
    m_rooms[side.room].used |= side.theirs->bit;
}

void Layout::lock(int first, int second, int edge, int lock) {
    for (const auto& [room, other] : {std::pair(first, second), std::pair(second, first)}) {
        for (Link& side : m_rooms[room].links) {
            side.lock = side.room == other && side.edge == edge ? lock : side.lock;
        }
    }
}

void Layout::remove(int id) {
    for (std::size_t index = m_rooms[id].links.size(); index-- > 0;) {
        if (const int other = m_rooms[id].links[index].room; m_rooms[other].isCorridor) {
            unlink(other);
        }
    }
    unlink(id);
}

void Layout::unlink(int id) {
    Placed& room = m_rooms[id];
    for (const Link& side : room.links) {
        Placed& other = m_rooms[side.room];
        std::erase_if(other.links, [&](const Link& back) { return back.room == id; });
        other.used = 0;
        for (const Link& kept : other.links) {
            other.used |= kept.ours->bit;
        }
    }
    const Box box = room.box();
    if (m_trace != nullptr) {
        record({Try::Outcome::Removed, room.shape->room, box, room.shape->orientation, room.tried,
                noIndex, noIndex, room.node});
    }
    m_extentIsStale = m_extentIsStale || !m_extent.grown(-1).encloses(box);
    m_index.erase(id, box);
    m_ledger.book(room.shape->room, -1);
    room.shape = nullptr;
    m_freeIds.push_back(id);
    weigh(box, -1);
}

void Layout::recordRejection(const Move& move) {
    const auto tried = [&](int id) { return id == noIndex ? noIndex : m_rooms[id].tried; };
    record({.outcome = m_rejection.outcome,
            .room = move.shape->room,
            .box = move.box(),
            .orientation = move.shape->orientation,
            .from = tried(m_rejection.from),
            .hit = tried(m_rejection.hit),
            .node = move.node,
            .rule = m_rejection.rule});
}

void Layout::recordUnanswered(int room, const Port& port) {
    m_rejection = {.outcome = Try::Outcome::NoDoorFacesBack, .from = room};
    if (m_trace != nullptr) {
        const Box doorways = port.cells.moved(m_rooms[room].at);
        record({.outcome = Try::Outcome::NoDoorFacesBack,
                .box = doorways.united(doorways.moved(alongWall(port.facing) * (port.width - 1))),
                .from = m_rooms[room].tried});
    }
}

int Layout::record(const Try& attempt) {
    if (m_trace->tries.size() == Trace::capacity) {
        m_trace->truncated = true;
        return noIndex;
    }
    m_trace->tries.push_back(attempt);
    return static_cast<int>(m_trace->tries.size()) - 1;
}

} // namespace dungeon

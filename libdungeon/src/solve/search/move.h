#pragma once

#include "geometry/box_math.h"
#include "solve/search/way.h"

namespace dungeon {

/// A place where a new room can join a placed one.
struct Exit {
    int room = noIndex;
    const Port* port = nullptr;
    const Passage* passage = nullptr;
    Box cells; ///< Where the new room's doorway may be.

    Exit() = default;
    Exit(int placed, Cell placedAt, const Port& from, const Passage& through)
        : room(placed), port(&from), passage(&through),
          cells(from.cells.moved(placedAt + through.shift)) {}

    /// Where a room may stand so that this port of it answers.
    Box positionsFor(const Port& answer) const { return stepsBetween(answer.cells, cells); }
};

/// A doorway from a new room to a placed one, or to the corridor that leads there.
struct Join {
    int room = noIndex;
    const Port* theirs = nullptr;
    const Port* ours = nullptr;
    const Passage* passage = nullptr;
    Cell at;            ///< Our doorway.
    int edge = noIndex; ///< Whatever the method wants to know the doorway by.

    Join() = default;
    /// The room at `roomAt` must be at one of the exit's positions for the port.
    Join(const Exit& exit, const Port& port, Cell roomAt, Random& random)
        : room(exit.room), theirs(exit.port), ours(&port), passage(exit.passage),
          at(random.within(common(exit.cells, port.cells.moved(roomAt)))) {}

    Box cells() const { return doorwayBox(at, ours->facing, ours->width, 1); }
    Cell theirDoorway() const { return at - passage->shift; }
    Cell corridorAt() const { return theirDoorway() + step(theirs->facing) - passage->entryAt; }
};

/// A room that the search means to place.
struct Move {
    const Shape* shape = nullptr;
    Cell at;
    int node = noIndex; ///< The graph's node, for the trace.
    std::vector<Join> joins;

    void begin(const Shape& placed, Cell position) {
        shape = &placed;
        at = position;
        joins.clear();
    }
    /// Stands the answer at the exit; on strips, anywhere along them.
    void attach(const Exit& exit, const Answer& answer, Random& random) {
        begin(*answer.shape, random.within(exit.positionsFor(*answer.port)));
        joins.emplace_back(exit, *answer.port, at, random);
    }

    Box box() const { return Box::of(at, shape->size); }
    bool isJoinedTo(int room) const {
        return std::ranges::any_of(joins, [&](const Join& join) { return join.room == room; });
    }
    /// Whether one of its doorways has a cell of this one already.
    bool clashesWith(const Join& other) const {
        return std::ranges::any_of(
            joins, [&](const Join& join) { return haveCommon(join.cells(), other.cells()); });
    }
    PortMask usedPorts() const {
        PortMask used = 0;
        for (const Join& join : joins) {
            used |= join.ours->bit;
        }
        return used;
    }
    /// The ports of a placed room that this move would join.
    PortMask usedPortsOf(int room) const {
        PortMask used = 0;
        for (const Join& join : joins) {
            used |= join.room == room ? join.theirs->bit : 0;
        }
        return used;
    }
};

} // namespace dungeon

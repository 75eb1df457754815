#pragma once

#include "geometry/box_index.h"
#include "solve/search/ledger.h"
#include "solve/search/move.h"

#include <dungeon/solve.h>

namespace dungeon {

/// One side of a doorway between placed rooms.
struct Link {
    const Port* ours = nullptr;
    const Port* theirs = nullptr;
    Cell at;
    int room = noIndex; ///< The room on the other side.
    int edge = noIndex;
    int lock = noIndex;
};

struct Placed {
    const Shape* shape = nullptr; ///< Null once removed.
    Cell at;
    PortMask used = 0;
    int node = noIndex;
    int edge = noIndex;
    int tried = noIndex; ///< Index in the trace of the try that kept it.
    bool isCorridor = false;
    std::vector<Link> links;

    Box box() const { return Box::of(at, shape->size); }
    /// Ports that no link has filled. A room may stand in their way all the same.
    PortMask spare() const { return shape->live & ~(used & ~shape->strips); }
};

/// Those of a shape's ports whose porches the other shape covers. A strip never counts.
inline PortMask portsCovered(const Shape& shape, Cell at, PortMask ports, const Shape& other,
                             Cell otherAt) {
    const PortMask near = shape.live & shape.porches.meeting(Box::of(otherAt - at, other.size));
    PortMask covered = 0;
    shape.forEachPort(ports & near & ~shape.strips, [&](const Port& port) {
        if (overlaps(other.boxes, port.porch.moved(at - otherAt))) {
            covered |= port.bit;
        }
    });
    return covered;
}

/// Why a move was thrown away.
struct Rejection {
    Try::Outcome outcome = Try::Outcome::BreaksRule;
    int hit = noIndex;
    std::string_view rule;
    int room = noIndex; ///< The template that was tried.
    int from = noIndex; ///< The room that it was to be attached to.
};

/// The rooms placed so far, and what every method asks of a new one: no overlap, the gap, the
/// bounds and the most of each room. Rooms are known by ids that are reused after removal.
class Layout {
public:
    Layout(const Catalogue& catalogue, const Recipe& recipe, Ledger ledger);

    /// Forgets the last seed.
    void begin(int expectedRooms, Trace* trace);
    /// Takes every room back, to try the same seed afresh.
    void clear();

    int count() const { return m_count; }
    /// Every id is below this.
    int idBound() const { return m_idBound; }
    bool isPlaced(int id) const { return m_rooms[id].shape != nullptr; }
    const Placed& operator[](int id) const { return m_rooms[id]; }
    Placed& operator[](int id) { return m_rooms[id]; }
    Ledger& ledger() { return m_ledger; }
    const Ledger& ledger() const { return m_ledger; }

    /// Whether the move can be made; if not, it is rejected. `neighbours()` then holds the rooms
    /// within `margin` of its box.
    bool fits(const Move& move, int margin);
    std::span<const int> neighbours() const { return m_neighbours; }
    /// Records why the move is thrown away. Always false.
    bool reject(const Move& move, const Rejection& rejection) {
        m_rejection = rejection;
        m_rejection.room = move.shape->room;
        m_rejection.from = move.joins.empty() ? noIndex : move.joins[0].room;
        if (m_trace != nullptr) {
            recordRejection(move);
        }
        return false;
    }
    const Rejection& lastRejection() const { return m_rejection; }
    void recordUnanswered(int room, const Port& port);

    /// Makes the move, corridors and all.
    int add(const Move& move);
    /// Removes the room, with its corridors.
    void remove(int id);
    /// Locks every doorway between two rooms that is known by `edge`.
    void lock(int first, int second, int edge, int lock);

    /// Grows with the box's distance from the middle of the placed rooms.
    std::int64_t remoteness(const Box& box) const {
        const std::int64_t x = box.left + box.right - m_middle.x;
        const std::int64_t y = box.top + box.bottom - m_middle.y;
        return x * x + y * y;
    }
    /// Valid until the next search for rooms.
    std::span<const int> roomsNear(const Box& box) { return m_index.find(box); }
    bool covers(int id, const Box& box) const {
        const Placed& room = m_rooms[id];
        return haveCommon(room.box(), box) &&
               overlaps(room.shape->boxes, box.moved(Cell{} - room.at));
    }
    /// Those of the ports whose porches are within the bounds and clear of these rooms.
    /// A strip always counts as clear.
    PortMask clearPorts(const Shape& shape, Cell at, PortMask ports, std::span<const int> rooms);
    /// Those of a placed room's ports whose porches the move would cover.
    PortMask portsBlockedBy(const Move& move, int room, PortMask ports) const {
        return portsCovered(*m_rooms[room].shape, m_rooms[room].at, ports, *move.shape, move.at);
    }

private:
    bool inBounds(const Box& box);
    bool clearOfRooms(const Move& move);
    bool corridorsFit(const Move& move);
    int place(const Shape& shape, Cell at, int from, int node);
    void weigh(const Box& box, int times);
    void link(int first, const Link& side);
    void unlink(int id);
    void recordRejection(const Move& move);
    int record(const Try& attempt);

    const Catalogue& m_catalogue;
    std::optional<Size> m_bounds;
    int m_gap;
    Ledger m_ledger;
    BoxIndex m_index;
    std::vector<Placed> m_rooms; ///< Entries past `m_idBound` are kept for their memory.
    std::vector<int> m_freeIds;
    std::vector<int> m_neighbours;
    int m_idBound = 0;
    int m_count = 0;
    int m_expected = 0;
    std::array<std::int64_t, 2> m_cornerSums{};
    Cell m_middle; ///< Doubled, as it is a mean of opposite corners' sums.
    Box m_extent;
    bool m_extentIsStale = false;
    Rejection m_rejection;
    Trace* m_trace = nullptr;
};

} // namespace dungeon

#pragma once

#include "solve/carve/chamber.h"

namespace dungeon::carve {

/// A door or a strip of a placed room, or a side of a rolled one, in the floor's cells.
struct Opening {
    Box cells; ///< Where a doorway's top or left cell may be.
    Facing facing = Facing::North;
    Flow flow = Flow::Both;
    bool required = false;
    int width = 1;
    int door = noIndex;
    int kind = 0;
};

/// What the doors of a recipe's rooms allow.
class Doors {
public:
    Doors(const Library& library, const CarvedMethod& method, const Catalogue& catalogue);

    void list(const Chamber& chamber, std::vector<Opening>& openings) const;

    /// Whether a corridor may run between doors of these kinds.
    bool match(int kind, int other) const { return m_matches[kind * m_kinds + other] != 0; }

    /// The ports that some room could answer, and that allow this.
    PortMask waysIn(const Shape& shape) const { return answered(shape, Flow::Out); }
    PortMask waysOut(const Shape& shape) const { return answered(shape, Flow::In); }
    /// Those of `ports` that a corridor could join to the other room.
    PortMask answeredBy(const Shape& shape, PortMask ports, const Shape& other) const;
    /// How many corridors can end at it.
    int capacity(const Chamber& chamber) const;

    /// Whether the edge of this area leaves the room its required doors, and one at least.
    bool hasSpace(const Chamber& chamber, const Box& area) const;

    /// The ports of a drawn room that stand door to door with the other's.
    PortMask meeting(const Chamber& ours, const Chamber& theirs) const;

    /// Cells that the room is drawn without, and that touch its floor at a corner.
    std::span<const Cell> bareCorners(const Shape& shape) const { return m_corners[shape.index]; }

private:
    static int kindOf(const Port& port) { return port.socket / 4; }
    PortMask answered(const Shape& shape, Flow excluded) const;

    int m_width;
    int m_kinds;
    std::vector<char> m_matches;
    std::vector<char> m_isAnswered;
    std::vector<std::vector<Cell>> m_corners;
};

} // namespace dungeon::carve

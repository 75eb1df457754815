#pragma once

#include "audit/rooms/room_facts.h"
#include "geometry/box_list.h"
#include "geometry/box_math.h"

#include <dungeon/recipe_rooms.h>

#include <bit>

namespace dungeon {

/// A set of one shape's ports.
using PortMask = std::uint64_t;

/// A door, or a stretch of a strip, in which every doorway is sound.
struct Port {
    Box cells; ///< Where a doorway's top or left cell may be.
    /// The cells that any room joined at the first doorway would cover. If they are taken, so is
    /// the door.
    Box porch;
    PortMask bit = 0;
    int socket = 0;
    int door = 0;
    int width = 1;
    int capacity = 1; ///< The most rooms that can join it.
    Facing facing = Facing::North;
    Flow flow = Flow::Both;
    bool isStrip = false;
};

/// A template in one orientation, with the doors of one of its walkable regions. A room with a
/// divide is several shapes, so the search cannot lead a floor across it.
struct Shape {
    int room = noIndex;
    int index = 0; ///< In the catalogue.
    Orientation orientation;
    Size size;
    int area = 0;
    Cell centre;              ///< A walkable cell of the region.
    bool hasFloor = true;     ///< Otherwise `centre` is in a doorway, as the doors back each other.
    bool spansDivide = false; ///< It has the doors of every region. Only a last resort has these.
    PortMask live = 0;        ///< Ports that some room can answer.
    PortMask outward = 0;     ///< Live ports that can be left through.
    PortMask twoWay = 0;      ///< Live ports that can be entered as well.
    PortMask required = 0;    ///< Ports that must be joined.
    PortMask strips = 0;
    std::vector<Box> boxes;
    std::vector<Port> ports;
    BoxList porches; ///< For each port, around the porches of all its doorways.
    BoxList fronts;  ///< Each port's `cells`, one step out of the room.

    template <class Visit>
    void forEachPort(PortMask mask, Visit visit) const {
        for (; mask != 0; mask &= mask - 1) {
            visit(ports[std::countr_zero(mask)]);
        }
    }
};

/// A kind of door on one side. Doors with the same socket can stand in for each other.
struct Socket {
    DoorKind kind;
    Facing facing = Facing::North;
    std::vector<int> partners;

    bool joins(int other) const { return std::ranges::find(partners, other) != partners.end(); }
};

/// What a search tries when the usual one has given up. A last resort keeps fewer rules on the way,
/// and leaves more to the verifier.
enum class Resort : std::uint8_t { First, Last };

/// The rooms that a recipe may use, compiled for search.
class Catalogue {
public:
    Catalogue(const Library& library, const Recipe& recipe, const RecipeRooms& rooms,
              FactsByRoom facts, Resort resort);

    bool isLastResort() const { return m_resort == Resort::Last; }
    const std::vector<Shape>& shapes() const { return m_shapes; }
    const std::vector<Socket>& sockets() const { return m_sockets; }
    std::uint32_t weight(int room) const { return m_weights[room]; }

    /// Indices of these rooms' shapes, ascending.
    std::vector<int> shapesOf(const RoomSet& rooms) const;
    /// The shapes that one of the recipe's pins may be: one for each region.
    const std::vector<int>& shapesOfPin(int pin) const { return m_pinShapes[pin]; }

    int typicalSide() const { return m_typicalSide; }
    int longestSide() const { return m_longestSide; }
    int deepestPorch() const { return m_deepestPorch; }

private:
    struct Analysis;

    std::vector<int> addShapes(const Analysis& analysis, Orientation orientation);
    int socketFor(const DoorKind& kind, Facing facing);
    void keepPinnedDoorways(const std::vector<Pin>& pins);
    void linkSockets(const Library& library);
    void finishPorts();

    Resort m_resort;
    std::vector<Shape> m_shapes;
    std::vector<Socket> m_sockets;
    std::map<DoorKind, int> m_firstSockets; ///< A kind's four sockets follow each other.
    std::vector<int> m_backing; ///< By socket: the least depth of room behind any of its ports.
    std::vector<std::vector<int>> m_roomShapes;
    std::vector<std::vector<int>> m_pinShapes;
    std::vector<std::uint32_t> m_weights;
    int m_typicalSide = 1;
    int m_longestSide = 1;
    int m_deepestPorch = 1;
};

} // namespace dungeon

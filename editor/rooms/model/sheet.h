#pragma once

#include <dungeon/library.h>

#include <span>

namespace dungeon::editor {

enum class Walls : std::uint8_t { FollowFloor, ByHand };

/// A room laid on an endless plane, to be drawn on in any direction.
/// Cells, doors and markers are all in the plane's coordinates.
class Sheet {
public:
    Sheet() = default;
    Sheet(const Library& library, const Room& room, Cell origin);

    char at(Cell cell) const { return m_room.cellAt(cell - m_origin); }
    bool isWalkable(Cell cell) const;
    bool isOnEdge(Cell cell, Facing facing) const;
    Box footprint() const { return footprintBox(m_room).moved(m_origin); }
    int doorAt(Cell cell) const;
    int markerAt(Cell cell) const;

    /// `outsideCell` erases. Walls that follow close in new floor, and go with the floor they held.
    void paint(std::span<const Cell> cells, char kind, Walls walls);
    /// Closes the gap that a door drawn as floor would leave behind it.
    void wallUp(const Door& door);
    void removeItems(const std::vector<int>& doorIndices, const std::vector<int>& markerIndices);

    /// The cells of a box, with the doors and markers that are named.
    Sheet part(const Box& box, const std::vector<int>& doorIndices,
               const std::vector<int>& markerIndices) const;
    /// Lays another sheet over this one. Its doors and markers come last.
    void stamp(const Sheet& piece, Walls walls);
    /// Takes over the file's comments, each on the row where it lies on the plane.
    void takeComments(const Sheet& other);
    void moveBy(Cell by);
    /// Turns or mirrors everything about the middle of the footprint.
    void orient(Orientation orientation);

    /// Crops to the footprint. Returns where the room's 0, 0 lies on the plane.
    Cell writeTo(Room& room) const;

    std::vector<Door> doors;
    std::vector<Marker> markers;
    std::map<char, CellKind> legend;

private:
    void makeSpace(const Box& box);
    void set(Cell cell, char kind);
    void wallIn(std::span<const Cell> cells);
    void erase(std::span<const Cell> cells);

    Room m_room; ///< Only its cells are used.
    Cell m_origin;
};

} // namespace dungeon::editor

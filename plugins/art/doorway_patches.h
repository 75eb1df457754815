#pragma once

#include "art/floor_art.h"
#include "art/room_pieces.h"

#include <tuple>

namespace dungeon::plugins {

/// Finds, among a linked room's own cells, the ones to wall up and open its doorways with. It needs
/// no knowledge of the tileset: a wall is copied from where the designer drew one with like
/// neighbours. All cells are the source's.
class DoorwayPatches {
public:
    enum class Ground : std::uint8_t { Outside, Solid, Open };

    DoorwayPatches(const Library& library, const Room& room,
                   const std::vector<LayerPieces>& pieces);

    DoorwayPatches(const DoorwayPatches&) = delete;
    DoorwayPatches& operator=(const DoorwayPatches&) = delete;

    /// What makes the source look like the room with just these doorways open, in row order.
    std::vector<CellCopy> copiesFor(const std::vector<Box>& doorways);

    Ground drawnAt(Cell cell) const { return m_drawn.valueOr(cell, Ground::Outside); }

private:
    /// What lies round a cell, clockwise from the north.
    using Surroundings = std::array<Ground, 8>;

    /// Hashes of what the layers hold in a cell.
    struct Look {
        std::size_t tiles = 0;
        std::size_t values = 0;
        std::uint64_t layers = 0; ///< A bit for each that has a tile.
        int height = 0;
        bool marksDoor = false;
        bool isOuterWall = false; ///< Solid, and joined to the room's edge by solid cells.

        bool canStandFor(const Look& wall) const;
        friend auto operator<=>(const Look&, const Look&) = default;
    };
    struct Sample {
        Cell cell;
        int count = 0;
    };

    static Surroundings surroundingsOf(const CellGrid<Ground>& grid, Cell cell);
    static int mismatch(const Surroundings& a, const Surroundings& b);
    void readLooks(const std::vector<LayerPieces>& pieces);
    void markOuterWall();
    void markDrawnDoors(const Room& room);
    std::optional<Cell> wallFor(Cell cell, const Surroundings& wanted);
    std::optional<Cell> floorFor(Cell cell) const;
    const Sample* usualFloor(const Surroundings& round, std::size_t values);
    std::optional<Cell> trimFor(Cell cell, const Surroundings& wanted);
    std::optional<Cell> donorFor(Cell cell, const CellGrid<Ground>& wanted);
    Look wallNear(Cell cell) const;

    CellGrid<Ground> m_drawn;
    CellGrid<Ground> m_shut; ///< The room with every door walled up.
    CellGrid<Look> m_looks;
    std::vector<Cell> m_unsettled; ///< The cells that a copy may ever go to.
    std::map<std::pair<Surroundings, Look>, Sample> m_walls;
    std::map<std::pair<Surroundings, Look>, Sample> m_floors;
    std::map<std::pair<Surroundings, std::size_t>, const Sample*> m_usualFloors;
    std::map<std::tuple<int, int, Surroundings>, std::optional<Cell>> m_chosenWalls;
};

} // namespace dungeon::plugins

#pragma once

#include <dungeon/floor.h>

#include <functional>
#include <set>

/// A second opinion on floors, worked out cell by cell. It uses libdungeon's values and none of its
/// logic, so that a fault there cannot hide itself.
namespace support {

using Faults = std::vector<std::string>;

/// A template mirrored, turned and moved into place, one cell at a time.
class PlainRoom {
public:
    struct Tile {
        dungeon::Cell at;
        char kind = dungeon::wallCell;
    };

    PlainRoom(const dungeon::Room& room, dungeon::Orientation orientation, dungeon::Cell at = {});

    /// Where a cell or a direction of the template ends up.
    dungeon::Cell moved(dungeon::Cell cell) const { return turned(cell) + m_shift; }
    dungeon::Facing moved(dungeon::Facing facing) const;
    dungeon::Size size() const { return m_size; }
    /// The footprint, with every door walled up.
    const std::vector<Tile>& tiles() const { return m_tiles; }
    /// The door's cells on the room's edge, top or left first.
    std::vector<dungeon::Cell> edgeCells(const dungeon::Door& door) const;

private:
    dungeon::Cell turned(dungeon::Cell cell) const;

    dungeon::Orientation m_orientation;
    dungeon::Cell m_shift;
    dungeon::Size m_size;
    std::vector<Tile> m_tiles;
};

/// A floor drawn on a grid. A place is a walkable part of one room.
class PlainFloor {
public:
    /// A way through a doorway, from one place to another.
    struct Arc {
        int to = 0;
        int connection = 0;
    };

    PlainFloor(const dungeon::Library& library, const dungeon::Floor& floor);

    /// Overlaps, doors that do not meet and the like. With any, nothing else here may be asked.
    const Faults& faults() const { return m_faults; }

    const dungeon::Library& library() const { return m_library; }
    const dungeon::Floor& floor() const { return m_floor; }
    const dungeon::Recipe& recipe() const { return m_library.recipes[m_floor.recipe]; }
    int roomCount() const { return static_cast<int>(m_rooms.size()); }
    const dungeon::Room& templateOf(int room) const {
        return m_rolled.contains(room) ? m_rolled.at(room)
                                       : m_library.rooms[m_floor.rooms[room].room];
    }
    const dungeon::Door& doorOf(const dungeon::Connection& connection, int side) const {
        return m_rolled.contains(connection.rooms[side])
                   ? m_plainDoor
                   : templateOf(connection.rooms[side]).doors[connection.doors[side]];
    }
    const PlainRoom& room(int index) const { return m_rooms[index]; }
    const std::vector<std::string>& rows() const { return m_rows; }

    int ownerAt(dungeon::Cell cell) const { return valueAt(m_owners, cell); }
    int placeAt(dungeon::Cell cell) const { return valueAt(m_places, cell); }
    int placeCount() const { return static_cast<int>(m_placeRooms.size()); }
    int roomOfPlace(int place) const { return m_placeRooms[place]; }
    const std::vector<Arc>& arcsFrom(int place) const { return m_arcs[place]; }
    /// The rooms that a doorway joins to this one, whichever way it can be walked.
    const std::set<int>& neighbours(int room) const { return m_neighbours[room]; }
    int loops() const;

    /// For each room, the fewest doorways from the start; `noIndex` if it cannot be reached.
    std::vector<int> depths(const std::function<bool(const dungeon::Connection&)>& isOpen) const;
    std::vector<int> depths() const;

private:
    /// A doorway's cells on the edge of its room, and the way out.
    struct End {
        std::vector<dungeon::Cell> run;
        dungeon::Cell out;
    };

    End endOf(int index, int side) const;
    bool inside(dungeon::Cell cell) const;
    std::size_t slot(dungeon::Cell cell) const;
    int valueAt(const std::vector<int>& grid, dungeon::Cell cell) const {
        return inside(cell) ? grid[slot(cell)] : dungeon::noIndex;
    }
    bool isWalkable(dungeon::Cell cell) const;
    void drawRooms();
    void openDoorways();
    void openSide(int index, int side);
    void findPlaces();
    void linkPlaces();
    void findLeaks();

    // For carved floors.
    void digCorridors();
    void openRolledSide(int index, int side);
    void findNetworks();
    void followRoutes();
    void followPath(int index);
    void compareContacts();
    void inspectCorridorCell(dungeon::Cell cell, std::vector<std::set<int>>& served);

    const dungeon::Library& m_library;
    const dungeon::Floor& m_floor;
    Faults m_faults;
    std::vector<PlainRoom> m_rooms;
    std::vector<std::string> m_rows;
    std::vector<int> m_owners;
    std::vector<int> m_places;
    std::vector<int> m_placeRooms;
    std::vector<std::vector<Arc>> m_arcs;
    std::vector<std::set<int>> m_neighbours;
    std::set<std::pair<std::size_t, std::size_t>> m_crossings; ///< Cells across a doorway.
    std::map<int, dungeon::Room> m_rolled; ///< What stands for each rolled room's template.
    dungeon::Door m_plainDoor;
    std::vector<int> m_networks; ///< For each cell dug outside the rooms.
    int m_networkCount = 0;
    std::set<std::pair<std::size_t, int>> m_rolledDoorways; ///< Each cell, with its room.
    int m_joins = 0;
};

} // namespace support

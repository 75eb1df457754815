#pragma once

#include "model/disjoint_sets.h"
#include "solve/verify/inspection.h"

namespace dungeon {

/// Checks where a carved floor's rooms lie, and that its connections are what can be walked.
/// It stands in for the checks of rooms, doorways and spacing of the other methods.
class CarvedChecks {
public:
    CarvedChecks(Inspection& inspection, const CarvedMethod& method)
        : m_inspection(inspection), m_method(method) {}

    bool checkRooms();
    bool checkConnections();
    bool checkPadding();
    bool checkCorridors();

private:
    /// A dug box or a doorway. Those that share a side or a cell can be walked between.
    struct Piece {
        Box box;
        int room = noIndex; ///< Set for a doorway.
        Facing facing = Facing::North;
        int connections = 0;
    };

    const Floor& floor() const { return *m_inspection.floor; }
    bool checkSlots();
    bool checkEnd(int end);
    bool checkTouch(int connection);
    bool listPieces();
    bool keepsOffRooms(const Box& box);
    bool joinPieces();
    bool isDug(const Box& box);
    bool checkDoorway(int end);
    bool isWideEnough(Cell cell, Cell stepped, const Box& within);
    bool checkPath(int connection);
    bool checkNetworks();

    Inspection& m_inspection;
    const CarvedMethod& m_method;
    int m_pitch = 1;
    std::vector<Piece> m_pieces; ///< The floor's corridors come first.
    std::vector<int> m_pieceOfEnd;
    BoxIndex m_pieceIndex;
    DisjointSets m_networks;
    std::vector<std::pair<int, int>> m_pairs;
};

/// In place of `findPlaces` and `checkMarkers`, where the rooms are rolled.
bool findRolledPlaces(Inspection& inspection);
bool checkRolledMarkers(Inspection& inspection);

} // namespace dungeon

#pragma once

#include "solve/grow/growing_floor.h"
#include "solve/search/ear_search.h"

namespace dungeon {

/// Joins placed rooms through new ones, for loops almost never close by luck.
class Loops final : private EarRules {
public:
    Loops(GrowingFloor& floor, Pool& pool);

    /// One try at a loop of at most that many new rooms, from a room chosen at random.
    bool closeOne(int mostRooms);
    /// One try at a loop that ends in this door.
    bool closeAt(int room, const Port& port, int mostRooms);
    /// One try at a row of that many new rooms from a room to a pin that nothing leads to yet.
    bool reachPin(int from, int pin, int rooms);

    int stride() const { return std::max(1, m_pool.typicalStride()); }

private:
    void addClearExits(std::vector<Exit>& exits, int room, PortMask ports);
    void findRoomsAround(int room, int rooms);
    bool place(int rooms);
    int placeInEar(int step) override;
    void takeBackFromEar(int step, int room) override;

    GrowingFloor& m_floor;
    Search& m_search;
    Pool& m_pool;
    EarSearch m_earSearch;
    Ear m_ear;
    std::vector<int> m_around;
};

} // namespace dungeon

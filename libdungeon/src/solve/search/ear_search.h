#pragma once

#include "solve/search/search.h"

namespace dungeon {

/// A string of new rooms from one placed room to another: the shape of every loop.
struct Ear {
    struct Step {
        Pool* pool = nullptr;
        const Way* way = nullptr; ///< From the room before.
        /// For each shape, the ports through which the room before may be left. Null allows all.
        const std::vector<PortMask>* ports = nullptr;

        PortMask portsOf(const Shape& shape) const { return ports != nullptr ? (*ports)[shape.index] : shape.live; }
    };

    std::vector<Step> steps;
    std::vector<Exit> sources;
    std::vector<Exit> targets;
    const Way* closingWay = nullptr; ///< From the target to the last room.
};

/// The method's say in each room of an ear.
class EarRules {
public:
    /// Makes the search's move as room `step` of the ear, and gives its id; or rejects it.
    virtual int placeInEar(int step) = 0;
    virtual void takeBackFromEar(int step, int room) = 0;

protected:
    ~EarRules() = default;
};

/// Adds an exit for each of these ports and each passage of the way.
void addExits(std::vector<Exit>& exits, int room, const Shape& shape, Cell at, PortMask ports,
              const Way& way);

/// Adds a doorway to the move, if its room stands where it answers one of the exits.
bool joinIfMet(Search& search, std::span<const Exit> exits, const Way& way);

/// Places an ear by a short random depth-first search that is pulled toward its far end. The last
/// room is not left to luck: it is looked up among those that span the remaining distance.
class EarSearch {
public:
    explicit EarSearch(Search& search) : m_search(search) {}

    /// Either places every room, or leaves the layout as it was after about `steps` steps.
    bool place(const Ear& ear, EarRules& rules, std::int64_t steps);

private:
    struct Level {
        std::vector<Exit> exits;
        int room = noIndex;
        int triesLeft = 0;
        int easyReach = 0;    ///< How far from the target this room may be with no pull on it.
        int longestReach = 0; ///< How far it can be at all.
    };
    struct Closure {
        const Crossings::Ports* ports = nullptr;
        const Exit* from = nullptr;
        const Exit* to = nullptr;
    };

    void measureReach();
    bool enter(int step);
    bool propose(int step);
    bool canClose(const Answer& answer, Cell at);
    bool close(std::span<const Exit> exits);
    Closure takeClosure();
    int distanceToTargets(const Box& box) const;

    template <class Visit>
    bool anyClosure(std::span<const Exit> exits, Visit visit);

    Search& m_search;
    const Ear* m_ear = nullptr;
    EarRules* m_rules = nullptr;
    std::vector<Level> m_levels;
    std::vector<Exit> m_probe;
    std::vector<Closure> m_closures;
};

} // namespace dungeon

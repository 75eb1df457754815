#pragma once

#include "solve/search/exits.h"

namespace dungeon {

/// A string of new rooms between two placed ones: the shape of every loop. It grows from either
/// end, and its last room joins the two.
struct Ear {
    struct End {
        std::vector<Exit> exits;
        const Way* way = nullptr;
    };
    struct Step {
        Pool* pool = nullptr;
        int end = 0;                 ///< The one that this room extends. The last room's is 0.
        const Way* onward = nullptr; ///< To the next room on that side; none for the last.
        /// For each shape, the ports through which that way may leave. Null allows all.
        const std::vector<PortMask>* ports = nullptr;
    };

    std::array<End, 2> ends;
    std::vector<Step> steps;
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

/// Places an ear by a short random depth-first search in which each end is pulled toward the other.
/// The last room is not left to luck: it is looked up among those that span what remains.
class EarSearch {
public:
    explicit EarSearch(Search& search) : m_search(search) {}

    /// Either places every room, or leaves the layout as it was after about `steps` steps.
    bool place(const Ear& ear, EarRules& rules, std::int64_t steps);

private:
    struct Level {
        std::array<const Ear::End*, 2> ends{}; ///< Before this level's room.
        Ear::End onward;                       ///< From this level's room.
        int room = noIndex;
        int triesLeft = 0;
        int easyReach = 0;    ///< How far from the other end its room may be with no pull on it.
        int longestReach = 0; ///< How far it can be at all.
    };

    void measureReach();
    bool propose(int step);
    bool canClose(int step, const Candidate& candidate);
    bool openOnward(int step);
    bool close(const Ear::End& first, const Ear::End& second);
    bool tryClosure(const Exit& from, const Crossings::Ports& ports, const Exit& to);
    const Crossings::Ports& takeClosure();

    Search& m_search;
    const Ear* m_ear = nullptr;
    EarRules* m_rules = nullptr;
    std::vector<Level> m_levels;
    std::vector<Exit> m_probe;
    std::vector<const Crossings::Ports*> m_closures;
};

} // namespace dungeon

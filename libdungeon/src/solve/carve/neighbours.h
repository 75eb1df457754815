#pragma once

#include "solve/carve/site.h"

namespace dungeon::carve {

/// For each room, the few that lie nearest, and those that it is among the nearest of.
class Neighbours {
public:
    struct Near {
        int distance = 0;
        int room = noIndex;

        friend auto operator<=>(const Near&, const Near&) = default;
    };

    explicit Neighbours(Site& site) : m_site(site) {}

    /// To be called once the rooms are placed.
    void find();
    std::span<const Near> of(int room) const { return m_lists[room]; }
    /// Makes them neighbours. False if they are already.
    bool introduce(int first, int second);

    /// About how long a corridor between the two would be, with a little more for a bend.
    static int distance(const Box& a, const Box& b) {
        const Box steps = stepsBetween(a, b);
        const bool isInLine = Count{steps.left, steps.right}.contains(0) ||
                              Count{steps.top, steps.bottom}.contains(0);
        return distanceBetween(a, b) + (isInLine ? 0 : 3);
    }

private:
    Site& m_site;
    std::vector<std::vector<Near>> m_lists;
};

} // namespace dungeon::carve

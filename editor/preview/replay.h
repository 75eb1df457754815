#pragma once

#include "preview/cell_raster.h"

#include <dungeon/solve.h>

namespace dungeon::editor {

/// The solver's tries for one seed, arranged so that any moment of the search can be shown at once.
class Replay {
public:
    /// Solves the seed again, with its tries recorded.
    Replay(Plan plan, Seed seed, const std::atomic<bool>& cancelled);
    Replay(const Replay&) = delete;
    Replay& operator=(const Replay&) = delete;

    const Library& library() const { return m_plan.library(); }
    const Trace& trace() const { return m_trace; }
    const std::optional<Failure>& failure() const { return m_failure; }
    int steps() const { return static_cast<int>(m_trace.tries.size()); }
    const Try& at(int step) const { return m_trace.tries[step]; }
    /// Null for a try with no room.
    const Sprite* sprite(int step) const { return m_sprites[step]; }
    /// The map of a carved floor, if its recipe gives one.
    Box map() const { return m_map; }
    /// Those of a carved floor, which are dug after the last try.
    const std::vector<Box>& corridors() const { return m_corridors; }
    /// Around the map, the corridors, and every room that was ever kept.
    Box bounds() const { return m_bounds; }

    /// The tries whose rooms stand after that step.
    std::vector<int> standing(int step) const;
    /// The nearest step past this one, going by 1 or -1, that kept no room; `noIndex` if none.
    int nextSetback(int step, int direction) const;

private:
    struct Stay {
        int kept = 0;
        int removed = unlimited;
    };

    Plan m_plan;
    Trace m_trace;
    std::optional<Failure> m_failure;
    SpriteSheet m_sheet;
    std::vector<const Sprite*> m_sprites;
    std::vector<Stay> m_stays; ///< In the order of `kept`.
    std::vector<Box> m_corridors;
    Box m_map;
    Box m_bounds;
};

} // namespace dungeon::editor

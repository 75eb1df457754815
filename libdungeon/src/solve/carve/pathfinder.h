#pragma once

#include "solve/carve/chamber.h"

#include <utility>

namespace dungeon::carve {

/// Finds the cheapest line through a window of the map, from any source to any target (A*).
class Pathfinder {
public:
    /// Where a line may begin or end, and the way that it must run there to need no turn.
    struct End {
        Cell cell;
        std::optional<Facing> heading;
        int cost = 0;
        int tag = 0;
    };
    struct Costs {
        int turn = 0;
        int guess = stepCost;         ///< For each step left. More is quicker, and less exact.
        std::uint64_t ruggedness = 0; ///< If not 0, the seed of hard patches that bend the line.
    };
    struct Line {
        int source = 0; ///< The tag of each end.
        int target = 0;
    };

    static constexpr int stepCost = 4;

    void begin(const Box& window);
    void block(const Box& box);
    /// Makes these cells dearer, though no more so for being named twice.
    void discourage(const Box& box, int toll);
    bool isOpen(Cell cell) const {
        return m_window.contains(cell) && m_cells[indexOf(cell)].toll != blocked;
    }

    std::optional<Line> find(std::span<const End> sources, std::span<const End> targets,
                             const Costs& costs, std::vector<Cell>& corners);
    /// Cells looked at since this was last asked.
    std::int64_t takeWork() { return std::exchange(m_work, 0); }

private:
    static constexpr std::uint8_t blocked = 255;

    struct State {
        std::uint8_t toll = 0;
        Facing heading : 2;
        bool isSource : 1;
        bool isTarget : 1;
        bool isDone : 1;
    };

    /// The window has a blocked cell all round, so that no step needs a test of bounds.
    int indexOf(Cell cell) const {
        return (cell.y - m_window.top + 1) * m_stride + cell.x - m_window.left + 1;
    }
    Cell cellAt(int index) const {
        return {index % m_stride - 1 + m_window.left, index / m_stride - 1 + m_window.top};
    }
    template <class Change>
    void paint(const Box& box, Change change);
    bool reach(Cell cell, Facing heading, int cost, const Costs& costs);
    void expand(int index, const Costs& costs);
    Cell retrace(Cell last, std::vector<Cell>& corners) const;

    Box m_window;
    Box m_aim;
    int m_stride = 0;
    std::vector<State> m_cells;
    std::vector<int> m_costs;
    /// A heap of estimates, each with its cell. No two are equal, so every library pops alike.
    std::vector<std::uint64_t> m_queue;
    std::int64_t m_work = 0;
};

} // namespace dungeon::carve

#include "solve/carve/pathfinder.h"

#include "solve/search/random.h"

namespace dungeon::carve {
namespace {

/// Hard patches are two cells square, and rows of them are staggered, so no lane is clear for long.
int hardness(Cell cell, std::uint64_t seed) {
    const auto row = static_cast<std::uint32_t>(cell.y) / 2;
    const auto column = (static_cast<std::uint32_t>(cell.x) + row % 2) / 2;
    const std::uint64_t bits = scramble(seed + (std::uint64_t{row} << 32U) + column);
    return bits % 8 < 3 ? 8 * Pathfinder::stepCost : static_cast<int>((bits >> 8U) % 3);
}

} // namespace

template <class Change>
void Pathfinder::paint(const Box& box, Change change) {
    const Box part = common(box, m_window);
    for (int y = part.top; y <= part.bottom && !part.empty(); ++y) {
        std::for_each_n(m_cells.begin() + indexOf({part.left, y}), part.size().width, change);
    }
}

void Pathfinder::begin(const Box& window) {
    m_window = window;
    m_stride = window.size().width + 2;
    const auto cells = static_cast<std::size_t>(window.grown(1).size().area());
    m_cells.assign(cells, State{.toll = blocked});
    m_costs.assign(cells, unlimited);
    paint(window, [](State& state) { state.toll = 0; });
    m_work += static_cast<std::int64_t>(cells / 32);
}

void Pathfinder::block(const Box& box) {
    paint(box, [](State& state) { state.toll = blocked; });
}

void Pathfinder::discourage(const Box& box, int toll) {
    paint(box, [&](State& state) {
        state.toll = std::max(state.toll, static_cast<std::uint8_t>(toll));
    });
}

bool Pathfinder::reach(Cell cell, Facing heading, int cost, const Costs& costs) {
    const int index = indexOf(cell);
    State& state = m_cells[index];
    if (state.toll == blocked || state.isDone) {
        return false;
    }
    cost += state.toll + (costs.ruggedness != 0 ? hardness(cell, costs.ruggedness) : 0);
    if (cost >= m_costs[index]) {
        return false;
    }
    m_costs[index] = cost;
    state.heading = heading;
    state.isSource = false;
    const int estimate = cost + costs.guess * distanceBetween(Box::between(cell, cell), m_aim);
    m_queue.push_back((static_cast<std::uint64_t>(estimate) << 32U) |
                      static_cast<std::uint32_t>(index));
    std::ranges::push_heap(m_queue, std::greater{});
    return true;
}

void Pathfinder::expand(int index, const Costs& costs) {
    const Cell cell = cellAt(index);
    const Facing heading = m_cells[index].heading;
    const int onward = m_costs[index] + stepCost;
    for (const Facing facing : allFacings) {
        const Cell next = cell + step(facing);
        const int cost = onward + (facing == heading ? 0 : costs.turn);
        // Most cells have been reached as cheaply already, and this spares the call.
        if (cost < m_costs[indexOf(next)]) {
            reach(next, facing, cost, costs);
        }
    }
    ++m_work;
}

/// Gives the first cell.
Cell Pathfinder::retrace(Cell last, std::vector<Cell>& corners) const {
    corners.assign(1, last);
    Cell cell = last;
    while (!m_cells[indexOf(cell)].isSource) {
        const Facing heading = m_cells[indexOf(cell)].heading;
        cell = cell - step(heading);
        if (const State& state = m_cells[indexOf(cell)];
            state.isSource || state.heading != heading) {
            corners.push_back(cell);
        }
    }
    std::ranges::reverse(corners);
    return cell;
}

std::optional<Pathfinder::Line> Pathfinder::find(std::span<const End> sources,
                                                 std::span<const End> targets, const Costs& costs,
                                                 std::vector<Cell>& corners) {
    m_aim = {};
    for (const End& target : targets) {
        m_cells[indexOf(target.cell)].isTarget = true;
        m_aim = m_aim.united(Box::between(target.cell, target.cell));
    }
    m_queue.clear();
    for (const End& source : targets.empty() ? sources.first(0) : sources) {
        if (reach(source.cell, *source.heading, source.cost, costs)) {
            m_cells[indexOf(source.cell)].isSource = true;
        }
    }
    const End* best = nullptr;
    int bestCost = unlimited;
    while (!m_queue.empty() && std::cmp_less(m_queue.front() >> 32U, bestCost)) {
        std::ranges::pop_heap(m_queue, std::greater{});
        const auto index = static_cast<int>(m_queue.back() & 0xffff'ffffU);
        m_queue.pop_back();
        State& state = m_cells[index];
        if (state.isDone) {
            continue;
        }
        state.isDone = true;
        for (const End& target : state.isTarget ? targets : targets.first(0)) {
            const bool turns = target.heading && *target.heading != state.heading;
            const int cost = m_costs[index] + target.cost + (turns ? costs.turn : 0);
            if (indexOf(target.cell) == index && cost < bestCost) {
                best = &target;
                bestCost = cost;
            }
        }
        expand(index, costs);
    }
    if (best == nullptr) {
        return std::nullopt;
    }
    const Cell first = retrace(best->cell, corners);
    const auto source = std::ranges::find_if(sources, [&](const End& end) {
        return end.cell == first && end.heading == m_cells[indexOf(first)].heading;
    });
    return Line{source->tag, best->tag};
}

} // namespace dungeon::carve

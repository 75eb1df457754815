#pragma once

#include <dungeon/cell.h>

#include <span>
#include <type_traits>
#include <utility>
#include <vector>

namespace dungeon::importing {

inline Box within(const Box& box, const Box& limit) {
    return {std::max(box.left, limit.left), std::max(box.top, limit.top),
            std::min(box.right, limit.right), std::min(box.bottom, limit.bottom)};
}

/// A value for each cell of a box. Beyond the box, every cell has the default value.
template <class Value>
class CellMap {
public:
    CellMap() = default;
    explicit CellMap(const Box& box)
        : m_box(box), m_width(box.empty() ? 0 : box.size().width),
          m_height(box.empty() ? 0 : box.size().height), m_values(m_width * m_height) {}

    const Box& box() const { return m_box; }
    Value operator[](Cell cell) const {
        return has(cell) ? Value(m_values[indexOf(cell)]) : Value{};
    }
    void set(Cell cell, Value value) {
        if (has(cell)) {
            m_values[indexOf(cell)] = Stored(value);
        }
    }
    void fill(const Box& cells, Value value) {
        within(cells, m_box).forEachCell([&](Cell cell) {
            m_values[indexOf(cell)] = Stored(value);
        });
    }
    int count(Value value) const {
        return static_cast<int>(std::ranges::count(m_values, Stored(value)));
    }

    /// The box around the cells that do not have the default value.
    Box used() const {
        const auto isSet = [](const Stored& value) { return value != Stored{}; };
        Box around;
        for (int y = m_box.top; y <= m_box.bottom; ++y) {
            const std::span row = std::span(m_values).subspan(indexOf({m_box.left, y}), m_width);
            if (const auto first = std::ranges::find_if(row, isSet); first != row.end()) {
                const auto last = std::ranges::find_last_if(row, isSet).begin();
                around = around.united({m_box.left + static_cast<int>(first - row.begin()), y,
                                        m_box.left + static_cast<int>(last - row.begin()), y});
            }
        }
        return around;
    }

private:
    /// A vector packs bools into bits, which is slow. A char would do, but a store to one may
    /// change anything, so the compiler would read the box again after each.
    enum class Flag : std::uint8_t {};
    using Stored = std::conditional_t<std::is_same_v<Value, bool>, Flag, Value>;

    bool has(Cell cell) const {
        return static_cast<unsigned>(cell.x - m_box.left) < m_width &&
               static_cast<unsigned>(cell.y - m_box.top) < m_height;
    }
    std::size_t indexOf(Cell cell) const {
        return (cell.y - m_box.top) * m_width + (cell.x - m_box.left);
    }

    Box m_box;
    std::size_t m_width = 0;
    std::size_t m_height = 0;
    std::vector<Stored> m_values;
};

using Mask = CellMap<bool>;
using Patch = std::vector<Cell>;

/// The cells of the box that pass the test, in patches that are joined side to side.
template <class Test>
std::vector<Patch> patchesOf(const Box& box, Test test) {
    Mask waiting(box);
    box.forEachCell([&](Cell cell) { waiting.set(cell, test(cell)); });
    std::vector<Patch> patches;
    std::vector<Cell> seeds;
    // A row at a time: each run leaves one seed for each run that it touches.
    const auto takeRun = [&](Cell seed, Patch& patch) {
        Box run = Box::between(seed, seed);
        while (waiting[{run.left - 1, seed.y}]) {
            --run.left;
        }
        while (waiting[{run.right + 1, seed.y}]) {
            ++run.right;
        }
        waiting.fill(run, false);
        run.forEachCell([&](Cell cell) { patch.push_back(cell); });
        for (const int y : {seed.y - 1, seed.y + 1}) {
            bool wasWaiting = false;
            for (Cell cell{run.left, y}; cell.x <= run.right; ++cell.x) {
                if (!std::exchange(wasWaiting, waiting[cell]) && wasWaiting) {
                    seeds.push_back(cell);
                }
            }
        }
    };
    box.forEachCell([&](Cell first) {
        if (!waiting[first]) {
            return;
        }
        Patch& patch = patches.emplace_back();
        for (seeds = {first}; !seeds.empty();) {
            const Cell seed = seeds.back();
            seeds.pop_back();
            if (waiting[seed]) {
                takeRun(seed, patch);
            }
        }
    });
    return patches;
}

inline Box boxOf(const Patch& patch) {
    Box box;
    for (const Cell cell : patch) {
        box = box.united(Box::between(cell, cell));
    }
    return box;
}

inline int lengthAlong(const Box& box, Facing facing) {
    return alongWall(facing).x != 0 ? box.size().width : box.size().height;
}

} // namespace dungeon::importing

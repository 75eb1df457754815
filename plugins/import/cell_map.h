#pragma once

#include <dungeon/cell.h>

#include <vector>

namespace dungeon::importing {

/// A value for each cell of a box. Beyond the box, every cell has the default value.
template <class Value>
class CellMap {
public:
    CellMap() = default;
    explicit CellMap(const Box& box)
        : m_box(box), m_values(box.empty() ? 0 : box.size().width * box.size().height) {}

    const Box& box() const { return m_box; }
    Value operator[](Cell cell) const {
        return m_box.contains(cell) ? m_values[indexOf(cell)] : Value{};
    }
    void set(Cell cell, Value value) {
        if (m_box.contains(cell)) {
            m_values[indexOf(cell)] = value;
        }
    }
    int count(Value value) const { return static_cast<int>(std::ranges::count(m_values, value)); }

    /// The box around the cells that do not have the default value.
    Box used() const {
        Box around;
        m_box.forEachCell([&](Cell cell) {
            if ((*this)[cell] != Value{}) {
                around = around.united(Box::between(cell, cell));
            }
        });
        return around;
    }

private:
    int indexOf(Cell cell) const {
        return (cell.y - m_box.top) * m_box.size().width + cell.x - m_box.left;
    }

    Box m_box;
    std::vector<Value> m_values;
};

using Mask = CellMap<bool>;
using Patch = std::vector<Cell>;

/// The cells of the box that pass the test, in patches that are joined side to side.
template <class Test>
std::vector<Patch> patchesOf(const Box& box, Test test) {
    std::vector<Patch> patches;
    Mask seen(box);
    const auto take = [&](Cell cell) {
        if (seen[cell] || !box.contains(cell) || !test(cell)) {
            return false;
        }
        seen.set(cell, true);
        return true;
    };
    box.forEachCell([&](Cell first) {
        if (!take(first)) {
            return;
        }
        Patch& patch = patches.emplace_back(1, first);
        for (std::size_t index = 0; index < patch.size(); ++index) {
            for (const Facing facing : allFacings) {
                if (const Cell next = patch[index] + step(facing); take(next)) {
                    patch.push_back(next);
                }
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

inline Box within(const Box& box, const Box& limit) {
    return {std::max(box.left, limit.left), std::max(box.top, limit.top),
            std::min(box.right, limit.right), std::min(box.bottom, limit.bottom)};
}

inline int lengthAlong(const Box& box, Facing facing) {
    return alongWall(facing).x != 0 ? box.size().width : box.size().height;
}

} // namespace dungeon::importing

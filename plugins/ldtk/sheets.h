#pragma once

#include <dungeon/cell.h>

#include <QHash>
#include <QPoint>

#include <vector>

namespace dungeon::plugins::ldtk {

/// Rounds down, also below zero.
inline int cellOf(int pixel, int grid) {
    return pixel / grid - (pixel % grid < 0 ? 1 : 0);
}

/// Deals tiles that cannot share a layer onto few layers, each of one `Kind`, so that whatever
/// overlaps keeps its order.
template <class Kind>
class Sheets {
public:
    /// The index of the sheet for the next tile. A new sheet goes on top of the others.
    int place(const Kind& kind, const Box& cells) {
        int lowest = 0;
        if (!m_top.empty()) {
            cells.forEachCell(
                [&](Cell cell) { lowest = std::max(lowest, m_top.value({cell.x, cell.y})); });
        }
        const auto found = std::find(m_kinds.begin() + lowest, m_kinds.end(), kind);
        const auto sheet = static_cast<int>(found - m_kinds.begin());
        if (found == m_kinds.end()) {
            m_kinds.push_back(kind);
        }
        if (sheet > 0) {
            cells.forEachCell([&](Cell cell) { m_top[{cell.x, cell.y}] = sheet; });
        }
        return sheet;
    }

private:
    std::vector<Kind> m_kinds;
    QHash<QPoint, int> m_top;
};

} // namespace dungeon::plugins::ldtk

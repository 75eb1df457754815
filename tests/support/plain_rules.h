#pragma once

#include <dungeon/library.h>

/// The rules of the grid and of doors, written apart from libdungeon's.
namespace support {

inline constexpr std::array<dungeon::Cell, 4> compass{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

inline dungeon::Cell outward(dungeon::Facing facing) {
    return compass[static_cast<std::size_t>(facing)];
}

inline std::vector<dungeon::Cell> wallRun(dungeon::Cell first, dungeon::Facing facing, int length) {
    const dungeon::Cell along = outward(facing).x == 0 ? dungeon::Cell{1, 0} : dungeon::Cell{0, 1};
    std::vector<dungeon::Cell> cells;
    cells.reserve(length);
    for (int index = 0; index < length; ++index) {
        cells.push_back(first + along * index);
    }
    return cells;
}

inline bool typesJoin(const dungeon::Library& library, const std::string& a, const std::string& b) {
    bool listed = false;
    for (const auto& [first, second] : library.joins) {
        if ((first == a && second == b) || (first == b && second == a)) {
            return true;
        }
        listed = listed || first == a || second == a;
    }
    return !listed && a == b;
}

inline bool flowsJoin(dungeon::Flow a, dungeon::Flow b) {
    return (a == dungeon::Flow::Both && b == dungeon::Flow::Both) ||
           (a == dungeon::Flow::Out && b == dungeon::Flow::In) ||
           (a == dungeon::Flow::In && b == dungeon::Flow::Out);
}

inline std::string spot(dungeon::Cell cell) {
    return std::to_string(cell.x) + ", " + std::to_string(cell.y);
}

} // namespace support

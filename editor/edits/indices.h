#pragma once

#include <numeric>
#include <vector>

namespace dungeon::editor {

inline std::vector<int> indicesFrom(std::size_t first, std::size_t count) {
    std::vector<int> indices(count);
    std::ranges::iota(indices, static_cast<int>(first));
    return indices;
}

} // namespace dungeon::editor

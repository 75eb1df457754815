#include "solve/search/random.h"

#include <numeric>

namespace dungeon {

WeightedDraw::WeightedDraw(std::span<const std::uint32_t> weights) : m_columns(weights.size()) {
    const std::uint64_t full = std::accumulate(weights.begin(), weights.end(), std::uint64_t{0});
    std::vector<std::uint64_t> amounts;
    std::vector<int> under;
    std::vector<int> over;
    for (int index = 0; index < std::ssize(weights); ++index) {
        amounts.push_back(weights[index] * std::uint64_t{weights.size()});
        (amounts.back() < full ? under : over).push_back(index);
    }
    while (!under.empty() && !over.empty()) {
        const int low = under.back();
        const int high = over.back();
        under.pop_back();
        m_columns[low] = {static_cast<std::uint32_t>((amounts[low] << 24U) / full), high};
        amounts[high] -= full - amounts[low];
        if (amounts[high] < full) {
            over.pop_back();
            under.push_back(high);
        }
    }
}

} // namespace dungeon

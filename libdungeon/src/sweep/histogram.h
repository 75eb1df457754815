#pragma once

#include <dungeon/sweep.h>

namespace dungeon {

/// Counts how often each value comes, and keeps the lowest seed that gave it.
class Histogram {
public:
    void add(int value, Seed seed) { add(value, {1, seed}); }
    void merge(const Histogram& other);
    Spread spread(Measure measure) const;

private:
    struct Bin {
        std::int64_t floors = 0;
        Seed seed = std::numeric_limits<Seed>::max();
    };

    /// A larger value comes from a floor so slow that a tree's cost does not show.
    static constexpr int smallValues = 4096;

    void add(int value, Bin more) {
        Bin& bin = value < std::ssize(m_small) ? m_small[value] : newBin(value);
        bin.floors += more.floors;
        bin.seed = std::min(bin.seed, more.seed);
    }
    Bin& newBin(int value);
    std::vector<std::pair<int, Bin>> filledBins() const;

    std::vector<Bin> m_small;
    std::map<int, Bin> m_large;
};

} // namespace dungeon

#include "sweep/histogram.h"

namespace dungeon {

Histogram::Bin& Histogram::newBin(int value) {
    if (value >= smallValues) {
        return m_large[value];
    }
    m_small.resize(value + 1);
    return m_small.back();
}

std::vector<std::pair<int, Histogram::Bin>> Histogram::filledBins() const {
    std::vector<std::pair<int, Bin>> bins;
    for (int value = 0; value < std::ssize(m_small); ++value) {
        if (m_small[value].floors > 0) {
            bins.emplace_back(value, m_small[value]);
        }
    }
    bins.insert(bins.end(), m_large.begin(), m_large.end());
    return bins;
}

void Histogram::merge(const Histogram& other) {
    for (const auto& [value, bin] : other.filledBins()) {
        add(value, bin);
    }
}

Spread Histogram::spread(Measure measure) const {
    Spread spread{.measure = measure};
    const auto bins = filledBins();
    if (bins.empty()) {
        return spread;
    }
    spread.min = bins.front().first;
    spread.max = bins.back().first;
    const int width = (spread.max - spread.min) / Spread::mostBars + 1;
    for (std::int64_t low = spread.min; low <= spread.max; low += width) {
        const auto high = std::min<std::int64_t>(low + width - 1, unlimited);
        spread.bars.push_back({{static_cast<int>(low), static_cast<int>(high)}});
    }
    std::int64_t floors = 0;
    std::int64_t sum = 0;
    for (const auto& [value, bin] : bins) {
        Bar& bar = spread.bars[(value - spread.min) / width];
        bar.seed = bar.floors == 0 ? bin.seed : std::min(bar.seed, bin.seed);
        bar.floors += bin.floors;
        floors += bin.floors;
        sum += bin.floors * value;
    }
    spread.mean = static_cast<double>(sum) / static_cast<double>(floors);
    std::int64_t below = 0;
    for (const auto& [value, bin] : bins) {
        spread.median = 2 * below < floors ? value : spread.median;
        below += bin.floors;
    }
    return spread;
}

} // namespace dungeon

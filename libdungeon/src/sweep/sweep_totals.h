#pragma once

#include "sweep/histogram.h"

namespace dungeon {

/// What one thread has seen of a sweep. Totals merge to the same report in any order.
class SweepTotals {
public:
    SweepTotals(const Plan& plan, std::span<const Condition> where);

    void add(const Floor& floor, Seed seed, std::int64_t steps, std::int64_t microseconds);
    /// Seeds must come in ascending order.
    void add(const Failure& failure, Seed seed);
    void add(const Effort& effort) { m_effort += effort; }
    /// To be called after the last seed, on the same thread.
    void finish();
    void merge(const SweepTotals& other);
    SweepReport report() const;

private:
    struct Links {
        int loops = 0;
        int deadEnds = 0;
    };

    Links countLinks(const Floor& floor);
    void reportUsage(SweepReport& report) const;

    const Plan* m_plan;
    std::span<const Condition> m_where;
    std::array<Histogram, allMeasures.size()> m_histograms;
    std::vector<std::uint64_t> m_hashes;
    std::vector<std::int64_t> m_placed;
    std::vector<int> m_firstDoor; ///< For each template, where its doors start in `m_joined`.
    std::vector<std::uint8_t> m_joined;
    std::map<std::string, FailureGroup> m_failures;
    std::vector<Seed> m_matching;
    Effort m_effort;

    // Kept between floors only for their memory.
    std::vector<int> m_neighbours;
    std::vector<int> m_latestLink;
    std::vector<std::pair<int, int>> m_links;
};

} // namespace dungeon

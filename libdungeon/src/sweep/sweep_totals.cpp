#include "sweep/sweep_totals.h"

#include "model/carved_map.h"
#include "model/scramble.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <numeric>

namespace dungeon {
namespace {

std::uint64_t hashOf(const PlacedRoom& room) {
    const int pose = room.orientation.turn + (room.orientation.mirror ? 1 : 0);
    constexpr int poses = 512;
    return scrambled(packed(room.at.x, room.at.y),
                     room.isRolled() ? packed(room.size.width, room.size.height)
                                     : packed(room.room * poses + pose, room.node));
}

/// The same from either side.
std::uint64_t hashOf(const Connection& doorway) {
    const Cell between = doorway.at * 2 + step(doorway.facing);
    return scrambled(packed(between.x, between.y), packed(-doorway.width, doorway.lock));
}

int clamped(std::int64_t value) {
    return static_cast<int>(std::min<std::int64_t>(value, unlimited));
}

template <class Value>
void mergeSorted(std::vector<Value>& into, const std::vector<Value>& more) {
    const auto middle = into.insert(into.end(), more.begin(), more.end());
    std::inplace_merge(into.begin(), middle, into.end());
}

} // namespace

SweepTotals::SweepTotals(const Plan& plan, std::span<const Condition> where)
    : m_plan(&plan), m_where(where), m_placed(plan.library().rooms.size()) {
    int doors = 0;
    for (const Room& room : plan.library().rooms) {
        m_firstDoor.push_back(doors);
        doors += static_cast<int>(room.doors.size());
    }
    m_joined.resize(doors);
}

SweepTotals::Links SweepTotals::countLinks(const Floor& floor) {
    const int rooms = static_cast<int>(floor.rooms.size());
    m_neighbours.assign(rooms, 0);
    int pairs = 0;
    const auto count = [&](int first, int second) {
        ++pairs;
        ++m_neighbours[first];
        ++m_neighbours[second];
    };
    if (std::ssize(floor.connections) < rooms) {
        for (const Connection& connection : floor.connections) {
            count(connection.rooms[0], connection.rooms[1]);
        }
    } else {
        // Two rooms may share several doorways. Each room chains its links to earlier rooms.
        m_latestLink.assign(rooms, noIndex);
        m_links.clear();
        for (const Connection& connection : floor.connections) {
            const auto [earlier, later] = std::minmax(connection.rooms[0], connection.rooms[1]);
            int link = m_latestLink[later];
            while (link != noIndex && m_links[link].first != earlier) {
                link = m_links[link].second;
            }
            if (link == noIndex) {
                m_links.emplace_back(earlier, m_latestLink[later]);
                m_latestLink[later] = pairs;
                count(earlier, later);
            }
        }
    }
    return {floor.routes.empty() ? std::max(pairs - rooms + 1, 0) : countCarvedLoops(floor),
            static_cast<int>(std::ranges::count(m_neighbours, 1))};
}

void SweepTotals::add(const Floor& floor, Seed seed, std::int64_t steps,
                      std::int64_t microseconds) {
    // A sum, so that the order in which rooms were placed makes no difference, the start apart.
    std::uint64_t hash = hashOf(floor.rooms.front());
    int depth = 0;
    for (const PlacedRoom& room : floor.rooms) {
        hash += hashOf(room);
        depth = std::max(depth, room.depth);
        if (!room.isRolled()) {
            ++m_placed[room.room];
        }
    }
    for (const Connection& connection : floor.connections) {
        hash += hashOf(connection);
        for (const int side : {0, 1}) {
            if (const int room = floor.rooms[connection.rooms[side]].room; room != noIndex) {
                m_joined[m_firstDoor[room] + connection.doors[side]] = 1;
            }
        }
    }
    m_hashes.push_back(hash);

    const Links links = countLinks(floor);
    const std::array<int, allMeasures.size()> values{static_cast<int>(floor.rooms.size()),
                                                     floor.size.width,
                                                     floor.size.height,
                                                     depth,
                                                     floor.rooms[floor.goal].depth + 1,
                                                     links.loops,
                                                     links.deadEnds,
                                                     clamped(steps),
                                                     clamped(microseconds)};
    for (std::size_t measure = 0; measure < values.size(); ++measure) {
        m_histograms[measure].add(values[measure], seed);
    }
    const auto holds = [&](const Condition& condition) {
        return condition.range.contains(values[static_cast<std::size_t>(condition.measure)]);
    };
    if (!m_where.empty() && std::ranges::all_of(m_where, holds)) {
        m_matching.push_back(seed);
    }
}

void SweepTotals::add(const Failure& failure, Seed seed) {
    const std::string& cause = failure.cause.empty() ? failure.reason : failure.cause;
    FailureGroup& group = m_failures[cause];
    if (group.seeds.empty()) {
        group = {failure.kind, cause, failure.message()};
    }
    group.seeds.push_back(seed);
}

void SweepTotals::finish() {
    boost::sort::pdqsort(m_hashes.begin(), m_hashes.end());
}

void SweepTotals::merge(const SweepTotals& other) {
    for (std::size_t measure = 0; measure < m_histograms.size(); ++measure) {
        m_histograms[measure].merge(other.m_histograms[measure]);
    }
    m_effort += other.m_effort;
    mergeSorted(m_hashes, other.m_hashes);
    mergeSorted(m_matching, other.m_matching);
    std::ranges::transform(m_placed, other.m_placed, m_placed.begin(), std::plus{});
    std::ranges::transform(m_joined, other.m_joined, m_joined.begin(), std::ranges::max);
    for (const auto& [cause, theirs] : other.m_failures) {
        FailureGroup& ours = m_failures[cause];
        if (ours.seeds.empty() || theirs.seeds.front() < ours.seeds.front()) {
            ours.kind = theirs.kind;
            ours.cause = cause;
            ours.example = theirs.example;
        }
        mergeSorted(ours.seeds, theirs.seeds);
    }
}

void SweepTotals::reportUsage(SweepReport& report) const {
    const Library& library = m_plan->library();
    const RecipeRooms rooms(library, library.recipes[m_plan->recipe()]);
    const auto placed = std::reduce(m_placed.begin(), m_placed.end());
    double weights = 0;
    for (const int room : rooms.all) {
        weights += rooms.weights[room];
    }
    for (const int room : rooms.all) {
        const auto times = m_placed[room];
        const double share =
            times == 0 ? 0 : static_cast<double>(times) / static_cast<double>(placed);
        report.usage.push_back({room, times, share, rooms.weights[room] / weights});
        if (times == 0) {
            report.neverPlaced.push_back(room);
            continue;
        }
        for (int door = 0; door < std::ssize(library.rooms[room].doors); ++door) {
            if (m_joined[m_firstDoor[room] + door] == 0) {
                report.neverJoined.push_back({room, door});
            }
        }
    }
}

SweepReport SweepTotals::report() const {
    SweepReport report;
    report.succeeded = std::ssize(m_hashes);
    report.seeds = report.succeeded;
    for (std::size_t index = 0; index < m_hashes.size(); ++index) {
        report.distinct += index == 0 || m_hashes[index] != m_hashes[index - 1] ? 1 : 0;
    }
    for (std::size_t measure = 0; measure < m_histograms.size(); ++measure) {
        report.spreads[measure] = m_histograms[measure].spread(allMeasures[measure]);
    }
    reportUsage(report);
    for (const auto& [cause, group] : m_failures) {
        report.seeds += std::ssize(group.seeds);
        report.failures.push_back(group);
    }
    std::ranges::stable_sort(report.failures, std::greater{},
                             [](const FailureGroup& group) { return group.seeds.size(); });
    report.matching = m_matching;
    report.effort = m_effort;
    return report;
}

std::vector<Seed> SweepReport::failedSeeds() const {
    std::vector<Seed> failed;
    for (const FailureGroup& group : failures) {
        mergeSorted(failed, group.seeds);
    }
    return failed;
}

} // namespace dungeon

#include <dungeon/sweep.h>

#include "sweep/sweep_totals.h"

#include <dungeon/wording.h>

#include <chrono>
#include <future>
#include <stdexcept>
#include <thread>

namespace dungeon {
namespace {

using SweepClock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds progressInterval{50};
constexpr std::int64_t mostJobs = 256;

/// Hands out the seeds in ascending batches: long enough that threads seldom meet, and short
/// enough that they end together.
class SeedQueue {
public:
    SeedQueue(const SweepOptions& options, std::int64_t jobs)
        : m_next(options.first), m_end(options.last + 1),
          m_batch(std::clamp<Seed>((m_end - options.first) / (jobs * 256), 1, 256)) {}

    /// The first seed and the one past the last; empty when none are left.
    std::pair<Seed, Seed> take() {
        const Seed first = std::min(m_next.fetch_add(m_batch, std::memory_order_relaxed), m_end);
        return {first, std::min(first + m_batch, m_end)};
    }
    void finished(Seed seeds) { m_done.fetch_add(seeds, std::memory_order_relaxed); }
    std::int64_t done() const { return static_cast<std::int64_t>(m_done.load()); }

private:
    std::atomic<Seed> m_next;
    std::atomic<Seed> m_done{0};
    Seed m_end;
    Seed m_batch;
};

SweepTotals sweepQueue(const Plan& plan, const SweepOptions& options, SeedQueue& queue) {
    SweepTotals totals(plan, options.where);
    Solver solver(plan);
    const SolveOptions solving{.cancel = options.cancel};
    const auto isCancelled = [&] { return options.cancel != nullptr && options.cancel->load(); };
    auto began = SweepClock::now();
    while (!isCancelled()) {
        const auto [first, end] = queue.take();
        if (first == end) {
            break;
        }
        for (Seed seed = first; seed < end && !isCancelled(); ++seed) {
            const bool solved = solver.solve(seed, solving);
            const auto ended = SweepClock::now();
            totals.add(solver.effort());
            if (solved) {
                const auto time = std::chrono::round<std::chrono::microseconds>(ended - began);
                totals.add(solver.floor(), seed, solver.steps(), time.count());
            } else if (solver.failure().kind != Failure::Kind::Cancelled) {
                totals.add(solver.failure(), seed);
            }
            began = ended;
        }
        queue.finished(end - first);
    }
    totals.finish();
    return totals;
}

std::int64_t seedCount(const SweepOptions& options) {
    if (options.last < options.first) {
        throw std::invalid_argument("the last seed comes before the first");
    }
    if (options.last - options.first >= SweepOptions::mostSeeds) {
        throw std::invalid_argument(
            words("one sweep can take at most ", SweepOptions::mostSeeds, " seeds"));
    }
    return static_cast<std::int64_t>(options.last - options.first) + 1;
}

} // namespace

SweepReport sweep(const Plan& plan, const SweepOptions& options) {
    const auto began = SweepClock::now();
    const std::int64_t seeds = seedCount(options);
    const std::int64_t wanted =
        options.jobs > 0 ? options.jobs : std::int64_t{std::thread::hardware_concurrency()};
    const auto jobs = std::clamp<std::int64_t>(wanted, 1, std::min(seeds, mostJobs));
    SeedQueue queue(options, jobs);

    // With nobody to tell, this thread does the first job's share itself.
    std::vector<std::future<SweepTotals>> workers;
    for (int job = 0; job < jobs; ++job) {
        const auto where =
            job == 0 && !options.progress ? std::launch::deferred : std::launch::async;
        workers.push_back(std::async(where, [&] { return sweepQueue(plan, options, queue); }));
    }
    const auto result = [&](std::future<SweepTotals>& worker) {
        while (options.progress &&
               worker.wait_for(progressInterval) == std::future_status::timeout) {
            options.progress(queue.done());
        }
        return worker.get();
    };
    SweepTotals totals = result(workers.front());
    for (auto& worker : std::span(workers).subspan(1)) {
        totals.merge(result(worker));
    }

    SweepReport report = totals.report();
    report.cancelled = report.seeds < seeds;
    report.seconds = std::chrono::duration<double>(SweepClock::now() - began).count();
    if (options.progress) {
        options.progress(report.seeds);
    }
    return report;
}

} // namespace dungeon

#include "api/batch.h"

#include "api/parallel.h"

#include <QFile>

#include <mutex>

namespace dungeon::plugins {
namespace {

/// An export's memory grows with its floor, so large floors get fewer threads. To replace a file is
/// mostly to wait for the disk, and many such waits take little longer than one.
std::size_t threadsFor(const Floor& floor, bool replacesFiles) {
    constexpr std::int64_t mostCellsAtOnce = 4'000'000;
    const std::int64_t wanted =
        std::max(std::thread::hardware_concurrency(), replacesFiles ? 16U : 1U);
    const std::int64_t cells = std::int64_t{floor.size.width} * floor.size.height;
    return std::clamp<std::int64_t>(mostCellsAtOnce / (cells + 1), 1, wanted);
}

class BatchRun {
public:
    BatchRun(const ExportBatch& batch, const Format& format, const Plan& plan,
             const ExportTarget& target)
        : m_batch(batch), m_format(format), m_plan(plan), m_target(target) {}

    ExportResult run() {
        // The first file is written alone: it shows what is wrong with the target before more is
        // done, and a plugin can set itself up on the caller's thread.
        Solver solver(m_plan);
        while (!m_hasWritten && exportNext(solver)) {
        }
        const bool isShared =
            m_hasWritten && !m_hasFailed && m_target.variesBySeed() && m_next < m_batch.count;
        const std::size_t threads =
            isShared ? threadsFor(solver.floor(),
                                  QFile::exists(m_target.fileFor(m_batch.seedAt(m_next))))
                     : 1;
        const auto exportRest = [&](std::size_t turn) {
            std::optional<Solver> another;
            Solver& own = turn == 0 ? solver : another.emplace(m_plan);
            while (exportNext(own)) {
            }
        };
        forEachInParallel(threads, 1, exportRest, threads);
        return m_result;
    }

private:
    struct Outcome {
        std::optional<Failure> failure;
        ExportResult result;
    };

    bool isCancelled() const { return m_batch.cancel != nullptr && *m_batch.cancel; }

    /// False if there is no more to do.
    bool exportNext(Solver& solver) {
        if (m_hasFailed || isCancelled()) {
            return false;
        }
        const std::uint64_t index = m_next++;
        if (index >= m_batch.count) {
            return false;
        }
        Outcome outcome;
        try {
            if (solver.solve(m_batch.seedAt(index), {.cancel = m_batch.cancel})) {
                outcome.result = exportFloor(m_format, m_plan.library(), solver.floor(), m_target);
                m_hasWritten = true;
            } else {
                outcome.failure = solver.failure();
            }
        } catch (const std::exception& error) {
            outcome.result = {QString::fromUtf8(error.what())};
        }
        if (!outcome.result.ok()) {
            m_hasFailed = true;
        }
        reportInOrder(index, std::move(outcome));
        return !m_hasFailed;
    }

    void reportInOrder(std::uint64_t index, Outcome outcome) {
        const std::scoped_lock lock(m_mutex);
        m_waiting.emplace(index, std::move(outcome));
        for (; m_waiting.contains(m_reported); ++m_reported) {
            const auto [failure, result] = std::move(m_waiting.extract(m_reported).mapped());
            if (result.ok()) {
                m_batch.report(m_batch.seedAt(m_reported), failure ? &*failure : nullptr);
            } else if (m_result.ok()) {
                m_result = result;
            }
        }
    }

    const ExportBatch& m_batch;
    const Format& m_format;
    const Plan& m_plan;
    const ExportTarget& m_target;
    std::atomic<std::uint64_t> m_next = 0;
    std::atomic<bool> m_hasWritten = false;
    std::atomic<bool> m_hasFailed = false;
    std::mutex m_mutex; ///< For all below.
    std::map<std::uint64_t, Outcome> m_waiting;
    std::uint64_t m_reported = 0;
    ExportResult m_result;
};

} // namespace

ExportResult ExportBatch::run(const Format& format, const Plan& plan,
                              const ExportTarget& target) const {
    try {
        return BatchRun(*this, format, plan, target).run();
    } catch (const std::exception& error) {
        return {QString::fromUtf8(error.what())};
    }
}

} // namespace dungeon::plugins

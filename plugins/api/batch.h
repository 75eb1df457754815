#pragma once

#include "api/export.h"

#include <dungeon/solve.h>

namespace dungeon::plugins {

/// Many floors of one plan, each to its own file.
struct ExportBatch {
    std::uint64_t count = 0;
    std::function<Seed(std::uint64_t index)> seedAt;
    /// Called in the seeds' order, one call at a time, on any thread: with null for a floor that
    /// is written, and otherwise with why there is no floor.
    std::function<void(Seed, const Failure*)> report;
    const std::atomic<bool>* cancel = nullptr;

    /// Solves and writes on all cores, and stops at the first file that cannot be written.
    /// Never throws.
    ExportResult run(const Format& format, const Plan& plan, const ExportTarget& target) const;
};

} // namespace dungeon::plugins

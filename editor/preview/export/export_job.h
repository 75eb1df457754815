#pragma once

#include "api/export.h"
#include "api/registry.h"
#include "document/document.h"

#include <QDateTime>

#include <atomic>

namespace dungeon::editor {

/// When exports ran. A file whose time lies in none of them was last written by someone else.
class ExportTimes {
public:
    ExportTimes() = default;
    explicit ExportTimes(QVariantList saved) : m_times(std::move(saved)) {}

    /// For one that ends now. The oldest are forgotten.
    void add(const QDateTime& began);
    bool contains(const QDateTime& time) const;
    const QVariantList& saved() const { return m_times; }

private:
    QVariantList m_times; ///< Each beginning, and then its end.
};

/// What the designer asked to have exported.
struct ExportRequest {
    enum class Seeds : std::uint8_t { Current, Range, Starred };
    static constexpr Seed mostSeeds = 10'000;

    QString format; ///< Its name.
    QString pattern;
    QVariantMap options;
    Seeds which = Seeds::Current;
    Seed first = 1;
    Seed last = 10;
    ExportTimes times;

    std::vector<Seed> seeds(const Recipe& recipe, Seed current) const;
    QVariantMap toMap() const;
    static ExportRequest fromMap(const QVariantMap& map);
};

/// Those of the remembered options that the format has and accepts.
QVariantMap acceptedOptions(const plugins::Format& format, const QVariantMap& remembered);

struct ExportOutcome {
    /// The names of files that may hold the designer's work. If there are any, nothing was done.
    QStringList atStake;
    int written = 0;
    QString lastFile;
    std::vector<Seed> failedSeeds;
    QString failure; ///< Why the first of those gave no floor.
    QString error;   ///< What stopped the export, if anything did.
    QStringList sourceProblems;
};

/// Solves each seed afresh and writes it, so nothing partial or stale can reach a file.
struct ExportJob {
    Snapshot library;
    int recipe = noIndex;
    std::vector<Seed> seeds;
    plugins::Registry registry;
    plugins::Format format;
    plugins::ExportTarget target;
    ExportTimes earlierExports;

    /// For any thread. Counts the seeds that it has dealt with in `done`.
    ExportOutcome run(const std::atomic<bool>& cancelled, std::atomic<int>& done) const;

private:
    QStringList filesAtStake(const std::atomic<bool>& cancelled) const;
};

} // namespace dungeon::editor

#include "preview/export/export_job.h"

#include "api/batch.h"
#include "import/import.h"

#include <QFileInfo>

namespace dungeon::editor {

std::vector<Seed> ExportRequest::seeds(const Recipe& recipe, Seed current) const {
    if (which != Seeds::Range) {
        return which == Seeds::Starred ? recipe.favourites : std::vector{current};
    }
    std::vector<Seed> range;
    for (Seed seed = first; seed <= last && range.size() < mostSeeds; ++seed) {
        range.push_back(seed);
    }
    return range;
}

QStringList ExportRequest::existingFiles(const std::vector<Seed>& seeds,
                                         const QDateTime& since) const {
    QStringList names;
    for (const Seed seed : seeds) {
        const QFileInfo file(plugins::ExportTarget{pattern}.fileFor(seed));
        if (file.exists() && (!since.isValid() || file.lastModified() > since)) {
            names << file.fileName();
        }
    }
    return names;
}

QVariantMap ExportRequest::toMap() const {
    return {{"format", format},           {"pattern", pattern},
            {"options", options},         {"which", static_cast<int>(which)},
            {"first", qulonglong{first}}, {"last", qulonglong{last}},
            {"finished", finished}};
}

ExportRequest ExportRequest::fromMap(const QVariantMap& map) {
    return {
        map["format"].toString(),
        map["pattern"].toString(),
        map["options"].toMap(),
        static_cast<Seeds>(std::clamp(map["which"].toInt(), 0, static_cast<int>(Seeds::Starred))),
        map.value("first", 1).toULongLong(),
        map.value("last", 10).toULongLong(),
        map["finished"].toDateTime()};
}

QVariantMap acceptedOptions(const plugins::Format& format, const QVariantMap& remembered) {
    QVariantMap values;
    for (const plugins::FormatOption& option : format.options) {
        const QVariant value =
            remembered.contains(option.key) ? option.accept(remembered[option.key]) : QVariant();
        values[option.key] = value.isValid() ? value : option.defaultValue;
    }
    return values;
}

ExportOutcome ExportJob::run(const std::atomic<bool>& cancelled, std::atomic<int>& done) const {
    ExportOutcome outcome;
    Snapshot whole = library;
    // The sources may still be being read, or may have failed to be.
    if (std::ranges::any_of(library->rooms,
                            [](const Room& room) { return room.source && !room.source->art; })) {
        Library read = *library;
        outcome.sourceProblems = plugins::followSources(read, registry).errors;
        whole = std::make_shared<const Library>(std::move(read));
    }
    const Plan plan(whole, recipe);
    if (plan.obstacle()) {
        outcome.error = qt(plan.obstacle()->message());
        return outcome;
    }
    const auto report = [&](Seed seed, const Failure* failure) {
        ++done;
        if (failure == nullptr) {
            ++outcome.written;
            outcome.lastFile = target.fileFor(seed);
            return;
        }
        if (outcome.failedSeeds.empty()) {
            outcome.failure = qt(failure->message());
        }
        outcome.failedSeeds.push_back(seed);
    };
    const plugins::ExportBatch batch{
        seeds.size(), [&](std::uint64_t index) { return seeds[index]; }, report, &cancelled};
    outcome.error = batch.run(format, plan, target).error;
    return outcome;
}

} // namespace dungeon::editor

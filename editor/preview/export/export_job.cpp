#include "preview/export/export_job.h"

#include "api/batch.h"
#include "import/import.h"

#include <QFileInfo>

namespace dungeon::editor {

void ExportTimes::add(const QDateTime& began) {
    constexpr qsizetype mostKept = 200;
    constexpr int fileClockLag = 20; // Milliseconds.
    m_times << began.addMSecs(-fileClockLag) << QDateTime::currentDateTimeUtc();
    m_times = m_times.last(std::min(m_times.size(), mostKept));
}

bool ExportTimes::contains(const QDateTime& time) const {
    for (qsizetype index = 0; index + 1 < m_times.size(); index += 2) {
        if (m_times[index].toDateTime() <= time && time <= m_times[index + 1].toDateTime()) {
            return true;
        }
    }
    return false;
}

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

QVariantMap ExportRequest::toMap() const {
    return {{"format", format},           {"pattern", pattern},
            {"options", options},         {"which", static_cast<int>(which)},
            {"first", qulonglong{first}}, {"last", qulonglong{last}},
            {"times", times.saved()}};
}

ExportRequest ExportRequest::fromMap(const QVariantMap& map) {
    return {
        map["format"].toString(),
        map["pattern"].toString(),
        map["options"].toMap(),
        static_cast<Seeds>(std::clamp(map["which"].toInt(), 0, static_cast<int>(Seeds::Starred))),
        map.value("first", 1).toULongLong(),
        map.value("last", 10).toULongLong(),
        ExportTimes(map["times"].toList())};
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

QStringList ExportJob::filesAtStake(const std::atomic<bool>& cancelled) const {
    QStringList names;
    for (std::size_t index = 0; index < seeds.size() && !cancelled; ++index) {
        const QFileInfo file(target.fileFor(seeds[index]));
        const plugins::OldFile old = plugins::oldFileAt(file.filePath(), format);
        const bool isAtStake =
            old == plugins::OldFile::Work ||
            (old == plugins::OldFile::Unsealed && !earlierExports.contains(file.lastModified()));
        // What the library is made from is refused, whatever the answer.
        if (isAtStake && plugins::useOf(file.filePath(), *library, target.libraryFile).isEmpty()) {
            names << file.fileName();
        }
    }
    return names;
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
    if (!target.replacesWork) {
        outcome.atStake = filesAtStake(cancelled);
        if (!outcome.atStake.isEmpty()) {
            return outcome;
        }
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

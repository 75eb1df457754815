#include "preview/export/export_job.h"

#include <dungeon/solve.h>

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

QVariantMap ExportRequest::toMap() const {
    return {{"format", format},           {"pattern", pattern},
            {"options", options},         {"which", static_cast<int>(which)},
            {"first", qulonglong{first}}, {"last", qulonglong{last}}};
}

ExportRequest ExportRequest::fromMap(const QVariantMap& map) {
    return {
        map["format"].toString(),
        map["pattern"].toString(),
        map["options"].toMap(),
        static_cast<Seeds>(std::clamp(map["which"].toInt(), 0, static_cast<int>(Seeds::Starred))),
        map.value("first", 1).toULongLong(),
        map.value("last", 10).toULongLong()};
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
    const Plan plan(library, recipe);
    if (plan.obstacle()) {
        return {.error = qt(plan.obstacle()->message())};
    }
    ExportOutcome outcome;
    Solver solver(plan);
    for (auto seed = seeds.begin(); seed != seeds.end() && !cancelled; ++seed, ++done) {
        if (!solver.solve(*seed, {.cancel = &cancelled})) {
            if (outcome.failedSeeds.empty()) {
                outcome.failure = qt(solver.failure().message());
            }
            outcome.failedSeeds.push_back(*seed);
            continue;
        }
        outcome.error = plugins::exportFloor(format, *library, solver.floor(), target).error;
        if (!outcome.error.isEmpty()) {
            break;
        }
        ++outcome.written;
        outcome.lastFile = target.fileFor(*seed);
    }
    return outcome;
}

} // namespace dungeon::editor

#include "api/batch.h"
#include "cli/arguments.h"
#include "cli/command.h"
#include "cli/explain.h"
#include "cli/installed_formats.h"
#include "cli/plan_arguments.h"
#include "cli/terminal.h"

#include <iostream>

namespace dungeon::cli {
namespace {

void throwUnlessOk(const plugins::ExportResult& result) {
    if (!result.ok()) {
        throw std::runtime_error(result.error.toStdString());
    }
}

class GenerateCommand : public Command {
public:
    Usage usage() override {
        return {
            "generate",
            "Build a floor and write it out",
            m_arguments.optionsAnd(
                {{"--seed", "N", "The seed (default: 1)", &m_seed},
                 {"--seeds", "A..B", "One file a seed, named by {seed} in -o", &m_seeds},
                 {"-o,--output", "FILE", "The file to write (default: standard output)", &m_output},
                 {"--replace", "", "Replace the file even if it is edited, or is no export",
                  &m_replace},
                 {"--format", "NAME", "The format (default: by the file's ending, or json)",
                  &m_format},
                 {"--option", "KEY=VALUE", "A setting of the format; see 'dungeon formats'",
                  &m_options},
                 {"--no-cells", "", "Leave the rows of cells out of JSON", &m_noCells},
                 {"--explain", "", "Print each try, and why it was thrown away", &m_explain}}),
            {"dungeon generate crypt.dungeon.json --seed 7 -o floor.png",
             "dungeon generate crypt.dungeon.json --rooms 30 --format text",
             "dungeon generate crypt.dungeon.json --seeds 1..20 -o 'floor-{seed}.json'",
             "dungeon generate crypt.dungeon.json -o floor.svg --option theme=dark",
             "dungeon generate crypt.dungeon.json --seed 7 --explain"}};
    }

    Status run() override {
        m_target = target();
        const SeedRange seeds = seedRange();
        m_chosen = chooseFormat();
        throwUnlessOk(m_chosen.complete(m_target.options));

        const Plan plan = m_arguments.plan();
        if (plan.obstacle()) {
            return Status::No;
        }
        return m_seeds ? generateMany(plan, seeds) : generateOne(plan, seeds.first);
    }

private:
    plugins::ExportTarget target() const {
        plugins::ExportTarget target{QString::fromStdString(m_output.value_or("")),
                                     QString::fromStdString(m_arguments.libraryFile)};
        target.replacesWork = m_replace;
        for (const std::string& option : m_options) {
            const QString setting = QString::fromStdString(option);
            if (!setting.contains('=')) {
                throw UsageError("--option: expected KEY=VALUE, but found '" + option + "'");
            }
            target.options[setting.section('=', 0, 0).trimmed()] = setting.section('=', 1);
        }
        if (m_noCells) {
            target.options["cells"] = false;
        }
        return target;
    }

    SeedRange seedRange() const {
        if (!m_seeds) {
            const Seed seed = parseSeed(m_seed.value_or("1"));
            return {seed, seed};
        }
        if (m_seed || m_explain) {
            throw UsageError("--seeds cannot go with --seed or --explain, which are for one seed");
        }
        if (!m_target.variesBySeed()) {
            throw UsageError(
                "--seeds needs {seed} in the file's name, as in -o 'floor-{seed}.png'");
        }
        return parseSeeds(*m_seeds);
    }

    plugins::Format chooseFormat() const {
        const plugins::Registry registry = installedFormats();
        const bool byEnding = m_output && !m_format;
        const QString name = QString::fromStdString(m_format.value_or("json"));
        const auto* format = byEnding ? registry.forFile(m_target.pattern) : registry.named(name);
        if (format == nullptr && !byEnding) {
            format = registry.forFile("." + name); // "--format txt"
        }
        if (format != nullptr) {
            return *format;
        }
        QStringList known;
        for (const plugins::Format& other : registry.formats()) {
            known << (byEnding ? "." + other.endings.join(", .") : other.name);
        }
        const QString cause =
            byEnding ? m_target.pattern + ": no format has this ending. Give --format, or use: "
                     : "there is no format '" + name + "'. There are: ";
        throw UsageError((cause + (known.empty() ? "none" : known.join(", "))).toStdString());
    }

    Status generateOne(const Plan& plan, Seed seed) const {
        Solver solver(plan);
        Trace trace;
        const bool solved = solver.solve(seed, {.trace = m_explain ? &trace : nullptr});
        if (m_explain) {
            printExplanation(plan.library(), trace);
        }
        if (!solved) {
            std::cerr << printable(solver.failure().message()) << '\n';
            return Status::No;
        }
        write(plan.library(), solver.floor());
        return Status::Done;
    }

    Status generateMany(const Plan& plan, SeedRange seeds) const {
        Status status = Status::Done;
        ProgressBar progress(seeds.count(), "seeds");
        const auto report = [&](Seed seed, const Failure* failure) {
            if (failure != nullptr) {
                progress.clear();
                std::cerr << "seed " << seed << ": " << printable(failure->message()) << '\n';
                status = Status::No;
            }
            progress.update(static_cast<std::int64_t>(seed - seeds.first) + 1);
        };
        const plugins::ExportBatch batch{seeds.last - seeds.first + 1,
                                         [&](std::uint64_t index) { return seeds.first + index; },
                                         report};
        throwUnlessOk(batch.run(m_chosen, plan, m_target));
        return status;
    }

    void write(const Library& library, const Floor& floor) const {
        if (m_output) {
            throwUnlessOk(plugins::exportFloor(m_chosen, library, floor, m_target));
        } else if (!m_explain || m_format) {
            throwUnlessOk(m_chosen.write(std::cout, library, floor, m_target.options));
        }
    }

    PlanArguments m_arguments;
    std::optional<std::string> m_seed;
    std::optional<std::string> m_seeds;
    std::optional<std::string> m_output;
    std::optional<std::string> m_format;
    std::vector<std::string> m_options;
    bool m_replace = false;
    bool m_noCells = false;
    bool m_explain = false;

    plugins::ExportTarget m_target;
    plugins::Format m_chosen;
};

} // namespace

std::unique_ptr<Command> generateCommand() {
    return std::make_unique<GenerateCommand>();
}

} // namespace dungeon::cli

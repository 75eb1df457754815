#include "cli/arguments.h"
#include "cli/command.h"
#include "cli/plan_arguments.h"
#include "cli/sweep_text.h"
#include "cli/terminal.h"

#include <dungeon/reports.h>

#include <iostream>

namespace dungeon::cli {
namespace {

class SweepCommand : public Command {
public:
    Usage usage() override {
        return {
            "sweep",
            "Solve and verify many seeds, and report on their floors",
            m_arguments.optionsAnd(
                {{"--seeds", "A..B", "The seeds (default: 1..1000)", &m_seeds},
                 {"--jobs", "N", "Threads (default: one for each core)", &m_jobs},
                 {"--where", "CONDITIONS",
                  "List the seeds whose floors match, by rooms, width, height, depth, main_path, "
                  "loops, dead_ends, steps or time",
                  &m_where},
                 {"--json", "", "Print the report as JSON", &m_json},
                 {"--times", "", "Add times to the JSON, which then differs from run to run",
                  &m_times}}),
            {"dungeon sweep crypt.dungeon.json --seeds 1..10000",
             "dungeon sweep crypt.dungeon.json --where 'loops>=2, main_path=10'",
             "dungeon sweep crypt.dungeon.json --seeds 1..500 --jobs 1 --json"}};
    }

    Status run() override {
        SweepOptions options = sweepOptions();
        const Plan plan = m_arguments.plan();
        if (plan.obstacle() && !m_json) {
            return Status::No;
        }

        ProgressBar progress(SeedRange{options.first, options.last}.count(), "seeds");
        if (isTerminal(Stream::Error)) {
            options.progress = [&](std::int64_t done) { progress.update(done); };
        }
        const SweepReport report = sweep(plan, options);
        progress.clear();
        if (m_json) {
            writeSweep(std::cout, plan, report, m_times);
        } else {
            printSweep(plan, report, !options.where.empty());
        }
        return report.failures.empty() ? Status::Done : Status::No;
    }

private:
    SweepOptions sweepOptions() const {
        constexpr int mostJobs = 1024;
        SweepOptions options;
        if (m_seeds) {
            const SeedRange seeds = parseSeeds(*m_seeds);
            options.first = seeds.first;
            options.last = seeds.last;
        }
        if (m_jobs) {
            options.jobs = static_cast<int>(parseNumber("--jobs", *m_jobs, 1, mostJobs));
        }
        for (const std::string& text : m_where) {
            std::ranges::copy(parseConditions(text), std::back_inserter(options.where));
        }
        return options;
    }

    PlanArguments m_arguments;
    std::optional<std::string> m_seeds;
    std::optional<std::string> m_jobs;
    std::vector<std::string> m_where;
    bool m_json = false;
    bool m_times = false;
};

} // namespace

std::unique_ptr<Command> sweepCommand() {
    return std::make_unique<SweepCommand>();
}

} // namespace dungeon::cli

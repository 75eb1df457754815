#include "api/export.h"
#include "api/seal.h"
#include "cli/arguments.h"
#include "cli/audit_page.h"
#include "cli/audit_text.h"
#include "cli/command.h"
#include "cli/library_file.h"
#include "cli/terminal.h"

#include <dungeon/audit.h>

#include <QFile>

#include <iostream>

namespace dungeon::cli {
namespace {

/// Fewer for large floors, so that the page is never long in coming.
SeedRange usualSeeds(const Recipe& recipe) {
    constexpr std::int64_t roomsInAll = 20'000;
    const auto rooms =
        recipe.course() != nullptr ? recipe.course()->rooms.min : std::ssize(recipe.graph()->nodes);
    return {1, static_cast<Seed>(std::clamp<std::int64_t>(roomsInAll / rooms, 3, 500))};
}

class AuditCommand : public Command {
public:
    Usage usage() override {
        return {
            "audit",
            "Find wrong and missing doors, and recipes that cannot work",
            {{"LIBRARY", "", "The library of rooms and recipes", &m_libraryFile},
             {"--recipe", "ID", "One recipe (default: all)", &m_recipe},
             {"--json", "", "Print the findings as JSON", &m_json},
             {"--coverage", "", "Add the coverage table and the rooms to draw next to the JSON",
              &m_coverage},
             {"--strict", "", "Fail on warnings too, but for those marked as intended", &m_strict},
             {"--fix", "", "Apply each fix that has one right answer, and save the library",
              &m_fix},
             {"--html", "FILE", "Also write a page with room pictures, the table and sweep charts",
              &m_page},
             {"--seeds", "A..B", "The seeds for the page's charts (default: up to 500)", &m_seeds}},
            {"dungeon audit crypt.dungeon.json", "dungeon audit crypt.dungeon.json --strict --json",
             "dungeon audit crypt.dungeon.json --fix",
             "dungeon audit crypt.dungeon.json --html audit.html"}};
    }

    Status run() override {
        const std::filesystem::path file = pathFrom(m_libraryFile);
        const std::optional<SeedRange> seeds = pageSeeds();
        LibraryFile saved(m_libraryFile);
        const auto library = std::make_shared<Library>(saved.loadWithSources());
        const int recipe = m_recipe ? chooseRecipe(*library, m_recipe) : noIndex;
        if (m_page) {
            refuseToReplaceWork(*library);
        }

        AuditReport report;
        if (m_fix) {
            report.fixed = fixAll(*library);
        }
        if (!report.fixed.empty()) {
            saved.save(*library);
        }
        report.findings = audit(*library, recipe);
        if (!m_json || m_coverage || m_page) {
            report.coverage = coverageTables(*library, recipe);
            report.suggestions = suggestRooms(*library, report.findings);
        }
        if (m_json) {
            writeAudit(std::cout, *library, report);
        } else {
            printAudit(*library, report, m_libraryFile, saved.sourceMap());
            if (m_fix && report.fixed.empty()) {
                std::cout << "--fix changed nothing: "
                          << (report.findings.empty() ? "there is nothing to fix"
                                                      : "no finding has just one right answer")
                          << ".\n";
            }
        }
        if (m_page) {
            std::cout.flush();
            const std::vector<RecipeSweep> sweeps = sweepEach(library, recipe, seeds);
            replaceFile(pathFrom(*m_page), [&](std::ostream& out) {
                writeAuditPage(out, pathText(file.filename()), *library, report, sweeps);
            });
        }
        const Tally total = tally(report.findings);
        return total.errors > 0 || (m_strict && total.warnings > 0) ? Status::No : Status::Done;
    }

private:
    /// Checks the page's options before anything is changed.
    std::optional<SeedRange> pageSeeds() const {
        if (m_seeds && !m_page) {
            throw UsageError(
                "--seeds is for the charts of --html. To try seeds, use 'dungeon sweep'");
        }
        return m_seeds ? std::optional(parseSeeds(*m_seeds)) : std::nullopt;
    }

    void refuseToReplaceWork(const Library& library) const {
        QFile old(QString::fromStdString(*m_page));
        std::string loss =
            plugins::useOf(old.fileName(), library, QString::fromStdString(m_libraryFile))
                .toStdString();
        if (loss.empty() && old.size() > 0 &&
            !(old.open(QIODevice::ReadOnly) && plugins::isSealed(old.readAll()))) {
            loss = "it holds something other than an unedited page of the audit";
        }
        if (!loss.empty()) {
            throw UsageError(*m_page + ": " + loss + ". Give --html another name");
        }
    }

    static std::vector<RecipeSweep> sweepEach(const std::shared_ptr<const Library>& library,
                                              int only, const std::optional<SeedRange>& chosen) {
        std::vector<RecipeSweep> sweeps;
        for (int recipe = 0; recipe < std::ssize(library->recipes); ++recipe) {
            if (only != noIndex && recipe != only) {
                continue;
            }
            const Plan plan(library, recipe);
            if (plan.obstacle()) {
                sweeps.push_back({recipe, plan.obstacle()->message()});
                continue;
            }
            const SeedRange seeds = chosen.value_or(usualSeeds(library->recipes[recipe]));
            ProgressBar progress(seeds.count(), "seeds");
            const SweepOptions options{
                .first = seeds.first, .last = seeds.last, .progress = [&](std::int64_t done) {
                    progress.update(done);
                }};
            sweeps.push_back({recipe, {}, sweep(plan, options)});
        }
        return sweeps;
    }

    std::string m_libraryFile;
    std::optional<std::string> m_recipe;
    std::optional<std::string> m_page;
    std::optional<std::string> m_seeds;
    bool m_json = false;
    bool m_coverage = false;
    bool m_strict = false;
    bool m_fix = false;
};

} // namespace

std::unique_ptr<Command> auditCommand() {
    return std::make_unique<AuditCommand>();
}

} // namespace dungeon::cli

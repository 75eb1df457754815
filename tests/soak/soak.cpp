// Solves random jobs, and has each floor and each refusal judged by code that the solver shares
// nothing with. Usage: dungeon-soak JOBS [SEEDS_A_JOB [FOLDER [FIRST_JOB]]]
// FOLDER gets each job that failed, and floors for a checker that knows only the core keys.
#include "soak/floor_search.h"
#include "soak/tightening.h"
#include "support/floor_check.h"
#include "support/random_recipe.h"

#include <dungeon/io.h>
#include <dungeon/solve.h>

#include <fstream>
#include <print>
#include <sstream>

using namespace dungeon;

namespace {

struct Tally {
    int recipes = 0;
    int refused = 0;
    int gaveUp = 0; ///< Recipes, which are left at the first seed that does.
    std::int64_t floors = 0;
};

class Soak {
public:
    Soak(int seeds, std::filesystem::path folder) : m_seeds(seeds), m_folder(std::move(folder)) {}

    void runRandomJob(Seed job) {
        const bool isCore = job % 4 == 0;
        const Library library = support::randomJob(job, isCore);
        const std::optional<Floor> floor = solve(library, job, {"random", m_seeds, false, isCore});
        if (floor) {
            solve(sketch::tightenedAround(*floor, library, job), job,
                  {"tightened", 1 + m_seeds / 16, true});
        }
    }

    void runTinyJob(Seed job) {
        constexpr int mostLayouts = 4000;
        const Library library = sketch::tinyLibrary(job);
        const sketch::Search found = sketch::searchEveryFloor(library, mostLayouts);
        if (found == sketch::Search::Found) {
            solve(library, job, {"tiny, possible", 2, true});
        }
        // The search is the judge, so now and then it is judged itself. Giving up is slow.
        if (found == sketch::Search::NoneExists && job % 16 == 0 &&
            solve(library, job, {"tiny, impossible", 1})) {
            fail(library, std::format("tiny-{}", job), "the exhaustive search missed a floor");
        }
    }

    /// True if nothing was wrong.
    bool report() const {
        std::println("{:28}{:>9}{:>9}{:>9}{:>10}", "", "recipes", "refused", "gave up", "floors");
        std::int64_t floors = 0;
        for (const auto& [name, tally] : m_tallies) {
            std::println("{:28}{:9}{:9}{:9}{:10}", name, tally.recipes, tally.refused, tally.gaveUp,
                         tally.floors);
            floors += tally.floors;
        }
        std::println("{} floors, {} faults", floors, m_faults);
        return floors > 0 && m_faults == 0;
    }

private:
    struct Trial {
        std::string_view family;
        int seeds = 1;
        bool isPossible = false;
        bool savesFloors = false;
    };

    /// Gives the last floor.
    std::optional<Floor> solve(const Library& drafted, Seed job, const Trial& trial) {
        const auto library =
            std::make_shared<const Library>(parseLibrary(libraryText(drafted), "job"));
        const std::string row = std::format("{}: {}", trial.family, library->recipes[0].id);
        const std::string name = std::format("{}-{}", trial.family.substr(0, 4), job);
        Tally& tally = m_tallies[row];
        ++tally.recipes;
        Solver solver{Plan(library, 0)};
        std::optional<Floor> floor;
        for (int seed = 0; seed < trial.seeds; ++seed) {
            if (!solver.solve(seed)) {
                const bool gaveUp = solver.failure().kind == Failure::Kind::GaveUp;
                ++(gaveUp ? tally.gaveUp : tally.refused);
                const std::string said =
                    std::format("seed {}: {}", seed, solver.failure().message());
                if (trial.isPossible && solver.failure().kind == Failure::Kind::Impossible) {
                    fail(*library, name, "it has a floor, yet " + said);
                } else if (gaveUp && !m_folder.empty()) {
                    keep(*library, name, row + ": " + said);
                }
                break;
            }
            floor = solver.floor();
            ++tally.floors;
            for (const std::string& fault : faultsOf(*library, *floor)) {
                fail(*library, name, std::format("seed {}: {}", seed, fault));
            }
            if (trial.savesFloors && !m_folder.empty()) {
                save(*library, *floor, m_folder / "core" / name);
            }
        }
        return floor;
    }

    static support::Faults faultsOf(const Library& library, const Floor& floor) {
        support::Faults faults = support::plainFaults(library, floor);
        if (faults.empty() && floor.seed % 16 == 0) {
            std::ostringstream saved;
            writeFloor(saved, library, floor, true);
            faults = verifyFloorText(library, saved.str(), "the saved floor");
        }
        return faults;
    }

    static void save(const Library& library, const Floor& floor,
                     const std::filesystem::path& folder) {
        constexpr Seed floorsOfJob = 8;
        if (floor.seed == 0) {
            std::filesystem::create_directories(folder);
            std::ofstream(folder / "library") << libraryText(library);
        }
        if (floor.seed < floorsOfJob) {
            std::ofstream file(folder / std::format("{}.json", floor.seed));
            writeFloor(file, library, floor, true);
        }
    }

    void keep(const Library& library, const std::string& name, const std::string& what) const {
        std::println("{}: {}", name, what);
        if (!m_folder.empty()) {
            std::filesystem::create_directories(m_folder);
            std::ofstream(m_folder / (name + ".dungeon.json")) << libraryText(library);
        }
    }

    void fail(const Library& library, const std::string& name, const std::string& what) {
        ++m_faults;
        keep(library, name, "FAULT: " + what);
    }

    int m_seeds;
    std::filesystem::path m_folder;
    std::map<std::string, Tally> m_tallies;
    int m_faults = 0;
};

} // namespace

int main(int count, char** values) try {
    std::vector<std::string> arguments(values + 1, values + count);
    const std::array<std::string, 4> defaults{"200", "4", "", "1"};
    arguments.insert(arguments.end(), defaults.begin() + std::min(count - 1, 4), defaults.end());
    Soak soak(std::stoi(arguments[1]), arguments[2]);
    const Seed first = std::stoull(arguments[3]);
    for (Seed job = first; job < first + std::stoull(arguments[0]); ++job) {
        soak.runRandomJob(job);
        soak.runTinyJob(job);
    }
    return soak.report() ? 0 : 1;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 2;
}

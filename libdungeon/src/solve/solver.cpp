#include <dungeon/solve.h>

#include "audit/obstacle.h"
#include "solve/carve/carver.h"
#include "solve/fingerprint.h"
#include "solve/floor_builder.h"
#include "solve/markers.h"
#include "solve/methods.h"
#include "solve/verify/verifier.h"

namespace dungeon {

struct Plan::Compiled {
    Compiled(std::shared_ptr<const Library> source, int index)
        : library(std::move(source)), recipeIndex(index), recipe(library->recipes.at(index)),
          rooms(*library, recipe), obstacle(findObstacle(*library, index, rooms)),
          fingerprint(dungeon::fingerprint(*library, recipe, rooms)) {
        if (!obstacle) {
            catalogue.emplace(*library, recipe, rooms);
        }
    }

    std::shared_ptr<const Library> library;
    int recipeIndex;
    const Recipe& recipe;
    RecipeRooms rooms;
    std::optional<Failure> obstacle;
    std::uint64_t fingerprint;
    std::optional<Catalogue> catalogue;
};

namespace {

/// For the methods that join rooms door to door.
class DoorPipeline final : public Pipeline {
public:
    DoorPipeline(const Plan::Compiled& plan, const Catalogue& catalogue, Floor& floor,
                 Failure& failure)
        : m_floor(floor), m_failure(failure),
          m_search(*plan.library, plan.recipe, plan.rooms, catalogue),
          m_method(plan.recipe.grow() != nullptr ? makeGrowMethod(m_search)
                                                 : makeGraphMethod(m_search)),
          m_builder(m_search), m_markers(*plan.library, plan.recipe, plan.rooms.all),
          m_verifier(*plan.library, plan.recipe, plan.rooms) {
        m_search.finish = [this] { return finish(); };
        m_search.reportImpasse = [this](Impasse impasse) { keep(std::move(impasse)); };
    }

    bool solve(const SolveOptions& options) override {
        m_search.random = Random(m_floor.seed);
        m_search.steps = 0;
        m_search.cancel = options.cancel;
        m_search.mostRoomsStuck = -1;
        if (options.trace != nullptr) {
            *options.trace = {};
        }
        const bool solved = m_method->run(options.trace);
        if (!solved) {
            explainFailure();
        }
        if (options.trace != nullptr) {
            const Cell origin = solved ? m_floor.origin : m_failure.partial.origin;
            for (Try& attempt : options.trace->tries) {
                attempt.box = attempt.box.moved(origin);
            }
        }
        return solved;
    }

    std::int64_t steps() const override { return m_search.steps; }

private:
    bool finish() {
        m_builder.buildRooms(m_floor);
        m_builder.hideKeys(m_floor);
        m_markers.place(m_floor, m_search.random);
        const std::vector<std::string>& faults = m_verifier.check(m_floor);
        if (!faults.empty()) {
            m_search.steps += m_search.layout.count();
            keep({"the floor that was found breaks the recipe", faults.front()});
        }
        return faults.empty();
    }

    void keep(Impasse impasse) {
        m_search.mostRoomsStuck = m_search.layout.count();
        m_failure = {.reason = impasse.cause + ": " + impasse.detail + ".",
                     .cause = std::move(impasse.cause),
                     .partial = {m_floor.recipe, m_floor.seed, m_floor.solver, m_floor.fingerprint},
                     .node = impasse.node};
        m_builder.buildRooms(m_failure.partial);
        if (impasse.at) {
            m_failure.stuckAt = impasse.at->moved(m_failure.partial.origin);
        }
    }

    void explainFailure() {
        if (m_search.isCancelled()) {
            m_failure = cancelledFailure();
        } else if (m_search.mostRoomsStuck < 0) {
            keep({"the search ran out of steps", m_search.describeLastRejection()});
        }
    }

    Floor& m_floor;
    Failure& m_failure;
    Search m_search;
    std::unique_ptr<Method> m_method;
    FloorBuilder m_builder;
    MarkerPlacer m_markers;
    Verifier m_verifier;
};

} // namespace

std::string Failure::message() const {
    constexpr std::array<std::string_view, 4> words{"refused", "impossible", "gave up",
                                                    "cancelled"};
    return std::string(words[static_cast<std::size_t>(kind)]) + ": " + reason;
}

Plan::Plan(std::shared_ptr<const Library> library, int recipe)
    : m_compiled(std::make_shared<const Compiled>(std::move(library), recipe)) {}

const Library& Plan::library() const {
    return *m_compiled->library;
}

int Plan::recipe() const {
    return m_compiled->recipeIndex;
}

const std::optional<Failure>& Plan::obstacle() const {
    return m_compiled->obstacle;
}

struct Solver::State {
    std::shared_ptr<const Plan::Compiled> plan;
    Floor floor;
    Failure failure;
    std::unique_ptr<Pipeline> pipeline;
};

Solver::Solver(const Plan& plan) : m_state(std::make_unique<State>()) {
    const Plan::Compiled& compiled = *plan.m_compiled;
    m_state->plan = plan.m_compiled;
    m_state->floor = {.recipe = compiled.recipeIndex,
                      .solver = solverVersion,
                      .fingerprint = compiled.fingerprint};
    m_state->failure = compiled.obstacle.value_or(Failure{});
    if (compiled.catalogue && compiled.recipe.carved() != nullptr) {
        m_state->pipeline = makeCarver(*compiled.library, compiled.recipe, compiled.rooms,
                                       *compiled.catalogue, m_state->floor, m_state->failure);
    } else if (compiled.catalogue) {
        m_state->pipeline = std::make_unique<DoorPipeline>(compiled, *compiled.catalogue,
                                                           m_state->floor, m_state->failure);
    }
}

Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

bool Solver::solve(Seed seed, const SolveOptions& options) {
    Floor& floor = m_state->floor;
    floor.seed = seed;
    if (m_state->pipeline && m_state->pipeline->solve(options)) {
        return true;
    }
    // Nothing that is unverified, or of another seed, may be taken for this seed's floor.
    floor = {floor.recipe, seed, floor.solver, floor.fingerprint};
    return false;
}

const Floor& Solver::floor() const {
    return m_state->floor;
}

const Failure& Solver::failure() const {
    return m_state->failure;
}

Effort Solver::effort() const {
    return m_state->pipeline ? m_state->pipeline->effort() : Effort{};
}

std::int64_t Solver::steps() const {
    return m_state->pipeline ? m_state->pipeline->steps() : 0;
}

} // namespace dungeon

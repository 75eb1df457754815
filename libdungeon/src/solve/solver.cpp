#include <dungeon/solve.h>

#include "audit/obstacle.h"
#include "solve/carve/carver.h"
#include "solve/door_pipeline.h"
#include "solve/fingerprint.h"

namespace dungeon {
namespace {

Failure failureOf(const Finding& error) {
    return {.kind = error.code == codes::recipeImpossible ? Failure::Kind::Impossible
                                                          : Failure::Kind::Refused,
            .reason = error.message,
            .cause = error.message,
            .node = error.nodes.empty() ? noIndex : error.nodes.front(),
            .room = error.room};
}

} // namespace

struct Plan::Compiled {
    Compiled(std::shared_ptr<const Library> source, int index)
        : library(std::move(source)), recipeIndex(index), recipe(library->recipes.at(index)),
          rooms(*library, recipe), fingerprint(dungeon::fingerprint(*library, recipe, rooms)) {
        const auto facts = gatherFacts(*library, rooms.all);
        obstacle = findObstacle(*library, index, rooms, facts).transform(failureOf);
        if (!obstacle) {
            catalogue.emplace(*library, recipe, rooms, facts, Resort::First);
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
    if (compiled.catalogue) {
        const auto make = compiled.recipe.carved() != nullptr ? makeCarver : makeDoorPipeline;
        m_state->pipeline = make(*compiled.library, compiled.recipe, compiled.rooms,
                                 *compiled.catalogue, m_state->floor, m_state->failure);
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

#include "solve/door_pipeline.h"

#include "solve/graph/graph.h"
#include "solve/grow/grow.h"
#include "solve/search/floor_builder.h"
#include "solve/search/markers.h"
#include "solve/verify/verifier.h"

#include <ranges>

namespace dungeon {
namespace {

/// One search, from a seed to a verified floor or to a failure.
class VerifiedSearch {
public:
    VerifiedSearch(const Library& library, const Recipe& recipe, const RecipeRooms& rooms,
                   const Catalogue& catalogue, Floor& floor, Failure& failure)
        : m_floor(floor), m_failure(failure), m_search(library, recipe, rooms, catalogue),
          m_method(recipe.grow() != nullptr ? makeGrowMethod(m_search) : makeGraphMethod(m_search)),
          m_builder(m_search), m_markers(library, recipe, rooms.all),
          m_verifier(library, recipe, rooms) {
        m_search.finish = [this] { return finish(); };
        m_search.reportImpasse = [this](Impasse impasse) { keep(std::move(impasse)); };
    }

    const Search& search() const { return m_search; }

    bool solve(const SolveOptions& options) {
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

private:
    bool finish() {
        m_builder.buildRooms(m_floor);
        m_builder.hideKeys(m_floor);
        if (m_search.catalogue.isLastResort() && spansDivide()) {
            m_verifier.deriveDepths(m_floor);
        }
        m_markers.place(m_floor, m_search.random);
        const std::vector<std::string>& faults = m_verifier.check(m_floor);
        if (!faults.empty()) {
            m_search.steps += m_search.layout.count();
            keep({"the floor that was found breaks the recipe", faults.front()});
        }
        return faults.empty();
    }

    /// The builder's depths are then too low, as it takes each room for one place.
    bool spansDivide() const {
        const Layout& layout = m_search.layout;
        return std::ranges::any_of(std::views::iota(0, layout.idBound()), [&](int id) {
            return layout.isPlaced(id) && layout[id].shape->spansDivide;
        });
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

/// Where the usual search gives up, a last resort follows. If that fails too, the failure and the
/// trace are those of the first, which say more.
class DoorPipeline final : public Pipeline {
public:
    DoorPipeline(const Library& library, const Recipe& recipe, const RecipeRooms& rooms,
                 const Catalogue& catalogue, Floor& floor, Failure& failure)
        : m_floor(floor), m_failure(failure),
          m_first(library, recipe, rooms, catalogue, floor, failure) {}

    bool solve(const SolveOptions& options) override {
        const bool isSolved = m_first.solve(options);
        m_steps = m_first.search().steps;
        return isSolved || (m_failure.kind == Failure::Kind::GaveUp && resort(options));
    }

    std::int64_t steps() const override { return m_steps; }

private:
    struct LastResort {
        LastResort(const Search& first, Floor& floor)
            : catalogue(first.library, first.recipe, first.rooms,
                        gatherFacts(first.library, first.rooms.all), Resort::Last),
              solver(first.library, first.recipe, first.rooms, catalogue, floor, failure) {}

        Catalogue catalogue;
        Failure failure;
        VerifiedSearch solver;
    };

    bool resort(const SolveOptions& options) {
        if (!m_last) {
            m_last = std::make_unique<LastResort>(m_first.search(), m_floor);
        }
        Trace trace;
        const bool isSolved =
            m_last->solver.solve({options.trace != nullptr ? &trace : nullptr, options.cancel});
        m_steps += m_last->solver.search().steps;
        if (isSolved && options.trace != nullptr) {
            *options.trace = std::move(trace);
        } else if (!isSolved && m_last->failure.kind == Failure::Kind::Cancelled) {
            m_failure = cancelledFailure();
        }
        return isSolved;
    }

    Floor& m_floor;
    Failure& m_failure;
    VerifiedSearch m_first;
    std::unique_ptr<LastResort> m_last;
    std::int64_t m_steps = 0;
};

} // namespace

std::unique_ptr<Pipeline> makeDoorPipeline(const Library& library, const Recipe& recipe,
                                           const RecipeRooms& rooms, const Catalogue& catalogue,
                                           Floor& floor, Failure& failure) {
    return std::make_unique<DoorPipeline>(library, recipe, rooms, catalogue, floor, failure);
}

} // namespace dungeon

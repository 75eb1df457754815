#include "solve/carve/carver.h"

#include "model/carved_map.h"
#include "solve/carve/floor_maker.h"
#include "solve/carve/loops.h"
#include "solve/carve/placing.h"
#include "solve/carve/spine.h"
#include "solve/carve/turning.h"
#include "solve/search/markers.h"
#include "solve/verify/verifier.h"

#include <dungeon/wording.h>

namespace dungeon::carve {
namespace {

/// Where a start came to nothing, in the order of the work.
enum class Stage : std::uint8_t {
    Casting,
    Reserving,
    Placing,
    MainPath,
    Joining,
    Locking,
    RequiredDoors,
    Looping,
    Furnishing,
    Verifying,
    Done,
};

class Carver final : public Pipeline {
public:
    Carver(const Library& library, const Recipe& recipe, const RecipeRooms& rooms,
           const Catalogue& catalogue, Floor& floor, Failure& failure)
        : m_library(library), m_recipe(recipe), m_method(*recipe.carved()), m_floor(floor),
          m_failure(failure), m_site(m_method, catalogue), m_doors(library, m_method, catalogue),
          m_casting(library, recipe, rooms, catalogue, m_doors, m_site),
          m_markers(library, recipe, rooms.all), m_verifier(library, recipe, rooms) {}

    bool solve(const SolveOptions& options) override {
        constexpr int leastStarts = 4;
        constexpr int mostStarts = 2000;
        constexpr std::int64_t budget = 1'500'000;
        m_site.effort = {};
        m_site.steps = 0;
        m_casting.forget();
        m_site.cancel = options.cancel;
        std::pair furthest(Stage::Casting, -1);
        int best = 0;
        int starts = 0;
        for (; starts < leastStarts || (starts < mostStarts && m_site.steps < budget); ++starts) {
            m_site.effort.restarts = starts;
            const Stage stage = run(starts, options.trace);
            if (m_site.isCancelled()) {
                m_failure = cancelledFailure();
                return false;
            }
            if (stage == Stage::Done) {
                shift(options.trace, m_floor.origin);
                m_floor.origin = {};
                return true;
            }
            if (stage == Stage::RequiredDoors) {
                m_casting.shun(m_site[m_culprit].room(), starts);
            }
            const std::pair progress(stage,
                                     stage == Stage::Joining ? joinedRooms() : m_site.count());
            best = progress > furthest ? starts : best;
            furthest = std::max(furthest, progress);
        }
        giveUp(best, starts, options.trace);
        return false;
    }

    std::int64_t steps() const override { return m_site.steps; }
    Effort effort() const override { return m_site.effort; }

private:
    static void shift(Trace* trace, Cell by) {
        for (Try& attempt : trace != nullptr ? trace->tries : std::span<Try>()) {
            attempt.box = attempt.box.moved(by);
        }
    }

    int joinedRooms() const { return static_cast<int>(m_tree.rooms().size()); }

    Stage run(int start, Trace* trace) {
        // Seeds end at 2^53, so no start of one seed is that of another.
        m_site.begin(m_floor.seed + (static_cast<Seed>(start) << 53U), trace);
        m_culprit = noIndex;
        if (std::optional<std::string> lacking = m_casting.begin(start)) {
            m_detail = std::move(*lacking);
            return Stage::Casting;
        }
        constexpr std::array methods{scatter, partition, separate, fillSlots};
        if (!methods[static_cast<std::size_t>(m_method.carving)](m_site, m_casting, m_doors)) {
            return Stage::Reserving;
        }
        if (m_site.count() < m_method.course.rooms.min) {
            return Stage::Placing;
        }
        const Stage stage = join(start);
        return stage == Stage::Done ? finish() : stage;
    }

    Stage join(int start) {
        m_site.sortByPlace();
        m_neighbours.find();
        if (m_site.start == noIndex) {
            m_site.start = outlyingRoom();
        }
        if (m_method.carving != Carving::Slots && needsSpine(m_method.course) &&
            !planSpine(m_site, m_casting, m_doors, m_neighbours)) {
            return Stage::MainPath;
        }
        if (!m_method.roomSize) {
            turnRooms(m_site, m_casting, m_doors, m_neighbours);
        }
        m_tunnels.begin();
        m_tree.grow();
        // A large floor has few starts to spare.
        const bool isChoosy = start < std::clamp(2000 / m_site.count(), 1, 20);
        if (!leaveOutStrays(isChoosy)) {
            return Stage::Joining;
        }
        if (!m_loops.placeLocks()) {
            return Stage::Locking;
        }
        m_culprit = m_loops.joinRequiredDoors();
        if (m_culprit != noIndex) {
            return Stage::RequiredDoors;
        }
        return m_loops.closeLoops(isChoosy) ? Stage::Done : Stage::Looping;
    }

    int outlyingRoom() {
        const Cell from = middleOf(m_site[m_site.random.below(m_site.count())].box);
        const auto distance = [&](int room) {
            return roughLength(middleOf(m_site[room].box) - from);
        };
        int farthest = 0;
        for (int room = 1; room < m_site.count(); ++room) {
            farthest = distance(room) > distance(farthest) ? room : farthest;
        }
        return farthest;
    }

    /// A few rooms that no corridor reaches are better lost than the whole floor. Many are lost
    /// only when start after start has done no better.
    bool leaveOutStrays(bool isChoosy) {
        const int least =
            std::max(m_method.course.rooms.min, isChoosy ? m_site.count() - m_site.count() / 8 : 0);
        for (int room = 0; room < m_site.count() && joinedRooms() < m_site.count(); ++room) {
            if (m_tree.has(room)) {
                continue;
            }
            if (joinedRooms() < least || room == m_site.goal || m_casting.needs(m_site[room])) {
                m_culprit = room;
                return false;
            }
            m_casting.book(m_site[room], -1);
            m_site.record(m_site[room], Try::Outcome::Removed);
        }
        return true;
    }

    Stage finish() {
        m_maker.make(m_floor);
        m_maker.hideKeys(m_floor, m_loops.locks());
        if (!m_method.roomSize) {
            m_markers.place(m_floor, m_site.random);
        } else if (!scatterMarkers(m_recipe, m_floor, m_site.random)) {
            return Stage::Furnishing;
        }
        const std::vector<std::string>& faults = m_verifier.check(m_floor);
        if (!faults.empty()) {
            m_site.steps += m_site.count();
            m_detail = faults.front();
        }
        return faults.empty() ? Stage::Done : Stage::Verifying;
    }

    /// Runs the start that got furthest once more, to show it.
    void giveUp(int best, int starts, Trace* trace) {
        const Effort effort = m_site.effort;
        const std::int64_t steps = m_site.steps;
        const Stage stage = run(best, trace);
        m_site.effort = effort;
        m_site.steps = steps;
        if (m_site.isCancelled()) {
            m_failure = cancelledFailure();
            return;
        }
        m_failure = {
            .partial = {m_floor.recipe, m_floor.seed, m_floor.solver, m_floor.fingerprint}};
        Floor& partial = m_failure.partial;
        m_maker.makePartial(partial, stage >= Stage::Joining);
        if (m_culprit != noIndex) {
            m_failure.stuckAt = m_site[m_culprit].box.moved(partial.origin);
        }
        shift(trace, std::exchange(partial.origin, {}));
        auto [cause, detail] = explain(stage);
        m_failure.reason = words(cause, " in ", starts, " starts: ", detail, ".");
        m_failure.cause = std::move(cause);
    }

    std::string culpritName() const {
        const Chamber& chamber = m_site[m_culprit];
        return chamber.shape != nullptr ? m_library.rooms[chamber.room()].id
                                        : words("a room of ", chamber.size());
    }

    std::pair<std::string, std::string> explainJoining() const {
        const std::string name = culpritName();
        if (m_tree[m_culprit].hindrance == Tree::Hindrance::Rules) {
            return {"the rules kept a room from being joined",
                    words("no room near ", name,
                          " may lead to it. Widen a rule's depth, or ask for fewer dead ends")};
        }
        if (m_tree[m_culprit].hindrance == Tree::Hindrance::Doors) {
            return {"the doors ran out",
                    words("no room near ", name, " has a free door whose type and flow match its ",
                          "own. Use rooms with more doors")};
        }
        return {
            "the rooms left no space for a corridor",
            words("none ", m_method.corridorWidth, " wide could reach ", name, ". ", moreSpace())};
    }

    std::string moreSpace() const {
        const int enough = paddingForCorridors(m_method);
        if (m_method.padding >= enough) {
            return "More padding or a larger map would help";
        }
        return words("A padding of ", enough, " would do",
                     m_method.size ? ", on a map large enough for it" : "");
    }

    /// The cause, and then the detail.
    std::pair<std::string, std::string> explain(Stage stage) const {
        const GrowMethod& course = m_method.course;
        const std::string remedies =
            words("Smaller rooms, a larger map", m_method.padding > 0 ? ", less padding" : "",
                  " or more \"tries\" would help");
        switch (stage) {
        case Stage::Casting:
            return {"the limits could not be met",
                    words("no room that fits and can be joined was left for ", m_detail)};
        case Stage::Reserving:
            return {
                "a room that must appear found no place",
                m_method.carving == Carving::Slots
                    ? "no room suited a slot. Use rooms with doors on more sides, or fewer rules"
                    : remedies};
        case Stage::Placing:
            return {"too few rooms found a place",
                    words("the best had ", m_site.count(), ", and the recipe asks for ",
                          course.rooms, ". ", remedies)};
        case Stage::MainPath:
            return {"no main path could be laid",
                    "no chain of neighbours suits it. Widen \"main_path\", or ask for more rooms"};
        case Stage::Joining:
            return explainJoining();
        case Stage::Locking:
            return {"the main path had too few corridors to lock",
                    "ask for fewer locks or more rooms, or leave some padding between rooms"};
        case Stage::RequiredDoors:
            return {"a required door got no corridor",
                    words("none could reach one of ", culpritName(), ". ", moreSpace())};
        case Stage::Looping:
            return {"the loops did not come out as asked",
                    words("the floor had ", m_loops.count(), ", and the recipe asks for ",
                          *course.loops, ". ",
                          m_loops.count() < course.loops->min
                              ? "Ask for fewer, or give it more rooms, doors or padding"
                              : "Required doors and rooms that touch make loops too")};
        case Stage::Furnishing:
            return {"the markers found too few cells", "ask for fewer, or for larger rooms"};
        case Stage::Verifying:
        case Stage::Done:
            break;
        }
        return {"the floors that were found broke the recipe", m_detail};
    }

    const Library& m_library;
    const Recipe& m_recipe;
    const CarvedMethod& m_method;
    Floor& m_floor;
    Failure& m_failure;
    Site m_site;
    Doors m_doors;
    Casting m_casting;
    Neighbours m_neighbours{m_site};
    Tunnels m_tunnels{m_site, m_doors};
    Router m_router{m_site, m_doors, m_tunnels};
    Tree m_tree{m_site, m_casting, m_doors, m_neighbours, m_tunnels, m_router};
    Loops m_loops{m_site, m_doors, m_tree, m_neighbours, m_tunnels, m_router};
    FloorMaker m_maker{m_site, m_tree, m_tunnels};
    MarkerPlacer m_markers;
    Verifier m_verifier;
    int m_culprit = noIndex; ///< The room that the last start was stuck at, if one.
    std::string m_detail;
};

} // namespace
} // namespace dungeon::carve

namespace dungeon {

std::unique_ptr<Pipeline> makeCarver(const Library& library, const Recipe& recipe,
                                     const RecipeRooms& rooms, const Catalogue& catalogue,
                                     Floor& floor, Failure& failure) {
    return std::make_unique<carve::Carver>(library, recipe, rooms, catalogue, floor, failure);
}

} // namespace dungeon

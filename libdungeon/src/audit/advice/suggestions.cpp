#include <dungeon/coverage.h>

#include "audit/advice/stubs.h"
#include "audit/survey/owned_survey.h"

#include <dungeon/audit.h>

#include <set>
#include <tuple>

namespace dungeon {
namespace {

/// Each idea costs an audit, so only the first few gaps get ideas of their own.
constexpr std::size_t mostGapsAlone = 4;
constexpr std::size_t mostRecipesMended = 2;
constexpr std::size_t mostDoorsOnStub = 16;

bool isGap(const Finding& finding) {
    return !finding.intended && (finding.needs || finding.code == codes::roomUnreachable ||
                                 finding.code == codes::recipeImpossible);
}

DoorNeed answerTo(const Library& library, const DoorNeed& asking) {
    return {opposite(asking.facing), partnersOf(library, asking.kind).front()};
}

bool needsCorridor(const Library& library, int recipe, int asker) {
    const GraphMethod* graph = recipe == noIndex ? nullptr : library.recipes[recipe].graph();
    const auto picksAsker = [&](const std::string& selector) {
        return selects(selector, library.rooms[asker]);
    };
    return graph != nullptr && !graph->corridors.empty() &&
           (asker == noIndex || std::ranges::none_of(graph->corridors, picksAsker));
}

/// The door that answers the commonest way out of these rooms.
std::optional<DoorNeed> usualAnswer(const Library& library, const RoomSet& rooms) {
    std::map<DoorKind, std::pair<int, Facing>> counts;
    for (const int room : rooms) {
        for (const Door& door : library.rooms[room].doors) {
            counts.try_emplace(kindOf(door), 0, door.facing).first->second.first +=
                door.flow == Flow::In ? 0 : 1;
        }
    }
    const auto usual =
        std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second.first; });
    return usual == counts.end()
               ? std::nullopt
               : std::optional(answerTo(library, {usual->second.second, usual->first}));
}

/// Thinks of rooms and doors that might close the gaps, without knowing yet whether they do.
class Ideas {
public:
    Ideas(const Library& library, std::span<const Finding> findings) : m_library(library) {
        StubPlan whole;
        std::set<DoorNeed> alone;
        std::size_t recipesMended = 0;
        for (const Finding& finding : findings) {
            if (!isGap(finding)) {
                continue;
            }
            if (finding.needs && alone.size() < mostGapsAlone &&
                alone.insert(*finding.needs).second) {
                answer(finding);
            }
            if (finding.code == codes::recipeImpossible && ++recipesMended <= mostRecipesMended) {
                mendRecipe(finding);
            } else if (finding.room != noIndex &&
                       !needsCorridor(library, finding.recipe(), finding.room)) {
                addToWhole(finding, whole);
            }
        }
        if (!whole.doors.empty()) {
            addStub(whole);
            addLinked(whole);
        }
    }

    std::vector<Suggestion> take() { return std::move(m_ideas); }

private:
    const Survey& surveyOf(int recipe) {
        return *m_surveys.try_emplace(recipe, m_library, recipe).first->second;
    }

    void addStub(const StubPlan& plan) {
        if (!std::ranges::contains(m_plans, plan)) {
            m_plans.push_back(plan);
            m_ideas.push_back(stubRoom(m_library, plan));
        }
    }

    /// With one more door, by which the start leads to it.
    void addLinked(StubPlan plan) {
        const int recipe = plan.recipes.empty() ? noIndex : plan.recipes.front();
        if (const auto link = usualAnswer(m_library, surveyOf(recipe).sets().start)) {
            plan.doors.push_back(*link);
            if (turnsFreely()) {
                plan.doors.back().facing = opposite(plan.doors.front().facing);
            }
            addStub(plan);
        }
    }

    bool turnsFreely() const {
        return DoorFacings(allowedPoses(m_library, {}), Facing::North).any() == 15;
    }

    void addToWhole(const Finding& finding, StubPlan& whole) const {
        std::optional<DoorNeed> need = finding.needs;
        if (finding.code == codes::roomUnreachable) {
            const std::vector<Door>& doors = m_library.rooms[finding.room].doors;
            const auto entry = std::ranges::find_if(
                doors, [](const Door& door) { return door.flow != Flow::Out; });
            need =
                entry == doors.end() ? need : answerTo(m_library, {entry->facing, kindOf(*entry)});
        }
        if (!need) {
            return;
        }
        for (const int recipe : finding.recipes) {
            if (!std::ranges::contains(whole.recipes, recipe)) {
                whole.recipes.push_back(recipe);
            }
        }
        const Bits poses = allowedPoses(m_library, {});
        const auto serves = [&](const DoorNeed& door) {
            return door.kind == need->kind &&
                   (DoorFacings(poses, door.facing).any() & bitOf(need->facing)) != 0;
        };
        if (whole.doors.size() < mostDoorsOnStub && std::ranges::none_of(whole.doors, serves)) {
            whole.doors.push_back(*need);
        }
    }

    void answer(const Finding& finding) {
        const DoorNeed& need = *finding.needs;
        StubPlan plan{{need},
                      finding.recipes,
                      needsCorridor(m_library, finding.recipe(), finding.room),
                      finding.code == codes::doorNeverFits};
        if (plan.isCorridor) {
            plan.doors.push_back(answerTo(m_library, need));
        }
        addStub(plan);

        // Rooms with few doors have space for another, and gain most from it.
        const Survey& survey = surveyOf(finding.recipe());
        RoomSet hosts = survey.used();
        std::erase_if(hosts, [&](int room) {
            return !survey.mayAttach(room, finding.room) || survey.room(room).facts->hasError() ||
                   survey.room(room).doors.empty() || survey.room(room).most == 1;
        });
        std::ranges::stable_sort(hosts, {}, [&](int room) {
            const std::size_t doors = survey.room(room).doors.size();
            return std::pair(doors < 2, doors);
        });
        for (const int host : hosts) {
            if (auto idea = extraDoor(m_library, host, need)) {
                m_ideas.push_back(std::move(*idea));
                break;
            }
        }
    }

    /// A passage, a crossroads, a dead end, or a room with a door for each edge of a node.
    void mendRecipe(const Finding& finding) {
        const RecipeRooms& sets = surveyOf(finding.recipe()).sets();
        const auto usual = usualAnswer(
            m_library, finding.nodes.empty() ? sets.start : sets.nodes[finding.nodes.front()]);
        if (!usual) {
            return;
        }
        const auto withDoors = [&](std::size_t count) {
            constexpr std::array turns{0, 2, 1, 3};
            StubPlan plan{{*usual}, finding.recipes};
            for (std::size_t door = 1; door < std::min(count, mostDoorsOnStub); ++door) {
                const auto facing =
                    static_cast<Facing>((static_cast<int>(usual->facing) + turns[door % 4]) % 4);
                plan.doors.push_back({facing, answerTo(m_library, *usual).kind});
            }
            return plan;
        };
        for (const std::size_t count : {1, 2, 4}) {
            StubPlan plan = withDoors(count);
            plan.isCorridor = count > 1 && finding.nodes.size() != 1 &&
                              needsCorridor(m_library, finding.recipe(), noIndex);
            addStub(plan);
        }
        if (!finding.nodes.empty() && !finding.edges.empty()) {
            StubPlan plan = withDoors(finding.edges.size());
            plan.node = finding.nodes.back();
            addStub(plan);
        }
    }

    const Library& m_library;
    std::map<int, OwnedSurvey> m_surveys;
    std::vector<StubPlan> m_plans;
    std::vector<Suggestion> m_ideas;
};

using FindingKey = std::tuple<std::string_view, int, int, int>;

/// One for each of its recipes.
std::vector<FindingKey> keysOf(const Finding& finding) {
    const int room = finding.isAboutRecipe() ? noIndex : finding.room;
    std::vector<FindingKey> keys{{finding.code, room, finding.door, finding.recipe()}};
    for (std::size_t more = 1; more < finding.recipes.size(); ++more) {
        keys.emplace_back(finding.code, room, finding.door, finding.recipes[more]);
    }
    return keys;
}

std::set<FindingKey> keysOf(const std::vector<Finding>& findings) {
    std::set<FindingKey> keys;
    for (const Finding& finding : findings) {
        const std::vector<FindingKey> own = keysOf(finding);
        keys.insert(own.begin(), own.end());
    }
    return keys;
}

struct TriedIdea {
    Suggestion suggestion;
    int errorsCleared = 0;
    int findingsAdded = 0;
};

/// Applies each idea to a copy of the library, and audits that.
class Trial {
public:
    Trial(const Library& library, std::span<const Finding> findings)
        : m_library(library), m_findings(findings), m_before(keysOf(m_auditor.audit(library))) {}

    TriedIdea operator()(Suggestion idea) {
        Library changed = m_library;
        idea.fix.apply(changed);
        const std::set<FindingKey> after = keysOf(m_auditor.audit(changed));
        TriedIdea tried{std::move(idea)};
        for (int index = 0; index < std::ssize(m_findings); ++index) {
            const Finding& finding = m_findings[index];
            const auto remains = [&](FindingKey key) {
                // A door that gets an answer which does not fit is no better off.
                const bool asItWas = after.contains(key);
                std::get<0>(key) = codes::doorNeverFits;
                return asItWas || (finding.needs && after.contains(key));
            };
            if (isGap(finding) && std::ranges::none_of(keysOf(finding), remains)) {
                tried.suggestion.clears.push_back(index);
                tried.errorsCleared += finding.isError() ? 1 : 0;
            }
        }
        tried.findingsAdded = static_cast<int>(std::ranges::count_if(
            after, [&](const FindingKey& key) { return !m_before.contains(key); }));
        return tried;
    }

private:
    const Library& m_library;
    std::span<const Finding> m_findings;
    Auditor m_auditor;
    std::set<FindingKey> m_before;
};

} // namespace

std::vector<Suggestion> suggestRooms(const Library& library, std::span<const Finding> findings) {
    std::vector<Suggestion> ideas = Ideas(library, findings).take();
    if (ideas.empty()) {
        return ideas;
    }
    Trial trial(library, findings);
    std::vector<TriedIdea> tried;
    tried.reserve(ideas.size());
    for (Suggestion& idea : ideas) {
        tried.push_back(trial(std::move(idea)));
    }
    std::ranges::stable_sort(tried, {}, [](const TriedIdea& idea) {
        const Suggestion& suggestion = idea.suggestion;
        return std::tuple(-idea.errorsCleared, idea.findingsAdded - std::ssize(suggestion.clears),
                          suggestion.room != noIndex, suggestion.doors.size());
    });
    std::vector<Suggestion> best;
    for (TriedIdea& idea : tried) {
        const auto isAsGood = [&](const Suggestion& better) {
            return better.room == idea.suggestion.room && better.clears == idea.suggestion.clears;
        };
        if (!idea.suggestion.clears.empty() && std::ranges::none_of(best, isAsGood)) {
            best.push_back(std::move(idea.suggestion));
        }
    }
    return best;
}

Suggestion suggestRoom(const Library& library, int recipe, const DoorNeed& asking) {
    // The second door leads back to the other rooms, so that the gap does not just become one of
    // dead ends, or of rooms that join only each other.
    const auto usual = usualAnswer(library, OwnedSurvey(library, recipe)->used());
    return stubRoom(library,
                    {{answerTo(library, asking), {asking.facing, usual.value_or(asking).kind}},
                     recipe == noIndex ? std::vector<int>() : std::vector{recipe},
                     needsCorridor(library, recipe, noIndex)});
}

} // namespace dungeon

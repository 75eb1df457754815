#include <dungeon/audit.h>

#include "audit/intended.h"
#include "audit/recipe_checks.h"
#include "audit/rooms/room_checks.h"
#include "audit/slips/library_checks.h"
#include "audit/survey/partner_checks.h"

#include <dungeon/wording.h>

#include <tuple>
#include <unordered_map>

namespace dungeon {

struct AuditedRoom {
    Room room;
    std::shared_ptr<const RoomFacts> facts;
    std::vector<Finding> findings;
    std::uint64_t look = 0;
    /// Changes only with something that a recipe's findings can depend on.
    std::int64_t outline = 0;
};

struct AuditedRecipe {
    Recipe recipe;
    std::vector<std::pair<int, std::int64_t>> outlines; ///< Of the rooms that it may use, by index.
    std::vector<Finding> findings;
};

namespace {

bool haveOneOutline(const AuditedRoom& before, const Room& room, const RoomFacts& facts) {
    const auto settings = [](const Room& one) {
        return std::tie(one.id, one.tags, one.doors, one.markers, one.min, one.max, one.turns,
                        one.mirror);
    };
    const RoomFacts& old = *before.facts;
    return settings(before.room) == settings(room) && old.origin == facts.origin &&
           old.doors == facts.doors && old.hasError() == facts.hasError() &&
           std::ranges::equal(old.shape.footprint(), facts.shape.footprint());
}

void moveToRoom(Finding& finding, int room) {
    finding.room = room;
    for (Fix& fix : finding.fixes) {
        for (FixEdit& edit : fix.edits) {
            std::visit(
                [&](auto& one) {
                    if constexpr (requires { one.room; }) {
                        one.room = room;
                    }
                },
                edit);
        }
    }
}

/// Gathers findings, and folds those that differ only in their recipe into one.
class FindingList {
public:
    explicit FindingList(const Library& library) : m_library(library), m_intentions(library) {}

    void add(Finding finding) {
        finding.intended = m_intentions.reasonFor(finding);
        m_findings.push_back(std::move(finding));
    }

    void add(const Finding& found, int recipe) {
        Finding finding = found;
        finding.recipes = {recipe};
        finding.intended = m_intentions.reasonFor(finding);
        if (finding.isAboutRecipe() || finding.room == noIndex) {
            finding.message = words("Recipe ", m_library.recipes[recipe].id, ": ", finding.message);
            m_findings.push_back(std::move(finding));
            return;
        }
        std::vector<std::size_t>& alike = m_byDoor[{finding.room, finding.door}];
        const auto same = std::ranges::find_if(alike, [&](std::size_t index) {
            const Finding& other = m_findings[index];
            return other.message == finding.message && other.severity == finding.severity &&
                   other.intended == finding.intended;
        });
        if (same != alike.end()) {
            m_findings[*same].recipes.push_back(recipe);
        } else {
            alike.push_back(m_findings.size());
            m_findings.push_back(std::move(finding));
        }
    }

    std::vector<Finding> sorted() && {
        std::ranges::stable_sort(m_findings, {}, [](const Finding& finding) {
            const bool hasRoom = finding.room != noIndex && !finding.isAboutRecipe();
            return std::tuple(finding.intended.has_value(), -static_cast<int>(finding.severity),
                              hasRoom ? finding.room : unlimited);
        });
        return std::move(m_findings);
    }

private:
    const Library& m_library;
    Intentions m_intentions;
    std::vector<Finding> m_findings;
    std::map<DoorRef, std::vector<std::size_t>> m_byDoor;
};

} // namespace

/// A shared library would otherwise export it with the class that it lies in.
struct [[gnu::visibility("hidden")]] Auditor::State {
    void noteSettings(const Library& library);
    void updateRooms(const Library& library);
    AuditedRoom auditRoom(const Library& library, int index, const AuditedRoom* before);
    const AuditedRecipe& auditRecipe(const Library& library, const Recipe& recipe,
                                     FactsByRoom facts);

    Library settings; ///< Without rooms and recipes.
    std::vector<AuditedRoom> rooms;
    std::map<std::string, AuditedRecipe> recipes;
    std::int64_t lastOutline = 0;
    int roomsRedone = 0;
    int recipesRedone = 0;
};

void Auditor::State::noteSettings(const Library& library) {
    const bool turnsChanged = settings.turns != library.turns || settings.mirror != library.mirror;
    if (turnsChanged || settings.joins != library.joins) {
        recipes.clear();
    }
    if (settings.legend != library.legend) {
        rooms.clear();
    }
    for (AuditedRoom& audited : turnsChanged ? rooms : std::span<AuditedRoom>()) {
        audited.look = lookOf(library, audited.room, *audited.facts);
    }
    settings = {library.turns, library.mirror, library.legend, library.joins};
    std::erase_if(recipes, [&](const auto& entry) {
        return indexOf(library.recipes, entry.first) == noIndex;
    });
}

AuditedRoom Auditor::State::auditRoom(const Library& library, int index,
                                      const AuditedRoom* before) {
    const Room& room = library.rooms[index];
    const auto facts = std::make_shared<const RoomFacts>(library, room);
    const bool sameOutline = before != nullptr && haveOneOutline(*before, room, *facts);
    ++roomsRedone;
    return {room, facts, roomFindings(library, room, index, *facts), lookOf(library, room, *facts),
            sameOutline ? before->outline : ++lastOutline};
}

void Auditor::State::updateRooms(const Library& library) {
    const auto idOf = [](const AuditedRoom& audited) -> const std::string& {
        return audited.room.id;
    };
    if (!std::ranges::equal(rooms, library.rooms, {}, idOf, &Room::id)) {
        std::unordered_map<std::string, AuditedRoom*> byId;
        for (AuditedRoom& audited : rooms) {
            byId.emplace(audited.room.id, &audited);
        }
        std::vector<AuditedRoom> reordered(library.rooms.size());
        for (int index = 0; index < std::ssize(reordered); ++index) {
            if (const auto known = byId.extract(library.rooms[index].id)) {
                reordered[index] = std::move(*known.mapped());
                for (Finding& finding : reordered[index].findings) {
                    moveToRoom(finding, index);
                }
            }
        }
        rooms = std::move(reordered);
    }
    for (int index = 0; index < std::ssize(rooms); ++index) {
        AuditedRoom& audited = rooms[index];
        if (!audited.facts || audited.room != library.rooms[index]) {
            audited = auditRoom(library, index, audited.facts ? &audited : nullptr);
        }
    }
}

const AuditedRecipe& Auditor::State::auditRecipe(const Library& library, const Recipe& recipe,
                                                 FactsByRoom facts) {
    const RecipeRooms sets(library, recipe);
    std::vector<std::pair<int, std::int64_t>> outlines;
    outlines.reserve(sets.all.size());
    for (const int room : sets.all) {
        outlines.emplace_back(room, rooms[room].outline);
    }
    const auto [entry, isNew] = recipes.try_emplace(recipe.id);
    AuditedRecipe& audited = entry->second;
    // With no rooms to use, the message depends on those that it does not use.
    if (isNew || outlines.empty() || audited.outlines != outlines || audited.recipe != recipe) {
        ++recipesRedone;
        audited = {recipe, std::move(outlines),
                   recipeFindings(library, recipe, sets, facts, Severity::Warning)};
    }
    return audited;
}

Auditor::Auditor() : m_state(std::make_unique<State>()) {}
Auditor::Auditor(Auditor&&) noexcept = default;
Auditor& Auditor::operator=(Auditor&&) noexcept = default;
Auditor::~Auditor() = default;

int Auditor::roomsRedone() const {
    return m_state->roomsRedone;
}

int Auditor::recipesRedone() const {
    return m_state->recipesRedone;
}

std::vector<Finding> Auditor::audit(const Library& library, int recipe) {
    State& state = *m_state;
    state.roomsRedone = 0;
    state.recipesRedone = 0;
    state.noteSettings(library);
    state.updateRooms(library);

    // A room with nothing drawn is no fault while no recipe takes drawn rooms.
    const bool onlyRolls =
        !library.recipes.empty() && std::ranges::all_of(library.recipes, [](const Recipe& one) {
            return one.carved() != nullptr && one.carved()->roomSize;
        });
    FindingList list(library);
    std::vector<std::shared_ptr<const RoomFacts>> facts;
    std::vector<std::uint64_t> looks;
    for (const AuditedRoom& audited : state.rooms) {
        facts.push_back(audited.facts);
        looks.push_back(audited.look);
        for (const Finding& finding : audited.findings) {
            if (finding.code != codes::roomEmpty || !onlyRolls) {
                list.add(finding);
            }
        }
    }

    std::vector<Finding> others;
    findLostSources(library, others);
    findKeyTypos(library, others);
    findTypeTypos(library, others);
    findUnmatchedSelectors(library, others);
    findKeysWithoutLocks(library, others);
    findDuplicateRooms(library, looks, others);
    if (library.recipes.empty()) {
        const Recipe everyRoom;
        const RecipeRooms sets(library, everyRoom);
        std::ranges::move(
            partnerFindings(Survey(library, everyRoom, sets, facts), Severity::Warning),
            std::back_inserter(others));
    }
    // A misspelt name or key may be the cause of all else in its recipe, so it comes alone.
    std::vector<bool> hasSlip(library.recipes.size());
    for (Finding& finding : others) {
        if (finding.isError() && finding.recipe() != noIndex) {
            hasSlip[finding.recipe()] = true;
        }
        if (recipe == noIndex || finding.recipes.empty() || finding.recipe() == recipe) {
            list.add(std::move(finding));
        }
    }

    std::vector<bool> isUsed(library.rooms.size());
    int recipesAudited = 0;
    for (int index = 0; index < std::ssize(library.recipes); ++index) {
        if ((recipe != noIndex && index != recipe) || hasSlip[index]) {
            continue;
        }
        ++recipesAudited;
        const AuditedRecipe& audited = state.auditRecipe(library, library.recipes[index], facts);
        for (const Finding& finding : audited.findings) {
            list.add(finding, index);
        }
        for (const int room : std::views::keys(audited.outlines)) {
            isUsed[room] = true;
        }
    }
    if (recipesAudited > 0 && recipesAudited == std::ssize(library.recipes)) {
        for (Finding& note : unusedRooms(library, isUsed)) {
            list.add(std::move(note));
        }
    }
    return std::move(list).sorted();
}

std::vector<Finding> audit(const Library& library, int recipe) {
    return Auditor().audit(library, recipe);
}

std::vector<Finding> findSlips(const Library& library, int recipe) {
    std::vector<Finding> slips;
    findKeyTypos(library, slips);
    findUnmatchedSelectors(library, slips);
    const Intentions intentions(library);
    std::erase_if(slips, [&](const Finding& slip) {
        return (!slip.recipes.empty() && slip.recipe() != recipe) || intentions.reasonFor(slip);
    });
    return slips;
}

} // namespace dungeon

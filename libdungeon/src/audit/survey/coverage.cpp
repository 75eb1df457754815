#include <dungeon/coverage.h>

#include "audit/survey/owned_survey.h"

#include <dungeon/reports.h>

#include <tuple>

namespace dungeon {
namespace {

bool leadsNowhere(const SurveyedRoom& room, int entry) {
    const std::vector<DoorFacts>& doors = room.facts->doors;
    int doorways = 0;
    for (const DoorFacts& door : doors) {
        doorways += door.group == doors[entry].group ? door.doorways : 0;
    }
    return doorways < 2;
}

/// Two rooms for each mix of roles are enough to tell whether a room may attach to any asker.
RoomSet typicalAskers(const Survey& survey, const std::vector<DoorRef>& asking) {
    std::map<std::tuple<bool, bool, bool, int>, int> seen;
    RoomSet typical;
    int last = noIndex;
    for (const DoorRef door : asking) {
        const SurveyedRoom& room = survey.room(door.room);
        if (door.room != last &&
            ++seen[{room.isStart, room.isAttached, room.isCorridor, room.sharedQuota}] <= 2) {
            typical.push_back(door.room);
        }
        last = door.room;
    }
    return typical;
}

struct Answers {
    RoomSet rooms;
    Cover cover = Cover::NoAnswer;
};

Answers answersTo(const Survey& survey, int socket, const RoomSet& askers,
                  std::span<const DoorRef> partners, edits::AllowOrientations more) {
    Answers answers;
    bool leadsOn = false;
    for (const DoorRef door : partners) {
        const SurveyedRoom& room = survey.room(door.room);
        const DoorFacings facings(widenedPoses(survey.library().rooms[door.room], room.poses, more),
                                  survey.door(door).drawn);
        if ((survey.hasCorridors() ||
             (facings.reversed().any() & bitOf(Survey::facingAt(socket))) != 0) &&
            std::ranges::any_of(askers,
                                [&](int asker) { return survey.mayAttach(door.room, asker); })) {
            if (answers.rooms.empty() || answers.rooms.back() != door.room) {
                answers.rooms.push_back(door.room);
            }
            leadsOn = leadsOn || !leadsNowhere(room, door.door);
        }
    }
    if (leadsOn) {
        answers.cover = answers.rooms.size() == 1 ? Cover::OnlyOneRoom : Cover::Answered;
    } else if (!answers.rooms.empty()) {
        answers.cover = Cover::OnlyDeadEnds;
    }
    return answers;
}

CoverageRow coverageRow(const Survey& survey, int kind, std::span<const DoorRef> partners) {
    CoverageRow row{survey.kinds()[kind]};
    for (const Facing facing : allFacings) {
        const int socket = Survey::socket(kind, facing);
        CoverageCell& cell = row.sides[static_cast<std::size_t>(facing)];
        cell.asking = survey.doorsAt(socket);
        if (cell.asking.empty()) {
            continue;
        }
        const RoomSet askers = typicalAskers(survey, cell.asking);
        Answers answers = answersTo(survey, socket, askers, partners, {});
        cell.answering = std::move(answers.rooms);
        cell.cover = cell.withTurning = cell.withMirroring = answers.cover;
        if (cell.cover != Cover::Answered) {
            cell.withTurning = answersTo(survey, socket, askers, partners, {.turning = true}).cover;
            cell.withMirroring =
                answersTo(survey, socket, askers, partners, {.mirroring = true}).cover;
        }
    }
    return row;
}

} // namespace

std::string_view nameOf(Cover cover) {
    constexpr std::array<std::string_view, 5> names{
        "no answer", "only dead ends answer", "only one room answers", "answered", "not asked"};
    return names[static_cast<std::size_t>(cover)];
}

std::vector<CoverageRow> coverage(const Library& library, int recipe) {
    const OwnedSurvey survey(library, recipe);
    std::vector<std::vector<DoorRef>> partners(survey->kinds().size());
    for (const int room : survey->used()) {
        for (int door = 0; door < std::ssize(survey->room(room).doors); ++door) {
            if (const int kind = survey->door({room, door}).kind; kind != noIndex) {
                for (const int asking : survey->partners(kind)) {
                    partners[asking].push_back({room, door});
                }
            }
        }
    }
    std::vector<CoverageRow> rows;
    rows.reserve(partners.size());
    for (int kind = 0; kind < std::ssize(partners); ++kind) {
        rows.push_back(coverageRow(*survey, kind, partners[kind]));
    }
    std::ranges::sort(rows, {}, &CoverageRow::kind);
    return rows;
}

std::vector<SharedCoverage> coverageTables(const Library& library, int recipe) {
    if (library.recipes.empty()) {
        return {{{}, coverage(library)}};
    }
    std::vector<SharedCoverage> tables;
    for (int index = 0; index < std::ssize(library.recipes); ++index) {
        if (recipe != noIndex && index != recipe) {
            continue;
        }
        std::vector<CoverageRow> rows = coverage(library, index);
        const auto same = std::ranges::find(tables, rows, &SharedCoverage::rows);
        if (same != tables.end()) {
            same->recipes.push_back(index);
        } else if (!rows.empty()) {
            tables.push_back({{index}, std::move(rows)});
        }
    }
    return tables;
}

} // namespace dungeon

#include "import/guess.h"

#include "import/candidates.h"
#include "import/door_guess.h"
#include "import/wall_guess.h"

namespace dungeon::importing {

using Kind = Clue::Kind;

namespace {

void addTexts(std::vector<std::string>& texts, const Clues& clues) {
    for (const Clue& clue : clues) {
        if (!std::ranges::contains(texts, clue.text())) {
            texts.push_back(clue.text());
        }
    }
}

/// Rooms of two formats are of two projects, each with ways of its own.
std::map<QString, Surveys> byFormat(const Surveys& rooms) {
    std::map<QString, Surveys> groups;
    for (const Survey* room : rooms) {
        if (room->refusal().isEmpty()) {
            groups[room->source().format].push_back(room);
        }
    }
    return groups;
}

} // namespace

ImportChoices guessChoices(const Surveys& rooms, ImportChoices choices) {
    const ImportChoices given = choices;
    const auto groups = byFormat(rooms);
    for (const auto& [format, group] : groups) {
        const Clues walls =
            given.walls.empty() ? guessWalls(group) : parseClues(given.walls, Role::Walls);
        if (given.walls.empty()) {
            addTexts(choices.walls, walls);
        }
        if (given.doors.empty()) {
            addTexts(choices.doors, guessDoors(group, walls));
        }
    }
    if (choices.facing.empty() && !groups.empty()) {
        choices.facing = guessHabit(rooms, parseClues(choices.doors, Role::Doors),
                                    parseClues(choices.walls, Role::Walls))
                             .text();
    }
    return choices;
}

ImportChoices extendChoices(const Surveys& newRooms, const Surveys& oldRooms,
                            ImportChoices choices) {
    const auto known = byFormat(oldRooms);
    for (const auto& [format, group] : byFormat(newRooms)) {
        const auto isNew = [&](const std::vector<std::string>& texts, Role role) {
            const Clues clues = parseClues(texts, role);
            const auto isAbout = [&](const Clue& clue) { return occursIn(group, clue); };
            return !hasClue(clues, Kind::None) && std::ranges::none_of(clues, isAbout);
        };
        const bool newWalls = isNew(choices.walls, Role::Walls);
        if (newWalls) {
            addTexts(choices.walls, guessWalls(group));
        }
        if (!isNew(choices.doors, Role::Doors)) {
            continue;
        }
        // What the rooms in the library have, and is not chosen, was left out on purpose.
        Clues doors = guessDoors(group, parseClues(choices.walls, Role::Walls));
        std::erase_if(doors, [&](const Clue& clue) {
            return clue.kind == Kind::Gaps ? known.contains(format)
                                           : occursIn(oldRooms, clue) || !occursIn(group, clue);
        });
        addTexts(choices.doors, doors);
    }
    return choices;
}

} // namespace dungeon::importing

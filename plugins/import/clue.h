#pragma once

#include "import/words.h"

#include <dungeon/library.h>

namespace dungeon::importing {

/// One entry of `ImportChoices::doors` or `walls`: something that stands for a door or a wall.
struct Clue {
    enum class Kind : std::uint8_t {
        Object,
        Layer,
        Value,
        Tile,
        Sides,     ///< Doors only: objects that name a side.
        Gaps,      ///< Doors only.
        Collision, ///< Walls only, like those below: tiles that collide.
        Shapes,
        Border, ///< The tiles that line the edge of a room which has no other walls.
        None,
    };

    Kind kind = Kind::None;
    QString name;
    bool negated = false; ///< Walls only: all that is drawn, but for this.

    std::string text() const;
    QString description() const;
};
using Clues = std::vector<Clue>;

enum class Role : std::uint8_t { Doors, Walls };

/// Nothing if the text is no clue for that role.
std::optional<Clue> parseClue(std::string_view text, Role role);
/// Leaves out those that are no clues.
Clues parseClues(const std::vector<std::string>& texts, Role role);
bool hasClue(const Clues& clues, Clue::Kind kind);

/// How a project's markers show the way out: `ImportChoices::facing`.
struct Habit {
    enum class Cue : std::uint8_t { Position, Rotation, Property, Name };

    Cue cue = Cue::Position;
    int turns = 0; ///< Clockwise quarters from what the marker says to the way out.

    std::string text() const;
    QString description() const;
};

/// Every habit that there is, the likelier first.
std::vector<Habit> allHabits();
std::optional<Habit> parseHabit(std::string_view text);

/// A library's choices, less those that mean nothing.
struct ParsedChoices {
    explicit ParsedChoices(const ImportChoices& choices);

    Clues doors;
    Clues walls;
    Habit habit;
};

constexpr Facing turned(Facing facing, int quarters) {
    return static_cast<Facing>((static_cast<unsigned>(facing) + quarters) & 3U);
}

inline QString sideName(Facing facing) {
    return QString::fromUtf8(nameOf(facing));
}

/// A sentence for each choice that means nothing.
QStringList faultsOf(const ImportChoices& choices);

} // namespace dungeon::importing

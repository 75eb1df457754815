#include "import/clue.h"

namespace dungeon::importing {
namespace {

constexpr std::array clueWords{"object", "layer",     "value",  "tile",   "sides",
                               "gaps",   "collision", "shapes", "border", "none"};

bool takesName(Clue::Kind kind) {
    return kind <= Clue::Kind::Tile;
}

bool serves(Clue::Kind kind, Role role) {
    const bool forDoors = kind == Clue::Kind::Sides || kind == Clue::Kind::Gaps;
    return takesName(kind) || kind == Clue::Kind::None || forDoors == (role == Role::Doors);
}

} // namespace

std::string Clue::text() const {
    return std::string(negated ? "not:" : "") + clueWords.at(static_cast<int>(kind)) +
           (takesName(kind) ? ":" + name.toStdString() : "");
}

QString Clue::description() const {
    if (negated) {
        return QString("all but %1").arg(Clue{kind, name}.description());
    }
    switch (kind) {
    case Kind::Object:
        return QString("objects called “%1”").arg(name);
    case Kind::Layer:
        return QString("the layer “%1”").arg(name);
    case Kind::Value:
        return QString("the IntGrid value “%1”").arg(name);
    case Kind::Tile:
        return QString(name.contains('#') ? "the tile “%1”" : "tiles marked “%1”").arg(name);
    case Kind::Sides:
        return "objects that name a side";
    case Kind::Gaps:
        return "openings in the outer wall";
    case Kind::Collision:
        return "tiles with collision";
    case Kind::Shapes:
        return "static collision shapes";
    case Kind::Border:
        return "the tiles along the edge, where nothing else is wall";
    case Kind::None:
        break;
    }
    return "nothing";
}

std::optional<Clue> parseClue(std::string_view text, Role role) {
    QString rest = QString::fromUtf8(text).trimmed();
    Clue clue{.negated = role == Role::Walls && rest.startsWith("not:", Qt::CaseInsensitive)};
    if (clue.negated) {
        rest = rest.section(':', 1);
    }
    const QString word = rest.section(':', 0, 0).trimmed().toLower();
    const auto* found =
        std::ranges::find_if(clueWords, [&](const char* known) { return word == known; });
    if (found == clueWords.end()) {
        return std::nullopt;
    }
    clue.kind = static_cast<Clue::Kind>(found - clueWords.begin());
    clue.name = rest.section(':', 1).trimmed();
    if (!serves(clue.kind, role) || takesName(clue.kind) == clue.name.isEmpty() ||
        (clue.negated && !takesName(clue.kind))) {
        return std::nullopt;
    }
    return clue;
}

Clues parseClues(const std::vector<std::string>& texts, Role role) {
    Clues clues;
    for (const std::string& text : texts) {
        if (const auto clue = parseClue(text, role)) {
            clues.push_back(*clue);
        }
    }
    return clues;
}

bool hasClue(const Clues& clues, Clue::Kind kind) {
    return std::ranges::find(clues, kind, &Clue::kind) != clues.end();
}

std::string Habit::text() const {
    if (cue == Cue::Position) {
        return "position";
    }
    if (cue == Cue::Rotation) {
        return "rotation:" + std::string(nameOf(turned(Facing::East, turns)));
    }
    return std::string(cue == Cue::Name ? "name" : "property") + (turns == 0 ? "" : ":inward");
}

QString Habit::description() const {
    if (cue == Cue::Position) {
        return "where the marker is";
    }
    if (cue == Cue::Rotation) {
        return QString("its rotation: unturned is %1").arg(sideName(turned(Facing::East, turns)));
    }
    const QString what = cue == Cue::Name ? "its name" : "a property of it";
    return turns == 0 ? what : QString("%1, which gives the way in").arg(what);
}

std::vector<Habit> allHabits() {
    using enum Habit::Cue;
    return {{Position, 0}, {Rotation, 0}, {Rotation, 3}, {Rotation, 1}, {Rotation, 2},
            {Property, 0}, {Name, 0},     {Property, 2}, {Name, 2}};
}

std::optional<Habit> parseHabit(std::string_view text) {
    const std::string wanted = QString::fromUtf8(text).remove(' ').toLower().toStdString();
    for (const Habit habit : allHabits()) {
        if (habit.text() == wanted) {
            return habit;
        }
    }
    return std::nullopt;
}

ParsedChoices::ParsedChoices(const ImportChoices& choices)
    : doors(parseClues(choices.doors, Role::Doors)), walls(parseClues(choices.walls, Role::Walls)),
      habit(parseHabit(choices.facing).value_or(Habit{})) {}

QStringList faultsOf(const ImportChoices& choices) {
    QStringList faults;
    const auto check = [&](const std::vector<std::string>& texts, Role role, const QString& fault) {
        for (const std::string& text : texts) {
            if (!parseClue(text, role)) {
                faults << fault.arg(QString::fromStdString(text));
            }
        }
    };
    check(choices.doors, Role::Doors,
          "'%1' cannot stand for doors. Use object:NAME, layer:NAME, value:NAME, "
          "tile:NAME, sides, gaps or none");
    check(choices.walls, Role::Walls,
          "'%1' cannot stand for walls. Use object:NAME, layer:NAME, value:NAME, "
          "tile:NAME, not: and one of those, collision, shapes, border or none");
    if (!choices.facing.empty() && !parseHabit(choices.facing)) {
        QStringList known;
        for (const Habit habit : allHabits()) {
            known << QString::fromStdString(habit.text());
        }
        faults << QString("'%1' is no way to tell a door's facing. Use one of: %2")
                      .arg(QString::fromStdString(choices.facing), known.join(", "));
    }
    return faults;
}

} // namespace dungeon::importing

#pragma once

#include "api/art.h"

#include <QString>

#include <optional>

/// What names and properties say.
namespace dungeon::importing {

/// In lower case, and without numbers: "NorthDoor2D3" and "north_door" both give north, door.
using Words = QStringList;
Words wordsOf(QStringView name);

/// Whether the name has these words in a row. Plurals count, and so does "northdoor".
bool says(const Words& name, const Words& wanted);
/// `vocabulary` is words with spaces between them.
bool saysAny(const Words& name, QStringView vocabulary);

/// The name of each property that is switched on, and each value that is a short text.
QList<Words> wordsOf(const plugins::ArtProperties& properties);

/// The one side that a name gives, if it does: north, up, top, n.
std::optional<Facing> sideIn(const Words& name);
/// The side that a property such as `direction` gives, as a word or a vector.
std::optional<Facing> sideIn(const plugins::ArtProperties& properties);

} // namespace dungeon::importing

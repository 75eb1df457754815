#pragma once

#include "art/floor_art.h"

namespace dungeon::plugins {

/// Fills in `properties` and `facts`. The art must have its cell size and its rooms.
void addFacts(FloorArt& art, const Library& library, const Floor& floor);

/// Invalid if there is no such property.
QVariant propertyOf(const ArtProperties& properties, const QString& name);
/// In the place of any that has this name, or else last.
void setProperty(ArtProperties& properties, const QString& name, const QVariant& value);

} // namespace dungeon::plugins

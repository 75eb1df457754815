#pragma once

#include "ldtk/source_project.h"

namespace dungeon::plugins::ldtk {

/// The fields of an entity or level that have a value. `firstCell` is where the grid of its points
/// begins.
ArtProperties readFields(const SourceProject& project, const QJsonObject& owner,
                         const QRectF& firstCell);

/// Fills `layer`, which has its id, grid and offset. The entities' tilesets are added to the room.
void readEntities(const SourceProject& project, const QJsonObject& instance, Layer& layer,
                  Art& room);

} // namespace dungeon::plugins::ldtk

#pragma once

#include "api/importer.h"
#include "godot/tile_sets.h"

namespace dungeon::godot {

/// Reads scenes as rooms. What several of them share is read once.
class RoomReader {
public:
    plugins::ImportedFile read(const QString& file);

private:
    Project m_project;
    TileSets m_tileSets{m_project};
};

} // namespace dungeon::godot

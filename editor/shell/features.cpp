#include "shell/features.h"

#include "rooms/rooms_feature.h"

namespace dungeon::editor {

void addFeatures(Workbench& bench) {
    addRooms(bench);
}

} // namespace dungeon::editor

#pragma once

namespace dungeon::editor {

class Workbench;

/// The Room and Library pages, the Rooms and Properties panels, and their commands.
void addRooms(Workbench& bench);

} // namespace dungeon::editor

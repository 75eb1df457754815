#pragma once

#include <dungeon/library.h>

/// Edits to a whole library that keep every id unique and every reference whole.
namespace dungeon::editor {

/// One empty room to draw in, and a recipe that grows 12.
Library newLibrary();

/// The names that rooms and recipes share.
enum class NameKind : std::uint8_t { Tag, DoorType, MarkerKind };

/// Each name, with how many rooms, doors or markers bear it.
std::map<std::string, int> namesOf(const Library& library, NameKind kind);
/// Everywhere. Renaming to a name that exists merges the two.
void rename(Library& library, NameKind kind, const std::string& from, const std::string& to);
void renameRoom(Library& library, int room, const std::string& id);
void renameDoor(Library& library, int room, int door, const std::string& id);

void removeRooms(Library& library, const std::vector<int>& rooms);
/// Moves them, in their order, to just before room `before`.
void moveRooms(Library& library, const std::vector<int>& rooms, int before);

/// A library of only these rooms, with the kinds of cell that they use.
Library extractRooms(const Library& library, std::vector<int> rooms);
/// Inserts another library's rooms, with free ids and the kinds of cell that they use.
/// False, with nothing inserted, if there are not enough characters left for those.
[[nodiscard]] bool insertRooms(Library& library, int at, Library from);
/// Adds the other library's kinds of cell, and redraws its rooms where a character was taken.
[[nodiscard]] bool adoptLegend(std::map<char, CellKind>& legend, Library& from);

bool isFreeCellCharacter(const std::map<char, CellKind>& legend, char cell);
std::optional<char> freeCellCharacter(const std::map<char, CellKind>& legend);
/// Redraws every room. A kind that is removed becomes floor or wall, as it was walkable or not.
void changeCellCharacter(Library& library, char from, char to);
void removeCellKind(Library& library, char cell);

} // namespace dungeon::editor

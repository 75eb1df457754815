#pragma once

#include <dungeon/library.h>

class QMimeData;

/// What is copied or dragged travels as a small library file, so any window can take it.
namespace dungeon::editor {

/// Whole rooms, or some cells, doors and markers as one room.
enum class Parcel : std::uint8_t { Rooms, Piece };

/// The caller owns it.
QMimeData* packed(Parcel parcel, Library library);
bool holds(const QMimeData* data, Parcel parcel);
/// Empty unless it holds such a parcel, with at least one room.
std::optional<Library> unpacked(const QMimeData* data, Parcel parcel);

} // namespace dungeon::editor

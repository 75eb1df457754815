#pragma once

#include "rooms/model/drawing.h"
#include "rooms/properties/property_form.h"

/// Every field of a room, a door and a marker. Each form edits all that are selected.
namespace dungeon::editor {

PropertyForm* makeRoomForm(Document& document, Selection& selection);
PropertyForm* makeDoorForm(Document& document, Drawing& drawing);
PropertyForm* makeMarkerForm(Drawing& drawing);

/// Renames it in every recipe too, or says why it cannot.
void tryRenamingRoom(Document& document, int room, const QString& id);

/// Allowed turns as the bits of `PropertyForm::addBits`.
int turnBits(const std::vector<int>& turns);
/// Never empty: with no bit set, a room is placed as drawn.
std::vector<int> turnsOfBits(int bits);
QStringList turnNames();

} // namespace dungeon::editor

#pragma once

#include "editor/harness.h"
#include "preview/floor_scene.h"
#include "shell/files/samples.h"

class QAbstractItemView;

namespace support {

/// Five cells square, with a door in the middle of each of these sides.
dungeon::Room squareRoom(const std::string& id, const std::vector<dungeon::Facing>& sides,
                         std::vector<std::string> tags = {});

/// Rooms "cross" (tag "hall") and "nook" (tag "end") that may turn, and a recipe that grows 12.
dungeon::Library squareLibrary();

/// Square rooms cannot close a ring of three, so every seed gives up.
dungeon::Library triangleLibrary();

/// Waits for the preview of the latest edit.
std::shared_ptr<const dungeon::editor::FloorScene> previewed(Editor& editor);

/// What the solver gives, with no editor in between.
dungeon::Floor solvedFloor(const dungeon::Library& library, int recipe, dungeon::Seed seed);

/// The one that is showing, of the window's widgets with that name.
QWidget* shownWidget(Editor& editor, const QString& name);
void clickOn(Editor& editor, const QString& name);
void clickRow(QAbstractItemView* view, const QModelIndex& index);
/// Moves a combo box to that row with the arrow keys.
void chooseRow(QWidget* comboBox, int row);
/// Opens a list of ticks, and ticks or unticks each of these by typing it.
void tickChoices(QWidget* pickBox, const QStringList& choices);
void hoverAt(QWidget* widget, QPoint at);
/// False if the widget would not take the text.
bool dropText(QWidget* widget, QPoint at, const QString& text);

} // namespace support

#pragma once

#include "editor/harness.h"

class QAbstractItemView;

namespace dungeon::editor {
class RoomCanvas;
}

namespace support {

/// A room of 5 by 4 called "hall", and a recipe "floor".
dungeon::Library hallLibrary();

/// The editor, with a hand on the room canvas. Cells are those of the canvas's plane, where a room
/// that has just been chosen starts at 0, 0.
class DrawingEditor : public Editor {
public:
    explicit DrawingEditor(dungeon::Library library = hallLibrary());

    dungeon::editor::RoomCanvas* canvas() const;
    const dungeon::Room& room() const { return *session.selection.currentRoom(); }
    /// The current room's rows, with "/" between them.
    QString cells() const;
    int undoSteps();

    QPoint pixelOf(dungeon::Cell cell) const;
    void stroke(std::initializer_list<dungeon::Cell> path, Qt::MouseButton button = Qt::LeftButton,
                Qt::KeyboardModifiers modifiers = {}) const;
    void hover(dungeon::Cell cell) const;
    /// In an empty room: a rectangle of floor from 1, 1, a name, and a door at each cell.
    void drawRoom(const QString& name, dungeon::Cell farCorner,
                  std::initializer_list<dungeon::Cell> doors);
    /// Clicks a button or tick box by its object name.
    void click(const QString& name) const;
    void clickItem(const QString& view, int row, int column = 0,
                   Qt::KeyboardModifiers modifiers = {}) const;
    /// Types into the cell editor that is open, and presses Return.
    void typeInCell(const QString& text);
    void typeInCell(const QString& view, int row, int column, const QString& text);
};

/// Clicks the button of a dialog or banner that has this text.
void clickButton(QWidget* parent, const QString& text);
/// Types the name into the next file dialog, and presses Return.
void chooseFile(const QString& file);

} // namespace support

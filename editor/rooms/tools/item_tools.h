#pragma once

#include "rooms/tools/tool.h"

/// The tools that place and move doors and markers.
namespace dungeon::editor {

/// Picks up the door or marker under the pointer, and with it the others that are selected.
class ItemDrag {
public:
    explicit ItemDrag(Drawing& drawing) : m_drawing(drawing) {}

    /// False if nothing is there. Shift adds to the selection, and the right button removes.
    bool press(const Pointer& pointer);
    /// One door alone keeps to the edge, and turns to face out of it.
    void drag(const Pointer& pointer);
    void reset();
    bool isActive() const { return m_from.has_value(); }
    Note note() const { return {m_refusal, true}; }

    /// Moves the selected doors and markers.
    void moveBy(Cell by);

private:
    Drawing& m_drawing;
    std::optional<Cell> m_from;
    bool m_moved = false;
    QString m_refusal;
};

class DoorTool : public Tool {
public:
    explicit DoorTool(Drawing& drawing) : Tool(drawing), m_drag(drawing) {}

    QString hint() const override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void reset() override;
    Note paint(QPainter& painter, const Theme& theme, const Pointer* pointer) const override;

private:
    std::optional<Door> ghostAt(const Pointer& pointer) const;

    ItemDrag m_drag;
    std::optional<Door> m_ghost; ///< While the button is down.
    Cell m_anchor;
};

class MarkerTool : public Tool {
public:
    explicit MarkerTool(Drawing& drawing) : Tool(drawing), m_drag(drawing) {}

    QString hint() const override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& /*pointer*/) override { reset(); }
    void reset() override;
    Note paint(QPainter& painter, const Theme& theme, const Pointer* pointer) const override;

private:
    ItemDrag m_drag;
    std::optional<Marker> m_placed;
};

/// Frames the door or marker under the pointer, and names it. Empty if there is none.
Note paintItemUnder(QPainter& painter, const Theme& theme, const Sheet& sheet, Cell cell);

} // namespace dungeon::editor

#pragma once

#include "rooms/tools/item_tools.h"

namespace dungeon::editor {

/// Selects cells, doors and markers, and does to them what the Edit and Room menus ask.
class SelectTool : public Tool {
public:
    explicit SelectTool(Drawing& drawing) : Tool(drawing), m_drag(drawing) {}

    QString hint() const override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool key(int key, bool shift) override;
    void reset() override;
    Note paint(QPainter& painter, const Theme& theme, const Pointer* pointer) const override;

    bool hasSelection() const;
    void selectAll();
    void remove();
    void nudge(Cell by);
    /// Turns the selected cells; or else the selected doors and markers, where they stand; or else
    /// the whole room.
    void orient(const QString& text, Orientation orientation);
    /// The selection, as the only room of a library.
    Library copy() const;
    /// With its top left at `at`, or else beside where the room starts.
    void paste(Library from, std::optional<Cell> at);

private:
    /// What is being moved stays apart from what it passes over, until it is let go of.
    struct Floating {
        Sheet under;
        Sheet piece;
        bool isWholeRoom = false;
    };

    void selectBox(const Box& box);
    Floating lifted() const;
    void place(const QString& text, Floating floating);

    ItemDrag m_drag;
    Box m_box;
    std::optional<Cell> m_boxFrom;
    std::optional<Floating> m_floating;
    int m_floatingRevision = 0; ///< A later change, such as to a property, sets it down.
    std::optional<Cell> m_grip; ///< The cell by which the box is being dragged.
};

} // namespace dungeon::editor

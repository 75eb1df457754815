#pragma once

#include "rooms/tools/tool.h"

/// The tools that change cells. With the right button, each of them erases.
namespace dungeon::editor {

class PaintTool : public Tool {
public:
    using Tool::Tool;

    Note paint(QPainter& painter, const Theme& theme, const Pointer* pointer) const override;

protected:
    void paintCells(const QString& text, const std::vector<Cell>& cells, bool erases);
    /// The cells under the pointer.
    virtual Box tip(Cell cell) const { return Box::between(cell, cell); }
};

class BrushTool : public PaintTool {
public:
    BrushTool(Drawing& drawing, bool erases) : PaintTool(drawing), m_erases(erases) {}

    QString hint() const override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void reset() override { m_last.reset(); }

private:
    Box tip(Cell cell) const override;

    bool m_erases;
    std::vector<Cell> m_stroke;
    std::optional<Cell> m_last;
};

class ShapeTool : public PaintTool {
public:
    enum class Shape : std::uint8_t { Line, Rectangle };

    ShapeTool(Drawing& drawing, Shape shape) : PaintTool(drawing), m_shape(shape) {}

    QString hint() const override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& /*pointer*/) override { reset(); }
    void reset() override { m_from.reset(); }
    Note paint(QPainter& painter, const Theme& theme, const Pointer* pointer) const override;

private:
    Shape m_shape;
    std::optional<Cell> m_from;
    Box m_box;
};

class FillTool : public PaintTool {
public:
    using PaintTool::PaintTool;

    QString hint() const override;
    void press(const Pointer& pointer) override;
};

class PolygonTool : public PaintTool {
public:
    using PaintTool::PaintTool;

    QString hint() const override;
    void press(const Pointer& pointer) override;
    bool key(int key, bool shift) override;
    bool isHalfDone() const override { return !m_corners.empty(); }
    void reset() override { m_corners.clear(); }
    Note paint(QPainter& painter, const Theme& theme, const Pointer* pointer) const override;

private:
    void finish(bool outlineOnly);

    std::vector<Cell> m_corners;
    bool m_erases = false;
};

} // namespace dungeon::editor

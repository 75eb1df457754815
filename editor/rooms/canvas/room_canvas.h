#pragma once

#include "rooms/canvas/finding_marks.h"
#include "rooms/tools/tool.h"
#include "widgets/art_backdrop.h"
#include "widgets/pan_zoom_view.h"

namespace dungeon::editor {

class Ghosts;

/// Shows the current room, and hands the mouse and the keyboard's cursor to a tool.
class RoomCanvas : public PanZoomView {
    Q_OBJECT

public:
    RoomCanvas(Drawing& drawing, const LiveAudit& audit, const Ghosts& ghosts);

    void setTool(Tool* tool);
    void setGridShown(bool shown);
    void setArtShown(bool shown);
    /// The cell under the mouse or the keyboard's cursor, if either is on the canvas.
    std::optional<Cell> pointedCell() const;
    /// Brings the selected door, or these cells of the room, into view and flashes them.
    void pointAt(const std::vector<Cell>& cells);
    /// Zooms out if the room, with this too, is not all in view.
    void keepInView(const QRectF& scene = {});
    bool isDragging() const { return m_dragging; }
    const FindingMarks& marks() const { return m_marks; }

signals:
    void kindPicked(char kind);
    void hintChanged(const QString& hint);

protected:
    QRectF contentRect() const override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    struct Camera {
        QPointF centre;
        double zoom = 0;
    };

    void frameRoom();
    void point(QPointF scene, bool shift);
    void press(bool erases);
    void release();
    void abandon();
    void moveCursor(Cell by, bool drags);
    void paintGrid(QPainter& painter) const;
    void paintContents(QPainter& painter);
    void paintCaptions(QPainter& painter, const Note& note) const;

    Drawing& m_drawing;
    const Ghosts& m_ghosts;
    FindingMarks m_marks;
    Tool* m_tool = nullptr;
    std::optional<Pointer> m_pointer;
    Cell m_pressedAt;
    bool m_dragging = false;
    bool m_byKeyboard = false;
    bool m_gridShown = true;
    bool m_artShown = true;
    std::optional<RoomLook> m_cells; ///< Empty when it must be made again.
    std::string m_framedRoom;
    std::map<std::string, Camera> m_cameras; ///< Of rooms that were left panned or zoomed.
    QRectF m_alsoInView;
    QRectF m_flashed;
    QVariantAnimation* m_flash;
};

} // namespace dungeon::editor

#pragma once

#include "widgets/art_backdrop.h"
#include "widgets/pan_zoom_view.h"

namespace dungeon::editor {

/// An imported room's art as its source has it, under what was taken for walls and doors.
/// The scene is in the source's cells.
class SourceView : public PanZoomView {
    Q_OBJECT

public:
    SourceView();

    /// `box` is all of the source. `strays` are markers that gave no door, in the room's cells.
    void showRoom(const Room& room, const Box& box, std::vector<QRectF> strays);
    void showText(const QString& text);
    void setWallsShown(bool shown);

signals:
    void picked(QPointF place);

protected:
    QRectF contentRect() const override;
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void paintWalls(QPainter& painter, const Theme& theme) const;
    void paintStrays(QPainter& painter, const Theme& theme) const;

    Room m_room;
    Box m_box;
    std::vector<QRectF> m_strays;
    std::optional<ArtBackdrop> m_backdrop;
    QString m_text;
    bool m_showsWalls = true;
};

} // namespace dungeon::editor

#pragma once

#include "art/art_painter.h"
#include "widgets/theme.h"

#include <QCache>

namespace dungeon::editor {

/// Art under a view that pans and zooms. It is painted in squares, which are kept, each about as
/// detailed as the screen shows it.
class ArtBackdrop {
public:
    /// Nothing is painted far outside `cells`.
    ArtBackdrop(std::shared_ptr<const plugins::Art> art, const Box& cells);

    /// Whether a cell is large enough on this painter for its art to be made out.
    static bool canShowOn(const QPainter& painter);

    /// The painter works in cells.
    void paint(QPainter& painter, const QRectF& visible);

private:
    std::shared_ptr<const plugins::Art> m_art;
    QRectF m_cells;
    plugins::ArtPainter m_painter;
    QCache<std::pair<int, QPoint>, QImage> m_squares;
};

/// What shows where the art is clear.
QColor groundOf(const plugins::Art& art, const Theme& theme);

/// A room's cells as they are shown: its art if it has any that is wanted, or else plain colours.
class RoomLook {
public:
    /// Given a way, the room lies as `oriented` lays it.
    RoomLook(const Library& library, const Room& room, const Theme& theme, bool withArt,
             std::optional<Orientation> way = {});

    /// The painter works in the room's cells.
    void paint(QPainter& painter, const QRectF& visible);

private:
    QImage m_plain;
    QImage m_ground;
    std::optional<ArtBackdrop> m_backdrop;
};

} // namespace dungeon::editor

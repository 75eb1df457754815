#include "widgets/art_backdrop.h"

#include "art/floor_art.h"
#include "widgets/room_painter.h"

#include <dungeon/orientation.h>

#include <QPainter>

namespace dungeon::editor {
namespace {

constexpr int squareSide = 256;
/// Enough for a 4K screen, at two zooms.
constexpr int mostSquares = 512;

double devicePixelsPerCell(const QPainter& painter) {
    return painter.deviceTransform().m11();
}

} // namespace

ArtBackdrop::ArtBackdrop(std::shared_ptr<const plugins::Art> art, const Box& cells)
    : m_art(std::move(art)), m_cells(rectOf(cells)), m_painter(*m_art), m_squares(mostSquares) {}

bool ArtBackdrop::canShowOn(const QPainter& painter) {
    return devicePixelsPerCell(painter) >= 1.5;
}

void ArtBackdrop::paint(QPainter& painter, const QRectF& visible) {
    const QSize cellSize = m_art->cellSize;
    const double scale = devicePixelsPerCell(painter);
    const int halvings = plugins::halvingsFor(cellSize, scale);
    const int side = squareSide << halvings;
    const QTransform toSquares =
        QTransform::fromScale(1.0 * cellSize.width() / side, 1.0 * cellSize.height() / side);
    const QRect squares = toSquares.mapRect(visible & m_cells).toAlignedRect();

    painter.save();
    painter.setTransform(toSquares.inverted(), true);
    painter.setRenderHint(QPainter::Antialiasing, false);
    // Pixels that are large enough to be seen as such stay sharp.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 1.5 * cellSize.width());
    Box{squares.left(), squares.top(), squares.right(), squares.bottom()}.forEachCell([&](Cell at) {
        const std::pair key(halvings, QPoint(at.x, at.y));
        if (!m_squares.contains(key)) {
            const QRect pixels(key.second * side, QSize(side, side));
            m_squares.insert(key, new QImage(m_painter.reduced(pixels, halvings)));
        }
        painter.drawImage(QRectF(at.x, at.y, 1, 1), *m_squares[key]);
    });
    painter.restore();
}

QColor groundOf(const plugins::Art& art, const Theme& theme) {
    const QColor own(art.background);
    return own.isValid() ? own : theme.floor;
}

RoomLook::RoomLook(const Library& library, const Room& room, const Theme& theme, bool withArt,
                   std::optional<Orientation> way)
    : m_plain(cellImage(library, way ? oriented(room, *way).cells : room.cells, theme)) {
    if (!withArt || m_plain.isNull() || !plugins::showsArt(library, room)) {
        return;
    }
    try {
        const auto art =
            std::make_shared<const plugins::Art>(plugins::composeRoom(library, room, way));
        m_backdrop.emplace(art, Box::of({}, {m_plain.width(), m_plain.height()}));
        m_ground = m_plain;
        QPainter painter(&m_ground);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(m_ground.rect(), groundOf(*art, theme));
    } catch (const std::runtime_error&) {
        m_backdrop.reset(); // The library's page and the preview say what is wrong.
    }
}

void RoomLook::paint(QPainter& painter, const QRectF& visible) {
    painter.drawImage(QPointF(), m_backdrop ? m_ground : m_plain);
    if (m_backdrop) {
        m_backdrop->paint(painter, visible);
    }
}

} // namespace dungeon::editor

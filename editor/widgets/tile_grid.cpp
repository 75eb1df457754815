#include "widgets/tile_grid.h"

namespace dungeon::editor {

TileGrid::TileGrid(QSize leastTile) : m_leastTile(leastTile) {
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(new QWidget);
}

void TileGrid::add(QWidget* tile) {
    tile->setParent(widget());
    tile->show();
    m_tiles.push_back(tile);
    arrange(m_tiles.size() - 1);
}

void TileGrid::clear() {
    qDeleteAll(std::exchange(m_tiles, {}));
    arrange(0);
}

void TileGrid::resizeEvent(QResizeEvent* event) {
    arrange(0);
    QScrollArea::resizeEvent(event);
}

void TileGrid::arrange(std::size_t first) {
    constexpr int gap = 8;
    const int count = static_cast<int>(m_tiles.size());
    const int columns = std::max((viewport()->width() - gap) / (m_leastTile.width() + gap), 1);
    const QSize pitch((viewport()->width() - gap) / columns, m_leastTile.height() + gap);
    for (int index = static_cast<int>(first); index < count; ++index) {
        m_tiles[index]->setGeometry(gap + index % columns * pitch.width(),
                                    gap + index / columns * pitch.height(), pitch.width() - gap,
                                    m_leastTile.height());
    }
    widget()->resize(viewport()->width(), gap + (count + columns - 1) / columns * pitch.height());
}

} // namespace dungeon::editor

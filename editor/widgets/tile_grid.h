#pragma once

#include <QScrollArea>

namespace dungeon::editor {

/// Widgets in as many equal columns as fit, scrolling downward.
class TileGrid : public QScrollArea {
public:
    explicit TileGrid(QSize leastTile);

    void add(QWidget* tile);
    void clear();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange(std::size_t first);

    QSize m_leastTile;
    std::vector<QWidget*> m_tiles;
};

} // namespace dungeon::editor

#pragma once

#include "preview/floor_painter.h"

#include <QMenu>

namespace dungeon::editor {

class Workbench;

/// The colourings and overlays of the preview, remembered between runs.
class StyleMenu : public QMenu {
    Q_OBJECT

public:
    StyleMenu(Workbench& bench, QWidget* parent);

    const FloorStyle& floorStyle() const { return m_style; }

signals:
    void changed();

private:
    void addColourings(Workbench& bench);
    void addOverlay(Workbench& bench, const QString& id, const QString& text,
                    bool FloorStyle::* shown);

    FloorStyle m_style;
};

} // namespace dungeon::editor

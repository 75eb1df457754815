#pragma once

#include "preview/floor_scene.h"
#include "widgets/art_backdrop.h"

#include <QString>

namespace dungeon::editor {

enum class Colouring : std::uint8_t { Plain, Room, Tag, Depth, Art };

/// How floors are shown.
struct FloorStyle {
    Colouring colouring = Colouring::Art; ///< A floor that has no art goes by tag.
    bool names = false;
    bool mainPath = false;
    bool locks = true;
    bool walledDoors = false;
    bool graph = false;
    bool markers = true;
};

/// Paints one scene in one style. Painters work in the floor's cells. It may be used on any thread.
class FloorPainter {
public:
    FloorPainter(std::shared_ptr<const FloorScene> scene, FloorStyle style, const Theme& theme);

    /// The rooms, corridors and doorways, on the canvas colour.
    void paintCells(QPainter& painter, const QRectF& visible) const;
    /// The overlays of the style; the start, the goal and the pins; and where a search stuck.
    void paintOverlays(QPainter& painter, const QRectF& visible) const;

    struct Swatch {
        QString name;
        QColor colour;
    };
    /// What the colours on this floor stand for.
    const std::vector<Swatch>& legend() const { return m_legend; }

private:
    void tintByDepth();
    void tintByName();
    void tintUnderArt();
    QString labelOf(int room) const;
    void carve(CellRaster& raster, bool withArt) const;
    void paintDoorMarks(QPainter& painter, const QRectF& visible) const;
    void paintMarkers(QPainter& painter, const QRectF& visible) const;
    void paintLinks(QPainter& painter, const QRectF& visible, bool mainPathOnly) const;
    bool showsLabels() const;
    void paintLabels(QPainter& painter, const QRectF& visible) const;
    void paintBadges(QPainter& painter, const QRectF& visible) const;

    std::shared_ptr<const FloorScene> m_scene;
    FloorStyle m_style;
    const Theme* m_theme;
    std::vector<Tint> m_tints;
    std::vector<int> m_tintOf; ///< For each room of the floor.
    std::vector<Swatch> m_legend;
    std::unique_ptr<ArtBackdrop> m_backdrop;
};

} // namespace dungeon::editor

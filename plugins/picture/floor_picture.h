#pragma once

#include "api/palette.h"
#include "art/floor_art.h"
#include "picture/caption.h"
#include "picture/room_shapes.h"

#include <dungeon/floor.h>

#include <QCoreApplication>
#include <QVariantMap>

class QPaintDevice;

namespace dungeon::plugins {

/// A floor laid out for drawing, the same on every kind of device.
class FloorPicture {
    Q_DECLARE_TR_FUNCTIONS(FloorPicture)

public:
    /// The options are those of picture.json.in. The library and the floor must outlive it.
    FloorPicture(const Library& library, const Floor& floor, const QVariantMap& options);

    QSize size() const;
    void paint(QPaintDevice& device) const;

private:
    struct DrawnRoom {
        const RoomShapes* shapes = nullptr;
        QColor floor;
        bool showsArt = false;
        std::vector<Box> taken; ///< What signs cover, in the room's own cells.
    };
    struct Doorway {
        QRectF opening;
        QRectF leaf;
        QColor colour;
        int room = noIndex;
    };
    struct Sign {
        Glyph glyph;
        QPointF centre;
        double size = 1;
    };

    void addRooms(const QString& colourBy);
    void addDoorways();
    void addMarkers();
    void addSign(const Glyph& glyph, const QString& name, int room, Cell at, double size);
    QColor floorColour(const PlacedRoom& placed, const QString& colourBy, int deepest);
    Glyph lockGlyph(Glyph::Shape shape, int key) const;
    const RoomShapes& shapesOf(const PlacedRoom& placed);
    QSize floorPixels() const;

    void paintShapes(QPainter& painter, const DrawnRoom& room) const;
    void paintRooms(QPainter& painter) const;
    void paintTiles(QPainter& painter) const;
    void paintLabels(QPainter& painter) const;

    const Library& m_library;
    const Floor& m_floor;
    const FloorPalette& m_palette;
    std::optional<FloorArt> m_art;
    int m_cellSize;
    bool m_showsMarkers;
    bool m_showsLabels;
    bool m_showsCaption;
    bool m_isTransparent;
    Caption m_caption;
    std::map<std::array<int, 3>, RoomShapes> m_shapes;
    std::optional<RoomShapes> m_dug; ///< All of a carved floor, under its rooms.
    std::vector<DrawnRoom> m_rooms;
    std::vector<Doorway> m_doorways;
    std::vector<Sign> m_signs;
};

} // namespace dungeon::plugins

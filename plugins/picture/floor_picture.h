#pragma once

#include "api/palette.h"
#include "picture/caption.h"
#include "picture/room_art.h"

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
        const RoomArt* art = nullptr;
        QColor floor;
        std::vector<Box> taken; ///< What signs cover, in the room's own cells.
    };
    struct Doorway {
        QRectF opening;
        QRectF leaf;
        QColor colour;
        QColor floor;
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
    const Room& templateOf(int room) const { return m_library.rooms[m_floor.rooms[room].room]; }
    QSize floorPixels() const;

    void paintRooms(QPainter& painter) const;
    void paintLabels(QPainter& painter) const;

    const Library& m_library;
    const Floor& m_floor;
    const FloorPalette& m_palette;
    int m_cellSize;
    bool m_showsLabels;
    bool m_showsCaption;
    bool m_isTransparent;
    Caption m_caption;
    std::map<std::tuple<int, int, bool>, RoomArt> m_art;
    std::vector<DrawnRoom> m_rooms;
    std::vector<Doorway> m_doorways;
    std::vector<Sign> m_signs;
};

} // namespace dungeon::plugins

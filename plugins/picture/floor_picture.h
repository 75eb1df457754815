#pragma once

#include "api/palette.h"
#include "art/art_painter.h"
#include "art/floor_art.h"
#include "picture/caption.h"
#include "picture/room_shapes.h"

#include <dungeon/floor.h>

#include <QHash>
#include <QVariantMap>

#include <iosfwd>

namespace dungeon::plugins {

/// A floor laid out for drawing, the same on every kind of device.
class FloorPicture {
public:
    enum class Medium : std::uint8_t {
        Pixels,
        Shapes, ///< One pixel is drawn in place of the art, for `writeArt` to replace.
    };

    /// The options are those of picture.json.in. The library and the floor must outlive it.
    /// Throws at once, with the way out, if it would have too many pixels.
    FloorPicture(const Library& library, const Floor& floor, const QVariantMap& options,
                 Medium medium);
    FloorPicture(const FloorPicture&) = delete;
    FloorPicture& operator=(const FloorPicture&) = delete;

    QSize size() const;
    /// Paints these pixels, with their top left at the painter's 0, 0.
    void paint(QPainter& painter, const QRect& exposed);
    /// The art alone, as a PNG.
    void writeArt(std::ostream& out);

private:
    struct DrawnRoom {
        const RoomShapes* shapes = nullptr;
        QColor floor;
        bool showsArt = false;
        std::vector<Box> taken; ///< What signs cover, in the room's own cells.
        QString name;           ///< Empty if it has no label.
        QRectF plate;           ///< Behind the label.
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

    void chooseColours();
    void chooseScale(const QVariantMap& options);
    void addRooms(const QString& colourBy);
    void addDoorways();
    void addMarkers();
    void addLabels();
    void keepClear(int room, const Box& cells);
    void addSign(const Glyph& glyph, const QString& name, int room, Cell at, double size);
    QColor floorColour(const PlacedRoom& placed, const QString& colourBy, int deepest);
    Glyph lockGlyph(Glyph::Shape shape, int key) const;
    const RoomShapes& shapesOf(const PlacedRoom& placed);
    QSize floorPixels() const;
    QSizeF reducedCell() const;
    QImage artIn(const QRect& part);

    void paintShapes(QPainter& painter, const DrawnRoom& room) const;
    void paintRooms(QPainter& painter, const QRectF& cells);
    void paintTiles(QPainter& painter, const QRectF& cells);
    void paintLabels(QPainter& painter, const QRectF& cells) const;

    const Library& m_library;
    const Floor& m_floor;
    const FloorPalette& m_palette;
    using Colours = std::map<std::string, FloorPalette::Colour>;
    Colours m_tagColours;
    Colours m_doorColours;
    Colours m_markerColours;
    Medium m_medium;
    std::optional<FloorArt> m_art;
    std::optional<ArtPainter> m_artPainter;
    int m_cellSize = 0;
    int m_halvings = 0; ///< Of the art.
    bool m_showsMarkers;
    bool m_showsCaption;
    bool m_isTransparent;
    Caption m_caption;
    std::map<std::array<int, 3>, RoomShapes> m_shapes;
    std::optional<RoomShapes> m_dug; ///< All of a carved floor, under its rooms.
    std::vector<DrawnRoom> m_rooms;
    std::vector<Doorway> m_doorways;
    std::vector<Sign> m_signs;
    QHash<QPoint, int> m_signsInCell;
};

} // namespace dungeon::plugins

#include "art/fixtures.h"

#include <QBuffer>
#include <QImage>
#include <QRandomGenerator>

namespace art_fixtures {

using namespace dungeon;
using namespace dungeon::plugins;

std::shared_ptr<const Tileset> noiseTileset(const QString& key, QSize tileSize, QPoint offset) {
    constexpr int across = 5;
    QImage atlas(tileSize * across, QImage::Format_RGB32);
    QRandomGenerator random(qChecksum(key.toUtf8()));
    Box::of({}, {atlas.width(), atlas.height()}).forEachCell([&](Cell pixel) {
        atlas.setPixel(pixel.x, pixel.y, random.generate() | 0xff000000U);
    });
    Tileset tileset{.key = key,
                    .name = key,
                    .format = "fixture",
                    .picture = {.size = atlas.size()},
                    .tileSize = tileSize,
                    .columns = across,
                    .count = across * across,
                    .offset = offset};
    QBuffer png(&tileset.picture.png);
    atlas.save(&png, "png");
    return std::make_shared<const Tileset>(tileset);
}

SourceRoom paintedSource(const Room& room, Cell origin, int side) {
    SourceRoom source;
    source.format = "fixture";
    source.cellSize = {side, side};
    source.tilesets = {noiseTileset("noise", source.cellSize)};
    source.layers = {{.id = "1", .name = "Ground"},
                     {.id = "2", .name = "Walls"},
                     {.kind = Layer::Kind::Values,
                      .id = "3",
                      .name = "Solid",
                      .valueKinds = {{1, {"wall", "#000000"}}}}};
    const auto isOpen = [&](Cell cell) {
        return room.cellAt(cell) != wallCell && room.cellAt(cell) != outsideCell;
    };
    footprintBox(room).forEachCell([&](Cell cell) {
        if (isOpen(cell)) {
            source.layers[0].tiles.push_back({cell + origin, {0, floorTile}});
        } else if (room.cellAt(cell) == wallCell) {
            int tile = firstWallTile;
            for (const Facing facing : allFacings) {
                tile += isOpen(cell + step(facing)) ? 1 << static_cast<int>(facing) : 0;
            }
            source.layers[1].tiles.push_back({cell + origin, {0, tile}});
            source.layers[2].values.push_back({cell + origin, 1});
        }
    });
    return source;
}

void link(Room& room, SourceRoom source, Cell origin, RoomArt art) {
    art.source = std::make_shared<const SourceRoom>(std::move(source));
    art.cells = art.cells.empty() ? room.cells : art.cells;
    room.source = {.file = room.id + ".fixture",
                   .origin = origin,
                   .art = std::make_shared<const RoomArt>(std::move(art))};
}

std::pair<Library, Floor> carvedFloor() {
    Room hall{.id = "hall",
              .cells = {"#####", "#...#", "#...#", "#...#", "#####"},
              .doors = {{"w", {0, 2}, Facing::West}, {"e", {4, 2}, Facing::East}}};
    link(hall, paintedSource(hall));
    return {{.rooms = {hall}, .recipes = {{.id = "dug", .method = CarvedMethod{}}}},
            {.recipe = 0,
             .size = {14, 5},
             .start = {1, 1},
             .rooms = {{noIndex, {1, 1}, {3, 3}}, {0, {9, 0}, {5, 5}}},
             .connections = {{{0, 1}, {noIndex, 0}, {4, 2}, Facing::East, 1, 0}},
             .keys = {{"brass", 0, {2, 2}}},
             .routes = {{{9, 2}, Facing::West}},
             .corridors = {{4, 2, 8, 2}}}};
}

} // namespace art_fixtures

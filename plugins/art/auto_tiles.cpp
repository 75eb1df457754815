#include "art/auto_tiles.h"

#include "art/art_painter.h"
#include "art/builtin_sheets.h"
#include "art/placement.h"

#include <dungeon/io.h>

#include <QFileInfo>
#include <QPainter>

#include <mutex>

namespace dungeon::plugins {
namespace {

constexpr const char* tilesetKey = "automatic walls";
constexpr int atlasColumns = 8;
constexpr int wallShapes = 47;
constexpr int largestTile = 512;

/// The atlas has the walls, these, and the legend's kinds.
enum GroundTile : std::uint8_t {
    DoorwayTile = wallShapes,
    BelowWallTile,
    FirstFloorTile,
    FirstKindTile = FirstFloorTile + sheet::floors.size()
};

/// A neighbour's bit in a mask of those that are walls.
constexpr unsigned bitOf(int dx, int dy) {
    const int place = (dy + 1) * 3 + dx + 1;
    return 1U << static_cast<unsigned>(place > 4 ? place - 1 : place);
}

constexpr std::array<Cell, 4> quarters{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

/// The tile for each mask. A corner counts only where both of its sides are walls.
constexpr std::array<int, 256> wallTiles = [] {
    std::array<int, 256> tiles{};
    int count = 0;
    for (unsigned mask = 0; mask < tiles.size(); ++mask) {
        unsigned plain = mask;
        for (const auto [dx, dy] : quarters) {
            if ((mask & bitOf(dx, 0)) == 0 || (mask & bitOf(0, dy)) == 0) {
                plain &= ~bitOf(dx, dy);
            }
        }
        tiles[mask] = plain == mask ? count++ : tiles[plain];
    }
    return tiles;
}();
static_assert(wallTiles.back() == wallShapes - 1);

unsigned maskOf(int wallTile) {
    return static_cast<unsigned>(std::ranges::find(wallTiles, wallTile) - wallTiles.begin());
}

/// A wall that lies as one of the sheet's block does gets that whole tile.
Cell sheetTileFor(unsigned mask, Cell quarter) {
    const auto isOpen = [&](Cell by) { return (mask & bitOf(by.x, by.y)) == 0; };
    const Cell across{quarter.x, 0};
    const Cell down{0, quarter.y};
    if (isOpen(quarter) && !isOpen(across) && !isOpen(down)) {
        return sheet::innerCorners;
    }
    const auto towardEdge = [&](Cell own) {
        return isOpen(own) ? own : isOpen(own * -1) ? own * -1 : Cell{};
    };
    return sheet::wallMiddle + towardEdge(across) + towardEdge(down);
}

QRect tileRect(Cell tile, QSize size) {
    return {cornerOf(tile, size), size};
}

QRect quarterOf(const QRect& tile, Cell quarter) {
    const int left = tile.width() / 2;
    const int top = tile.height() / 2;
    return tile.adjusted(quarter.x < 0 ? 0 : left, quarter.y < 0 ? 0 : top,
                         quarter.x < 0 ? left - tile.width() : 0,
                         quarter.y < 0 ? top - tile.height() : 0);
}

bool everyAlphaIs(const QImage& image, const QRect& area, int alpha) {
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            if (qAlpha(image.pixel(x, y)) != alpha) {
                return false;
            }
        }
    }
    return true;
}

QImage rescaled(const QImage& sheetImage, QSize tile) {
    const int side = sheetImage.width() / sheet::columns;
    return sheetImage.scaled(sheet::columns * tile.width(),
                             sheetImage.height() / side * tile.height());
}

[[noreturn]] void refuseSheet(const Library& library, const QString& why) {
    throw std::runtime_error("the tileset '" + library.tileset + "' " + why.toStdString());
}

QImage ownSheet(const Library& library) {
    const QString file = QString::fromStdString(library.tileset);
    const QImage own = imageOf(Picture{file});
    if (own.isNull()) {
        refuseSheet(library, QFileInfo::exists(file) ? "is not a picture that can be read"
                                                     : "does not exist");
    }
    const int side = own.width() / sheet::columns;
    if (side < 2 || side > largestTile || own.width() % sheet::columns != 0 ||
        own.height() % side != 0 || own.height() < sheet::fixedRows * side) {
        refuseSheet(library, QString("is %1 by %2 pixels, and must be 5 square tiles across and at "
                                     "least 3 down, such as 80 by 48, of 2 to %3 pixels each")
                                 .arg(own.width())
                                 .arg(own.height())
                                 .arg(largestTile));
    }
    // Kinds of cell that the designer has not painted keep the built-in tile.
    const QSize tile(side, side);
    QImage whole = rescaled(sheet::builtIn(sheet::builtInNames().front(), library), tile);
    QPainter painter(&whole);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    const int rows = std::min(own.height(), whole.height()) / side;
    Box::of({}, {sheet::columns, rows}).forEachCell([&](Cell place) {
        const QRect area = tileRect(place, tile);
        if (place.y < sheet::fixedRows || !everyAlphaIs(own, area, 0)) {
            painter.drawImage(area, own, area);
        }
    });
    return whole;
}

QImage atlasOf(const QImage& sheetImage, const Tileset& tileset) {
    QImage atlas(tileset.picture.size, QImage::Format_ARGB32_Premultiplied);
    atlas.fill(Qt::transparent);
    QPainter painter(&atlas);
    const auto source = [&](Cell tile) { return tileRect(tile, tileset.tileSize); };
    for (int id = 0; id < wallShapes; ++id) {
        const unsigned mask = maskOf(id);
        for (const Cell quarter : quarters) {
            painter.drawImage(quarterOf(tileset.regionOf(id), quarter), sheetImage,
                              quarterOf(source(sheetTileFor(mask, quarter)), quarter));
        }
    }
    painter.drawImage(tileset.regionOf(DoorwayTile), sheetImage, source(sheet::doorway));
    painter.drawImage(tileset.regionOf(BelowWallTile), sheetImage, source(sheet::floorBelowWall));
    for (int id = FirstFloorTile; id < tileset.count; ++id) {
        painter.drawImage(tileset.regionOf(id), sheetImage,
                          source(id < FirstKindTile ? sheet::floors[id - FirstFloorTile]
                                                    : sheet::placeOfKind(id - FirstKindTile)));
    }
    return atlas;
}

int floorTileAt(Cell cell) {
    const unsigned mixed = (cell.x * 2654435761U ^ cell.y * 2246822519U) * 3266489917U;
    const unsigned roll = mixed >> 28U;
    return FirstFloorTile + (roll < 3 ? 1 : 0) + (roll == 3 ? 2 : 0);
}

char kindAt(const std::vector<std::string>& cells, Cell cell) {
    const auto x = static_cast<std::size_t>(cell.x);
    const auto y = static_cast<std::size_t>(cell.y);
    return y < cells.size() && x < cells[y].size() ? cells[y][x] : outsideCell;
}

/// The kind that lies at both ends of a doorway, such as a ladder through a hatch, or else floor.
char kindThrough(const std::vector<std::string>& cells, Cell doorway) {
    const auto beyond = [&](Facing way) {
        Cell cell = doorway;
        while (kindAt(cells, cell) == doorCell) {
            cell = cell + step(way);
        }
        return kindAt(cells, cell);
    };
    for (const Facing way : {Facing::North, Facing::East}) {
        if (const char kind = beyond(way); kind != wallCell && kind == beyond(opposite(way))) {
            return kind;
        }
    }
    return floorCell;
}

} // namespace

QImage sheetOf(const Library& library) {
    if (isTilesetFile(library.tileset)) {
        return ownSheet(library);
    }
    const QStringList names = sheet::builtInNames();
    QImage image = sheet::builtIn(
        library.tileset.empty() ? names.front() : QString::fromStdString(library.tileset), library);
    if (image.isNull()) {
        refuseSheet(library, "is not known. Use a picture's path, or one of: " + names.join(", "));
    }
    return image;
}

std::vector<std::array<bool, 8>> wallJoinsOf(const Tileset& tileset) {
    std::vector<std::array<bool, 8>> tiles(tileset.key == tilesetKey ? wallShapes : 0);
    for (int id = 0; auto& joins : tiles) {
        std::ranges::transform(neighbourSteps, joins.begin(), [mask = maskOf(id++)](Cell by) {
            return (mask & bitOf(by.x, by.y)) != 0;
        });
    }
    return tiles;
}

AutoTiles::AutoTiles(const Library& library, QSize cellSize) {
    QImage sheetImage = sheetOf(library);
    if (cellSize.isEmpty()) {
        const int side = sheetImage.width() / sheet::columns;
        cellSize = {side, side};
    }
    if (std::max(cellSize.width(), cellSize.height()) > largestTile) {
        throw std::runtime_error(
            "rooms that were drawn here, and corridors, get tiles of at most " +
            std::to_string(largestTile) +
            " pixels a side, and the imported rooms have larger cells");
    }
    sheetImage = rescaled(sheetImage, cellSize);
    m_floorShowsUnderWalls = !everyAlphaIs(sheetImage, QRect({}, cellSize * 3), 255);

    const QString name = QFileInfo(QString::fromStdString(library.tileset)).completeBaseName();
    Tileset tileset{.key = tilesetKey,
                    .name = name.isEmpty() ? sheet::builtInNames().front() : name,
                    .tileSize = cellSize,
                    .columns = atlasColumns,
                    .count = FirstKindTile};
    const QList<QList<QPointF>> square{
        ArtObject{.shape = ArtObject::Shape::Rectangle, .size = cellSize}.outline()};
    for (int id = 0; id < FirstKindTile; ++id) {
        tileset.tiles[id] = id < wallShapes ? TileFacts{.kind = "wall", .collision = square}
                                            : TileFacts{id == DoorwayTile ? "doorway" : "floor"};
    }
    for (const auto& [cell, kind] : library.legend) {
        tileset.tiles[tileset.count] = {.kind = QString::fromStdString(kind.name),
                                        .collision = square.first(kind.walkable ? 0 : 1)};
        m_kindTiles[cell] = tileset.count++;
    }
    const int rows = (tileset.count + atlasColumns - 1) / atlasColumns;
    tileset.picture.size = {atlasColumns * cellSize.width(), rows * cellSize.height()};
    tileset.picture = asPng(atlasOf(sheetImage, tileset));
    tileset.count = rows * atlasColumns;
    m_tileset = std::make_shared<const Tileset>(tileset);
}

AutoTiles AutoTiles::of(const Library& library, QSize cellSize) {
    const QString file = isTilesetFile(library.tileset) ? library.tileset.c_str() : "";
    std::tuple key(library.tileset, library.legend, cellSize, imageOf(Picture{file}).cacheKey());
    static std::mutex mutex;
    static std::optional<std::pair<decltype(key), AutoTiles>> last;
    const std::scoped_lock lock(mutex);
    if (!last || last->first != key) {
        last = {std::move(key), AutoTiles(library, cellSize)};
    }
    return last->second;
}

Art AutoTiles::artOf(const std::vector<std::string>& cells,
                     const std::vector<std::string>& drawn) const {
    Art art{cellSize(), {m_tileset}, {}, "#14161b"};
    for (const char* name : {"Floor", "Features", "Walls"}) {
        art.layers.push_back({.id = name, .name = name});
    }
    const auto put = [&](int layer, Cell cell, int id) {
        art.layers[layer].tiles.push_back({cell, {0, id}});
    };
    const auto isWall = [&](Cell cell) { return kindAt(cells, cell) == wallCell; };
    const auto addCell = [&](Cell cell, char kind) {
        if (kind == wallCell) {
            unsigned mask = 0;
            Box{-1, -1, 1, 1}.forEachCell([&](Cell by) {
                mask |= by != Cell{} && isWall(cell + by) ? bitOf(by.x, by.y) : 0;
            });
            put(2, cell, wallTiles[mask]);
            if (m_floorShowsUnderWalls) {
                put(0, cell, FirstFloorTile);
            }
        } else if (isWall(cell + step(Facing::North))) {
            put(0, cell, BelowWallTile);
        } else {
            put(0, cell, kind == doorCell ? DoorwayTile : floorTileAt(cell));
        }
        const auto found = m_kindTiles.find(kind == doorCell ? kindThrough(cells, cell) : kind);
        if (found != m_kindTiles.end() &&
            (kind != doorCell || m_tileset->factsOf(found->second)->collision.empty())) {
            put(1, cell, found->second);
        }
    };
    for (int y = 0; y < std::ssize(drawn); ++y) {
        for (int x = 0; x < std::ssize(drawn[y]); ++x) {
            if (drawn[y][x] != outsideCell) {
                addCell({x, y}, drawn[y][x]);
            }
        }
    }
    if (m_kindTiles.empty()) {
        art.layers.erase(art.layers.begin() + 1);
    }
    return art;
}

} // namespace dungeon::plugins

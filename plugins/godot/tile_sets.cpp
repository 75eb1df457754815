#include "godot/tile_sets.h"

#include "godot/node_properties.h"
#include "reading/tilesets.h"

#include <QFileInfo>

#include <charconv>

namespace dungeon::godot {
namespace {

using plugins::Tile;
using plugins::TileFacts;
using plugins::Tileset;

/// Keeps ids and pixels within an int.
constexpr int mostAtlasSide = 4096;
constexpr int mostTileSide = 16384;

QSize sizeIn(const Part& part, std::string_view key, QPointF fallback, int most) {
    const QPoint size = part.fields().point(key, fallback).toPoint();
    if (std::min(size.x(), size.y()) < 1 || std::max(size.x(), size.y()) > most) {
        part.file->refuse(part.fields()(key).line,
                          std::string(key) + " must be from 1 to " + std::to_string(most));
    }
    return {size.x(), size.y()};
}

QPoint gapIn(const Fields& fields, std::string_view key) {
    const QPoint gap = fields.point(key).toPoint();
    return {std::clamp(gap.x(), 0, mostTileSide), std::clamp(gap.y(), 0, mostTileSide)};
}

std::string tileKey(QPoint at) {
    return std::to_string(at.x()) + ':' + std::to_string(at.y()) + '/';
}

/// The place in the atlas that a key such as "3:1/0" starts with.
std::optional<QPoint> tileOfKey(std::string_view key) {
    QPoint at;
    const char* end = key.data() + key.size();
    const auto column = std::from_chars(key.data(), end, at.rx());
    if (column.ec != std::errc() || column.ptr == end ||
        std::from_chars(column.ptr + 1, end, at.ry()).ec != std::errc() ||
        !QRect(0, 0, mostAtlasSide, mostAtlasSide).contains(at)) {
        return {};
    }
    return at;
}

/// Calls `visit` with each key that starts so.
template <class Visit>
void forKeysFrom(const Fields& fields, const std::string& start, Visit visit) {
    for (auto at = fields.lower_bound(start); at != fields.end() && at->first.starts_with(start);
         ++at) {
        visit(at->first, at->second);
    }
}

std::uint8_t ownFlips(const Fields& fields, const std::string& tile) {
    return (fields.flag(tile + "flip_h", false) ? Tile::Horizontal : 0) |
           (fields.flag(tile + "flip_v", false) ? Tile::Vertical : 0) |
           (fields.flag(tile + "transpose", false) ? Tile::Diagonal : 0);
}

bool isAlike(const TileFacts& a, const TileFacts& b) {
    const auto sameProperty = [](const auto& one, const auto& other) {
        return one.name == other.name && one.value == other.value;
    };
    const auto sameOutline = [](const QList<QPointF>& one, const QList<QPointF>& other) {
        return std::ranges::is_permutation(one, other);
    };
    return a.kind == b.kind && a.offset == b.offset && a.region == b.region &&
           std::ranges::equal(a.collision, b.collision, sameOutline) &&
           std::ranges::equal(a.properties, b.properties, sameProperty);
}

} // namespace

QSize TileSets::tileSize(const Part& tileSet) {
    tileSet.file->declineGodot3();
    if (const int shape = tileSet.fields().integer("tile_shape", 0); shape != 0) {
        const std::string name = shape == 1   ? "isometric"
                                 : shape == 2 ? "half-offset"
                                              : "hexagonal";
        tileSet.file->decline(tileSet.fields()("tile_shape").line,
                              "the TileSet is " + name + ", and rooms need a square grid");
    }
    return sizeIn(tileSet, "tile_size", {16, 16}, mostTileSide);
}

Texture TileSets::texture(const Part& owner, std::string_view key) {
    Part part = owner;
    QRect window;
    // Textures wrap textures, but only a few deep unless they wrap themselves.
    for (int depth = 0; depth < 8 && part; ++depth) {
        const QString file = m_project.pathOf(*part.file, part.fields()(key));
        if (!file.isEmpty() && !(isTextResource(file) && QFileInfo(file).isFile())) {
            if (!m_pictureSizes.contains(file)) {
                m_pictureSizes[file] = plugins::pictureSize(file);
            }
            const QSize size = m_pictureSizes[file];
            return {{.file = file, .size = size}, window.isValid() ? window : QRect({}, size)};
        }
        part = m_project.resource(part, key);
        key = part.type() == "AtlasTexture" ? "atlas" : "diffuse_texture";
        const QRect region = part.fields().rect("region").toRect();
        window = window.isValid() ? window.translated(region.topLeft()) : region;
    }
    return {};
}

std::shared_ptr<const Tileset> TileSets::sprite(const Texture& texture) {
    const auto made = plugins::spriteOf(texture.picture, texture.region, "godot");
    auto& known = m_sprites[made->key];
    return known = known ? known : made;
}

TileFacts TileSets::facts(const Part& tileSet, const Part& source, const Tileset& set, QPoint at,
                          int alternative) {
    const Fields& fields = source.fields();
    const std::string tile = tileKey(at) + std::to_string(alternative) + '/';
    TileFacts facts;

    QSize size = set.tileSize;
    if (const std::string key = tileKey(at) + "size_in_atlas"; fields.contains(key)) {
        const QSize cells = sizeIn(source, key, {1, 1}, mostAtlasSide);
        size = {cells.width() * (size.width() + set.spacing.x()) - set.spacing.x(),
                cells.height() * (size.height() + set.spacing.y()) - set.spacing.y()};
        facts.region = {set.regionOf(at.y() * set.columns + at.x()).topLeft(), size};
    }
    const QPointF origin = fields.point(tile + "texture_origin");
    const std::uint8_t flips = ownFlips(fields, tile);
    facts.offset = (centringOffset(size, flips, tileSize(tileSet)) - origin).toPoint() - set.offset;

    // Godot's polygons are from the cell's centre, and an alternative's flips leave them alone.
    const std::uint8_t undo = composedFlips(flips & ~Tile::Diagonal, flips & Tile::Diagonal);
    forKeysFrom(fields, tile + "physics_layer_", [&](const std::string& key, const Value&) {
        if (key.ends_with("/points") &&
            !fields.flag(key.substr(0, key.rfind('/')) + "/one_way", false)) {
            QList<QPointF>& polygon = facts.collision.emplace_back(fields.points(key));
            for (QPointF& point : polygon) {
                point = flipped(point + origin, undo) + QPointF(size.width(), size.height()) / 2;
            }
        }
    });
    facts.collision.removeIf([](const QList<QPointF>& polygon) { return polygon.size() < 3; });

    forKeysFrom(fields, tile + "custom_data_", [&](const std::string& key, const Value& value) {
        plugins::ArtProperty property = propertyOf(m_project, *source.file, value);
        property.name = QString::fromStdString(
            tileSet.fields().text("custom_data_layer" + key.substr(key.rfind('_')) + "/name"));
        if (!property.name.isEmpty() && property.value.isValid()) {
            facts.properties.append(property);
        }
    });
    facts.kind = QString::fromStdString(tileSet.fields().text(
        "terrain_set_" + std::to_string(fields.integer(tile + "terrain_set", -1)) + "/terrain_" +
        std::to_string(fields.integer(tile + "terrain", -1)) + "/name"));
    return facts;
}

std::shared_ptr<const Tileset> TileSets::atlas(const Part& tileSet, const Part& source,
                                               int sourceId) {
    const std::pair key(tileSet.section, sourceId);
    if (const auto known = m_atlases.find(key); known != m_atlases.end()) {
        return known->second;
    }
    const Fields& fields = source.fields();
    const Texture shown = texture(source, "texture");
    Tileset set{.key = tileSet.file->path + '#' +
                       QString::fromStdString(tileSet.section->attributes.text("id")) + '/' +
                       QString::number(sourceId),
                .name = QString::fromStdString(fields.text("resource_name")),
                .format = "godot",
                .picture = shown.picture,
                .tileSize = sizeIn(source, "texture_region_size", {16, 16}, mostTileSide),
                .margin = gapIn(fields, "margins") + shown.region.topLeft(),
                .spacing = gapIn(fields, "separation")};
    if (set.name.isEmpty()) {
        set.name =
            QFileInfo(set.picture.isNull() ? source.file->path : set.picture.file).baseName();
    }
    set.offset = centringOffset(set.tileSize, 0, tileSize(tileSet)).toPoint();

    std::vector<QPoint> tiles;
    const QPoint room = QPoint(set.picture.size.width(), set.picture.size.height()) - set.margin;
    const auto fitting = [](int length, int tile, int gap) {
        return std::clamp((length + gap) / (tile + gap), 1, mostAtlasSide);
    };
    set.columns = fitting(room.x(), set.tileSize.width(), set.spacing.x());
    int rows = fitting(room.y(), set.tileSize.height(), set.spacing.y());
    for (const auto& field : fields) {
        if (const auto at = tileOfKey(field.first); at && (tiles.empty() || tiles.back() != *at)) {
            tiles.push_back(*at);
            // Tiles past a picture's edge are left when it shrinks, and must not widen the rows.
            set.columns =
                set.picture.size.isValid() ? set.columns : std::max(set.columns, at->x() + 1);
            rows = set.picture.size.isValid() ? rows : std::max(rows, at->y() + 1);
        }
    }
    set.count = set.columns * rows;

    for (const QPoint at : tiles) {
        TileFacts found = facts(tileSet, source, set, at, 0);
        if (at.x() < set.columns && at.y() < rows && !isAlike(found, {})) {
            set.tiles[at.y() * set.columns + at.x()] = std::move(found);
        }
    }
    return m_atlases[key] = std::make_shared<Tileset>(std::move(set));
}

TileSets::Content TileSets::atlasContent(const Part& tileSet, const Part& source,
                                         const StoredCell& cell, std::uint8_t flips) {
    const QPoint at(cell.column, cell.row);
    const std::string tile = tileKey(at) + std::to_string(cell.alternativeId());
    const std::shared_ptr<const Tileset> set = atlas(tileSet, source, cell.source);
    const auto declared = source.fields().lower_bound(tile);
    if (declared == source.fields().end() || !declared->first.starts_with(tile) ||
        at.x() >= set->columns || at.y() >= set->count / set->columns) {
        return {};
    }
    const int id = at.y() * set->columns + at.x();
    const QRect region = set->regionOf(id);
    Content content{set, id, composedFlips(ownFlips(source.fields(), tile + '/'), flips)};

    TileFacts wanted = facts(tileSet, source, *set, at, cell.alternativeId());
    const QPointF origin = flipped(source.fields().point(tile + "/texture_origin"), flips);
    wanted.offset =
        (centringOffset(region.size(), content.flips, tileSize(tileSet)) - origin).toPoint() -
        set->offset;
    // The model has one set of facts for a tile, so one that differs is a tileset of its own.
    if (const TileFacts* usual = set->factsOf(id);
        !isAlike(wanted, usual != nullptr ? *usual : TileFacts())) {
        wanted.region = region;
        wanted.picture = set->picture;
        content.id = 0;
        content.tileset = std::make_shared<Tileset>(Tileset{
            .key = set->key + '/' + QString::fromStdString(tile) + '/' + QString::number(flips),
            .name = set->name,
            .format = set->format,
            .tileSize = region.size(),
            .count = 1,
            .offset = set->offset,
            .tiles = {{0, wanted}}});
    }
    return content;
}

const TileSets::Content& TileSets::content(const Part& tileSet, const StoredCell& cell,
                                           std::uint8_t flips) {
    const std::pair key(tileSet.section, cell.tileKey() << 3U | flips);
    if (const auto known = m_contents.find(key); known != m_contents.end()) {
        return known->second;
    }
    const Part source = m_project.resource(tileSet, "sources/" + std::to_string(cell.source));
    Content found;
    if (source.type() == "TileSetAtlasSource") {
        found = atlasContent(tileSet, source, cell, flips);
    } else if (source) {
        found.scene = m_project.pathOf(
            *source.file,
            source.fields()("scenes/" + std::to_string(cell.alternativeId()) + "/scene"));
    }
    return m_contents[key] = found;
}

} // namespace dungeon::godot

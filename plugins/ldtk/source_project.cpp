#include "ldtk/source_project.h"

#include <QRegularExpression>

namespace dungeon::plugins::ldtk {
namespace {

/// Layers may differ in grid size. Rooms take that of the layer most likely to hold their walls.
int chooseCellSize(const QJsonArray& layers, int usual) {
    static const QRegularExpression wallWords("wall|colli|solid",
                                              QRegularExpression::CaseInsensitiveOption);
    std::tuple best{false, false, false, false, usual};
    for (const QJsonValue item : layers) {
        const QJsonObject layer = item.toObject();
        const QString name = layer["identifier"_key].toString();
        const QString type = layer["__type"_key].toString();
        const int grid = within(QString("layer '%1'").arg(name),
                                [&] { return intAt(layer, "gridSize"_key, 1, mostGridSize); });
        best = std::max(best, std::tuple{type != "Entities", type == "IntGrid",
                                         name.contains(wallWords), grid == usual, grid});
    }
    return std::get<int>(best);
}

void readTileFacts(const QJsonObject& definition, Tileset& tileset) {
    for (const QJsonValue tag : definition["enumTags"_key].toArray()) {
        const QString name = tag["enumValueId"_key].toString();
        for (const QJsonValue id : tag["tileIds"_key].toArray()) {
            TileFacts& facts = tileset.tiles[id.toInt()];
            if (!facts.properties.empty() && facts.properties.last().name == name) {
                continue;
            }
            facts.kind = facts.kind.isEmpty() ? name : facts.kind;
            facts.properties.append({name, true});
            facts.native["tags"] = facts.native["tags"].toStringList() << name;
        }
    }
    for (const QJsonValue custom : definition["customData"_key].toArray()) {
        TileFacts& facts = tileset.tiles[custom["tileId"_key].toInt()];
        facts.properties.append({"data", custom["data"_key].toString()});
        facts.native["data"] = custom["data"_key].toString();
    }
    std::erase_if(tileset.tiles,
                  [&](const auto& tile) { return tile.first < 0 || tile.first >= tileset.count; });
}

QHash<int, QJsonObject> byUid(const QJsonValue& definitions) {
    QHash<int, QJsonObject> found;
    for (const QJsonValue definition : definitions.toArray()) {
        found.insert(definition["uid"_key].toInt(noIndex), definition.toObject());
    }
    return found;
}

} // namespace

SourceProject::SourceProject(QString file, const QJsonObject& root)
    : m_file(std::move(file)), m_definitions(root["defs"_key].toObject()),
      m_layers(byUid(m_definitions.value("layers"_key))),
      m_entities(byUid(m_definitions.value("entities"_key))) {
    m_cellSize = chooseCellSize(listAt(m_definitions, "layers"_key),
                                intAt(root, "defaultGridSize"_key, 1, mostGridSize, 16));
    for (const QJsonValue item : listAt(m_definitions, "tilesets"_key)) {
        within(QString("tileset '%1'").arg(item["identifier"_key].toString()), [&] {
            m_tilesets[intAt(item.toObject(), "uid"_key, 0)] = readTileset(item.toObject());
        });
    }
}

QString SourceProject::absolute(const QString& relativePath) const {
    return m_finder.find(m_file, relativePath);
}

std::shared_ptr<const Tileset> SourceProject::tileset(int uid) const {
    const auto found = m_tilesets.find(uid);
    if (found == m_tilesets.end()) {
        throw Refusal(QString("the project has no tileset with uid %1").arg(uid));
    }
    return found->second;
}

std::shared_ptr<const Tileset> SourceProject::readTileset(const QJsonObject& definition) const {
    const QString path = definition["relPath"_key].toString();
    constexpr int mostImageSide = 1 << 15;
    const auto noSide = path.isEmpty() ? std::optional(0) : std::nullopt;
    const QSize size(intAt(definition, "pxWid"_key, 0, mostImageSide, noSide),
                     intAt(definition, "pxHei"_key, 0, mostImageSide, noSide));
    const int side = intAt(definition, "tileGridSize"_key, 1, mostGridSize);
    const int spacing = intAt(definition, "spacing"_key, 0, mostGridSize, 0);
    const int padding = intAt(definition, "padding"_key, 0, mostGridSize, 0);

    auto tileset = std::make_shared<Tileset>();
    tileset->key = m_file + '#' + QString::number(definition["uid"_key].toInt());
    tileset->name = textAt(definition, "identifier"_key);
    tileset->format = "ldtk";
    tileset->picture = {.file = path.isEmpty() ? path : absolute(path), .size = size};
    tileset->tileSize = {side, side};
    tileset->columns = tilesAcross(size.width(), side, spacing, padding);
    tileset->count = tileset->columns * tilesAcross(size.height(), side, spacing, padding);
    tileset->margin = {padding, padding};
    tileset->spacing = {spacing, spacing};
    tileset->native["tagEnum"] = enumWithUid(m_definitions, definition["tagsSourceEnumUid"_key]);
    readTileFacts(definition, *tileset);
    return tileset;
}

int tileAt(const Tileset& tileset, const QRect& region) {
    const QPoint from = region.topLeft() - tileset.margin;
    const int stride = tileset.tileSize.width() + tileset.spacing.x();
    const qint64 id = qint64{from.y() / stride} * tileset.columns + from.x() / stride;
    const bool fits = id >= 0 && id < tileset.count && tileset.regionOf(id) == region;
    return fits ? static_cast<int>(id) : noIndex;
}

int tilesAcross(int pixels, int side, int spacing, int padding) {
    return std::max(1, (pixels - 2 * padding + side + spacing - 1) / (side + spacing));
}

QJsonObject enumWithUid(const QJsonObject& definitions, const QJsonValue& uid) {
    const QJsonObject local = findIn(definitions["enums"_key], "uid"_key, uid);
    return local.isEmpty() ? findIn(definitions["externalEnums"_key], "uid"_key, uid) : local;
}

} // namespace dungeon::plugins::ldtk

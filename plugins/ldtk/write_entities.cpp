#include "ldtk/write_entities.h"

#include "api/palette.h"
#include "art/art_painter.h"

#include <QColor>
#include <QFileInfo>

namespace dungeon::plugins::ldtk {
namespace {

const QJsonObject& usualEntity() {
    static const QJsonObject entity = objectFrom(R"({
        "tags": [], "exportToToc": false, "allowOutOfBounds": true, "doc": null,
        "width": 16, "height": 16, "resizableX": false, "resizableY": false, "minWidth": null,
        "maxWidth": null, "minHeight": null, "maxHeight": null, "keepAspectRatio": false,
        "tileOpacity": 1, "fillOpacity": 0.2, "lineOpacity": 1, "hollow": false,
        "color": "#94D9B3", "renderMode": "Rectangle", "showName": true,
        "tileRenderMode": "Stretch", "nineSliceBorders": [], "limitScope": "PerLevel",
        "limitBehavior": "MoveLastOne", "pivotX": 0, "pivotY": 0})");
    return entity;
}

/// LDtk's entities have a size. A point gets one cell, about its middle.
QRect boxOf(const ArtObject& object, int grid) {
    const QRect pixels = pixelsOf(object);
    const bool isPoint =
        object.shape == ArtObject::Shape::Point || (object.size.isNull() && object.points.empty());
    if (isPoint) {
        return {object.position.toPoint() - QPoint(grid / 2, grid / 2), QSize(grid, grid)};
    }
    return pixels;
}

} // namespace

void Entities::import(const SourceRoom& source) {
    Catalogue& catalogue = m_draft.catalogue;
    for (const QJsonValue given : definitionsOf(source).value("entities"_key).toArray()) {
        const QString name = given["identifier"_key].toString();
        Kind*& kind = m_named[name];
        if (kind == nullptr) {
            QJsonObject definition = overlaid(usualEntity(), given.toObject());
            const QJsonValue tile = catalogue.importRect(source, given["tileRect"_key]);
            definition["tileRect"] = given["tilesetId"_key].isDouble() ? tile : QJsonValue();
            definition["uiTileRect"] = catalogue.importRect(source, given["uiTileRect"_key]);
            if (definition["renderMode"] == "Tile" && definition["tileRect"].isNull()) {
                definition["renderMode"] = "Rectangle";
            }
            if (definition["tileRenderMode"] == "Crop") {
                definition["tileRenderMode"] = "Cover";
            }
            kind = &m_kinds.emplace_back(Kind{name, definition, Fields(m_draft), true});
        }
        kind->fields.import(source, given["fieldDefs"_key].toArray());
    }
}

Entities::Kind& Entities::kindOf(const ArtObject& object, QSize size, bool isFact) {
    using enum ArtObject::Shape;
    const QString name = !object.kind.isEmpty() ? object.kind
                         : object.shape == Tile ? "Sprite"
                                                : "Object";
    Kind*& kind = m_named[name];
    if (kind != nullptr) {
        return *kind;
    }
    QJsonObject definition = usualEntity();
    definition["width"] = size.width();
    definition["height"] = size.height();
    definition["color"] = QColor(FloorPalette::dark().forName(name.toStdString())).name().toUpper();
    definition["tileRect"] = QJsonValue();
    definition["uiTileRect"] = QJsonValue();
    if (object.shape == Point) {
        definition["renderMode"] = "Cross";
        definition["pivotX"] = 0.5;
        definition["pivotY"] = 0.5;
    } else if (object.shape == Ellipse) {
        definition["renderMode"] = "Ellipse";
    } else if (object.shape == Tile) {
        definition["fillOpacity"] = 0;
        definition["lineOpacity"] = 0;
        definition["showName"] = false;
    }
    // A room's box must neither hide its art nor catch the clicks that are meant for it.
    definition["hollow"] = isFact && name == "DungeonRoom";
    definition["tags"] = isFact ? QJsonArray{"dungeon"} : QJsonArray();
    kind = &m_kinds.emplace_back(Kind{name, definition, Fields(m_draft)});
    return *kind;
}

void Entities::add(const std::vector<EntityLayer>& layers) {
    QStringList iids;
    for (const EntityLayer& layer : layers) {
        for (const ArtObject* object : layer.objects) {
            iids << m_draft.ids.nextIid();
            m_draft.entities[object->id] = {iids.back(), layer.iid};
        }
    }
    m_draft.entities.remove({});
    for (qsizetype next = 0; const EntityLayer& layer : layers) {
        std::vector<Instance>& instances = m_layers[layer.iid];
        for (const ArtObject* object : layer.objects) {
            instances.push_back(instanceOf(*object, layer));
            instances.back().iid = iids[next++];
        }
    }
}

Entities::Instance Entities::instanceOf(const ArtObject& object, const EntityLayer& layer) {
    const QRect box = boxOf(object, m_draft.grid);
    Kind& kind = kindOf(object, box.size(), layer.isFacts);
    const auto along = [&](Key pivot, Key side, Key resizable, int length) {
        if (kind.definition.value(side) != length) {
            kind.definition[resizable] = true;
        }
        return static_cast<int>(kind.definition.value(pivot).toDouble() * length);
    };
    Instance instance{.kind = &kind,
                      .pivot =
                          box.topLeft() +
                          QPoint(along("pivotX"_key, "width"_key, "resizableX"_key, box.width()),
                                 along("pivotY"_key, "height"_key, "resizableY"_key, box.height())),
                      .size = box.size()};
    const SourceRoom* source =
        object.room == noIndex ? nullptr : m_draft.art.rooms[object.room].source.get();
    for (const ArtProperty& property : object.properties) {
        kind.fields.set(instance.values, property, Fields::Role::Own, source);
    }
    if (!layer.isFacts) {
        addShape(instance, object, box.topLeft());
    }
    if (object.shape == ArtObject::Shape::Tile && object.tile.tileset != noIndex) {
        addSprite(instance, object, layer.layer->tint);
    }
    return instance;
}

/// What an entity has no place for goes into fields.
void Entities::addShape(Instance& instance, const ArtObject& object, QPoint corner) const {
    const auto add = [&](bool isWanted, const ArtProperty& property) {
        if (isWanted) {
            instance.kind->fields.set(instance.values, property, Fields::Role::Added);
        }
    };
    QVariantList outline;
    if (!object.points.empty() || (std::fmod(object.rotation, 90) != 0 && !object.size.isNull())) {
        for (const QPointF point : object.outline()) {
            outline << point.x() - corner.x() << point.y() - corner.y();
        }
    }
    add(object.room != noIndex, {"room", object.room});
    add(!object.name.isEmpty(), {"name", object.name});
    add(!instance.kind->isImported, {"aliases", object.aliases});
    add(!object.parent.isEmpty(), {"parent", object.parent, ArtProperty::Type::Object});
    add(object.rotation != 0, {"rotation", object.rotation});
    add(!outline.empty(), {"outline", outline});
    add(object.shape == ArtObject::Shape::Polyline, {"open", true});
    add(!object.text.isEmpty(), {"text", object.text});
    add(object.solid, {"solid", true});
}

void Entities::addSprite(Instance& instance, const ArtObject& object, const QString& tint) {
    const Tileset& tileset = *m_draft.art.tilesets[object.tile.tileset];
    const Picture& picture = tileset.pictureOf(object.tile.id);
    const QRect region = tileset.regionOf(object.tile.id);
    const auto [atlas, isNew] = m_pictures.try_emplace(&picture);
    if (isNew) {
        atlas->second = &picture == &tileset.picture
                            ? Atlas::of(tileset)
                            : Atlas::of(QFileInfo(picture.file).completeBaseName(), picture,
                                        {region.right() + 1, region.bottom() + 1}, m_draft.grid);
    }
    const bool isPlain = atlas->second && !region.isEmpty() && tint.isEmpty() &&
                         object.rotation == 0 && object.tile.flips == 0;
    if (isPlain) {
        const QJsonObject tile = tileRect(m_draft.catalogue.addPicture(*atlas->second).uid, region);
        if (tileOf(instance) == tile) {
            return;
        }
        const bool fills = instance.size == region.size() ||
                           instance.kind->definition.value("tileRenderMode"_key) == "Stretch";
        // A sprite between pixels is copied as it falls on them, unless its picture is missing.
        const bool isOnPixels = object.bounds() == QRectF(pixelsOf(object));
        if (fills && (isOnPixels || imageOf(picture).isNull())) {
            instance.kind->fields.setSprite(instance.values, tile);
            return;
        }
    }
    instance.kind->fields.setSprite(
        instance.values, tileRect(m_draft.baked.uid(), m_draft.baked.addSprite(object, tint)));
}

QJsonValue Entities::tileOf(const Instance& instance) {
    const QJsonValue tile = instance.kind->fields.tileOf(instance.values);
    return tile.isNull() ? instance.kind->definition.value("tileRect"_key) : tile;
}

QJsonArray Entities::finish() {
    QJsonArray definitions;
    Identifiers identifiers;
    for (Kind& kind : m_kinds) {
        QJsonObject& definition = kind.definition;
        const QJsonValue tile = definition.value("tileRect"_key);
        definition["identifier"] = identifiers.take(kind.name, "Entity");
        if (!kind.isImported && definition.value("identifier"_key) != kind.name) {
            definition["doc"] = escaped(kind.name);
        }
        definition["uid"] = m_draft.ids.nextUid();
        definition["tilesetId"] = tile.isNull() ? tile : tile["tilesetUid"_key];
        definition["maxCount"] = 0; // What a level had once, a floor may have many times.
        definition["fieldDefs"] = kind.fields.finish();
        definitions.append(definition);
        const QJsonArray pivot{definition.value("pivotX"_key), definition.value("pivotY"_key)};
        kind.head = opened({{"__identifier", definition.value("identifier"_key)},
                            {"__pivot", pivot},
                            {"__tags", definition.value("tags"_key)},
                            {"__smartColor", definition.value("color"_key)},
                            {"defUid", definition.value("uid"_key)}});
    }
    return definitions;
}

void Entities::write(JsonText& out, const QString& layerIid) const {
    for (const Instance& instance : m_layers.at(layerIid)) {
        const auto [x, y] = instance.pivot;
        const auto cell = [&](int pixel, Key pivot) {
            return (pixel - (instance.kind->definition.value(pivot) == 1 ? 1 : 0)) / m_draft.grid;
        };
        out.next() << "\n"
                   << instance.kind->head << R"(,"iid":")" << instance.iid.toStdString()
                   << R"(","px":[)" << x << "," << y << R"(],"__grid":[)" << cell(x, "pivotX"_key)
                   << "," << cell(y, "pivotY"_key) << R"(],"__worldX":)" << x << R"(,"__worldY":)"
                   << y << R"(,"width":)" << instance.size.width() << R"(,"height":)"
                   << instance.size.height() << R"(,"__tile":)" << jsonOf(tileOf(instance));
        instance.kind->fields.write(out, instance.values);
        out << "}";
    }
}

QJsonArray Entities::tableOfContents() const {
    QJsonArray contents;
    for (const Kind& kind : m_kinds) {
        if (!kind.definition["exportToToc"_key].toBool()) {
            continue;
        }
        QJsonArray entries;
        for (const auto& [layerIid, instances] : m_layers) {
            for (const Instance& instance : instances) {
                if (instance.kind == &kind) {
                    entries.append(
                        QJsonObject{{"iids", m_draft.referenceTo(instance.iid, layerIid)},
                                    {"worldX", instance.pivot.x()},
                                    {"worldY", instance.pivot.y()},
                                    {"widPx", instance.size.width()},
                                    {"heiPx", instance.size.height()},
                                    {"fields", kind.fields.listed(instance.values)}});
                }
            }
        }
        contents.append(QJsonObject{{"identifier", kind.definition["identifier"_key]},
                                    {"instances", QJsonArray()},
                                    {"instancesData", entries}});
    }
    return contents;
}

} // namespace dungeon::plugins::ldtk

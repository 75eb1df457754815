#include "ldtk/read_entities.h"

#include "reading/tilesets.h"

namespace dungeon::plugins::ldtk {
namespace {

ArtProperty::Type propertyTypeOf(const QString& fieldType) {
    using enum ArtProperty::Type;
    static const QHash<QString, ArtProperty::Type> types{
        {"Color", Colour}, {"FilePath", File}, {"EntityRef", Object}, {"Point", Place}};
    return types.value(fieldType, Plain);
}

QVariant readValue(const SourceProject& project, const QJsonValue& value, const QString& type,
                   const QRectF& firstCell) {
    switch (propertyTypeOf(type)) {
    case ArtProperty::Type::File:
        return project.absolute(value.toString());
    case ArtProperty::Type::Object:
        return value["entityIid"_key].toString();
    case ArtProperty::Type::Place:
        return firstCell.center() +
               QPointF(intAt(value.toObject(), "cx"_key), intAt(value.toObject(), "cy"_key)) *
                   firstCell.width();
    default:
        return type == "Float" ? QVariant(value.toDouble()) : value.toVariant();
    }
}

/// An entity's tile is art if LDtk shows it once, whole, over the entity's box.
void readEntityTile(const SourceProject& project, const QJsonObject& tile,
                    const QJsonObject& definition, ArtObject& object, Art& room) {
    if (!tile.contains("w"_key) || definition["tileOpacity"_key].toDouble(1) < 1) {
        return;
    }
    const QRect region(intAt(tile, "x"_key), intAt(tile, "y"_key), intAt(tile, "w"_key),
                       intAt(tile, "h"_key));
    const QString mode = definition["tileRenderMode"_key].toString();
    const bool sameShape =
        object.size.width() * region.height() == object.size.height() * region.width();
    const bool fills = mode == "Stretch" || object.size == region.size() ||
                       (sameShape && (mode == "FitInside" || mode == "Cover"));
    if (!fills || region.isEmpty()) {
        return;
    }
    if (const auto tileset = project.tileset(intAt(tile, "tilesetUid"_key, 0));
        !tileset->picture.isNull()) {
        const int id = tileAt(*tileset, region);
        object.shape = ArtObject::Shape::Tile;
        object.tile = id == noIndex
                          ? Tile{indexIn(room, spriteOf(tileset->picture, region, "ldtk")), 0}
                          : Tile{indexIn(room, tileset), id};
    }
}

ArtObject readEntity(const SourceProject& project, const QJsonObject& entity, const Layer& layer,
                     Art& room) {
    const int uid = intAt(entity, "defUid"_key, 0);
    const QJsonObject definition = project.entity(uid);
    if (definition.isEmpty()) {
        throw Refusal(QString("the project has no entity with uid %1").arg(uid));
    }
    ArtObject object;
    object.id = entity["iid"_key].toString(layer.id + '/' + QString::number(layer.objects.size()));
    object.kind = textAt(definition, "identifier"_key);
    object.aliases = definition["tags"_key].toVariant().toStringList();
    object.shape = definition["renderMode"_key] == "Ellipse" ? ArtObject::Shape::Ellipse
                                                             : ArtObject::Shape::Rectangle;
    const auto side = [&](Key key) {
        return intAt(entity.contains(key) ? entity : definition, key, 0);
    };
    object.size = QSize(side("width"_key), side("height"_key));
    const auto pivot = [&](Key key) { return std::clamp(definition[key].toDouble(), -1.0, 2.0); };
    object.position = pointAt(entity, "px"_key) + layer.offset -
                      QPointF(pivot("pivotX"_key) * object.size.width(),
                              pivot("pivotY"_key) * object.size.height());
    object.properties = readFields(project, entity, QRect(layer.offset, layer.grid));
    readEntityTile(project, entity["__tile"_key].toObject(), definition, object, room);
    return object;
}

} // namespace

ArtProperties readFields(const SourceProject& project, const QJsonObject& owner,
                         const QRectF& firstCell) {
    ArtProperties properties;
    for (const QJsonValue item : owner["fieldInstances"_key].toArray()) {
        const QJsonObject field = item.toObject();
        const QJsonValue value = field["__value"_key];
        if (value.isNull() || value.isUndefined()) {
            continue;
        }
        ArtProperty property{.name = textAt(field, "__identifier"_key)};
        within(QString("field '%1'").arg(property.name), [&] {
            const QString type = textAt(field, "__type"_key).remove("Array<").remove('>');
            property.type = propertyTypeOf(type);
            property.typeName =
                type == "Tile" ? tileTypeName : type.section('.', 1); // "LocalEnum.Item"
            if (!value.isArray()) {
                property.value = readValue(project, value, type, firstCell);
                return;
            }
            QVariantList values;
            for (const QJsonValue element : value.toArray()) {
                if (!element.isNull()) {
                    values.append(readValue(project, element, type, firstCell));
                }
            }
            property.value = values;
        });
        properties.append(property);
    }
    return properties;
}

void readEntities(const SourceProject& project, const QJsonObject& instance, Layer& layer,
                  Art& room) {
    for (const QJsonValue entity : listAt(instance, "entityInstances"_key)) {
        within(
            QString("entity %1 (%2)")
                .arg(layer.objects.size() + 1)
                .arg(entity["__identifier"_key].toString()),
            [&] { layer.objects.push_back(readEntity(project, entity.toObject(), layer, room)); });
    }
}

} // namespace dungeon::plugins::ldtk

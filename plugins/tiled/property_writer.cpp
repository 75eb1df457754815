#include "tiled/property_writer.h"

#include "tiled/native.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace dungeon::plugins::tiled {
namespace {

/// Has each item of a list, at any depth, say its type.
QJsonValue withTypedItems(const QJsonValue& value, const QString& itemType = {}) {
    if (value.isObject()) {
        QJsonObject members = value.toObject();
        for (auto member : members) {
            member = withTypedItems(member);
        }
        return members;
    }
    if (!value.isArray()) {
        return value;
    }
    QJsonArray items;
    for (const auto item : value.toArray()) {
        items.append(QJsonObject{{"type", itemType.isEmpty() ? typeOf(item) : itemType},
                                 {"value", withTypedItems(item)}});
    }
    return items;
}

} // namespace

QString typeOf(const QJsonValue& value) {
    switch (value.type()) {
    case QJsonValue::Bool:
        return QStringLiteral("bool");
    case QJsonValue::Double:
        return value.toDouble() == value.toInt() ? QStringLiteral("int") : QStringLiteral("float");
    case QJsonValue::Array:
        return QStringLiteral("list");
    case QJsonValue::Object:
        return QStringLiteral("class");
    default:
        return QStringLiteral("string");
    }
}

PropertyWriter::PropertyWriter(const FloorArt& art, const Destination& destination)
    : m_destination(destination),
      m_hasTiledRooms(std::ranges::any_of(art.rooms, [](const PlacedArt& room) {
          return room.source && room.source->format == formatName;
      })) {
    for (const std::vector<Layer>* layers : {&art.layers, &art.facts}) {
        for (const Layer& layer : *layers) {
            for (const ArtObject& object : layer.objects) {
                m_numbers[object.id] = ++m_objectCount;
            }
        }
    }
}

QJsonValue PropertyWriter::plainValue(const ArtProperty& property) const {
    const QVariant& value = property.value;
    if (isList(value)) {
        QJsonArray items;
        for (const QVariant& item : value.toList()) {
            items.append(plainValue({.value = item, .type = property.type}));
        }
        return items;
    }
    if (value.typeId() == QMetaType::QVariantMap) {
        QJsonObject members;
        const QVariantMap map = value.toMap();
        for (auto member = map.begin(); member != map.end(); ++member) {
            members[member.key()] = plainValue({.value = member.value()});
        }
        return members;
    }
    if (property.type == ArtProperty::Type::Object) {
        return numberOf(value.toString());
    }
    if (property.type == ArtProperty::Type::File) {
        return m_destination.relative(value.toString());
    }
    if (value.typeId() == QMetaType::QPointF) {
        return QJsonObject{{"x", value.toPointF().x()}, {"y", value.toPointF().y()}};
    }
    // Tiled's whole numbers have 32 bits, and JSON has no infinity.
    const QJsonValue json = QJsonValue::fromVariant(value);
    const bool isTooLarge =
        value.typeId() == QMetaType::LongLong && value.toLongLong() != value.toInt();
    return isTooLarge || json.isNull() ? value.toString() : json;
}

QJsonObject PropertyWriter::typedValue(const ArtProperty& property) const {
    static const std::map<ArtProperty::Type, QString> typeNames{
        {ArtProperty::Type::Colour, "color"},
        {ArtProperty::Type::File, "file"},
        {ArtProperty::Type::Object, "object"}};
    const auto named = typeNames.find(property.type);
    const QString ownType = named == typeNames.end() ? QString() : named->second;

    ArtProperty linked = property;
    linked.changeLinks([&](ArtProperty::Type kind, const QVariant& link) {
        return plainValue({.value = link, .type = kind}).toVariant();
    });
    QJsonValue value = plainValue(linked);
    QString type = typeOf(value);
    if (!value.isArray() && !value.isObject()) {
        const bool isFloat = value.isDouble() && property.value.typeId() == QMetaType::Double;
        type = !ownType.isEmpty() ? ownType : isFloat ? "float" : type;
    } else if (m_hasTiledRooms) {
        value = withTypedItems(value, ownType);
    } else {
        const QJsonDocument text =
            value.isArray() ? QJsonDocument(value.toArray()) : QJsonDocument(value.toObject());
        value = QString::fromUtf8(text.toJson(QJsonDocument::Compact));
        type = "string";
    }
    QJsonObject json;
    json.insert(QLatin1String("name"), property.name);
    if (m_hasTiledRooms && !property.typeName.isEmpty()) {
        json.insert(QLatin1String("propertytype"), property.typeName);
    }
    json.insert(QLatin1String("type"), type);
    json.insert(QLatin1String("value"), value);
    return json;
}

void PropertyWriter::write(const ArtProperties& properties, QJsonObject& owner) const {
    QJsonArray list;
    for (const ArtProperty& property : properties) {
        list.append(typedValue(property));
    }
    if (!list.empty()) {
        owner[u"properties"] = list;
    }
}

} // namespace dungeon::plugins::tiled

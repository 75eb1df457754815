#include "tiled/property_reader.h"

#include "tiled/node.h"

#include <QSet>

namespace dungeon::plugins::tiled {
namespace {

ArtProperty readProperty(const Node& node);

/// Gives the member's value, and notes the files and objects in it.
QVariant adopt(ArtProperty& owner, const QString& key, const ArtProperty& member) {
    if (member.type == ArtProperty::Type::File || member.type == ArtProperty::Type::Object) {
        owner.links.append({{key}, member.type});
    }
    for (const auto& [path, type] : member.links) {
        owner.links.append({QStringList(key) + path, type});
    }
    return member.value;
}

/// In JSON the members of a class are bare values, but each item of a list says its type.
QVariant bareValue(const QJsonValue& value) {
    if (value.isArray()) {
        QVariantList items;
        for (const auto item : value.toArray()) {
            items << bareValue(item.toObject().value(u"value"));
        }
        return items;
    }
    QVariantMap members;
    for (const QString& key : value.toObject().keys()) {
        members[key] = bareValue(value[key]);
    }
    return value.isObject() ? members : value.toVariant();
}

void readMembers(const Node& node, ArtProperty& owner) {
    QMap<QString, ArtProperty> typed; // Of two with one name, the later counts.
    for (const Node& member : node.list(u"properties")) {
        typed[member.text(u"name")] = readProperty(member);
    }
    QVariantMap members = bareValue(node.value(u"value")).toMap();
    for (const ArtProperty& member : std::as_const(typed)) {
        members[member.name] = adopt(owner, member.name, member);
    }
    owner.value = members;
}

void readItems(const Node& node, ArtProperty& list) {
    QVariantList values;
    bool allObjects = true;
    if (node.value(u"value").isArray()) {
        for (const Node& item : node.list(u"value")) {
            const ArtProperty read = readProperty(item);
            allObjects = allObjects && read.type == ArtProperty::Type::Object;
            values << adopt(list, QString::number(values.size()), read);
        }
    }
    list.value = values;
    if (allObjects && !values.empty()) {
        list.type = ArtProperty::Type::Object;
        list.links.clear();
    }
}

ArtProperty readProperty(const Node& node) {
    constexpr qint64 exact = qint64{1} << 53U;
    ArtProperty property{.name = node.text(u"name"), .typeName = node.text(u"propertytype")};
    if (property.typeName.isEmpty()) {
        property.typeName = node.text(u"propertyType"); // As projects spell it.
    }
    const QString type = node.word(u"type");
    const bool isBlank = node.value(u"value") == "";
    if (type == u"bool") {
        property.value = !isBlank && node.flag(u"value");
    } else if (type == u"int") {
        property.value = isBlank ? 0 : node.whole(u"value", -exact, exact, 0);
    } else if (type == u"float") {
        property.value = isBlank ? 0 : node.number(u"value");
    } else if (type == u"color") {
        property.type = ArtProperty::Type::Colour;
        property.value = node.colour(u"value");
    } else if (type == u"file") {
        const bool isAddress = node.text(u"value").contains(u"://");
        property.type = isAddress ? ArtProperty::Type::Plain : ArtProperty::Type::File;
        property.value = isAddress ? node.text(u"value") : node.path(u"value");
    } else if (type == u"object") {
        const qint64 id = isBlank ? 0 : node.whole(u"value", 0, exact, 0);
        property.type = ArtProperty::Type::Object;
        property.value = id == 0 ? QString() : QString::number(id);
    } else if (type == u"class") {
        readMembers(node, property);
    } else if (type == u"list") {
        readItems(node, property);
    } else {
        property.value = node.value(u"value").toVariant();
    }
    return property;
}

} // namespace

ArtProperties readProperties(const Node& owner, QStringView key) {
    ArtProperties properties;
    // Before 1.2, Tiled's JSON had bare values by name.
    if (const QJsonValue bare = owner.value(key); bare.isObject()) {
        for (const QString& name : bare.toObject().keys()) {
            properties << ArtProperty{name, bare[name].toVariant()};
        }
        return properties;
    }
    for (const Node& node : owner.list(key)) {
        properties << readProperty(node);
    }
    return properties;
}

void inherit(ArtProperties& properties, const ArtProperties& weaker) {
    if (properties.empty() || weaker.empty()) {
        properties = properties.empty() ? weaker : properties;
        return;
    }
    QSet<QString> names;
    for (const ArtProperty& property : std::as_const(properties)) {
        names << property.name;
    }
    for (const ArtProperty& property : weaker) {
        if (!names.contains(property.name)) {
            properties << property;
        }
    }
}

void ClassDefaults::applyTo(ArtProperties& properties, const QString& kind) const {
    if (const auto found = members.find(kind); found != members.end()) {
        inherit(properties, found->second);
    }
}

} // namespace dungeon::plugins::tiled

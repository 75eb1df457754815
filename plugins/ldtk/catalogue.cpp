#include "ldtk/catalogue.h"

#include "art/art_painter.h"
#include "ldtk/source_project.h"

#include <QFileInfo>
#include <QImageReader>

namespace dungeon::plugins::ldtk {
namespace {

bool isSamePicture(const Picture& a, const Picture& b) {
    return a.file == b.file && a.png == b.png;
}

QJsonObject definitionOf(const Catalogue::Sheet& sheet, const Catalogue::Enum* tagEnum) {
    const Atlas& atlas = sheet.atlas;
    const QSize size = atlas.picture.size;
    QJsonArray tags;
    for (const auto& [tag, ids] : sheet.tags) {
        QJsonArray tiles;
        std::ranges::copy(ids, std::back_inserter(tiles));
        tags.append(QJsonObject{{"enumValueId", tag}, {"tileIds", tiles}});
    }
    QJsonArray data;
    for (const auto& [id, text] : sheet.data) {
        data.append(QJsonObject{{"tileId", id}, {"data", text}});
    }
    const bool isIcons = atlas.picture.isNull();
    return {{"uid", sheet.uid},
            {"relPath", isIcons ? QJsonValue() : sheet.path},
            {"embedAtlas", isIcons ? "LdtkIcons" : QJsonValue()},
            {"pxWid", size.width()},
            {"pxHei", size.height()},
            {"__cWid", atlas.columns()},
            {"__cHei", tilesAcross(size.height(), atlas.side, atlas.spacing, atlas.padding)},
            {"tileGridSize", atlas.side},
            {"spacing", atlas.spacing},
            {"padding", atlas.padding},
            {"tags", QJsonArray()},
            {"tagsSourceEnumUid", tagEnum == nullptr ? QJsonValue() : tagEnum->uid},
            {"enumTags", tags},
            {"customData", data},
            {"savedSelections", QJsonArray()},
            {"cachedPixelData", QJsonValue()}};
}

} // namespace

std::optional<Atlas> Atlas::of(const QString& name, Picture picture, QSize least, int side) {
    static const QStringList readable{"png", "gif", "jpg", "jpeg", "ase", "aseprite"};
    const bool isFile = !picture.file.isEmpty();
    if (picture.isNull() || !picture.colourKey.isEmpty() || side <= 0 ||
        (isFile && !readable.contains(QFileInfo(picture.file).suffix().toLower()))) {
        return {};
    }
    // LDtk numbers tiles by the picture's width of today, whatever the tileset remembers.
    const QSize measured = QFileInfo(picture.file).isFile() ? QImageReader(picture.file).size()
                                                            : imageOf(picture).size();
    picture.size = measured.isEmpty() ? picture.size.expandedTo(least) : measured;
    return Atlas{name, picture, side};
}

std::optional<Atlas> Atlas::of(const Tileset& tileset) {
    if (tileset.tileSize != tileset.tileSize.transposed() || tileset.columns <= 0 ||
        tileset.margin != tileset.margin.transposed() ||
        tileset.spacing != tileset.spacing.transposed()) {
        return {};
    }
    const QRect used = tileset.regionOf(tileset.columns - 1) |
                       tileset.regionOf(std::max(0, tileset.count - 1)) | QRect(0, 0, 1, 1);
    const QSize least = tileset.picture.size.isEmpty() ? used.size() : QSize();
    auto atlas = of(tileset.name, tileset.picture, least, tileset.tileSize.width());
    if (atlas) {
        atlas->spacing = tileset.spacing.x();
        atlas->padding = tileset.margin.x();
    }
    return atlas;
}

int Atlas::columns() const {
    return tilesAcross(picture.size.width(), side, spacing, padding);
}

int Atlas::idAt(const QRect& region) const {
    const int across = columns();
    const int stride = side + spacing;
    const int row = (region.y() - padding) / stride;
    const int id = row * across + (region.x() - padding) / stride;
    const bool isTile = id >= 0 && region == QRect(cornerOf(id, across), QSize(side, side)) &&
                        row < tilesAcross(picture.size.height(), side, spacing, padding);
    return isTile ? id : noIndex;
}

QJsonObject Catalogue::Enum::value(const QString& id) const {
    const auto found = std::ranges::find_if(
        values, [&](const QJsonObject& value) { return value["id"_key] == id; });
    return found == values.end() ? QJsonObject() : *found;
}

Catalogue::Sheet& Catalogue::add(const Atlas& atlas, int uid) {
    for (Sheet& sheet : m_sheets) {
        const Atlas& known = sheet.atlas;
        if (uid == noIndex && isSamePicture(known.picture, atlas.picture) &&
            known.side == atlas.side && known.spacing == atlas.spacing &&
            known.padding == atlas.padding) {
            return sheet;
        }
    }
    return m_sheets.emplace_back(Sheet{uid == noIndex ? m_ids.nextUid() : uid, atlas,
                                       m_destination.pathOf(atlas.picture, atlas.name)});
}

Catalogue::Sheet& Catalogue::addPicture(const Atlas& atlas) {
    const auto found = std::ranges::find_if(m_sheets, [&](const Sheet& sheet) {
        return isSamePicture(sheet.atlas.picture, atlas.picture);
    });
    return found == m_sheets.end() ? add(atlas) : *found;
}

void Catalogue::describe(Sheet& sheet, int id, const Tileset& tileset, int sourceId) const {
    const TileFacts* facts = tileset.factsOf(sourceId);
    if (facts == nullptr || id == noIndex) {
        return;
    }
    const QString enumName = tileset.native["tagEnum"].toJsonObject()["identifier"_key].toString();
    const Enum* tagEnum = enumNamed(enumName);
    if (tagEnum != nullptr && sheet.tagEnum.isEmpty()) {
        sheet.tagEnum = enumName;
    }
    // A sheet takes its tags from one enum. Any other facts become the tile's data.
    QString data;
    if (tileset.format == "ldtk" && (tagEnum == nullptr || enumName == sheet.tagEnum)) {
        for (const QString& tag : facts->native["tags"].toStringList()) {
            if (tagEnum != nullptr && !tagEnum->value(tag).empty()) {
                sheet.tags[tag].insert(id);
            }
        }
        data = facts->native["data"].toString();
    } else {
        QVariantMap properties = plainValues(facts->properties, m_destination);
        if (!facts->kind.isEmpty() && !properties.contains("class")) {
            properties["class"] = facts->kind;
        }
        data = propertiesText(properties);
    }
    if (!data.isEmpty()) {
        sheet.data[id] = data;
    }
}

void Catalogue::importEnums(const SourceRoom& source) {
    const QJsonObject definitions = definitionsOf(source);
    for (const Key list : {"enums"_key, "externalEnums"_key}) {
        for (const QJsonValue definition : definitions[list].toArray()) {
            const QString name = definition["identifier"_key].toString();
            const auto found = std::ranges::find(m_enums, name, &Enum::name);
            Enum& merged =
                found == m_enums.end() ? m_enums.emplace_back(Enum{m_ids.nextUid(), name}) : *found;
            if (merged.iconSheet.isNull()) {
                merged.iconSheet = importSheet(source, definition["iconTilesetUid"_key]);
            }
            for (const QJsonValue value : definition["values"_key].toArray()) {
                if (const QString id = value["id"_key].toString(); merged.value(id).empty()) {
                    merged.values.push_back(
                        {{"id", id},
                         {"color", value["color"_key].toInt()},
                         {"tileRect", importRect(source, value["tileRect"_key])}});
                }
            }
        }
    }
}

QJsonValue Catalogue::importSheet(const SourceRoom& source, const QJsonValue& uid) {
    const auto [known, isNew] = m_imported.try_emplace({source.file, uid.toInt(noIndex)});
    if (!isNew) {
        return known->second;
    }
    const QJsonObject definition = findIn(definitionsOf(source)["tilesets"_key], "uid"_key, uid);
    const QString name = definition["identifier"_key].toString();
    const QString path = definition["relPath"_key].toString();
    const QSize size(definition["pxWid"_key].toInt(), definition["pxHei"_key].toInt());
    const int side = definition["tileGridSize"_key].toInt();
    std::optional<Atlas> atlas;
    if (!path.isEmpty()) {
        atlas = Atlas::of(name, {.file = absoluteFrom(source.file, path)}, size, side);
    } else if (definition["embedAtlas"_key] == "LdtkIcons" && side > 0) {
        atlas = Atlas{name, {.size = size}, side};
    }
    if (atlas) {
        atlas->spacing = std::max(0, definition["spacing"_key].toInt());
        atlas->padding = std::max(0, definition["padding"_key].toInt());
        known->second = add(*atlas).uid;
    }
    return known->second;
}

QJsonValue Catalogue::importRect(const SourceRoom& source, const QJsonValue& rect) {
    const QJsonValue sheet = importSheet(source, rect["tilesetUid"_key]);
    if (sheet.isNull()) {
        return {};
    }
    return tileRect(sheet.toInt(), {rect["x"_key].toInt(), rect["y"_key].toInt(),
                                    rect["w"_key].toInt(), rect["h"_key].toInt()});
}

const Catalogue::Enum* Catalogue::enumNamed(const QString& name) const {
    const auto found = std::ranges::find(m_enums, name, &Enum::name);
    return name.isEmpty() || found == m_enums.end() ? nullptr : &*found;
}

QJsonArray Catalogue::tilesetDefinitions() const {
    QJsonArray definitions;
    Identifiers identifiers;
    for (const Sheet& sheet : m_sheets) {
        QJsonObject definition = definitionOf(sheet, enumNamed(sheet.tagEnum));
        definition["identifier"] = identifiers.take(sheet.atlas.name, "Tileset");
        definitions.append(definition);
    }
    return definitions;
}

QJsonArray Catalogue::enumDefinitions() const {
    QJsonArray definitions;
    for (const Enum& merged : m_enums) {
        QJsonArray values;
        std::ranges::copy(merged.values, std::back_inserter(values));
        definitions.append(QJsonObject{{"identifier", merged.name},
                                       {"uid", merged.uid},
                                       {"values", values},
                                       {"iconTilesetUid", merged.iconSheet},
                                       {"externalRelPath", QJsonValue()},
                                       {"externalFileChecksum", QJsonValue()},
                                       {"tags", QJsonArray()}});
    }
    return definitions;
}

QJsonObject definitionsOf(const SourceRoom& source) {
    return source.format == "ldtk" ? source.native["definitions"].toJsonObject() : QJsonObject();
}

QJsonObject tileRect(int sheet, const QRect& region) {
    return {{"tilesetUid", sheet},
            {"x", region.x()},
            {"y", region.y()},
            {"w", region.width()},
            {"h", region.height()}};
}

QVariantMap plainValues(const ArtProperties& properties, const Destination& destination) {
    QVariantMap values;
    const auto relative = [&](ArtProperty::Type type, const QVariant& value) {
        return type == ArtProperty::Type::File ? destination.relative(value.toString()) : value;
    };
    for (ArtProperty property : properties) {
        property.changeLinks(relative);
        changeEach(property.value,
                   [&](const QVariant& value) { return relative(property.type, value); });
        values[property.name] = property.value;
    }
    return values;
}

} // namespace dungeon::plugins::ldtk

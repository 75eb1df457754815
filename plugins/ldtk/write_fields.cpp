#include "ldtk/write_fields.h"

#include "ldtk/source_project.h"

#include <QColor>
#include <QtMath>

#include <numeric>

namespace dungeon::plugins::ldtk {
namespace {

struct TypeNames {
    const char* forGames;
    const char* forEditor;
    const char* wrapper;
};

/// In the order of `Fields::Type`.
constexpr std::array<TypeNames, 11> typeNames{{{"Int", "F_Int", "V_Int"},
                                               {"Float", "F_Float", "V_Float"},
                                               {"Bool", "F_Bool", "V_Bool"},
                                               {"String", "F_String", "V_String"},
                                               {"Multilines", "F_Text", "V_String"},
                                               {"Color", "F_Color", "V_Int"},
                                               {"Point", "F_Point", "V_String"},
                                               {"FilePath", "F_Path", "V_String"},
                                               {"EntityRef", "F_EntityRef", "V_String"},
                                               {"Tile", "F_Tile", "V_String"},
                                               {"LocalEnum.", "F_Enum", "V_String"}}};

const TypeNames& namesOf(Fields::Type type) {
    return typeNames[static_cast<std::size_t>(type)];
}

const QJsonObject& usualField() {
    static const QJsonObject field = objectFrom(R"({
        "doc": null, "canBeNull": true, "arrayMinLength": null, "arrayMaxLength": null,
        "editorDisplayMode": "Hidden", "editorDisplayScale": 1, "editorDisplayPos": "Above",
        "editorLinkStyle": "CurvedArrow", "editorDisplayColor": null, "editorAlwaysShow": false,
        "editorShowInWorld": false, "editorCutLongValues": true, "editorTextSuffix": null,
        "editorTextPrefix": null, "useForSmartColor": false, "exportToToc": false,
        "searchable": false, "min": null, "max": null, "regex": null, "acceptFileTypes": null,
        "defaultOverride": null, "textLanguageMode": null, "symmetricalRef": false,
        "autoChainRef": true, "allowOutOfLevelRef": true, "allowedRefs": "Any",
        "allowedRefTags": []})");
    return field;
}

/// The type that holds the values of both, if there is one.
std::optional<Fields::Type> widened(Fields::Type a, Fields::Type b) {
    using enum Fields::Type;
    const auto [low, high] = std::minmax(a, b);
    if (low == high || (low == Int && high == Float) || (low == String && high == Text)) {
        return high;
    }
    return {};
}

QString regionText(const QJsonValue& tile) {
    return QString("%1,%2,%3,%4")
        .arg(tile["x"_key].toInt())
        .arg(tile["y"_key].toInt())
        .arg(tile["w"_key].toInt())
        .arg(tile["h"_key].toInt());
}

/// What LDtk takes an imported field to be where an instance has no value.
QVariantList defaultOf(const QJsonObject& definition, Fields::Type type) {
    using enum Fields::Type;
    if (const QJsonValue given = definition["defaultOverride"_key]["params"_key][0];
        !given.isUndefined() && !given.isNull()) {
        return {given.toVariant()};
    }
    if (definition["canBeNull"_key].toBool() || type > Color) {
        return {};
    }
    return {type == Bool ? QVariant(false) : type == String || type == Text ? QVariant("") : 0};
}

} // namespace

void Fields::import(const SourceRoom& source, const QJsonArray& definitions) {
    for (const QJsonValue given : definitions) {
        const QString name = given["identifier"_key].toString();
        const QString type = given["__type"_key].toString().remove("Array<").remove('>');
        const auto isNamed = [&](const TypeNames& names) { return type == names.forGames; };
        Form form{
            .type = static_cast<Type>(std::ranges::find_if(typeNames, isNamed) - typeNames.begin()),
            .isArray = given["isArray"_key].toBool(),
            .choices = m_draft.catalogue.enumNamed(type.section('.', 1))};
        if (form.choices != nullptr) {
            form.type = Type::Enum;
        } else if (form.type >= Type::Enum) {
            continue;
        } else if (given["type"_key] == "F_Text") {
            form.type = Type::Text;
        } else if (form.type == Type::Tile) {
            form.sheet =
                m_draft.catalogue.importSheet(source, given["tilesetUid"_key]).toInt(noIndex);
        }
        if (std::ranges::count(m_fields, name, &Field::name) > 0) {
            continue;
        }
        QJsonObject definition = overlaid(usualField(), given.toObject());
        if (definition["editorDisplayMode"] == "RefLink") {
            definition["editorDisplayMode"] = "RefLinkBetweenCenters";
        }
        if (definition["allowedRefs"] == "OnlySpecificEntity") {
            definition["allowedRefs"] = "Any";
        }
        m_fields.push_back({name, Role::Own, form, definition,
                            form.isArray ? QVariantList() : defaultOf(definition, form.type),
                            definition["editorDisplayMode"] == "EntityTile"});
    }
}

/// The item is null for a value that stands for nothing on this floor.
std::pair<Fields::Form, QVariant> Fields::convert(const ArtProperty& property,
                                                  const QVariant& value,
                                                  const SourceRoom* source) const {
    const QString text = value.toString();
    switch (property.type) {
    case ArtProperty::Type::File:
        return {{Type::Path}, text.isEmpty() ? QVariant() : m_draft.destination.relative(text)};
    case ArtProperty::Type::Object:
        return {{Type::EntityRef}, m_draft.entities.contains(text) ? value : QVariant()};
    case ArtProperty::Type::Place: {
        const QPointF at = value.toPointF() / m_draft.grid;
        const Cell cell{qFloor(at.x()), qFloor(at.y())};
        return {{Type::Point},
                m_draft.cells.contains(cell) ? QString("%1,%2").arg(cell.x).arg(cell.y)
                                             : QVariant()};
    }
    case ArtProperty::Type::Colour:
        if (const QColor colour(text); !colour.isValid() || colour.alpha() == 255) {
            return {{Type::Color},
                    colour.isValid() ? static_cast<int>(colour.rgb() & RGB_MASK) : QVariant()};
        }
        break; // LDtk's colours have no alpha, so this one stays text.
    case ArtProperty::Type::Plain:
        break;
    }
    if (property.typeName == tileTypeName && source != nullptr && source->format == "ldtk") {
        const QJsonValue tile = m_draft.catalogue.importRect(*source, toJson(value));
        return {{.type = Type::Tile, .sheet = tile["tilesetUid"_key].toInt(noIndex)},
                tile.isNull() ? QVariant() : regionText(tile)};
    }
    switch (value.typeId()) {
    case QMetaType::Bool:
        return {{Type::Bool}, value};
    case QMetaType::Int:
    case QMetaType::LongLong:
        // Games read LDtk's whole numbers into 32 bits.
        return std::in_range<int>(value.toLongLong()) ? std::pair{Form{Type::Int}, value}
                                                      : std::pair{Form{}, QVariant(text)};
    case QMetaType::Double:
        return std::isfinite(value.toDouble()) ? std::pair{Form{Type::Float}, value}
                                               : std::pair{Form{}, QVariant(text)};
    case QMetaType::QString: {
        const Catalogue::Enum* choices = m_draft.catalogue.enumNamed(property.typeName);
        if (choices != nullptr && !choices->value(text).empty()) {
            return {{.type = Type::Enum, .choices = choices}, value};
        }
        return {{text.contains('\n') ? Type::Text : Type::String}, value};
    }
    default:
        return {{}, value.isNull() ? value : QString::fromStdString(jsonOf(toJson(value)))};
    }
}

void Fields::set(Values& values, const ArtProperty& property, Role role, const SourceRoom* source) {
    if (!property.links.empty()) {
        ArtProperty plain = property;
        plain.changeLinks([&](ArtProperty::Type type, const QVariant& link) {
            return type == ArtProperty::Type::File ? m_draft.destination.relative(link.toString())
                                                   : m_draft.entities.value(link.toString()).first;
        });
        plain.links.clear();
        set(values, plain, role, source);
        return;
    }
    const bool isVector =
        property.type == ArtProperty::Type::Plain && property.value.typeId() == QMetaType::QPointF;
    const bool isArray = isVector || isList(property.value);
    const QPointF vector = isVector ? property.value.toPointF() : QPointF();
    const QVariantList given = isVector  ? QVariantList{vector.x(), vector.y()}
                               : isArray ? property.value.toList()
                                         : QVariantList{property.value};
    Form form;
    QVariantList items;
    for (const QVariant& value : given) {
        const auto [own, item] = convert(property, value, source);
        if (!item.isValid()) {
            continue;
        }
        const auto type = items.empty() ? own.type : widened(form.type, own.type);
        if (!type) { // LDtk's arrays hold one type.
            store(values, property.name, role, {},
                  {QString::fromStdString(jsonOf(toJson(property.value)))});
            return;
        }
        form = {*type, isArray, own.sheet, own.choices};
        items.append(item);
    }
    if (!items.empty()) {
        store(values, property.name, role, form, items);
    }
}

void Fields::setSprite(Values& values, const QJsonObject& tile) {
    store(values, "sprite", Role::Sprite,
          {.type = Type::Tile, .sheet = tile["tilesetUid"_key].toInt()}, {regionText(tile)});
}

void Fields::store(Values& values, const QString& name, Role role, const Form& form,
                   const QVariantList& items) {
    for (int index = 0; Field& field : m_fields) {
        const auto type = widened(field.form.type, form.type);
        const Form needed{field.form.type, form.isArray, form.sheet, form.choices};
        const bool isImportedInt = field.form.type == Type::Int && !field.definition.empty();
        if (type && field.name == name && field.role == role && needed == field.form &&
            !values.contains(index) && !(isImportedInt && type == Type::Float)) {
            field.form.type = *type;
            values[index] = items;
            return;
        }
        ++index;
    }
    values[static_cast<int>(m_fields.size())] = items;
    m_fields.push_back(
        {.name = name, .role = role, .form = form, .showsTile = role == Role::Sprite});
}

QVariantList Fields::itemsOf(int field, const Values& values) const {
    const auto found = values.find(field);
    return found == values.end() ? m_fields[field].absent : found->second;
}

QJsonValue Fields::valueOf(const Form& form, const QVariant& item) const {
    const auto number = [&](int index) {
        return item.toString().section(',', index, index).toInt();
    };
    switch (form.type) {
    case Type::Color:
        return QColor(item.toUInt()).name().toUpper();
    case Type::Point:
        return QJsonObject{{"cx", number(0)}, {"cy", number(1)}};
    case Type::Tile:
        return tileRect(form.sheet, {number(0), number(1), number(2), number(3)});
    case Type::EntityRef: {
        const auto [entity, layer] = m_draft.entities.value(item.toString());
        return m_draft.referenceTo(entity, layer);
    }
    default:
        return QJsonValue::fromVariant(item);
    }
}

QJsonValue Fields::tileOf(int field, const Values& values) const {
    const Form& form = m_fields[field].form;
    const QVariantList items = m_fields[field].showsTile ? itemsOf(field, values) : QVariantList();
    if (!items.empty() && form.type == Type::Tile) {
        return valueOf(form, items[0]);
    }
    if (!items.empty() && form.type == Type::Enum) {
        const QJsonValue icon = form.choices->value(items[0].toString()).value("tileRect"_key);
        return icon.isObject() ? icon : QJsonValue();
    }
    return {};
}

QJsonValue Fields::tileOf(const Values& values) const {
    for (const Role role : {Role::Sprite, Role::Own}) {
        for (int index = 0; index < std::ssize(m_fields); ++index) {
            QJsonValue tile = m_fields[index].role == role ? tileOf(index, values) : QJsonValue();
            if (!tile.isNull()) {
                return tile;
            }
        }
    }
    return {};
}

QJsonObject Fields::definitionOf(const Field& field, Identifiers& identifiers) const {
    const Form& form = field.form;
    QJsonObject definition = field.definition;
    const QString identifier = identifiers.take(field.name, "field");
    if (definition.empty()) {
        definition = usualField();
        definition["doc"] = identifier == field.name ? QJsonValue() : escaped(field.name);
        definition["editorDisplayMode"] = field.showsTile                ? "EntityTile"
                                          : field.role == Role::Added    ? "Hidden"
                                          : form.type == Type::EntityRef ? "RefLinkBetweenCenters"
                                          : form.type == Type::Point     ? "Points"
                                                                         : "Hidden";
    }
    QString forGames = namesOf(form.type).forGames;
    QString forEditor = namesOf(form.type).forEditor;
    if (form.choices != nullptr) {
        forGames += form.choices->name;
        forEditor += QString("(%1)").arg(form.choices->uid);
    }
    definition["identifier"] = identifier;
    definition["uid"] = m_draft.ids.nextUid();
    definition["__type"] = form.isArray ? "Array<" + forGames + '>' : forGames;
    definition["type"] = forEditor;
    definition["isArray"] = form.isArray;
    definition["tilesetUid"] = form.sheet == noIndex ? QJsonValue() : form.sheet;
    definition["allowedRefsEntityUid"] = QJsonValue();
    return definition;
}

QJsonArray Fields::finish() {
    // The designer's own fields have the first pick of names.
    Identifiers identifiers;
    for (const bool isOwn : {true, false}) {
        for (Field& field : m_fields) {
            if ((field.role == Role::Own) == isOwn) {
                field.definition = definitionOf(field, identifiers);
            }
        }
    }
    m_order.resize(m_fields.size());
    std::iota(m_order.begin(), m_order.end(), 0);
    std::ranges::stable_sort(m_order, {}, [&](int index) { return m_fields[index].role; });
    QJsonArray definitions;
    for (const int index : m_order) {
        const QJsonObject& definition = m_fields[index].definition;
        definitions.append(definition);
        m_fields[index].head = opened({{"__identifier", definition["identifier"_key]},
                                       {"__type", definition["__type"_key]},
                                       {"defUid", definition["uid"_key]}});
    }
    return definitions;
}

void Fields::write(JsonText& out, const Values& values) const {
    out << R"(,"fieldInstances":[)";
    for (const int index : m_order) {
        const Form& form = m_fields[index].form;
        std::string forGames;
        out.next() << m_fields[index].head << R"(,"realEditorValues":[)";
        for (const QVariant& item : itemsOf(index, values)) {
            const QJsonValue value = valueOf(form, item);
            std::string text = jsonOf(value);
            forGames += forGames.empty() ? text : ',' + text;
            if (form.type == Type::Text) {
                text = jsonOf(escaped(item.toString()));
            } else if (form.type == Type::EntityRef) {
                text = jsonOf(value["entityIid"_key]);
            } else if (value.isObject() || form.type == Type::Color) {
                text = jsonOf(QJsonValue::fromVariant(item));
            }
            out.next() << R"({"id":")" << namesOf(form.type).wrapper << R"(","params":[)" << text
                       << "]}";
        }
        const QJsonValue tile = tileOf(index, values);
        out << R"(],"__tile":)" << (tile.isNull() ? "null" : jsonOf(tile)) << R"(,"__value":)";
        if (form.isArray) {
            out << "[" << forGames << "]}";
        } else {
            out << (forGames.empty() ? "null" : forGames) << "}";
        }
    }
    out << "]";
}

QJsonObject Fields::listed(const Values& values) const {
    QJsonObject fields;
    for (const int index : m_order) {
        const Field& field = m_fields[index];
        if (field.definition["exportToToc"_key].toBool()) {
            QJsonArray items;
            for (const QVariant& item : itemsOf(index, values)) {
                items.append(valueOf(field.form, item));
            }
            fields[field.definition["identifier"_key].toString()] = field.form.isArray
                                                                        ? QJsonValue(items)
                                                                    : items.empty() ? QJsonValue()
                                                                                    : items.at(0);
        }
    }
    return fields;
}

} // namespace dungeon::plugins::ldtk

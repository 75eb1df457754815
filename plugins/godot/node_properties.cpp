#include "godot/node_properties.h"

#include <QDir>

#include <ranges>

namespace dungeon::godot {
namespace {

using plugins::ArtProperty;

/// A file does not tell a script's variables from the engine's, so the usual ones are listed.
bool isEngineProperty(const std::string& key, const Node& node) {
    // One that ends in an underscore stands for all that start so.
    const auto isAmong = [&](std::string_view words) {
        return std::ranges::any_of(words | std::views::split(' '), [&](const auto& letters) {
            const std::string_view word(letters);
            return word.ends_with('_') ? key.starts_with(word) : key == word;
        });
    };
    const bool showsNothing =
        node.type.ends_with("Body2D") || node.isOneOf({"Node", "Node2D", "Marker2D", "Area2D"});
    return key.contains('/') ||
           isAmong("position rotation scale skew visible modulate self_modulate script material "
                   "top_level show_behind_parent light_mask visibility_layer process_mode "
                   "unique_name_in_owner monitoring monitorable gizmo_extents texture_filter "
                   "texture_repeat z_ y_sort_ collision_ editor_") ||
           (!showsNothing &&
            isAmong("centered offset flip_h flip_v hframes vframes frame sprite_frames texture "
                    "shape polygon points disabled default_color debug_color format enabled "
                    "layout_mode tile_set offset_ anchor_ anchors_ region_ texture_ tile_map_"));
}

/// Only a whole property can be a file, and an absolute path must not pass into exports as text.
QVariant plainOf(const ArtProperty& item, const ResourceFile& file) {
    QVariant value = item.value;
    if (item.type == ArtProperty::Type::File) {
        plugins::changeEach(value, [&](const QVariant& path) {
            return QVariant("res://" + QDir(file.root).relativeFilePath(path.toString()));
        });
    }
    return value;
}

ArtProperty listOf(Project& project, const ResourceFile& file, const Value& list,
                   const QString& node) {
    using enum ArtProperty::Type;
    plugins::ArtProperties items;
    for (const Value& item : list.items) {
        items.append(propertyOf(project, file, item, node));
    }
    const auto allAre = [&](ArtProperty::Type type) {
        return !items.empty() &&
               std::ranges::count(items, type, &ArtProperty::type) == items.size();
    };
    const ArtProperty::Type type = allAre(Object) ? Object : allAre(File) ? File : Plain;
    QVariantList values(list.numbers.begin(), list.numbers.end());
    for (const ArtProperty& item : std::as_const(items)) {
        if (item.value.isValid()) {
            values.append(type == Plain ? plainOf(item, file) : item.value);
        }
    }
    return {.value = values, .type = type};
}

ArtProperty callOf(Project& project, const ResourceFile& file, const Value& call,
                   const QString& node) {
    if (call.text.starts_with("Vector2") && call.numbers.size() == 2) {
        return {.value = QPointF(call.numbers[0], call.numbers[1])};
    }
    if (call.text == "Color") {
        const QColor colour = colourOf(call);
        return {.value = colour.name(colour.alpha() == 255 ? QColor::HexRgb : QColor::HexArgb),
                .type = ArtProperty::Type::Colour};
    }
    if (call.text == "ExtResource") {
        return {.value = project.pathOf(file, call), .type = ArtProperty::Type::File};
    }
    if (call.text == "NodePath" && call.items.size() == 1) {
        return {.value = QDir::cleanPath(node + '/' + QString::fromStdString(call.items[0].text)),
                .type = ArtProperty::Type::Object};
    }
    if (call.text == "SubResource" || call.text == "Object") {
        return {};
    }
    return listOf(project, file, call, node);
}

} // namespace

QColor colourOf(const Value& value) {
    if (!value.isCall("Color") || value.numbers.size() != 4) {
        return Qt::white;
    }
    const auto share = [&](int channel) {
        const double number = value.numbers[channel];
        return static_cast<float>(number > 0 ? std::min(number, 1.0) : 0);
    };
    return QColor::fromRgbF(share(0), share(1), share(2), share(3));
}

ArtProperty propertyOf(Project& project, const ResourceFile& file, const Value& value,
                       const QString& node) {
    switch (value.kind) {
    case Value::Kind::Null:
        break;
    case Value::Kind::Flag:
        return {.value = value.number != 0};
    case Value::Kind::Number:
        return {.value = value.isWhole && std::abs(value.number) < 9e18
                             ? QVariant(static_cast<qlonglong>(value.number))
                             : QVariant(value.number)};
    case Value::Kind::Text:
        return {.value = QString::fromStdString(value.text)};
    case Value::Kind::List:
        return listOf(project, file, value, node);
    case Value::Kind::Dictionary: {
        QVariantMap map;
        for (std::size_t i = 0; i + 1 < value.items.size(); i += 2) {
            map[plainOf(propertyOf(project, file, value.items[i], node), file).toString()] =
                plainOf(propertyOf(project, file, value.items[i + 1], node), file);
        }
        return {.value = map};
    }
    case Value::Kind::Call:
        return callOf(project, file, value, node);
    }
    return {};
}

plugins::ArtProperties propertiesOf(Project& project, const Node& node, const QString& path) {
    constexpr std::string_view metadata = "metadata/";
    QMap<QString, ArtProperty> byName;
    for (const Part& part : node.parts) {
        for (const auto& [key, value] : part.fields()) {
            const bool isMetadata = key.starts_with(metadata);
            const auto name = QString::fromStdString(key.substr(isMetadata ? metadata.size() : 0));
            // The editor keeps its own state in metadata that starts with an underscore.
            if (isMetadata ? !name.startsWith('_') : !isEngineProperty(key, node)) {
                ArtProperty& property = byName[name] = propertyOf(project, *part.file, value, path);
                property.name = name;
            }
        }
    }
    plugins::ArtProperties properties = byName.values();
    properties.removeIf([](const ArtProperty& property) { return !property.value.isValid(); });
    return properties;
}

QStringList aliasesOf(Project& project, const Node& node) {
    QStringList aliases;
    for (const Part& part : node.parts) {
        for (const Value& group : part.section->attributes("groups").items) {
            aliases.append(QString::fromStdString(group.text));
        }
    }
    if (const Part part = node.setter("script")) {
        aliases.append(QFileInfo(project.pathOf(*part.file, part.fields()("script"))).baseName());
    }
    aliases.append(QFileInfo(node.scene).baseName());
    aliases.removeAll(QString());
    aliases.removeDuplicates();
    return aliases;
}

} // namespace dungeon::godot

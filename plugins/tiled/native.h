#pragma once

#include "api/art.h"

#include <QJsonObject>

/// What only Tiled can say is carried in the `native` maps, under keys of its own.
namespace dungeon::plugins::tiled {

inline constexpr QStringView formatName = u"tiled";

/// Keys of the JSON format that are written back as they were read.
inline QJsonObject keptKeys(const QVariantMap& native) {
    return native.value("tiled").toJsonObject();
}

inline void keepKeys(QVariantMap& native, const QJsonObject& keys) {
    if (!keys.empty()) {
        native["tiled"] = keys;
    }
}

/// The objects of a tile's collision editor, with their shapes, names and properties.
struct TileShapes {
    static constexpr const char* key = "tiledShapes";

    std::vector<ArtObject> objects;
};

} // namespace dungeon::plugins::tiled

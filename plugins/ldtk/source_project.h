#pragma once

#include "api/art.h"
#include "ldtk/checked_json.h"
#include "reading/source_file.h"

#include <QDir>

namespace dungeon::plugins::ldtk {

/// The `typeName` of a property that is a rectangle of one of the project's tilesets.
inline constexpr const char* tileTypeName = "TilesetRect";

/// The definitions that the levels of a project share.
class SourceProject {
public:
    SourceProject(QString file, const QJsonObject& root);

    const QJsonObject& definitions() const { return m_definitions; }
    int cellSize() const { return m_cellSize; }
    QString absolute(const QString& relativePath) const;

    /// Its picture is null for LDtk's built-in icons, and for a tileset that has no image yet.
    std::shared_ptr<const Tileset> tileset(int uid) const;
    /// The definition with that uid. Empty if there is none.
    QJsonObject layer(int uid) const { return m_layers.value(uid); }
    QJsonObject entity(int uid) const { return m_entities.value(uid); }

private:
    std::shared_ptr<const Tileset> readTileset(const QJsonObject& definition) const;

    QString m_file;
    QJsonObject m_definitions;
    QHash<int, QJsonObject> m_layers;
    QHash<int, QJsonObject> m_entities;
    mutable FileFinder m_finder;
    int m_cellSize = 0;
    std::map<int, std::shared_ptr<const Tileset>> m_tilesets;
};

/// The id of the tile that fills the region, or `noIndex` if it is no whole tile.
int tileAt(const Tileset& tileset, const QRect& region);

/// How LDtk counts the columns or rows of an atlas: a part of a tile counts as one.
int tilesAcross(int pixels, int side, int spacing, int padding);

/// Empty if there is none.
QJsonObject enumWithUid(const QJsonObject& definitions, const QJsonValue& uid);

} // namespace dungeon::plugins::ldtk

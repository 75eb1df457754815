#pragma once

#include "api/art.h"
#include "api/destination.h"
#include "ldtk/writing.h"

#include <deque>
#include <set>

namespace dungeon::plugins::ldtk {

/// A picture as LDtk cuts it up: square tiles, with the same gaps both ways.
struct Atlas {
    QString name;
    Picture picture; ///< With its true size. Null for LDtk's own icons.
    int side = 0;
    int spacing = 0;
    int padding = 0;

    /// Nothing if LDtk cannot show the picture as it is. If its file cannot be measured, it is
    /// taken to have at least the size `least`.
    static std::optional<Atlas> of(const QString& name, Picture picture, QSize least, int side);
    static std::optional<Atlas> of(const Tileset& tileset);

    int columns() const;
    /// The id of the tile that fills the region, or `noIndex` if it is no whole tile.
    int idAt(const QRect& region) const;
    QPoint cornerOf(int id, int columns) const {
        return QPoint(padding, padding) + QPoint(id % columns, id / columns) * (side + spacing);
    }
};

/// The tilesets and enums of the project that is being written, each listed once.
class Catalogue {
public:
    struct Sheet {
        int uid = 0;
        Atlas atlas;
        QString path; ///< From the export.
        QString tagEnum;
        std::map<QString, std::set<int>> tags;
        std::map<int, QString> data;
    };
    struct Enum {
        int uid = 0;
        QString name;
        std::vector<QJsonObject> values;
        QJsonValue iconSheet;

        /// Empty if it has no such value.
        QJsonObject value(const QString& id) const;
    };

    Catalogue(Ids& ids, Destination& destination) : m_ids(ids), m_destination(destination) {}

    /// `uid` is one that was set aside for it.
    Sheet& add(const Atlas& atlas, int uid = noIndex);
    /// For sprites, which may be any part of a picture, however it is cut up.
    Sheet& addPicture(const Atlas& atlas);
    /// Gives that tile of the sheet the tags and data of the tileset's tile.
    void describe(Sheet& sheet, int id, const Tileset& tileset, int sourceId) const;

    /// Enums of one name are one, with the values of all.
    void importEnums(const SourceRoom& source);
    /// The uid that the source project's tileset has here, or null.
    QJsonValue importSheet(const SourceRoom& source, const QJsonValue& uid);
    /// A rectangle of one of the source project's tilesets as it is here, or null.
    QJsonValue importRect(const SourceRoom& source, const QJsonValue& rect);
    /// Null if there is none.
    const Enum* enumNamed(const QString& name) const;

    QJsonArray tilesetDefinitions() const;
    QJsonArray enumDefinitions() const;

private:
    Ids& m_ids;
    Destination& m_destination;
    std::deque<Sheet> m_sheets;
    std::deque<Enum> m_enums;
    std::map<std::pair<QString, int>, QJsonValue> m_imported;
};

QJsonObject definitionsOf(const SourceRoom& source);
QJsonObject tileRect(int sheet, const QRect& region);
/// The properties by name, with paths that start from the export.
QVariantMap plainValues(const ArtProperties& properties, const Destination& destination);

} // namespace dungeon::plugins::ldtk

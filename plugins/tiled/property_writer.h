#pragma once

#include "api/destination.h"
#include "art/floor_art.h"

#include <QJsonObject>

namespace dungeon::plugins::tiled {

/// Writes properties in the JSON shape, and numbers the objects, as properties refer to them.
class PropertyWriter {
public:
    PropertyWriter(const FloorArt& art, const Destination& destination);

    /// Adds "properties", if there are any.
    void write(const ArtProperties& properties, QJsonObject& owner) const;

    /// From 1. 0 if the floor has no such object.
    int numberOf(const QString& objectId) const { return m_numbers.value(objectId); }
    int objectCount() const { return m_objectCount; }

private:
    QJsonObject typedValue(const ArtProperty& property) const;
    QJsonValue plainValue(const ArtProperty& property) const;

    const Destination& m_destination;
    QHash<QString, int> m_numbers;
    int m_objectCount = 0;
    /// Classes and enums are errors outside their project, and lists are unknown before Tiled 1.12.
    bool m_hasTiledRooms = false;
};

/// Tiled's name for the type of a value.
QString typeOf(const QJsonValue& value);

} // namespace dungeon::plugins::tiled

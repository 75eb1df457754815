#pragma once

#include <QJsonObject>

class QXmlStreamReader;

/// Tiled's files hold the same data as XML or as JSON. All other code knows only the JSON shape,
/// and these functions translate.
namespace dungeon::plugins::tiled {

/// The key under which an object that was read from XML keeps its line.
inline constexpr QStringView lineKey = u"@line";

/// Reads the root element, whose name becomes its "type". Attributes stay text, and so does CSV.
/// Leaves any error in `xml`.
QJsonObject readXml(QXmlStreamReader& xml);

/// Tile data must be text: CSV or base64. Throws std::runtime_error for what XML cannot hold.
QByteArray mapAsXml(const QJsonObject& map);
QByteArray mapAsJson(const QJsonObject& map);

} // namespace dungeon::plugins::tiled

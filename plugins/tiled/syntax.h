#pragma once

#include <QJsonObject>

#include <functional>
#include <iosfwd>

class QXmlStreamReader;

/// Tiled's files hold the same data as XML or as JSON. All other code knows only the JSON shape,
/// and these functions translate.
namespace dungeon::plugins::tiled {

/// The key under which an object that was read from XML keeps its line.
inline constexpr QStringView lineKey = u"@line";

/// In all layers together, empty cells too. This bounds what compressed data may unpack to.
inline constexpr qint64 mostCellsRead = 8'388'608;

/// Reads the root element, whose name becomes its "type". Attributes stay text, and so does CSV.
/// Leaves any error in `xml`.
QJsonObject readXml(QXmlStreamReader& xml);
/// Finds the errors of `readXml` in a fraction of its time, as it keeps nothing.
void skimXml(QXmlStreamReader& xml);

/// A map whose bulk is made only as it is written, as a tree of it all would take ten times the
/// memory. Both functions take a layer's id.
struct OutgoingMap {
    QJsonObject keys;                     ///< Its layers have no "data" and no "objects".
    std::function<QByteArray(int)> cells; ///< CSV, or else as the layer's "encoding" says.
    std::function<void(int, const std::function<void(const QJsonObject&)>&)> forEachObject;
};

/// Throws std::runtime_error for what XML cannot hold.
void writeXml(std::ostream& out, const OutgoingMap& map);
void writeJson(std::ostream& out, const OutgoingMap& map);

} // namespace dungeon::plugins::tiled

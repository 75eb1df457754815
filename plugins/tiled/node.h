#pragma once

#include <QJsonObject>
#include <QPointF>

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace dungeon::plugins {
class FileFinder;
}

namespace dungeon::plugins::tiled {

/// An object of a Tiled file in either syntax. Whatever fails throws a FileError that gives the
/// line and the cause.
class Node {
public:
    /// The root of a file with this text. Its paths are followed by `finder`.
    static Node parse(const QString& file, const QByteArray& text, FileFinder& finder);

    bool has(QStringView key) const;
    QJsonValue value(QStringView key) const { return m_keys[key]; }
    QString text(QStringView key) const;
    /// One of the format's own words, in lower case.
    QString word(QStringView key) const { return text(key).trimmed().toLower(); }
    /// Absolute. Empty if the key is.
    QString path(QStringView key) const;
    /// "#rrggbb" or "#aarrggbb". Empty if the key is.
    QString colour(QStringView key) const;
    /// What Tiled 1.9 calls "class", and other versions "type".
    QString kind() const;
    bool flag(QStringView key, bool fallback = false) const;
    double number(QStringView key, double fallback = 0) const;
    /// A number that is small enough to be a place.
    double pixels(QStringView key) const;
    QPointF point(QStringView x = u"x", QStringView y = u"y") const;
    /// The key is required if there is no fallback.
    qint64 whole(QStringView key, qint64 min, qint64 max,
                 std::optional<qint64> fallback = {}) const;
    /// Has no keys if there is none.
    Node child(QStringView key) const;
    std::vector<Node> list(QStringView key) const;
    /// The "data" of a layer or chunk, if that is a JSON list.
    std::optional<std::span<const double>> listedData() const;

    const QString& file() const;
    /// Equal for nodes that hold the same, on whatever line and under whatever "firstgid".
    QByteArray digest() const;
    /// "line 12: cause".
    QString describe(const QString& cause) const;
    [[noreturn]] void fail(const QString& cause) const;

private:
    struct Source;

    Node(QJsonObject keys, std::shared_ptr<Source> source, QString pointer);
    Node inner(const QJsonValue& value, const QString& step) const;
    [[noreturn]] void failKey(QStringView key, const QString& expected) const;

    QJsonObject m_keys;
    std::shared_ptr<Source> m_source;
    QString m_pointer; ///< The keys that lead here.
};

} // namespace dungeon::plugins::tiled

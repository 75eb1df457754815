#pragma once

#include "ldtk/refusal.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QPoint>

#include <optional>

/// Values that the format requires. Each of these throws a Refusal that names the key.
namespace dungeon::plugins::ldtk {

/// Keeps sums and products of places, sizes and ids within an int.
inline constexpr int mostPixels = 1 << 24;
inline constexpr int mostGridSize = 4096;

using Key = QLatin1String;

consteval Key operator""_key(const char* text, std::size_t length) {
    return Key(text, static_cast<qsizetype>(length));
}

/// `absent` stands for a key that older versions of LDtk did not write.
int intAt(const QJsonObject& object, Key key, int least = -mostPixels, int most = mostPixels,
          std::optional<int> absent = {});
QString textAt(const QJsonObject& object, Key key);
QJsonArray listAt(const QJsonObject& object, Key key);
QPoint pointAt(const QJsonObject& object, Key key);

/// The first definition in the list with that value at the key. Empty if there is none.
QJsonObject findIn(const QJsonValue& list, Key key, const QJsonValue& value);

} // namespace dungeon::plugins::ldtk

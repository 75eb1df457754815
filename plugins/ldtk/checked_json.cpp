#include "ldtk/checked_json.h"

namespace dungeon::plugins::ldtk {
namespace {

[[noreturn]] void refuseKey(const QJsonObject& object, Key key, const QString& wanted) {
    throw Refusal(object.contains(key) ? QString("\"%1\" must be %2").arg(key, wanted)
                                       : QString("\"%1\" is missing").arg(key));
}

} // namespace

int intAt(const QJsonObject& object, Key key, int least, int most, std::optional<int> absent) {
    const QJsonValue value = object[key];
    if (absent && (value.isUndefined() || value.isNull())) {
        return *absent;
    }
    const int number = value.toInt(least - 1);
    if (number < least || number > most) {
        refuseKey(object, key, QString("a whole number from %1 to %2").arg(least).arg(most));
    }
    return number;
}

QString textAt(const QJsonObject& object, Key key) {
    const QJsonValue value = object[key];
    if (!value.isString()) {
        refuseKey(object, key, "text");
    }
    return value.toString();
}

QJsonArray listAt(const QJsonObject& object, Key key) {
    const QJsonValue value = object[key];
    if (!value.isArray()) {
        refuseKey(object, key, "a list");
    }
    return value.toArray();
}

QPoint pointAt(const QJsonObject& object, Key key) {
    const QJsonArray pair = object[key].toArray();
    const double x = pair.at(0).toDouble(qInf());
    const double y = pair.at(1).toDouble(qInf());
    if (std::abs(x) > mostPixels || std::abs(y) > mostPixels) {
        refuseKey(object, key, QString("two numbers of at most %1").arg(mostPixels));
    }
    return {qRound(x), qRound(y)};
}

QJsonObject findIn(const QJsonValue& list, Key key, const QJsonValue& value) {
    const QJsonArray items = list.toArray();
    for (const QJsonValue item : items) {
        if (item[key] == value) {
            return item.toObject();
        }
    }
    return {};
}

} // namespace dungeon::plugins::ldtk

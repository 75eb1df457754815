#include "ldtk/writing.h"

#include <QJsonDocument>

namespace dungeon::plugins::ldtk {

std::string opened(const QJsonObject& object) {
    std::string text = jsonOf(object);
    text.pop_back();
    return text;
}

std::string jsonOf(const QJsonValue& value) {
    // Most values are these, and a document for each would take most of an export's time.
    if (value.isNull() || value.isBool()) {
        return value.isNull() ? "null" : value.toBool() ? "true" : "false";
    }
    if (value.isDouble() && value.toDouble() == value.toInt()) {
        return std::to_string(value.toInt());
    }
    const QByteArray list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return {list.begin() + 1, list.end() - 1};
}

QJsonValue toJson(const QVariant& value) {
    switch (value.typeId()) {
    case QMetaType::QPointF:
        return QJsonArray{value.toPointF().x(), value.toPointF().y()};
    case QMetaType::Double: // JSON has no infinity.
        return std::isfinite(value.toDouble()) ? QJsonValue(value.toDouble()) : value.toString();
    case QMetaType::QVariantList: {
        QJsonArray list;
        for (const QVariant& item : value.toList()) {
            list.append(toJson(item));
        }
        return list;
    }
    case QMetaType::QVariantMap: {
        const QVariantMap map = value.toMap();
        QJsonObject object;
        for (auto entry = map.begin(); entry != map.end(); ++entry) {
            object[entry.key()] = toJson(entry.value());
        }
        return object;
    }
    default:
        return QJsonValue::fromVariant(value);
    }
}

QString propertiesText(const QVariantMap& properties) {
    return properties.empty() ? QString() : QString::fromStdString(jsonOf(toJson(properties)));
}

QJsonObject objectFrom(const char* json) {
    return QJsonDocument::fromJson(json).object();
}

QJsonObject overlaid(QJsonObject defaults, const QJsonObject& source) {
    for (auto entry = defaults.begin(); entry != defaults.end(); ++entry) {
        const QJsonValue given = source[entry.key()];
        if (given.type() == entry->type() || (entry->isNull() && !given.isUndefined())) {
            *entry = given;
        }
    }
    return defaults;
}

QString escaped(QString text) {
    return text.replace('\\', "\\\\").replace('\n', "\\n");
}

QString Identifiers::take(const QString& name, const QString& fallback) {
    QString stem;
    for (const QChar letter : name.normalized(QString::NormalizationForm_KD)) {
        if (letter.unicode() < 128 && letter.isLetterOrNumber()) {
            stem += letter;
        } else if (letter.isLetterOrNumber() || letter.isSurrogate()) {
            // So that names in other scripts stay apart, and are the same on every floor.
            stem += QString::asprintf("u%04X", letter.unicode());
        } else if (letter.category() != QChar::Mark_NonSpacing && !stem.endsWith('_')) {
            stem += '_';
        }
    }
    if (stem.isEmpty() || stem == "_") {
        stem = fallback;
    } else if (stem[0].isDigit()) {
        stem.prepend('_');
    }
    return m_names.take(stem);
}

} // namespace dungeon::plugins::ldtk

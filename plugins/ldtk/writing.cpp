#include "ldtk/writing.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace dungeon::plugins::ldtk {

JsonText& JsonText::open(const QJsonObject& object) {
    m_text += jsonOf(object);
    m_text.pop_back();
    return *this;
}

std::string jsonOf(const QJsonValue& value) {
    const QByteArray list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return {list.begin() + 1, list.end() - 1};
}

QJsonValue toJson(const QVariant& value) {
    switch (value.typeId()) {
    case QMetaType::QPointF:
        return QJsonArray{value.toPointF().x(), value.toPointF().y()};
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
    static const QRegularExpression others("[^A-Za-z0-9]+");
    static const QRegularExpression accents(R"(\p{Mn})");
    QString stem = name.normalized(QString::NormalizationForm_KD).remove(accents);
    stem.replace(others, "_");
    if (stem.isEmpty() || stem == "_") {
        stem = fallback;
    } else if (stem[0].isDigit()) {
        stem.prepend('_');
    }
    QString unique = stem;
    for (int number = 2; m_taken.contains(unique); ++number) {
        unique = stem + (stem.endsWith('_') ? "" : "_") + QString::number(number);
    }
    m_taken.insert(unique);
    return unique;
}

} // namespace dungeon::plugins::ldtk

#pragma once

#include "api/unique_names.h"
#include "ldtk/checked_json.h"

#include <QSet>
#include <QUuid>

#include <charconv>
#include <ostream>

namespace dungeon::plugins::ldtk {

/// JSON that is put together as text: a tree of a floor's tiles would take ten times as long.
class JsonText {
public:
    explicit JsonText(std::ostream& out) : m_out(out) {}

    JsonText& operator<<(std::string_view text) {
        m_text += text;
        return *this;
    }
    JsonText& operator<<(int number) {
        std::array<char, 12> digits{};
        m_text.append(digits.data(), std::to_chars(digits.data(), digits.data() + 12, number).ptr);
        return *this;
    }

    /// Writes a comma, unless a list has only just begun.
    JsonText& next() {
        if (m_text.ends_with('[')) {
            return *this;
        }
        if (m_text.size() > mostHeld) {
            flush();
        }
        return *this << ",";
    }

    void flush() {
        m_out << m_text;
        m_text.clear();
    }

private:
    static constexpr std::size_t mostHeld = 1U << 16U;

    std::ostream& m_out;
    std::string m_text;
};

/// The object but for its closing brace, so that more keys can follow.
std::string opened(const QJsonObject& object);
std::string jsonOf(const QJsonValue& value);
/// Unlike `QJsonValue::fromVariant`, this keeps vectors.
QJsonValue toJson(const QVariant& value);
/// One JSON object, as text for where LDtk has no room for properties. Empty if there are none.
QString propertiesText(const QVariantMap& properties);
QJsonObject objectFrom(const char* json);

/// The defaults, with the source's values for their keys. Older versions of LDtk lack some keys,
/// and have others that today's schema forbids.
QJsonObject overlaid(QJsonObject defaults, const QJsonObject& source);

/// How LDtk stores text that it unescapes when it loads.
QString escaped(QString text);

/// Hands out identifiers that LDtk accepts, each once.
class Identifiers {
public:
    QString take(const QString& name, const QString& fallback);

private:
    UniqueNames m_names{u'_'};
};

/// The same floor gets the same ids, and another floor other iids.
class Ids {
public:
    explicit Ids(const QString& floor) : m_iid(QUuid::createUuidV5({}, floor)) {}

    int nextUid() { return m_uid++; }
    QString nextIid() {
        ++m_iid.data1;
        return m_iid.toString(QUuid::WithoutBraces);
    }

private:
    int m_uid = 1;
    QUuid m_iid;
};

} // namespace dungeon::plugins::ldtk

#include "tiled/node.h"

#include "reading/json_file.h"
#include "reading/source_file.h"
#include "tiled/syntax.h"

#include <QColor>
#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonArray>
#include <QXmlStreamReader>

#include <cmath>

namespace dungeon::plugins::tiled {
namespace {

constexpr int mostPixels = 10'000'000;

void addToDigest(QCryptographicHash& hash, const QJsonValue& value) {
    if (value.isObject()) {
        const QJsonObject keys = value.toObject();
        for (auto entry = keys.begin(); entry != keys.end(); ++entry) {
            if (entry.key() != lineKey && entry.key() != u"firstgid") {
                addToDigest(hash, entry.key());
                addToDigest(hash, entry.value());
            }
        }
    } else if (value.isArray()) {
        for (const auto item : value.toArray()) {
            addToDigest(hash, item);
        }
    } else {
        hash.addData(value.toVariant().toString().toUtf8());
    }
    hash.addData(QByteArray(1, '\0'));
}

/// NaN for what is not a number.
double numberOf(const QJsonValue& value) {
    bool ok = value.isDouble();
    const double number = ok ? value.toDouble() : value.toString().toDouble(&ok);
    return ok ? number : NAN;
}

void throwAnyError(const QXmlStreamReader& xml) {
    if (xml.hasError()) {
        const bool isCutShort = xml.error() == QXmlStreamReader::PrematureEndOfDocumentError;
        const QString cause = isCutShort ? "the file ends too soon" : xml.errorString();
        const bool isSyntax = xml.error() != QXmlStreamReader::CustomError;
        throw FileError(
            onLine(xml.lineNumber(), (isSyntax ? "this is not valid XML: " : "") + cause)
                .toStdString());
    }
}

} // namespace

struct Node::Source {
    QString file;
    FileFinder& finder;
    QByteArray jsonText;
    JsonFile json;
    std::optional<SourceMap> jsonLines; ///< Made for the first message that needs it.
};

Node::Node(QJsonObject keys, std::shared_ptr<Source> source, QString pointer)
    : m_keys(std::move(keys)), m_source(std::move(source)), m_pointer(std::move(pointer)) {}

Node Node::parse(const QString& file, const QByteArray& text, FileFinder& finder) {
    const auto source = std::make_shared<Source>(Source{file, finder});
    static const QStringList jsonEndings{"tmj", "tsj", "tj", "json", "world", "tiled-project"};
    if (jsonEndings.contains(QFileInfo(file).suffix(), Qt::CaseInsensitive)) {
        static const JsonShape shape{
            {{"layers", "data"}, {"chunks", "data"}}, "objects", mostSourceValues, mostCellsRead};
        source->json = JsonFile(text, shape);
        source->jsonText = text;
        return {source->json.root(), source, {}};
    }
    if (constexpr int tagsNearLimits = 100'000; text.count('<') > tagsNearLimits) {
        QXmlStreamReader xml(text);
        skimXml(xml);
        throwAnyError(xml);
    }
    QXmlStreamReader xml(text);
    QJsonObject root = readXml(xml);
    throwAnyError(xml);
    return {std::move(root), source, {}};
}

bool Node::has(QStringView key) const {
    const QJsonValue found = value(key);
    return !found.isUndefined() && !found.isNull();
}

QString Node::text(QStringView key) const {
    const QJsonValue found = value(key);
    if (!found.isString() && has(key)) {
        failKey(key, "text");
    }
    return found.toString();
}

QString Node::path(QStringView key) const {
    const QString written = text(key);
    return written.isEmpty() ? written : m_source->finder.find(file(), written);
}

QString Node::colour(QStringView key) const {
    const QString written = text(key).trimmed();
    if (written.isEmpty()) {
        return {};
    }
    const QColor colour(written.startsWith('#') ? written : '#' + written);
    if (!colour.isValid()) {
        failKey(key, "a colour such as #80c0ff");
    }
    return colour.name(colour.alpha() == 255 ? QColor::HexRgb : QColor::HexArgb);
}

QString Node::kind() const {
    const QString newer = text(u"class");
    return newer.isEmpty() ? text(u"type") : newer;
}

bool Node::flag(QStringView key, bool fallback) const {
    const QJsonValue found = value(key);
    if (found.isBool() || !has(key)) {
        return found.toBool(fallback);
    }
    const QString word = found.toVariant().toString().trimmed().toLower();
    if (word != u"1" && word != u"true" && word != u"0" && word != u"false") {
        failKey(key, "true or false");
    }
    return word == u"1" || word == u"true";
}

double Node::number(QStringView key, double fallback) const {
    const double found = has(key) ? numberOf(value(key)) : fallback;
    if (!std::isfinite(found)) {
        failKey(key, "a number");
    }
    return found;
}

double Node::pixels(QStringView key) const {
    const double found = number(key);
    if (std::abs(found) > mostPixels) {
        failKey(key, QString("from -%1 to %1").arg(mostPixels));
    }
    return found;
}

QPointF Node::point(QStringView x, QStringView y) const {
    return {pixels(x), pixels(y)};
}

qint64 Node::whole(QStringView key, qint64 min, qint64 max, std::optional<qint64> fallback) const {
    if (fallback && !has(key)) {
        return *fallback;
    }
    const double found = numberOf(value(key));
    if (found != std::floor(found) || found < static_cast<double>(min) ||
        found > static_cast<double>(max)) {
        failKey(key, QString("a whole number from %1 to %2").arg(min).arg(max));
    }
    return static_cast<qint64>(found);
}

Node Node::inner(const QJsonValue& value, const QString& step) const {
    Node node(value.toObject(), m_source, m_pointer + '/' + step);
    if (!value.isObject()) {
        node.fail("this must be an object");
    }
    return node;
}

Node Node::child(QStringView key) const {
    return inner(has(key) ? value(key) : QJsonObject(), key.toString());
}

std::vector<Node> Node::list(QStringView key) const {
    const QJsonValue found = value(key);
    if (!found.isArray() && has(key)) {
        failKey(key, "a list");
    }
    std::vector<Node> nodes;
    for (const auto item : found.toArray()) {
        nodes.push_back(inner(item, key.toString() + '/' + QString::number(nodes.size())));
    }
    return nodes;
}

std::optional<std::span<const double>> Node::listedData() const {
    return m_source->json.numbers(value(u"data"));
}

const QString& Node::file() const {
    return m_source->file;
}

QByteArray Node::digest() const {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    addToDigest(hash, m_keys);
    return hash.result().toHex();
}

QString Node::describe(const QString& cause) const {
    if (has(lineKey)) {
        return onLine(value(lineKey).toInteger(), cause);
    }
    try {
        if (!m_source->jsonLines) {
            m_source->jsonLines.emplace(m_source->jsonText.toStdString(), "");
        }
        return onLine(m_source->jsonLines->lineOf(m_pointer.toStdString()), cause);
    } catch (
        const FileError&) { // It is stricter than our reading, as with a key that is given twice.
        return m_pointer.isEmpty() ? cause : m_pointer + ": " + cause;
    }
}

void Node::fail(const QString& cause) const {
    throw FileError(describe(cause).toStdString());
}

void Node::failKey(QStringView key, const QString& expected) const {
    if (!has(key)) {
        fail(QString("\"%1\" is missing").arg(key));
    }
    const QString found = value(key).toVariant().toString().left(40);
    fail(QString("\"%1\" must be %2").arg(key, expected) +
         (found.isEmpty() ? found : ", not \"" + found + '"'));
}

} // namespace dungeon::plugins::tiled

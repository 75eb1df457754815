#include "godot/scene_text.h"

#include <charconv>
#include <cmath>
#include <numbers>
#include <ostream>

namespace dungeon::godot {

QByteArray spelt::text(const QString& text) {
    QByteArray quoted = text.toUtf8();
    quoted.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('\r', "\\r");
    return '"' + quoted.replace('\0', "\uFFFD") + '"'; // Godot's strings cannot hold a zero.
}

QByteArray spelt::number(double number) {
    if (std::isnan(number)) {
        return "nan";
    }
    if (std::isinf(number)) {
        return number > 0 ? "inf" : "inf_neg";
    }
    std::array<char, 32> digits{};
    const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), number + 0.0);
    return {digits.data(), written.ptr - digits.data()};
}

QByteArray spelt::call(const char* type, std::initializer_list<double> numbers) {
    QByteArray spelling = type;
    const char* separator = "(";
    for (const double each : numbers) {
        spelling.append(std::exchange(separator, ", ")).append(number(each));
    }
    return spelling.append(')');
}

QByteArray spelt::vector(QPointF point) {
    return call("Vector2", {point.x(), point.y()});
}

QByteArray spelt::points(const QList<QPointF>& points) {
    QByteArrayList numbers;
    for (const QPointF point : points) {
        numbers << number(point.x()) << number(point.y());
    }
    return "PackedVector2Array(" + numbers.join(", ") + ')';
}

QByteArray spelt::colour(const QColor& colour) {
    const auto share = [](float channel) { return std::round(channel * 1e6) / 1e6; };
    return call("Color", {share(colour.redF()), share(colour.greenF()), share(colour.blueF()),
                          share(colour.alphaF())});
}

QByteArray spelt::list(const QByteArrayList& items) {
    return '[' + items.join(", ") + ']';
}

QByteArray spelt::dictionary(const QList<std::pair<QString, QByteArray>>& entries) {
    QByteArrayList items;
    for (const auto& [key, value] : entries) {
        items << text(key) + ": " + value;
    }
    return '{' + items.join(", ") + '}';
}

QByteArray spelt::plain(const QVariant& value) {
    switch (value.typeId()) {
    case QMetaType::Bool:
    case QMetaType::Int:
    case QMetaType::LongLong:
        return value.toString().toLatin1();
    case QMetaType::Double: {
        // Without a point, Godot would read an int.
        const QByteArray digits = number(value.toDouble());
        return digits.contains('.') || digits.contains('e') || digits.contains('n') ? digits
                                                                                    : digits + ".0";
    }
    case QMetaType::QPointF:
        return vector(value.toPointF());
    case QMetaType::QStringList:
    case QMetaType::QVariantList: {
        QByteArrayList items;
        for (const QVariant& item : value.toList()) {
            items << plain(item);
        }
        return list(items);
    }
    case QMetaType::QVariantMap: {
        QList<std::pair<QString, QByteArray>> entries;
        for (const auto& [key, item] : value.toMap().toStdMap()) {
            entries.append({key, plain(item)});
        }
        return dictionary(entries);
    }
    case QMetaType::UnknownType:
    case QMetaType::Nullptr:
        return "null";
    default:
        return value.metaType() == QMetaType::fromType<Verbatim>() ? value.value<Verbatim>().text
                                                                   : text(value.toString());
    }
}

void Lines::set(QByteArrayView key, QByteArrayView value) {
    m_text.append(key).append(" = ").append(value).append('\n');
}

void Lines::setTransform(const QTransform& transform, bool overrides) {
    // Of the two ways to mirror, the one that needs less of a turn.
    const bool isMirrored = transform.determinant() < 0;
    const double across = isMirrored && transform.m11() <= 0 ? -1 : 1;
    const double down = isMirrored ? -across : 1;
    const double turn = std::atan2(transform.m12() * across + 0.0, transform.m11() * across);
    const double lean = std::atan2(-transform.m21() * down, transform.m22() * down);
    const auto rounded = [](double value) { return std::round(value * 1e9) / 1e9; };
    const double skew = rounded(std::remainder(lean - turn, 2 * std::numbers::pi));
    const QPointF scale(rounded(across * std::hypot(transform.m11(), transform.m12())),
                        rounded(down * std::hypot(transform.m21(), transform.m22())));
    const QPointF position(rounded(transform.dx()), rounded(transform.dy()));
    if (overrides || !position.isNull()) {
        set("position", spelt::vector(position));
    }
    if (overrides || turn != 0) {
        set("rotation", spelt::plain(turn));
    }
    if (overrides || scale != QPointF(1, 1)) {
        set("scale", spelt::vector(scale));
    }
    if (overrides || skew != 0) {
        set("skew", spelt::plain(skew));
    }
}

namespace {

QString nodeName(QString name) {
    for (QChar& letter : name) {
        if ((!letter.isPrint() && !letter.isSurrogate()) ||
            QStringView(u".:@/\"%").contains(letter)) {
            letter = u'_';
        }
    }
    return name.isEmpty() ? "Node" : name;
}

} // namespace

QByteArray SceneText::external(const char* type, const QString& path) {
    const QByteArray heading =
        "[ext_resource type=\"" + QByteArray(type) + "\" path=" + spelt::text(path);
    QByteArray& reference = m_references[heading];
    if (reference.isEmpty()) {
        const QByteArray id = '"' + QByteArray::number(m_references.size()) + '"';
        m_external += heading + " id=" + id + "]\n";
        reference = "ExtResource(" + id + ')';
    }
    return reference;
}

QByteArray SceneText::internal(const char* type, const Lines& lines) {
    QByteArray& reference = m_references[type + lines.text()];
    if (reference.isEmpty()) {
        const QByteArray id =
            '"' + QByteArray(type) + '_' + QByteArray::number(m_references.size()) + '"';
        m_internal +=
            "\n[sub_resource type=\"" + QByteArray(type) + "\" id=" + id + "]\n" + lines.text();
        reference = "SubResource(" + id + ')';
    }
    return reference;
}

QString SceneText::reserve(const QString& parent, const QString& name) {
    return m_paths.take(parent == u"." ? nodeName(name) : parent + '/' + nodeName(name));
}

void SceneText::addHeading(const QString& path, const QByteArray& attributes, const Lines& lines) {
    const qsizetype slash = path.lastIndexOf('/');
    m_nodes.append("\n[node name=").append(spelt::text(path.mid(slash + 1)));
    m_nodes.append(" parent=").append(spelt::text(slash < 0 ? "." : path.left(slash)));
    m_nodes.append(attributes).append("]\n").append(lines.text());
}

void SceneText::addRoot(const QString& name, const Lines& lines) {
    m_nodes += "\n[node name=" + spelt::text(nodeName(name)) + " type=\"Node2D\"]\n" + lines.text();
}

void SceneText::addNode(const QString& path, const char* type, const Lines& lines,
                        const QStringList& groups) {
    addHeading(path,
               " type=\"" + QByteArray(type) + '"' +
                   (groups.empty() ? QByteArray() : " groups=" + spelt::plain(groups)),
               lines);
}

void SceneText::addInstance(const QString& path, const QString& sceneFile, const Lines& lines) {
    addHeading(path, " instance=" + external("PackedScene", sceneFile), lines);
}

void SceneText::addOverride(const QString& path, const Lines& lines) {
    addHeading(path, {}, lines);
}

void SceneText::makeEditable(const QString& instance) {
    m_editable += "[editable path=" + spelt::text(instance) + "]\n";
}

void SceneText::write(std::ostream& out) const {
    out << "[gd_scene format=4]\n\n";
    for (const QByteArray* part : {&m_external, &m_internal, &m_nodes}) {
        out.write(part->constData(), part->size());
    }
    if (!m_editable.isEmpty()) {
        out.put('\n').write(m_editable.constData(), m_editable.size());
    }
}

} // namespace dungeon::godot

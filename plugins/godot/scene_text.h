#pragma once

#include "api/unique_names.h"

#include <QColor>
#include <QHash>
#include <QTransform>
#include <QVariant>

#include <iosfwd>

namespace dungeon::godot {

/// Values as a scene file spells them.
namespace spelt {

QByteArray text(const QString& text);
QByteArray number(double number);
/// Such as `Vector2(1, 2)`.
QByteArray call(const char* type, std::initializer_list<double> numbers);
QByteArray vector(QPointF point);
QByteArray points(const QList<QPointF>& points);
QByteArray colour(const QColor& colour);
QByteArray list(const QByteArrayList& items);
QByteArray dictionary(const QList<std::pair<QString, QByteArray>>& entries);
/// A value that is spelt already.
struct Verbatim {
    QByteArray text;
};
/// What `ArtProperty::Type::Plain` may hold, and `Verbatim`.
QByteArray plain(const QVariant& value);

} // namespace spelt

/// The lines under a heading.
class Lines {
public:
    void set(QByteArrayView key, QByteArrayView value);
    /// Only what is not the default, unless it `overrides` what another scene has set.
    void setTransform(const QTransform& transform, bool overrides = false);
    void append(const Lines& more) { m_text += more.m_text; }

    const QByteArray& text() const { return m_text; }

private:
    QByteArray m_text;
};

/// A `.tscn` in the making. Nodes go by their paths from the root, and a parent must come first.
class SceneText {
public:
    /// These give the value that refers to the resource. Equal resources are written once.
    QByteArray external(const char* type, const QString& path);
    QByteArray internal(const char* type, const Lines& lines);

    /// The path for a new child, with a name that Godot accepts and that no sibling has.
    QString reserve(const QString& parent, const QString& name);

    void addRoot(const QString& name, const Lines& lines);
    void addNode(const QString& path, const char* type, const Lines& lines = {},
                 const QStringList& groups = {});
    void addInstance(const QString& path, const QString& sceneFile, const Lines& lines);
    /// Changes a node of an instance.
    void addOverride(const QString& path, const Lines& lines);
    /// Without this, Godot's editor drops an instance's overrides when it saves.
    void makeEditable(const QString& instance);

    void write(std::ostream& out) const;

private:
    void addHeading(const QString& path, const QByteArray& attributes, const Lines& lines);

    QByteArray m_external;
    QByteArray m_internal;
    QByteArray m_nodes;
    QByteArray m_editable;
    QHash<QByteArray, QByteArray> m_references;
    plugins::UniqueNames m_paths{u'_'};
};

} // namespace dungeon::godot

#pragma once

#include "godot/scene_files.h"

namespace dungeon::godot {

/// Adds the object's outline, moved by `transform`, as a collision shape under a body or an area.
void addCollider(SceneText& scene, const QString& body, const plugins::ArtObject& object,
                 const QTransform& transform);

/// Turns objects into nodes, and properties into metadata.
class NodeWriter {
public:
    NodeWriter(const plugins::Art& art, SceneText& scene, SceneFiles& files)
        : m_art(art), m_scene(scene), m_files(files) {}

    /// Properties may name objects that come later, so all get their paths first.
    void reserve(const plugins::ArtObject& object, const QString& parent, const QString& name);
    /// Where the objects of an instanced room are.
    void setInstance(int room, const QString& path) { m_instances[room] = path; }

    void addObject(const plugins::ArtObject& object, const QStringList& groups);
    /// `path` is that of the node which has the properties.
    void setMetadata(Lines& lines, const plugins::ArtProperties& properties,
                     const QString& path) const;
    QByteArray dictionaryOf(const plugins::ArtProperties& properties, const QString& path) const;

private:
    QByteArray valueOf(const plugins::ArtProperty& property, const QString& path) const;
    bool setSprite(Lines& lines, const plugins::ArtObject& object, const QTransform& corner);

    const plugins::Art& m_art;
    SceneText& m_scene;
    SceneFiles& m_files;
    QHash<QString, QString> m_paths; ///< By id.
    QHash<int, QString> m_instances;
};

} // namespace dungeon::godot

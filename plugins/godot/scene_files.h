#pragma once

#include "api/art.h"
#include "api/destination.h"
#include "godot/scene_text.h"

namespace dungeon::godot {

/// Names the files that an exported scene needs, so that Godot finds them.
class SceneFiles {
public:
    SceneFiles(SceneText& scene, plugins::Destination& destination);

    /// A picture that Godot could not load where or as it is gets a copy beside the scene. A
    /// missing one gets a placeholder of that size, as it would stop the whole scene from loading.
    QByteArray texture(const plugins::Picture& picture, const QString& name, QSize fallbackSize);

    /// `project` is what `res://` stands for in that scene. Throws if it is out of Godot's reach.
    QString scenePath(const QString& file, const QString& project) const;

    /// A file becomes the path that a script would hand to `load`, and an object's id what
    /// `reference` makes of it.
    QByteArray
    valueOf(const plugins::ArtProperty& property,
            const std::function<QByteArray(const QString&)>& reference = spelt::text) const;

private:
    bool godotImports(const QString& file) const;
    QByteArray addTexture(const QString& name, const QByteArray& contents);

    SceneText& m_scene;
    plugins::Destination& m_destination;
    QString m_project; ///< Of the exported scene. Empty if it is in none.
    QHash<QString, QByteArray> m_textures;
};

} // namespace dungeon::godot

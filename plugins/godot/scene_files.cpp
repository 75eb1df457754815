#include "godot/scene_files.h"

#include "art/art_painter.h"
#include "godot/project.h"

#include <QDir>

namespace dungeon::godot {
namespace {

bool liesIn(const QString& file, const QString& folder) {
    const QString path = QDir(folder).relativeFilePath(file);
    return !folder.isEmpty() && !path.startsWith(u"../") && QDir::isRelativePath(path);
}

} // namespace

SceneFiles::SceneFiles(SceneText& scene, plugins::Destination& destination)
    : m_scene(scene), m_destination(destination),
      m_project(projectFolderOf(destination.folder() + "/scene.tscn")) {}

/// Outside a project, the scene's folder is taken for what will be moved into one.
bool SceneFiles::godotImports(const QString& file) const {
    const QString root = m_project.isEmpty() ? m_destination.folder() : m_project;
    if (!liesIn(file, root)) {
        return false;
    }
    QString path = root;
    for (const QString& name : QDir(root).relativeFilePath(file).split('/')) {
        path += '/' + name;
        if (name.startsWith('.') || QFileInfo::exists(path + "/.gdignore")) {
            return false;
        }
    }
    return true;
}

QByteArray SceneFiles::addTexture(const QString& name, const QByteArray& contents) {
    return m_scene.external("Texture2D", m_destination.addFile(name, contents));
}

QByteArray SceneFiles::texture(const plugins::Picture& picture, const QString& name,
                               QSize fallbackSize) {
    if (picture.file.isEmpty() && !picture.isNull() && picture.colourKey.isEmpty()) {
        return addTexture(name + ".png", picture.png);
    }
    const QString key = picture.file + picture.colourKey;
    if (!picture.file.isEmpty() && m_textures.contains(key)) {
        return m_textures[key];
    }
    static const QStringList readable{"png", "jpg", "jpeg", "webp", "bmp", "svg", "tga"};
    const QFileInfo info(picture.file);
    if (QFile file(picture.file); picture.colourKey.isEmpty() &&
                                  readable.contains(info.suffix(), Qt::CaseInsensitive) &&
                                  info.isFile() && file.open(QIODevice::ReadOnly)) {
        return m_textures[key] =
                   godotImports(picture.file)
                       ? m_scene.external("Texture2D", m_destination.relative(picture.file))
                       : addTexture(info.fileName(), file.readAll());
    }
    if (const QImage image = plugins::imageOf(picture); !image.isNull()) {
        return m_textures[key] = addTexture(name + ".png", plugins::asPng(image).png);
    }
    Lines lines;
    lines.set("size", spelt::vector(QPointF(fallbackSize.width(), fallbackSize.height())));
    return m_scene.internal("PlaceholderTexture2D", lines);
}

QString SceneFiles::scenePath(const QString& file, const QString& project) const {
    const QString home = m_project.isEmpty() ? project : m_project;
    if (liesIn(file, home) && liesIn(m_destination.folder(), home)) {
        return m_destination.relative(file);
    }
    // It will load once it is moved into the room's project, or from a copy of that project.
    const QString inProject = QDir(project).relativeFilePath(file);
    if (m_project.isEmpty() || QFileInfo::exists(m_project + '/' + inProject)) {
        return "res://" + inProject;
    }
    throw std::runtime_error(
        QString("the scene %1 is outside the Godot project in %2. Export to a folder in %3")
            .arg(file, m_project, project)
            .toStdString());
}

QByteArray SceneFiles::valueOf(const plugins::ArtProperty& property,
                               const std::function<QByteArray(const QString&)>& reference) const {
    using Type = plugins::ArtProperty::Type;
    if (!property.links.empty()) {
        plugins::ArtProperty linked = property;
        linked.changeLinks([&](Type type, const QVariant& link) {
            return QVariant::fromValue(
                spelt::Verbatim{valueOf({.value = link, .type = type}, reference)});
        });
        return spelt::plain(linked.value);
    }
    const QVariant& value = property.value;
    if (plugins::isList(value)) {
        QByteArrayList items;
        for (const QVariant& item : value.toList()) {
            items << valueOf({.value = item, .type = property.type}, reference);
        }
        return spelt::list(items);
    }
    if (property.type == Type::Plain || property.type == Type::Place) {
        return spelt::plain(value);
    }
    const QString text = value.toString();
    if (property.type == Type::Object) {
        return reference(text);
    }
    if (property.type == Type::Colour) {
        return spelt::colour(text.isEmpty() ? QColor(Qt::transparent) : QColor(text));
    }
    if (text.isEmpty()) {
        return spelt::text(text);
    }
    return spelt::text(liesIn(text, m_project) ? "res://" + QDir(m_project).relativeFilePath(text)
                                               : m_destination.relative(text));
}

} // namespace dungeon::godot

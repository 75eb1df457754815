#include "tiled/shared_files.h"

#include "tiled/property_reader.h"
#include "tiled/tileset_reader.h"

#include <dungeon/io.h>

#include <QDir>

namespace dungeon::plugins::tiled {
namespace {

Node loadOfType(const QString& file, const QString& type) {
    Node root = Node::load(file);
    if (root.has(u"type") && root.text(u"type") != type) {
        root.fail("this is not a " + type);
    }
    return root;
}

ClassDefaults readClassDefaults(const Node& project) {
    ClassDefaults defaults;
    for (const Node& type : project.list(u"propertyTypes")) {
        defaults[type.text(u"name")] = readProperties(type, u"members");
    }
    return defaults;
}

} // namespace

void SharedFiles::within(const Node& reference, QStringView key, const QString& what,
                         const std::function<void()>& read) {
    try {
        read();
    } catch (const FileError& error) {
        reference.fail("the " + what + ' ' + reference.text(key) + ": " + error.what());
    }
}

std::shared_ptr<const Tileset> SharedFiles::tileset(const Node& entry) {
    const QString file = entry.path(u"source");
    // Maps often embed copies of one tileset, whose paths mean the same within a folder.
    const QString key =
        file.isEmpty() ? QFileInfo(entry.file()).path() + '#' + entry.digest() : file;
    std::shared_ptr<const Tileset>& known = m_tilesets[key];
    const auto read = [&](const Node& node) {
        Tileset tileset = readTileset(node);
        tileset.key = key;
        tileset.file = file;
        known = std::make_shared<const Tileset>(std::move(tileset));
    };
    if (!file.isEmpty()) {
        m_filesAsked << file;
    }
    if (!known && file.isEmpty()) {
        read(entry);
    } else if (!known) {
        within(entry, u"source", "tileset", [&] { read(loadOfType(file, "tileset")); });
    }
    return known;
}

const Node& SharedFiles::templateOf(const Node& object) {
    const QString file = object.path(u"template");
    m_filesAsked << file;
    if (!m_templates.contains(file)) {
        within(object, u"template", "template",
               [&] { m_templates.emplace(file, loadOfType(file, "template")); });
    }
    return m_templates.at(file);
}

const SharedFiles::Project& SharedFiles::projectOf(const QString& folder) {
    if (const auto known = m_projects.find(folder); known != m_projects.end()) {
        return known->second;
    }
    Project project;
    const QFileInfoList found =
        QDir(folder).entryInfoList({"*.tiled-project"}, QDir::Files, QDir::Name);
    if (!found.empty()) {
        project.file = found.first().filePath();
        try {
            project.defaults = readClassDefaults(Node::load(project.file));
        } catch (const FileError& error) {
            m_filesAsked << project.file;
            throw FileError("the project " + project.file.toStdString() + ": " + error.what());
        }
    } else if (const QString above = QFileInfo(folder).path(); above != folder) {
        project = projectOf(above);
    }
    return m_projects[folder] = std::move(project);
}

const ClassDefaults& SharedFiles::classDefaults(const QString& folder) {
    const Project& project = projectOf(folder);
    if (!project.file.isEmpty()) {
        m_filesAsked << project.file;
    }
    return project.defaults;
}

QStringList SharedFiles::takeFilesAsked() {
    m_filesAsked.removeDuplicates();
    return std::exchange(m_filesAsked, {});
}

} // namespace dungeon::plugins::tiled

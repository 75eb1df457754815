#include "tiled/shared_files.h"

#include "tiled/fitted_tileset.h"
#include "tiled/tileset_reader.h"

#include <QDir>

namespace dungeon::plugins::tiled {

Node SharedFiles::parse(const QString& file, const QByteArray& text) {
    return Node::parse(file, text, m_finder);
}

Node SharedFiles::load(const QString& file, const QString& type) {
    Node root = parse(file, readSource(file));
    if (root.has(u"type") && root.word(u"type") != type) {
        root.fail("this is not a " + type);
    }
    return root;
}

void SharedFiles::within(const Node& reference, QStringView key, const QString& what,
                         const std::function<void()>& read) {
    try {
        read();
    } catch (const FileError& error) {
        reference.fail("the " + what + ' ' + reference.text(key) + ": " + error.what());
    }
}

std::shared_ptr<const Tileset> SharedFiles::tileset(const Node& entry,
                                                    const ClassDefaults& classes) {
    const QString file = entry.path(u"source");
    // Maps often embed copies of one tileset, whose paths mean the same within a folder.
    const QString key =
        file.isEmpty() ? QFileInfo(entry.file()).path() + '#' + entry.digest() : file;
    std::shared_ptr<const Tileset>& known = m_tilesets[{key, classes.file}];
    const auto read = [&](const Node& node) {
        Tileset tileset = readTileset(node, classes);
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
        within(entry, u"source", "tileset", [&] { read(load(file, "tileset")); });
    }
    return known;
}

std::shared_ptr<const Tileset> SharedFiles::fittedTo(QSize cell, const Tileset& tileset) {
    auto& known = m_fitted[{&tileset, cell.width(), cell.height()}];
    return known = known ? known : std::make_shared<const Tileset>(fitted(tileset, cell));
}

const Node& SharedFiles::templateOf(const Node& object) {
    const QString file = object.path(u"template");
    m_filesAsked << file;
    if (!m_templates.contains(file)) {
        within(object, u"template", "template",
               [&] { m_templates.emplace(file, load(file, "template")); });
    }
    return m_templates.at(file);
}

const ClassDefaults& SharedFiles::projectOf(const QString& folder) {
    if (const auto known = m_projects.find(folder); known != m_projects.end()) {
        return known->second;
    }
    ClassDefaults project;
    const QFileInfoList found =
        QDir(folder).entryInfoList({"*.tiled-project"}, QDir::Files, QDir::Name);
    if (!found.empty()) {
        project.file = found.first().filePath();
        try {
            for (const Node& type : load(project.file, "project").list(u"propertyTypes")) {
                project.members[type.text(u"name")] = readProperties(type, u"members");
            }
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
    const ClassDefaults& project = projectOf(folder);
    if (!project.file.isEmpty()) {
        m_filesAsked << project.file;
    }
    return project;
}

QStringList SharedFiles::takeFilesAsked() {
    m_filesAsked.removeDuplicates();
    return std::exchange(m_filesAsked, {});
}

} // namespace dungeon::plugins::tiled

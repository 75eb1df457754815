#pragma once

#include "reading/source_file.h"
#include "tiled/node.h"
#include "tiled/property_reader.h"

namespace dungeon::plugins::tiled {

/// What the maps of one import have in common, so that each file is read once.
class SharedFiles {
public:
    Node parse(const QString& file, const QByteArray& text);
    /// The tileset that this entry of a map or template holds or names.
    std::shared_ptr<const Tileset> tileset(const Node& entry, const ClassDefaults& classes);
    /// As `fitted` makes it.
    std::shared_ptr<const Tileset> fittedTo(QSize cell, const Tileset& tileset);
    /// The template that this object names.
    const Node& templateOf(const Node& object);
    /// From the nearest project file in this folder or above it.
    const ClassDefaults& classDefaults(const QString& folder);

    /// The files that were asked for since the last call, whether they could be read or not.
    QStringList takeFilesAsked();

    /// Calls `read`, and has a failure name the file that `key` of `reference` leads to.
    static void within(const Node& reference, QStringView key, const QString& what,
                       const std::function<void()>& read);

private:
    Node load(const QString& file, const QString& type);
    const ClassDefaults& projectOf(const QString& folder);

    FileFinder m_finder;
    /// By key, and by the project that gave them their classes.
    std::map<std::pair<QString, QString>, std::shared_ptr<const Tileset>> m_tilesets;
    std::map<std::tuple<const Tileset*, int, int>, std::shared_ptr<const Tileset>> m_fitted;
    std::map<QString, Node> m_templates;
    std::map<QString, ClassDefaults> m_projects;
    QStringList m_filesAsked;
};

} // namespace dungeon::plugins::tiled

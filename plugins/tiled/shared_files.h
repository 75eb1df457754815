#pragma once

#include "api/art.h"
#include "tiled/node.h"

namespace dungeon::plugins::tiled {

/// The members of each class of a project, with their default values.
using ClassDefaults = std::map<QString, ArtProperties>;

/// What the maps of one import have in common, so that each file is read once.
class SharedFiles {
public:
    /// The tileset that this entry of a map or template holds or names.
    std::shared_ptr<const Tileset> tileset(const Node& entry);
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
    struct Project {
        QString file;
        ClassDefaults defaults;
    };

    const Project& projectOf(const QString& folder);

    std::map<QString, std::shared_ptr<const Tileset>> m_tilesets;
    std::map<QString, Node> m_templates;
    std::map<QString, Project> m_projects;
    QStringList m_filesAsked;
};

} // namespace dungeon::plugins::tiled

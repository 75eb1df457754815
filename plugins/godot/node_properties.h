#pragma once

#include "api/art.h"
#include "godot/scene_tree.h"

#include <QColor>

namespace dungeon::godot {

/// White for what is not a colour.
QColor colourOf(const Value& value);

/// Its value is invalid if the model has nothing like it. Node paths start from `node`.
plugins::ArtProperty propertyOf(Project& project, const ResourceFile& file, const Value& value,
                                const QString& node = {});

/// The node's metadata and its script's variables.
plugins::ArtProperties propertiesOf(Project& project, const Node& node, const QString& path);

/// Its groups, and the names of its script and its scene.
QStringList aliasesOf(Project& project, const Node& node);

} // namespace dungeon::godot

#pragma once

#include "api/art.h"

namespace dungeon::plugins::tiled {

class Node;

/// The list under `key`.
ArtProperties readProperties(const Node& owner, QStringView key = u"properties");

/// Adds those whose names `properties` lacks.
void inherit(ArtProperties& properties, const ArtProperties& weaker);

/// The classes of a Tiled project.
struct ClassDefaults {
    QString file; ///< Empty if there is no project.
    std::map<QString, ArtProperties> members;

    /// Adds the default values of that class.
    void applyTo(ArtProperties& properties, const QString& kind) const;
};

} // namespace dungeon::plugins::tiled

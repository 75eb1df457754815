#pragma once

#include "api/format.h"

namespace dungeon::plugins {

/// The formats that are installed. It reads the plugins' metadata, and loads none of them.
class Registry {
public:
    /// The absolute folders in DUNGEON_PLUGIN_PATH, then the program's own plugin folder.
    /// Needs a QCoreApplication.
    static QStringList standardFolders();

    /// Of two formats with one name, that of the earlier folder counts.
    explicit Registry(const QStringList& folders = standardFolders());

    /// Ordered by name.
    const std::vector<Format>& formats() const { return m_formats; }
    /// A sentence for each plugin file that cannot be used.
    const QStringList& problems() const { return m_problems; }

    /// Null if there is none. Letter case does not matter.
    const Format* named(const QString& name) const;
    const Format* forFile(const QString& file) const;

private:
    void add(const QString& pluginFile);

    std::vector<Format> m_formats;
    QStringList m_problems;
};

} // namespace dungeon::plugins

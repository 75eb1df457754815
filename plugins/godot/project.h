#pragma once

#include "godot/resource_text.h"
#include "reading/source_file.h"

namespace dungeon::godot {

/// The folder above `path` that holds `project.godot`, or empty.
QString projectFolderOf(const QString& path);

inline bool isTextResource(const QString& path) {
    return path.endsWith(".tres", Qt::CaseInsensitive);
}

struct ResourceFile {
    QString path; ///< Absolute.
    QString root; ///< What `res://` stands for.
    std::vector<Section> sections;
    std::map<std::string, const Section*> external; ///< By id.
    std::map<std::string, const Section*> internal;

    bool isFromGodot3() const { return sections.front().attributes.integer("format", 3) == 2; }
    /// Props of Godot 3 are read as Godot 4 reads them, but not its rooms or tiles.
    void declineGodot3() const;

    [[noreturn]] void refuse(int line, const std::string& cause) const;
    /// For what is sound, but cannot be a room.
    [[noreturn]] void decline(int line, const std::string& cause) const;
};

/// A node's or a resource's section, with the file that gives its ids their meaning.
struct Part {
    const ResourceFile* file = nullptr;
    const Section* section = nullptr;

    explicit operator bool() const { return section != nullptr; }
    /// Empty for no part.
    const Fields& fields() const;
    /// Such as "TileSet".
    std::string type() const;
};

/// Reads each file once, and follows references between files. Scripts are never opened.
class Project {
public:
    const ResourceFile& file(const QString& path);

    /// The file that an `ExtResource` names, which need not exist. Empty for any other value.
    QString pathOf(const ResourceFile& from, const Value& reference);
    /// The built-in or external resource in a property. None if it is unset.
    Part resource(const Part& owner, std::string_view key);

    /// These files, and the `.tres` files that those which were read lead to.
    QStringList withResources(QStringList files);

private:
    QString pathOf(const ResourceFile& from, const Section& external);
    QString pathOfUid(const QString& root, const QString& uid);

    std::map<QString, ResourceFile> m_files;
    std::map<const Section*, QString> m_paths;
    plugins::FileFinder m_finder;
    std::map<QString, QHash<QString, QString>> m_uids; ///< By project folder.
};

} // namespace dungeon::godot

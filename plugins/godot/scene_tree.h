#pragma once

#include "godot/project.h"

#include <QStringList>
#include <QTransform>

namespace dungeon::godot {

inline constexpr int mostNodes = 200'000;

/// A node as Godot would build it, with instanced and inherited scenes filled in.
struct Node {
    std::string name;
    std::string type;        ///< Empty if it is in a scene that is unread.
    QString scene;           ///< The file that it is an instance of, if any.
    QString unread;          ///< The scene that its first part names, if that is missing or binary.
    std::vector<Part> parts; ///< The sections that describe it. Later ones override.
    std::vector<Node> children;

    bool isOneOf(std::initializer_list<std::string_view> types) const {
        return std::ranges::contains(types, type);
    }
    /// The last section that sets this property, or none.
    Part setter(std::string_view key) const;
    /// For `from(key).point(key)` and the like.
    const Fields& from(std::string_view key) const { return setter(key).fields(); }
    bool flag(std::string_view key, bool fallback) const { return from(key).flag(key, fallback); }
    double number(std::string_view key, double fallback) const {
        return from(key).number(key, fallback);
    }
    int integer(std::string_view key, int fallback) const {
        return from(key).integer(key, fallback);
    }
    QPointF point(std::string_view key, QPointF fallback = {}) const {
        return from(key).point(key, fallback);
    }
    /// Such as "Doors/North", or "." for the root.
    static QString pathOf(const QString& parent, const Node& child);
    /// From its own pixels to its parent's.
    QTransform transform() const;
    /// Throws FileError with the line of its last section.
    [[noreturn]] void refuse(const std::string& cause) const;
    /// The same, for what is sound but cannot be a room.
    [[noreturn]] void decline(const std::string& cause) const;
};

struct Scene {
    Node root;
    QStringList files; ///< The other scenes that it is made of.
};

/// Throws FileError, also for a scene that holds itself. `scene` then has the files so far.
void loadScene(Project& project, const QString& path, Scene& scene);

} // namespace dungeon::godot

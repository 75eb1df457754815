#pragma once

#include "json/document.h"

namespace dungeon {

/// The comments on a value and inside it. Each object of the model keeps its own, so that they
/// follow it through every edit.
struct Comments {
    std::string key; ///< Of the value in its parent; in a list, its index as read.
    std::vector<std::pair<CommentSide, std::string>> own;
    std::vector<Comments> inside;
    /// If it is a list with comments inside: what its items were, to know them again after an edit.
    std::vector<std::string> items;

    /// Whether the member with that key has any.
    bool areOn(std::string_view member) const;
    friend bool operator==(const Comments&, const Comments&) = default;
};

/// Null if there are none. What lies under the `known` keys and is an object of the model itself
/// is left out.
std::shared_ptr<const Comments> commentsOf(JsonValue value,
                                           std::span<const std::string_view> known = {});

/// Comments, by where their object starts in a text.
using CommentsByOffset = std::map<std::size_t, const Comments*>;

/// A JsonWriter's text, with the comments put back. What has one inside is spread over lines.
/// Those on a name in a list follow the name. Those whose key or item is gone come last in what
/// held it.
std::string withComments(std::string_view text, const CommentsByOffset& comments);

} // namespace dungeon

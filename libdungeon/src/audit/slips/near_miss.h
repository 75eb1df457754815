#pragma once

#include <string_view>

namespace dungeon {

/// Whether one could be a slip of the fingers for the other.
bool looksLike(std::string_view a, std::string_view b);

/// The same for names that a designer chose: "key1" and "key2", or "door_a" and "door_b", are a
/// series and no slip.
bool nameLooksLike(std::string_view a, std::string_view b);

} // namespace dungeon

#pragma once

#include <dungeon/floor.h>

namespace sketch {

enum class Search : std::uint8_t { Found, NoneExists, TooLong };

/// Tries every way to put the first recipe's rooms together, cell by cell, and has `plainFaults`
/// judge each. It knows the contract's keys, and is meant for floors of five rooms or fewer.
Search searchEveryFloor(const dungeon::Library& library, int mostLayouts);

/// A few small rooms with doors of all sorts, and a recipe that is as likely as not to be possible.
dungeon::Library tinyLibrary(dungeon::Seed seed);

} // namespace sketch

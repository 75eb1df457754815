#pragma once

#include <dungeon/audit.h>

/// Short ways to write down libraries, and what the audit makes of them.
namespace sketch {

/// N, E, S and W are wall with a door that faces that way, numbered in reading order.
dungeon::Room drawn(std::string id, std::vector<std::string> rows);

/// Seven cells square, with a door in the middle of each side named, in that order: "NS".
dungeon::Room square(std::string id, std::string_view sides);

/// A recipe "r" from the rest of its JSON members, with ' for ".
dungeon::Recipe grow(std::string_view members);
/// Edges are "ab bc", with "a>b" for a one-way edge; each letter is a node, in order of appearance.
dungeon::Recipe graph(std::string_view edges, std::string_view members = {});
dungeon::GraphMethod& graphOf(dungeon::Library& library);

dungeon::Library fixedRooms(std::vector<dungeon::Room> rooms, dungeon::Recipe recipe);
dungeon::Library turningRooms(std::vector<dungeon::Room> rooms, dungeon::Recipe recipe);

/// "E door-faces-in bend/0; W no-doors cell", with E, W and N for the severities.
std::string summary(const dungeon::Library& library, std::span<const dungeon::Finding> findings);
std::string summary(const dungeon::Library& library);

/// What the solver says before any search; "possible" if nothing.
std::string verdict(const dungeon::Library& library);

} // namespace sketch

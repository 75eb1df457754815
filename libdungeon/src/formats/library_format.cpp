#include "formats/library_format.h"

#include <dungeon/io.h>

namespace dungeon {

std::span<const std::string_view> knownKeys(ObjectKind kind) {
    static const std::map<ObjectKind, std::vector<std::string_view>> keys = [] {
        const std::vector<std::string_view> recipe{"id",     "method",  "use",  "bounds",    "gap",
                                                   "limits", "markers", "pins", "favourites"};
        const auto recipeAnd = [&](std::vector<std::string_view> own) {
            own.insert(own.begin(), recipe.begin(), recipe.end());
            return own;
        };
        return std::map<ObjectKind, std::vector<std::string_view>>{
            {ObjectKind::Library,
             {"format", "version", "turns", "mirror", "legend", "joins", "rooms", "recipes",
              "intended", "import", "tileset"}},
            {ObjectKind::ImportChoices, {"doors", "walls", "facing"}},
            {ObjectKind::RoomSource, {"file", "part", "origin", "stamp", "doors"}},
            {ObjectKind::CellKind, {"name", "walkable", "colour"}},
            {ObjectKind::IntendedFinding, {"code", "room", "door", "recipe", "reason"}},
            {ObjectKind::Room,
             {"id", "tags", "weight", "min", "max", "max_after_draft", "turns", "mirror",
              "properties", "cells", "doors", "markers", "source"}},
            {ObjectKind::Door,
             {"id", "at", "facing", "width", "depth", "span", "type", "flow", "required"}},
            {ObjectKind::Marker, {"kind", "at", "facing", "chance", "properties"}},
            {ObjectKind::GrowRecipe,
             recipeAnd({"rooms", "start", "order", "loops", "no_repeat", "goal", "main_path",
                        "branches", "branch_length", "locks", "rules"})},
            {ObjectKind::GraphRecipe, recipeAnd({"corridors", "goal", "nodes", "edges"})},
            {ObjectKind::CarvedRecipe,
             {"id",
              "method",
              "use",
              "limits",
              "markers",
              "favourites",
              "rooms",
              "start",
              "loops",
              "no_repeat",
              "goal",
              "main_path",
              "locks",
              "rules",
              "size",
              "room_size",
              "padding",
              "tries",
              "large_first",
              "slots",
              "corridor_width",
              "corridor_style",
              "junctions"}},
            {ObjectKind::Limit, {"use", "count", "weight"}},
            {ObjectKind::MarkerCount, {"kind", "count"}},
            {ObjectKind::Pin, {"template", "at", "turn", "mirror", "node", "doorways"}},
            {ObjectKind::PinnedDoorway, {"to", "at", "facing"}},
            {ObjectKind::Rule, {"use", "depth", "dead_end", "main_path", "not_beside"}},
            {ObjectKind::Node, {"id", "use", "chance", "keys", "position"}},
            {ObjectKind::Edge, {"from", "to", "one_way", "type", "lock", "chain", "use"}},
        };
    }();
    return keys.at(kind);
}

bool isMethodKey(std::string_view key) {
    const auto meant = [&](std::string_view word) { return isWord(key, word); };
    return std::ranges::any_of(knownKeys(ObjectKind::GrowRecipe), meant) ||
           std::ranges::any_of(knownKeys(ObjectKind::GraphRecipe), meant) ||
           std::ranges::any_of(knownKeys(ObjectKind::CarvedRecipe), meant);
}

} // namespace dungeon

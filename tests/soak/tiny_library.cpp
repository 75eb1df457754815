#include "soak/floor_search.h"

#include "audit/sketch.h"
#include "support/dice.h"

namespace sketch {
namespace {

using namespace dungeon;

/// Each has more doors than any room made from it keeps.
Room tinyRoom(support::Dice& dice, int index) {
    const std::vector<std::vector<std::string>> outlines{
        {"#N#", "W.E", "#S#"},
        {"#N#", "W.E", "#S#"},
        {"#N##N#", "W....E", "#S##S#"},
        {"#N##N#", "W.##.E", "#S##S#"},
        {"#N##N#", "W....E", "#.##S#", "#.#", "W.E", "#S#"},
        {"#N##N##N#", "W.......E", "#.##S##.#", "#.#   #.#", "W.E   W.E", "#S#   #S#"},
    };
    Room room = drawn("r" + std::to_string(index), dice.pick(outlines));
    dice.shuffle(room.doors.begin(), room.doors.end());
    room.doors.resize(dice.between(1, 4));
    for (Door& door : room.doors) {
        door.type = dice.oneIn(10) ? "iron" : "default";
        door.flow = dice.oneIn(7) ? dice.pick(std::array{Flow::In, Flow::Out}) : Flow::Both;
        door.required = dice.oneIn(7);
    }
    if (room.cells[1] == "#....#" && room.cells.size() == 3 && dice.oneIn(3)) {
        std::erase_if(room.doors, [](const Door& door) { return door.facing == Facing::North; });
        room.doors.push_back({.id = "strip", .at = {1, 0}, .span = 4});
    }
    room.min = dice.oneIn(7) ? dice.between(1, 2) : 0;
    room.max = dice.oneIn(4) ? dice.between(std::max(room.min, 1), 2) : unlimited;
    if (dice.oneIn(6)) {
        room.turns = {dice.pick(std::array{0, 90})};
    }
    return room;
}

Selectors someRooms(support::Dice& dice, const Library& library) {
    return {dice.pick(library.rooms).id, dice.pick(library.rooms).id};
}

Recipe tinyGrowRecipe(support::Dice& dice, const Library& library) {
    GrowMethod method;
    method.rooms.min = dice.between(2, 4);
    method.rooms.max = std::min(method.rooms.min + dice.between(0, 1), 4);
    method.noRepeat = dice.oneIn(10);
    if (dice.oneIn(2)) {
        method.start = someRooms(dice, library);
    }
    if (dice.oneIn(8)) {
        method.loops = Count{1, dice.between(1, 2)};
    }
    return {"grow", method};
}

Recipe tinyGraphRecipe(support::Dice& dice, const Library& library) {
    const bool corridors = dice.oneIn(4);
    Recipe recipe = graph(
        corridors ? dice.pick(std::array{"ab", "a>b", "ab bc", "ab ab"})
                  : dice.pick(std::array{"ab", "a>b", "ab ab", "ab bc", "a>b bc", "ab bc ca",
                                         "ab ac ad", "ab bc cd", "ab bc cd da", "ab b>c cd da"}));
    recipe.id = "graph";
    auto& method = std::get<GraphMethod>(recipe.method);
    if (corridors) {
        method.corridors = {dice.pick(library.rooms).id};
    }
    for (Node& node : method.nodes) {
        node.use = dice.oneIn(4) ? std::optional(someRooms(dice, library)) : std::nullopt;
    }
    return recipe;
}

} // namespace

Library tinyLibrary(Seed seed) {
    support::Dice dice(seed);
    Library library{
        .turns = dice.pick(std::array<std::vector<int>, 3>{{{0}, {0, 180}, {0, 90, 180, 270}}}),
        .mirror = dice.oneIn(5)};
    for (int index = dice.between(2, 3); index > 0; --index) {
        library.rooms.push_back(tinyRoom(dice, index));
    }
    Recipe recipe = dice.oneIn(2) ? tinyGrowRecipe(dice, library) : tinyGraphRecipe(dice, library);
    if (dice.oneIn(4)) {
        recipe.use = someRooms(dice, library);
    }
    if (dice.oneIn(4)) {
        recipe.bounds = Size{dice.between(3, 12), dice.between(3, 12)};
    }
    if (dice.oneIn(5)) {
        const int least = dice.between(0, 2);
        recipe.limits.push_back(
            {someRooms(dice, library), Count{least, least + dice.between(0, 2)}});
    }
    recipe.gap = dice.oneIn(10) ? 1 : 0;
    library.recipes = {recipe};
    return library;
}

} // namespace sketch

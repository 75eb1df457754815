#include "audit/sketch.h"

#include <dungeon/io.h>
#include <dungeon/solve.h>

#include <sstream>

namespace sketch {

using namespace dungeon;

namespace {

constexpr std::string_view sideLetters = "NESW";

Recipe parsedRecipe(std::string_view method, const std::string& members) {
    std::string text =
        "{'format':'dungeon-library','version':1,'rooms':[],'recipes':[{'id':'r','method':'" +
        std::string(method) + "'," + members + "}]}";
    std::ranges::replace(text, '\'', '"');
    return parseLibrary(text, "sketch").recipes.front();
}

} // namespace

Room drawn(std::string id, std::vector<std::string> rows) {
    Room room{.id = std::move(id), .cells = std::move(rows)};
    footprintBox(room).forEachCell([&](Cell cell) {
        if (const auto side = sideLetters.find(room.cellAt(cell)); side != std::string_view::npos) {
            room.doors.push_back({std::to_string(room.doors.size()), cell, allFacings[side]});
            room.cells[cell.y][cell.x] = wallCell;
        }
    });
    return room;
}

Room square(std::string id, std::string_view sides) {
    Room room = drawn(std::move(id), {"#######", "#.....#", "#.....#", "#.....#", "#.....#",
                                      "#.....#", "#######"});
    for (const char side : sides) {
        const Facing facing = allFacings.at(sideLetters.find(side));
        room.doors.push_back(
            {std::to_string(room.doors.size()), Cell{3, 3} + step(facing) * 3, facing});
    }
    return room;
}

Recipe grow(std::string_view members) {
    return parsedRecipe("grow", std::string(members));
}

Recipe graph(std::string_view edges, std::string_view members) {
    Recipe recipe = parsedRecipe("graph", "'nodes':[{'id':'a'}],'edges':[]" +
                                              (members.empty() ? "" : "," + std::string(members)));
    auto& method = std::get<GraphMethod>(recipe.method);
    std::istringstream list{std::string(edges)};
    for (std::string edge; list >> edge;) {
        method.edges.push_back({{edge.front()}, {edge.back()}, edge.size() == 3});
        for (const std::string& id : {method.edges.back().from, method.edges.back().to}) {
            if (indexOf(method.nodes, id) == noIndex) {
                method.nodes.push_back({id});
            }
        }
    }
    return recipe;
}

GraphMethod& graphOf(Library& library) {
    return std::get<GraphMethod>(library.recipes.front().method);
}

Library fixedRooms(std::vector<Room> rooms, Recipe recipe) {
    return {.rooms = std::move(rooms), .recipes = {std::move(recipe)}};
}

Library turningRooms(std::vector<Room> rooms, Recipe recipe) {
    return {.turns = {0, 90, 180, 270}, .rooms = std::move(rooms), .recipes = {std::move(recipe)}};
}

std::string summary(const Library& library, std::span<const Finding> findings) {
    std::string text;
    for (const Finding& finding : findings) {
        text += text.empty() ? "" : "; ";
        text += "NWE"[static_cast<int>(finding.severity)];
        text += " " + std::string(finding.code);
        if (finding.room != noIndex && !finding.isAboutRecipe()) {
            text += " " + library.rooms[finding.room].id;
        }
        text += finding.door == noIndex ? "" : "/" + std::to_string(finding.door);
    }
    return text;
}

std::string summary(const Library& library) {
    return summary(library, audit(library));
}

std::string verdict(const Library& library) {
    const Plan plan(std::make_shared<Library>(library), 0);
    return plan.obstacle() ? plan.obstacle()->message() : "possible";
}

} // namespace sketch

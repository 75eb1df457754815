#include "formats/comments.h"
#include "formats/library_format.h"
#include "formats/reading.h"

namespace dungeon {
namespace {

/// Distances between pins are added up, and must still fit an int.
constexpr int pinReach = 100'000'000;

/// "Tag: boss" means "tag:boss".
Selectors readSelectors(JsonValue json) {
    Selectors selectors = read::names(json);
    for (std::string& selector : selectors) {
        const std::string_view typed = selector;
        if (const auto colon = typed.find(':');
            colon != std::string_view::npos && isWord(typed.substr(0, colon), "tag")) {
            selector = "tag:" + std::string(trimmed(typed.substr(colon + 1)));
        }
    }
    return selectors;
}

Limit readLimit(JsonValue json) {
    Limit limit{.extras = read::extras(json, ObjectKind::Limit)};
    limit.use = readSelectors(read::required(json, "use"));
    read::into(limit.count, json, "count", read::count, 0, unlimited);
    read::into(limit.weight, json, "weight", read::weight);
    return limit;
}

MarkerCount readMarkerCount(JsonValue json) {
    return {read::name(read::required(json, "kind")),
            read::count(read::required(json, "count"), 0, unlimited),
            read::extras(json, ObjectKind::MarkerCount)};
}

PinnedDoorway readPinnedDoorway(JsonValue json, int pin) {
    if (pin == 0) {
        json.fail("a doorway leads to an earlier pin, so the first pin can have none");
    }
    return {read::whole(read::required(json, "to"), 0, pin - 1),
            read::cell(read::required(json, "at"), pinReach),
            read::facing(read::required(json, "facing")),
            read::extras(json, ObjectKind::PinnedDoorway)};
}

Pin readPin(JsonValue json, int index) {
    Pin pin{.extras = read::extras(json, ObjectKind::Pin)};
    pin.room = read::name(read::required(json, "template"));
    pin.at = read::cell(read::required(json, "at"), pinReach);
    read::into(pin.orientation.turn, json, "turn", read::turn);
    read::into(pin.orientation.mirror, json, "mirror", read::flag);
    read::into(pin.node, json, "node", read::name);
    pin.doorways = read::list(json, "doorways",
                              [&](JsonValue doorway) { return readPinnedDoorway(doorway, index); });
    return pin;
}

Rule readRule(JsonValue json) {
    Rule rule{.extras = read::extras(json, ObjectKind::Rule)};
    rule.use = readSelectors(read::required(json, "use"));
    if (const auto depth = json.find("depth"); depth && depth->is(JsonType::String)) {
        if (!isWord(depth->string(), "farthest")) {
            read::expected(*depth, "a number, [min, max] or \"farthest\"");
        }
        rule.farthest = true;
    } else {
        read::into(rule.depth, json, "depth", read::count, 0, unlimited);
    }
    read::into(rule.deadEnd, json, "dead_end", read::flag);
    read::into(rule.mainPath, json, "main_path", read::flag);
    read::into(rule.notBeside, json, "not_beside", readSelectors);
    return rule;
}

GrowMethod readGrow(JsonValue json, int mostRooms) {
    GrowMethod grow;
    grow.rooms = read::count(read::required(json, "rooms"), 1, mostRooms);
    read::into(grow.start, json, "start", readSelectors);
    if (const auto order = json.find("order")) {
        grow.order = static_cast<GrowOrder>(read::choice(*order, growOrderNames));
    }
    read::into(grow.loops, json, "loops", read::count, 0, unlimited);
    read::into(grow.noRepeat, json, "no_repeat", read::flag);
    read::into(grow.goal, json, "goal", readSelectors);
    read::into(grow.mainPath, json, "main_path", read::count, 0, unlimited);
    read::into(grow.branches, json, "branches", read::count, 0, unlimited);
    read::into(grow.branchLength, json, "branch_length", read::count, 0, unlimited);
    read::into(grow.locks, json, "locks", read::count, 0, maxima::locks);
    grow.rules = read::list(json, "rules", readRule, maxima::settings);
    return grow;
}

Node readNode(JsonValue json) {
    if (json.is(JsonType::String) || json.is(JsonType::Number)) {
        return {.id = read::name(json), .extras = {.comments = commentsOf(json)}};
    }
    Node node{.extras = read::extras(json, ObjectKind::Node)};
    node.id = read::name(read::required(json, "id"));
    read::into(node.use, json, "use", readSelectors);
    read::into(node.chance, json, "chance", read::chance);
    read::into(node.keys, json, "keys", read::names);
    read::into(node.position, json, "position", read::cell, maxima::coordinate);
    return node;
}

Edge readEdge(JsonValue json) {
    if (!json.is(JsonType::Object)) {
        const auto [from, to] = read::pair(json, R"(two nodes, as ["a", "b"] or {"from", "to"})");
        return {.from = read::name(from),
                .to = read::name(to),
                .extras = {.comments = commentsOf(json)}};
    }
    Edge edge{.extras = read::extras(json, ObjectKind::Edge)};
    edge.from = read::name(read::required(json, "from"));
    edge.to = read::name(read::required(json, "to"));
    read::into(edge.oneWay, json, "one_way", read::flag);
    read::into(edge.type, json, "type", read::name);
    read::into(edge.lock, json, "lock", read::name);
    read::into(edge.chain, json, "chain", read::count, 0, maxima::chainRooms);
    read::into(edge.use, json, "use", readSelectors);
    return edge;
}

GraphMethod readGraph(JsonValue json) {
    GraphMethod graph;
    graph.nodes = read::listWithIds(json, "nodes", readNode, maxima::nodes);
    graph.edges = read::list(json, "edges", readEdge, maxima::edges);
    read::into(graph.corridors, json, "corridors", readSelectors);
    read::into(graph.goal, json, "goal", read::name);
    return graph;
}

/// A key of another method would be ignored, and the floor would not be the one asked for.
[[noreturn]] void refuseKey(JsonValue member, std::string_view method) {
    member.fail("a " + std::string(method) +
                " recipe cannot have this key: it belongs to another method");
}

Size readMapSize(JsonValue json) {
    const Size size = read::size(json);
    if (std::int64_t{size.width} * size.height > maxima::carvedCells) {
        read::expected(json, "a map of at most " + std::to_string(maxima::carvedCells) + " cells");
    }
    return size;
}

Size readSlots(JsonValue json) {
    const auto [columns, rows] = read::pair(json, "[columns, rows]");
    return {read::whole(columns, 1, maxima::roomSide), read::whole(rows, 1, maxima::roomSide)};
}

CarvedMethod readCarved(JsonValue json, Carving carving) {
    CarvedMethod carved{carving, readGrow(json, maxima::carvedRooms)};
    for (const auto& [key, owner] :
         {std::pair("large_first", Carving::Scatter), std::pair("slots", Carving::Slots)}) {
        if (const auto member = json.find(key); member && carving != owner) {
            refuseKey(*member, nameOf(carving));
        }
    }
    if (carving != Carving::Separate || json.find("size")) {
        carved.size = readMapSize(read::required(json, "size"));
    }
    if (carving == Carving::Slots) {
        carved.grid = readSlots(read::required(json, "slots"));
    }
    read::into(carved.roomSize, json, "room_size", read::count, 1, maxima::roomSide);
    read::into(carved.padding, json, "padding", read::whole, 0, maxima::gap);
    read::into(carved.tries, json, "tries", read::whole, 1, maxima::triesForRoom);
    read::into(carved.largeFirst, json, "large_first", read::flag);
    read::into(carved.corridorWidth, json, "corridor_width", read::whole, 1, maxima::corridorWidth);
    if (const auto style = json.find("corridor_style")) {
        carved.corridorStyle = static_cast<CorridorStyle>(read::choice(*style, corridorStyleNames));
    }
    read::into(carved.junctions, json, "junctions", read::flag);
    return carved;
}

Extras recipeExtras(JsonValue json, ObjectKind kind, std::string_view method) {
    Extras extras = read::extras(json, kind);
    for (const JsonValue member : json) {
        if (isMethodKey(member.key()) && extras.unknown.erase(std::string(member.key())) > 0 &&
            !member.is(JsonType::Null)) {
            refuseKey(member, method);
        }
    }
    return extras;
}

} // namespace

Recipe readRecipe(JsonValue json) {
    // The carved methods are in the order of `Carving`.
    constexpr std::array<std::string_view, 6> methods{"grow",
                                                      "graph",
                                                      nameOf(Carving::Scatter),
                                                      nameOf(Carving::Bsp),
                                                      nameOf(Carving::Separate),
                                                      nameOf(Carving::Slots)};
    Recipe recipe{.id = read::name(read::required(json, "id"))};
    const int choice = read::choice(read::required(json, "method"), methods);
    const std::string_view method = methods[choice];
    if (method == "grow") {
        recipe.extras = recipeExtras(json, ObjectKind::GrowRecipe, method);
        recipe.method = readGrow(json, maxima::roomsInFloor);
    } else if (method == "graph") {
        recipe.extras = recipeExtras(json, ObjectKind::GraphRecipe, method);
        recipe.method = readGraph(json);
    } else {
        recipe.extras = recipeExtras(json, ObjectKind::CarvedRecipe, method);
        recipe.method = readCarved(json, static_cast<Carving>(choice - 2));
    }
    read::into(recipe.use, json, "use", readSelectors);
    read::into(recipe.bounds, json, "bounds", read::size);
    read::into(recipe.gap, json, "gap", read::whole, 0, maxima::gap);
    recipe.limits = read::list(json, "limits", readLimit);
    recipe.markers = read::list(json, "markers", readMarkerCount, maxima::settings);
    int pins = 0;
    recipe.pins = read::list(
        json, "pins", [&](JsonValue pin) { return readPin(pin, pins++); }, maxima::roomsInFloor);
    recipe.favourites = read::list(json, "favourites", read::seed);
    return recipe;
}

} // namespace dungeon

#include "audit/finding_examples.h"

#include "audit/sketch.h"

namespace sketch {
namespace {

using namespace dungeon;
using ExampleSide = FindingExample::Side;

template <class Change>
Room changed(Room room, Change change) {
    change(room);
    return room;
}

Room withCell(Room room, Cell cell, char kind) {
    room.cells[cell.y][cell.x] = kind;
    return room;
}

ExampleSide alone(Room room, std::string caption = {}) {
    return {{.turns = {0, 90, 180, 270}, .rooms = {std::move(room)}}, std::move(caption)};
}

/// The rooms cannot turn. The caption is the recipe.
ExampleSide grown(std::vector<Room> rooms, std::string members = {}) {
    Library library = fixedRooms(std::move(rooms), grow(members.empty() ? "'rooms': 4" : members));
    std::ranges::replace(members, '\'', '"');
    return {std::move(library), std::move(members)};
}

std::vector<FindingExample> doorExamples() {
    const Room hall = square("hall", "NS");
    const Room thick = drawn(
        "keep", {"###N###", "#######", "#.....#", "#.....#", "#.....#", "#.....#", "###S###"});
    const Room parted = drawn(
        "cistern", {"#######", "#..#..#", "#..#..#", "W..#..E", "#..#..#", "#..#..#", "#######"});
    const auto withWideDoor = [&](int x) {
        return changed(hall, [&](Room& room) {
            room.doors[0].at.x = 2;
            room.doors[0].width = room.doors[0].span = 2;
            room.doors[1] = {.id = "1", .at = {x, 0}};
        });
    };
    return {{codes::doorFacesIn,
             alone(changed(hall, [](Room& room) { room.doors[0].facing = Facing::South; })),
             alone(hall)},
            {codes::doorOffEdge, alone(changed(hall, [](Room& room) { room.doors[0].at.y = 2; })),
             alone(hall)},
            {codes::doorBlocked, alone(thick, R"("depth": 1)"),
             alone(changed(thick, [](Room& room) { room.doors[0].depth = 2; }), R"("depth": 2)")},
            {codes::doorsOverlap, alone(withWideDoor(3)), alone(withWideDoor(5))},
            {codes::doorCutOff, alone(parted), alone(withCell(parted, {3, 3}, floorCell))}};
}

std::vector<FindingExample> roomExamples() {
    const Room hall = square("hall", "NS");
    const Room twins =
        drawn("twins", {"##N##", "#...#", "#...#", "#####", "     ####", "     #..#", "     ####"});
    const Room joined = drawn("twins", {"##N##", "#...#", "#...#####", "###.....#", "  ####..#",
                                        "     #..#", "     ####"});
    const auto withChest = [&](Cell at) {
        return changed(hall, [&](Room& room) { room.markers = {{"chest", at}}; });
    };
    const Room pool = withCell(withCell(hall, {1, 3}, '~'), {2, 3}, '~');
    ExampleSide explained = alone(pool, R"("legend": {"~": {"name": "water"}})");
    explained.library.legend['~'] = {"water", false, "#3d7ea6"};
    return {{codes::openEdge, alone(withCell(hall, {6, 2}, floorCell)), alone(hall)},
            {codes::roomSplit, alone(twins), alone(joined)},
            {codes::roomEmpty, alone(drawn("hall", std::vector<std::string>(7, "#######"))),
             alone(hall)},
            {codes::noDoors, alone(square("hall", "")), alone(hall)},
            {codes::strayDoorCell, alone(withCell(hall, {2, 3}, doorCell), R"("#.+...#")"),
             alone(hall, R"("#.....#")")},
            {codes::unknownCell, alone(pool, R"("#~~...#")"), explained},
            {codes::markerOutside, alone(withChest({7, 2})), alone(withChest({5, 2}))}};
}

std::vector<FindingExample> slipExamples() {
    const auto beside = [](Room first, Room second, std::string caption) {
        ExampleSide side = alone(std::move(first), std::move(caption));
        side.library.rooms.push_back(std::move(second));
        return side;
    };
    const auto typed = [](std::string id, const std::string& type) {
        return changed(square(std::move(id), "NS"), [&](Room& room) { room.doors[0].type = type; });
    };
    const Room hall = square("hall", "NS");
    const Room bend = square("bend", "NE");
    const Room vault = withCell(typed("vault", "secret"), {3, 3}, wallCell);
    const auto keyed = [&](const std::string& lock) {
        Recipe recipe = graph("ab ac");
        auto& laidOut = std::get<GraphMethod>(recipe.method);
        laidOut.nodes[1].keys = {"gold"};
        laidOut.edges[1].lock = lock;
        return ExampleSide{turningRooms({hall}, recipe),
                           lock.empty() ? R"("keys": ["gold"])"
                                        : R"("keys": ["gold"], "lock": "gold")"};
    };
    return {{codes::duplicateRoom, beside(bend, square("corner", "SW"), "turning allowed"),
             alone(changed(bend, [](Room& room) { room.weight = 2; }), R"("weight": 2)")},
            {codes::typeTypo, beside(vault, typed("study", "secert"), R"("type": "secert")"),
             beside(vault, typed("study", "secret"), R"("type": "secret")")},
            {codes::keyTypo,
             alone(changed(hall,
                           [](Room& room) { room.extras.unknown.emplace("wieght", RawJson{"3"}); }),
                   R"("wieght": 3)"),
             alone(changed(hall, [](Room& room) { room.weight = 3; }), R"("weight": 3)")},
            {codes::keyWithoutLock, keyed({}), keyed("gold")},
            {codes::selectorUnmatched, grown({hall}, "'rooms': 4, 'use': ['hal']"),
             grown({hall}, "'rooms': 4, 'use': ['hall']")}};
}

std::vector<FindingExample> recipeExamples() {
    const Room hall = square("hall", "NESW");
    const Room shaft = square("shaft", "NS");
    const Room tee = square("hall", "NSW");
    const Room notch = drawn("cloister", {"####N####", "#.......#", "#.##S##.#", "#.#   #.#",
                                          "#.#   #.#", "#.#   #.#", "###   ###"});
    const Room nook = drawn("nook", {"#N#", "#.#", "###"});
    const Room cell = square("cell", "N");
    const Room lair = square("lair", "S");
    const auto laidOut = [&](std::string_view edges, Room room) {
        return ExampleSide{turningRooms({std::move(room)}, graph(edges))};
    };
    const Room court = drawn("hall", {"#N#######N#", "#.........#", "#.........#", "W.........E",
                                      "#.........#", "#.........#", "#####S#####"});
    const auto chapelWith = [&](int width) {
        Room chapel = square("chapel", "NS");
        chapel.doors[0].at.x -= width / 2;
        chapel.doors[0].width = chapel.doors[0].span = width;
        return ExampleSide{turningRooms({chapel, hall}, grow("'rooms': 4"))};
    };
    const auto padded = [&](int padding) {
        const CarvedMethod carved{.carving = Carving::Separate,
                                  .course = {.rooms = {4, 4}},
                                  .padding = padding,
                                  .corridorWidth = 3};
        return ExampleSide{fixedRooms({hall}, {"r", carved}),
                           R"("corridor_width": 3, "padding": )" + std::to_string(padding)};
    };
    const std::string twoLoops = "ab bc cd de ef fa ad";
    return {{codes::doorUnanswered, grown({tee}), grown({tee, square("cell", "E")})},
            {codes::doorNeverFits, grown({notch, shaft}), grown({notch, shaft, nook})},
            {codes::doorOddWidth, chapelWith(3), chapelWith(1)},
            {codes::roomUnreachable,
             grown({shaft, square("gallery", "EW")}, "'rooms': 4, 'start': ['shaft']"),
             grown({shaft, square("gallery", "EW"), hall}, "'rooms': 4, 'start': ['shaft']")},
            {codes::paddingTooSmall, padded(1), padded(3)},
            {codes::recipeImpossible, grown({cell, lair}, "'rooms': 5"),
             grown({cell, lair, shaft}, "'rooms': 5"), "dead-ends"},
            {codes::recipeImpossible, laidOut("ab ac ad ae af", hall),
             laidOut("ab ac ad ae af", court), "too-many-edges"},
            {codes::recipeImpossible, laidOut(twoLoops + " be cf", hall), laidOut(twoLoops, hall),
             "tangle"},
            {codes::recipeInvalid, grown({hall}, "'rooms': 6, 'main_path': 9"),
             grown({hall}, "'rooms': 12, 'main_path': 9")}};
}

} // namespace

std::vector<FindingExample> findingExamples() {
    std::vector<FindingExample> examples;
    for (const auto group : {doorExamples, roomExamples, slipExamples, recipeExamples}) {
        std::ranges::move(group(), std::back_inserter(examples));
    }
    return examples;
}

} // namespace sketch

#pragma once

#include "art/fixtures.h"
#include "art/floor_facts.h"

#include <dungeon/orientation.h>

/// One imported room, and floors of one or two of it.
namespace halls {

using namespace art_fixtures;
using namespace dungeon;
using namespace dungeon::plugins;
using Shape = ArtObject::Shape;

inline constexpr Cell sourceOrigin{-3, 2};

/// Its north door is drawn open, and its east door over unbroken wall.
inline Room hall() {
    return {.id = "hall",
            .cells = {"####+####", //
                      "#.......#", //
                      "#.......#", //
                      "#.......#", //
                      "#.......#", //
                      "#########"},
            .doors = {{"n", {4, 0}, Facing::North}, {"e", {8, 2}, Facing::East}}};
}

inline Library libraryOf(std::vector<Room> rooms) {
    return {.rooms = std::move(rooms), .recipes = {{.id = "test"}}};
}

inline Floor floorOfOne(const Room& room, Orientation orientation = {}) {
    const Size size = Transform(footprintBox(room), orientation).size();
    return {.recipe = 0, .size = size, .rooms = {{0, {}, size, orientation}}};
}

/// The east doors of two halls, the second one mirrored, are joined.
inline Floor floorOfTwo() {
    return {.recipe = 0,
            .seed = 9'007'199'254'740'991,
            .fingerprint = 0xabc,
            .size = {18, 6},
            .start = {1, 1},
            .goal = 1,
            .rooms = {{0, {}, {9, 6}}, {1, {9, 0}, {9, 6}, {0, true}}},
            .connections = {{{0, 1}, {1, 1}, {8, 2}, Facing::East}}};
}

inline Room linked(Room room, const SourceRoom& source, const RoomArt& art = {}) {
    link(room, source, sourceOrigin, art);
    return room;
}

inline SourceRoom hallSource() {
    return paintedSource(hall(), sourceOrigin);
}

inline QPointF inHall(double x, double y) {
    return {sourceOrigin.x * 8 + x, sourceOrigin.y * 8 + y};
}

inline void addObjects(SourceRoom& source, std::vector<ArtObject> objects) {
    source.layers.push_back(
        {.kind = Layer::Kind::Objects, .id = "9", .name = "Things", .objects = std::move(objects)});
}

inline const Layer& layerNamed(const std::vector<Layer>& layers, QAnyStringView name) {
    return layers.at(std::ranges::find(layers, name.toString(), &Layer::name) - layers.begin());
}

inline const ArtObject& objectCalled(const Layer& layer, QAnyStringView id) {
    const auto& objects = layer.objects;
    return objects.at(std::ranges::find(objects, id.toString(), &ArtObject::id) - objects.begin());
}

} // namespace halls

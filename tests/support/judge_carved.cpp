#include "support/floor_judge.h"

namespace support {

using namespace dungeon;

void judgeCarvedSpace(FloorJudge& judge, const CarvedMethod& carved) {
    const Floor& floor = judge.floor;
    judge.require(carved.size.value_or(floor.size) == floor.size, "the map has the wrong size");
    const Box interior = Box::of({}, floor.size).grown(-1);
    const Size slot{std::max(1, interior.size().width / carved.grid.width),
                    std::max(1, interior.size().height / carved.grid.height)};
    std::map<std::pair<int, int>, std::set<int>> slots;
    bool isApart = true;
    for (int room = 0; room < judge.plain.roomCount(); ++room) {
        const PlacedRoom& placed = floor.rooms[room];
        judge.require((placed.room == noIndex) == carved.roomSize.has_value(),
                      "a room is of the wrong kind");
        const Count sides = carved.roomSize.value_or(Count{});
        judge.require(sides.contains(placed.size.width) && sides.contains(placed.size.height),
                      "a rolled room has the wrong size");
        judge.require(interior.contains(placed.at) && interior.contains(placed.box().bottomRight()),
                      "a room reaches the edge of the map");
        std::set<std::pair<int, int>> own;
        for (const auto& tile : judge.plain.room(room).tiles()) {
            Box::between(tile.at, tile.at).grown(carved.padding).forEachCell([&](Cell near) {
                const int other = judge.plain.ownerAt(near);
                isApart = isApart && (other == noIndex || other == room);
            });
            own.emplace((tile.at.x - 1) / slot.width, (tile.at.y - 1) / slot.height);
        }
        const auto [column, row] = *own.begin();
        slots[{column, row}].insert(room);
        judge.require(carved.carving != Carving::Slots ||
                          (own.size() == 1 && slots[{column, row}].size() == 1 &&
                           column < carved.grid.width && row < carved.grid.height),
                      "a room has no slot of its own");
    }
    judge.require(isApart, "rooms are closer than the padding");
}

void judgeRolledMarkers(FloorJudge& judge) {
    std::set<std::pair<int, int>> cells;
    std::map<int, int> totals;
    for (const PlacedMarker& marker : judge.floor.markers) {
        judge.require(judge.plain.ownerAt(marker.at) == marker.room, "a marker is not in its room");
        judge.require(cells.emplace(marker.at.x, marker.at.y).second, "two markers share a cell");
        ++totals[marker.marker];
    }
    for (int kind = 0; kind < std::ssize(judge.recipe.markers); ++kind) {
        judge.require(judge.recipe.markers[kind].count.contains(totals[kind]),
                      "a marker count is broken");
    }
}

} // namespace support

#include "solve/verify/inspection.h"

#include <dungeon/orientation.h>

namespace dungeon {
namespace {

bool hasDoorway(const Inspection& inspection, int room, int other, const PinnedDoorway& doorway) {
    const Floor& floor = *inspection.floor;
    bool isFound = false;
    inspection.forEachEnd(room, [&](int end) {
        const End& side = inspection.ends[end];
        const DoorShape& door = inspection.drawings[room]->shape.doors()[side.door];
        isFound = isFound ||
                  (inspection.ends[end ^ 1].room == other && door.facing == doorway.facing &&
                   floor.rooms[room].at + door.doorwayAt(side.offset) == floor.origin + doorway.at);
    });
    return isFound;
}

/// Whether each marker that is left neither to chance nor to a count is there, and none twice.
bool checkSureMarkers(Inspection& inspection) {
    const std::vector<PlacedMarker>& placed = inspection.floor->markers;
    const std::vector<MarkerCount>& counts = inspection.recipe.markers;
    std::vector<std::pair<int, int>> present;
    present.reserve(placed.size());
    for (const PlacedMarker& marker : placed) {
        present.emplace_back(marker.room, marker.marker);
    }
    std::ranges::sort(present, std::greater{});
    for (int room = 0; room < inspection.roomCount(); ++room) {
        const std::vector<Marker>& markers = inspection.templateOf(room).markers;
        for (int index = 0; index < std::ssize(markers); ++index) {
            const Marker& marker = markers[index];
            if (!present.empty() && present.back() == std::pair(room, index)) {
                present.pop_back();
            } else if (marker.chance >= 1 &&
                       std::ranges::find(counts, marker.kind, &MarkerCount::kind) == counts.end()) {
                return inspection.fault(inspection.name(room) + " lacks a " + marker.kind +
                                        " marker");
            }
        }
    }
    return present.empty() || inspection.fault("a marker is there twice");
}

} // namespace

bool checkQuotas(Inspection& inspection) {
    if (inspection.usable.quotas.empty()) {
        return true;
    }
    std::vector<int>& uses = inspection.scratch;
    uses.assign(inspection.library.rooms.size(), 0);
    for (const PlacedRoom& placed : inspection.floor->rooms) {
        ++uses[placed.room];
    }
    for (const Quota& quota : inspection.usable.quotas) {
        int count = 0;
        for (const int room : quota.rooms) {
            count += uses[room];
        }
        if (!quota.count.contains(count)) {
            inspection.fault(quota.label + " is used " + std::to_string(count) + " times, not " +
                             describe(quota.count));
        }
    }
    return inspection.faults.empty();
}

bool checkPins(Inspection& inspection) {
    const Floor& floor = *inspection.floor;
    const std::vector<Pin>& pins = inspection.recipe.pins;
    const GraphMethod* graph = inspection.recipe.graph();
    std::vector<int> rooms;
    for (const Pin& pin : pins) {
        const Cell at = pin.at + floor.origin;
        const std::span<const int> near = inspection.index.find(Box::between(at, at));
        const auto kept = std::ranges::find_if(near, [&](int room) {
            const PlacedRoom& placed = floor.rooms[room];
            const bool isInRole = graph != nullptr ? placed.node == indexOf(graph->nodes, pin.node)
                                                   : (room == 0) == rooms.empty();
            return isInRole && placed.at == at && placed.orientation == pin.orientation &&
                   inspection.templateOf(room).id == pin.room;
        });
        if (kept == near.end()) {
            return inspection.fault("the pinned " + pin.room + " is not where it was pinned");
        }
        rooms.push_back(*kept);
        for (const PinnedDoorway& doorway : pin.doorways) {
            if (doorway.to < 0 || doorway.to >= std::ssize(rooms) ||
                !hasDoorway(inspection, rooms.back(), rooms[doorway.to], doorway)) {
                return inspection.fault("a doorway of the pinned " + pin.room + " is missing");
            }
        }
    }
    return true;
}

bool checkMarkers(Inspection& inspection) {
    const Floor& floor = *inspection.floor;
    const std::vector<MarkerCount>& counts = inspection.recipe.markers;
    std::vector<int>& tallies = inspection.scratch;
    tallies.assign(counts.size(), 0);
    for (const PlacedMarker& placed : floor.markers) {
        if (placed.room < 0 || placed.room >= inspection.roomCount() || placed.marker < 0 ||
            placed.marker >= std::ssize(inspection.templateOf(placed.room).markers)) {
            return inspection.fault("a marker is not one of its room's");
        }
        const PlacedRoom& room = floor.rooms[placed.room];
        const Marker& marker = inspection.templateOf(placed.room).markers[placed.marker];
        const Transform transform(inspection.drawings[placed.room]->source, room.orientation);
        if (placed.at != room.at + transform(marker.at) ||
            placed.facing !=
                (marker.facing ? std::optional(transform(*marker.facing)) : std::nullopt)) {
            return inspection.fault("a " + marker.kind + " marker has moved in " +
                                    inspection.name(placed.room));
        }
        for (std::size_t index = 0; index < counts.size(); ++index) {
            tallies[index] += counts[index].kind == marker.kind ? 1 : 0;
        }
    }
    return checkMarkerCounts(inspection, tallies) && checkSureMarkers(inspection);
}

bool checkMarkerCounts(Inspection& inspection, std::span<const int> tallies) {
    const std::vector<MarkerCount>& counts = inspection.recipe.markers;
    for (std::size_t index = 0; index < counts.size(); ++index) {
        if (!counts[index].count.contains(tallies[index])) {
            inspection.fault("the floor has " + std::to_string(tallies[index]) + " " +
                             counts[index].kind + " markers, not " + describe(counts[index].count));
        }
    }
    return inspection.faults.empty();
}

} // namespace dungeon

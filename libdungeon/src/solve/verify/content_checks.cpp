#include "solve/verify/inspection.h"

#include <dungeon/orientation.h>

namespace dungeon {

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
    const GraphMethod* graph = inspection.recipe.graph();
    for (const Pin& pin : inspection.recipe.pins) {
        const Cell at = pin.at + floor.origin;
        const bool isKept = std::ranges::any_of(inspection.index.find(Box::between(at, at)), [&](int room) {
            const PlacedRoom& placed = floor.rooms[room];
            const bool isInRole = graph != nullptr ? placed.node == indexOf(graph->nodes, pin.node)
                                                   : (room == 0) == (&pin == inspection.recipe.pins.data());
            return isInRole && placed.at == at && placed.orientation == pin.orientation &&
                   inspection.templateOf(room).id == pin.room;
        });
        if (!isKept) {
            inspection.fault("the pinned " + pin.room + " is not where it was pinned");
        }
    }
    return inspection.faults.empty();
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
            placed.facing != (marker.facing ? std::optional(transform(*marker.facing)) : std::nullopt)) {
            return inspection.fault("a " + marker.kind + " marker has moved in " + inspection.name(placed.room));
        }
        for (std::size_t index = 0; index < counts.size(); ++index) {
            tallies[index] += counts[index].kind == marker.kind ? 1 : 0;
        }
    }
    for (std::size_t index = 0; index < counts.size(); ++index) {
        if (!counts[index].count.contains(tallies[index])) {
            inspection.fault("the floor has " + std::to_string(tallies[index]) + " " + counts[index].kind +
                             " markers, not " + describe(counts[index].count));
        }
    }
    return inspection.faults.empty();
}

} // namespace dungeon

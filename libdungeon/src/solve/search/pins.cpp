#include "solve/search/pins.h"

#include "solve/search/exits.h"

namespace dungeon {

void beginPin(Search& search, int pin) {
    const int shape = search.random.pick(search.catalogue.shapesOfPin(pin));
    search.move.begin(search.catalogue.shapes()[shape], search.recipe.pins[pin].at);
}

bool joinPinnedDoorway(Search& search, const PinnedDoorway& doorway, int room, const Way& way) {
    const Placed& placed = search.layout[room];
    std::vector<Exit> exits;
    addExits(exits, room, *placed.shape, placed.at, placed.spare(), way);
    std::erase_if(exits, [&](const Exit& exit) {
        return !exit.cells.contains(doorway.at) || exit.port->facing != opposite(doorway.facing);
    });
    for (Exit& exit : exits) {
        exit.cells = Box::between(doorway.at, doorway.at);
    }
    return joinIfMet(search, exits, way);
}

} // namespace dungeon

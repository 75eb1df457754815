#pragma once

#include "solve/carve/casting.h"

/// The four ways of giving rooms their places. Each is false if a reserved room found none.
namespace dungeon::carve {

bool scatter(Site& site, Casting& casting, const Doors& doors);
bool partition(Site& site, Casting& casting, const Doors& doors);
bool separate(Site& site, Casting& casting, const Doors& doors);
bool fillSlots(Site& site, Casting& casting, const Doors& doors);

/// Moves the room to anywhere in the area, which must be large enough.
inline void rollPlace(Chamber& chamber, const Box& area, Random& random) {
    const Size size = chamber.size();
    const int x = random.within(Count{area.left, area.right - size.width + 1});
    const int y = random.within(Count{area.top, area.bottom - size.height + 1});
    chamber.box = Box::of({x, y}, size);
}

/// Gives the reserved rooms places in the area, while there is still space to choose from.
bool scatterReserved(Site& site, Casting& casting, const Doors& doors, const Box& area);

} // namespace dungeon::carve

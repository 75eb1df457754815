#pragma once

#include "geometry/box_index.h"

namespace dungeon {

/// Empties the index for boxes that are spread over a map about `pitch` apart, however long some of
/// them are.
inline void resetIndex(BoxIndex& index, int expected, int pitch, int longestSide) {
    // Such boxes need far fewer buckets than a floor that sprawls, and spare ones crowd the cache.
    constexpr int few = 256;
    index.reset(std::min(expected, few + expected / 4), std::max(pitch, longestSide / 256),
                longestSide);
}

} // namespace dungeon

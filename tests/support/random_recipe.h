#pragma once

#include "support/dice.h"

#include <dungeon/library.h>

namespace support {

/// A carving that has space for its rooms.
dungeon::CarvedMethod randomCarving(Dice& dice, bool isRolled);

/// A random library with one recipe, of any method, that draws on every key. Most can be met.
/// With `hasOnlyCoreKeys` it has no goal, rules, locks, markers, chains, chances or corridor
/// styles.
dungeon::Library randomJob(dungeon::Seed seed, bool hasOnlyCoreKeys);

} // namespace support

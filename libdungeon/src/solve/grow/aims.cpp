#include "solve/grow/aims.h"

#include "model/goals.h"

#include <dungeon/maxima.h>

namespace dungeon {
namespace {

/// The part of `range` that is `preferred`, or else its value nearest to that.
Count leaning(Count range, Count preferred) {
    range.max = std::max(range.min, range.max);
    return {std::clamp(preferred.min, range.min, range.max),
            std::clamp(std::max(preferred.min, preferred.max), range.min, range.max)};
}

/// The numbers of branches into which that many rooms can be shared out.
Count branchesFor(const GrowMethod& grow, int rooms) {
    const Count allowed = grow.branches.value_or(Count{});
    const Count length = grow.branchLength.value_or(Count{});
    const int fewest = rooms == 0 ? 0 : (rooms - 1) / std::max(length.max, 1) + 1;
    return {std::max(allowed.min, fewest), std::min(allowed.max, rooms / std::max(length.min, 1))};
}

/// Rolls the main path and the branches for `aims.rooms`. False if no such numbers agree.
bool rollMainPath(const GrowMethod& grow, Count goalDepth, Aims& aims, Random& random) {
    const Count asked = grow.mainPath.value_or(Count{});
    const Count lengths{std::max({asked.min, goalDepth.min + 1, aims.locks + 1,
                                  std::min(aims.rooms, asked.max == 1 ? 1 : 2)}),
                        std::min({asked.max, std::min(goalDepth.max, aims.rooms) + 1, aims.rooms})};
    Count preferred = lengths;
    if (asked.max == unlimited) {
        int root = 1;
        while (root * root < aims.rooms) {
            ++root;
        }
        // Half of a small floor; of a large one, a few times its width.
        const int longest = std::max(std::min(aims.rooms / 2 + 1, 3 * root), 2 * aims.locks + 2);
        preferred = {longest * 3 / 4, longest};
    }
    const int first = random.within(leaning(lengths, preferred));
    aims.mainPath = first;
    for (int distance = 0; distance <= lengths.max - lengths.min; ++distance) {
        for (const int length : {first + distance, first - distance}) {
            const Count branches = branchesFor(grow, aims.rooms - length);
            if (lengths.contains(length) && branches.min <= branches.max) {
                aims.mainPath = length;
                aims.branches = branches;
                if (grow.branches) {
                    aims.branches.min = random.within(leaning(branches, {0, length}));
                    aims.branches.max =
                        grow.branches->max == unlimited ? branches.max : aims.branches.min;
                }
                return true;
            }
        }
    }
    return false;
}

} // namespace

Aims rollAims(const GrowMethod& grow, Count goalDepth, int leastRooms, Random& random) {
    const Count allowed{std::max(grow.rooms.min, 1),
                        std::min(grow.rooms.max, maxima::roomsInFloor)};
    // An open-ended count asks for about its least, not for half a million.
    const int most =
        grow.rooms.max == unlimited ? 2 * std::max(allowed.min, leastRooms) : allowed.max;
    const Count rooms = leaning(allowed, {leastRooms, most});
    Aims aims;
    aims.rooms = random.within(rooms);
    if (grow.loops) {
        const int least = grow.loops->min;
        aims.loops = random.within(leaning(*grow.loops, {least, least + aims.rooms / 6}));
    }
    if (!plansMainPath(grow)) {
        return aims;
    }
    if (grow.locks) {
        const int doorways = std::min(grow.mainPath.value_or(Count{}).max, aims.rooms) - 1;
        aims.locks =
            random.within(leaning(*grow.locks, {0, std::min(doorways / 2, maxima::locks)}));
    }
    const int first = aims.rooms;
    constexpr int mostTried = 256;
    for (int distance = 0; distance <= std::min(allowed.max - rooms.min, mostTried); ++distance) {
        for (const int count : {first - distance, first + distance}) {
            aims.rooms = count;
            if (count >= rooms.min && count <= allowed.max &&
                rollMainPath(grow, goalDepth, aims, random)) {
                return aims;
            }
        }
    }
    aims.rooms = first;
    aims.branches = grow.branches.value_or(Count{});
    return aims;
}

} // namespace dungeon

#pragma once

#include "solve/search/random.h"

#include <dungeon/floor.h>

namespace dungeon {

/// Which of the `places` on the main path one of several locks may take. The first places are
/// passed over where they can be, to leave rooms to hide a key in.
constexpr Count lockStretch(int lock, int locks, int places) {
    const int first = (places - locks) / (locks + 1) + (places > locks + 1 ? 1 : 0);
    const int stretch = places - first;
    return {first + stretch * lock / locks, first + stretch * (lock + 1) / locks - 1};
}

inline std::string nameOfKey(int lock) {
    return "key-" + std::to_string(lock + 1);
}

/// The room for a lock's key. Only rooms that the player can walk to and back from, standing before
/// the lock, will do: then no drop can leave the key behind. The best is a dead end off the main
/// path that has no other key.
///
/// `parents` gives the room from which each was first reached. `forEachLink(room, visit)` calls
/// `visit(other, lock, flow)` for each of a room's connections.
template <class ForEachLink, class HasFloor>
int hidingPlace(const Floor& floor, int lock, std::span<const int> parents, Random& random,
                ForEachLink forEachLink, HasFloor hasFloor) {
    const int before = std::ranges::find(floor.connections, lock, &Connection::lock)->rooms[0];
    std::vector<std::pair<int, bool>> reached{{before, true}}; // And whether no lock is between.
    std::vector<bool> seen(floor.rooms.size());
    seen[before] = true;
    int best = before;
    std::uint64_t bestScore = 0;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const auto [room, isInZone] = reached[next];
        int links = 0;
        forEachLink(room, [&](int other, int otherLock, Flow flow) {
            ++links;
            const bool isOpen =
                otherLock == noIndex || (otherLock != lock && parents[room] == other);
            if (!seen[other] && isOpen && flow == Flow::Both) {
                seen[other] = true;
                reached.emplace_back(other, isInZone && otherLock == noIndex);
            }
        });
        const bool isSide = !floor.rooms[room].onMainPath;
        std::uint64_t score = 0;
        for (const bool merit :
             {bool{hasFloor(room)}, !floor.rooms[room].isCorridor && room != floor.goal,
              std::ranges::find(floor.keys, room, &Key::room) == floor.keys.end(), isSide, isInZone,
              isSide && links == 1, room != 0 && room != before}) {
            score = 2 * score + (merit ? 1 : 0);
        }
        score = (score << 32U) | random.next();
        best = score > bestScore ? room : best;
        bestScore = std::max(bestScore, score);
    }
    return best;
}

} // namespace dungeon

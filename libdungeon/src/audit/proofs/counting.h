#pragma once

#include "audit/proofs/proof.h"

#include <functional>

namespace dungeon {

using Worth = std::function<std::int64_t(int room)>;

/// No choice of up to `places` of these rooms, within their `max` and limits, is worth more.
std::int64_t mostWorth(const Survey& survey, const RoomSet& rooms, std::int64_t places,
                       const Worth& worth);

/// No choice of exactly `places` of them is worth less.
std::int64_t leastWorth(const Survey& survey, const RoomSet& rooms, std::int64_t places,
                        const Worth& worth);

/// How many of these rooms one floor can have.
std::int64_t mostAppearances(const Survey& survey, const RoomSet& rooms);

RoomSet common(const RoomSet& a, const RoomSet& b);

/// A size that each of these rooms covers solidly, in every pose that fits the space.
Size smallestBlock(const Survey& survey, const RoomSet& rooms, std::optional<Size> space);

/// Why a room can be on no floor: "it is larger than the bounds. Widen them".
using WhyNot = std::function<std::string(int room)>;

/// One of the `wanted` rooms must have this role, and none is `left`.
Proof disprovePresence(const Survey& survey, const RoomSet& wanted, const RoomSet& left,
                       std::string key, std::string_view role, const WhyNot& whyNot);
/// The same for the start, the goal and each minimum of a grown or carved floor.
Proof disproveRoles(const Survey& survey, const RoomSet& starts, const RoomSet& left,
                    const WhyNot& whyNot);

/// Some rooms of a floor that are all drawn from one set.
struct Places {
    RoomSet rooms;
    std::int64_t least = 0;
    std::int64_t most = 0;
};

RoomSet roomsOf(std::span<const Places> floor);

/// Arguments that only count, given places that together make up the whole floor.
Proof disproveQuotas(const Survey& survey, std::span<const Places> floor);
Proof disproveDeadEnds(const Survey& survey, std::span<const Places> floor);
Proof disproveBounds(const Survey& survey, std::span<const Places> floor);
Proof disproveMarkers(const Survey& survey, std::span<const Places> floor);

} // namespace dungeon

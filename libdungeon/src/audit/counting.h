#pragma once

#include "audit/proof.h"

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

/// One of these rooms must have this role, and none can. `whyNot` is the reason for the first.
Finding absenceProof(const Survey& survey, const RoomSet& wanted, std::string key,
                     std::string_view role, std::string_view whyNot);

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

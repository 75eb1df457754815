#include "audit/proofs/counting.h"

#include "model/carved_map.h"

#include <dungeon/maxima.h>

#include <iterator>

namespace dungeon {
namespace {

/// Takes rooms in order of worth. Each heeds only one shared quota, which makes greed exact for
/// this looser problem.
template <class Order>
std::int64_t takeGreedily(const Survey& survey, const RoomSet& rooms, std::int64_t places,
                          const Worth& worth, Order order) {
    std::vector<std::pair<std::int64_t, int>> ranked;
    ranked.reserve(rooms.size());
    for (const int room : rooms) {
        ranked.emplace_back(worth(room), room);
    }
    std::ranges::sort(ranked, order);
    const std::vector<Quota>& quotas = survey.sets().quotas;
    std::map<int, std::int64_t> taken;
    std::int64_t total = 0;
    for (const auto& [value, index] : ranked) {
        const SurveyedRoom& room = survey.room(index);
        std::int64_t times = std::min<std::int64_t>(places, room.most);
        if (room.sharedQuota != noIndex) {
            times = std::min(times, quotas[room.sharedQuota].count.max - taken[room.sharedQuota]);
            taken[room.sharedQuota] += times;
        }
        total += times * value;
        places -= times;
    }
    return total;
}

std::int64_t totalOf(std::span<const Places> floor, std::int64_t Places::* bound) {
    std::int64_t total = 0;
    for (const Places& places : floor) {
        total += places.*bound;
    }
    return std::min<std::int64_t>(total, unlimited);
}

/// Quotas with a minimum that share no room, so that their minimums add up.
struct Minimums {
    Minimums(const Survey& survey, const RoomSet& within) {
        std::vector<const Quota*> wanted;
        for (const Quota& quota : survey.sets().quotas) {
            const auto isWithin = [&](int room) {
                return std::ranges::binary_search(within, room);
            };
            if (quota.count.min > 0 && std::ranges::all_of(quota.rooms, isWithin)) {
                wanted.push_back(&quota);
            }
        }
        std::ranges::stable_sort(wanted, std::greater{},
                                 [](const Quota* quota) { return quota->count.min; });
        claimed.resize(wanted.empty() ? 0 : survey.library().rooms.size());
        for (const Quota* quota : wanted) {
            if (!touches(quota->rooms)) {
                for (const int room : quota->rooms) {
                    claimed[room] = true;
                }
                quotas.push_back(quota);
                total += quota->count.min;
            }
        }
    }

    bool touches(const RoomSet& rooms) const {
        return !claimed.empty() &&
               std::ranges::any_of(rooms, [&](int room) { return claimed[room]; });
    }
    std::string text() const {
        std::vector<std::string> parts;
        parts.reserve(quotas.size());
        for (const Quota* quota : quotas) {
            parts.push_back(words(quota->count.min, " of ", quota->label));
        }
        return listOf(parts);
    }

    std::vector<const Quota*> quotas;
    std::vector<bool> claimed;
    std::int64_t total = 0;
};

/// Finds the places that some rooms bear on, without looking at the others.
class PlaceIndex {
public:
    struct Share {
        std::int64_t open = 0;   ///< The most of the floor's rooms that could be among them.
        std::int64_t forced = 0; ///< The fewest that must be.
    };

    PlaceIndex(const Survey& survey, std::span<const Places> floor)
        : m_placesOf(survey.library().rooms.size()) {
        for (const Places& places : floor) {
            for (const int room : places.rooms) {
                m_placesOf[room].push_back(&places);
            }
        }
    }

    Share shareOf(const RoomSet& rooms) const {
        std::map<const Places*, std::size_t> hits;
        for (const int room : rooms) {
            for (const Places* places : m_placesOf[room]) {
                ++hits[places];
            }
        }
        Share share;
        for (const auto& [places, count] : hits) {
            share.open += places->most;
            share.forced += count == places->rooms.size() ? places->least : 0;
        }
        return share;
    }

private:
    std::vector<std::vector<const Places*>> m_placesOf;
};

Proof disproveQuota(const Survey& survey, const Quota& quota, const PlaceIndex& index) {
    const auto [open, forced] = index.shareOf(quota.rooms);
    const std::string key = quota.limit == noIndex ? "" : "limits";
    if (forced > quota.count.max) {
        return impossible(key,
                          words(quota.label, " may appear ",
                                quota.count.max == 0 ? "on no floor" : timesText(quota.count.max),
                                ", but nothing else can stand for ", forced,
                                " of the floor's rooms. Raise the maximum, or add other rooms."));
    }
    if (quota.count.min > open) {
        return impossible(key, words(quota.label, " must appear ", timesText(quota.count.min),
                                     ", but the floor has ",
                                     open == 0 ? "no place" : "only " + counted(open, "place"),
                                     " for it. Lower the minimum, or let the recipe use it more."));
    }
    if (quota.count.min > 0 && quota.count.min > mostAppearances(survey, quota.rooms)) {
        return impossible(key,
                          words(quota.label, " must appear ", timesText(quota.count.min),
                                ", but the recipe allows ", mostAppearances(survey, quota.rooms),
                                " at most. Make the limits agree."));
    }
    if (quota.rooms.size() > 1 && quota.count.max != unlimited) {
        if (const Minimums inner(survey, quota.rooms); inner.total > quota.count.max) {
            return impossible(key, words(quota.label, " may appear ", timesText(quota.count.max),
                                         ", but the floor must have ", inner.text(),
                                         ". Make the limits agree."));
        }
    }
    return std::nullopt;
}

Proof disprovePacking(const Survey& survey, const RoomSet& rooms, std::int64_t needed) {
    const Size bounds = *survey.recipe().bounds;
    const Size block = smallestBlock(survey, rooms, bounds);
    const std::int64_t most = mostRoomsIn(bounds, block, 0);
    if (needed <= most) {
        return std::nullopt;
    }
    return impossible("bounds", words("each room is at least ", block, " cells, so bounds of ",
                                      bounds, " hold ", most, " at most, and the floor needs ",
                                      needed, ". Widen the bounds, or ask for fewer rooms."));
}

} // namespace

std::int64_t mostWorth(const Survey& survey, const RoomSet& rooms, std::int64_t places,
                       const Worth& worth) {
    return takeGreedily(survey, rooms, places, worth, std::greater{});
}

std::int64_t leastWorth(const Survey& survey, const RoomSet& rooms, std::int64_t places,
                        const Worth& worth) {
    return takeGreedily(survey, rooms, places, worth, std::less{});
}

std::int64_t mostAppearances(const Survey& survey, const RoomSet& rooms) {
    const auto isUnbounded = [&](int room) { return survey.room(room).most == unlimited; };
    return std::ranges::any_of(rooms, isUnbounded)
               ? unlimited
               : mostWorth(survey, rooms, unlimited, [](int) { return 1; });
}

RoomSet common(const RoomSet& a, const RoomSet& b) {
    RoomSet both;
    std::ranges::set_intersection(a, b, std::back_inserter(both));
    return both;
}

Size smallestBlock(const Survey& survey, const RoomSet& rooms, std::optional<Size> space) {
    Size block{maxima::roomSide, maxima::roomSide};
    for (const int index : rooms) {
        const Size largest = survey.room(index).facts->shape.footprint().front().size();
        forEachBit(survey.posesWithin(index, space), [&](int pose) {
            const Size size = sizeIn(pose, largest);
            block = {std::min(block.width, size.width), std::min(block.height, size.height)};
        });
    }
    return block;
}

Proof disprovePresence(const Survey& survey, const RoomSet& wanted, const RoomSet& left,
                       std::string key, std::string_view role, const WhyNot& whyNot) {
    const auto isLeft = [&](int room) { return std::ranges::binary_search(left, room); };
    if (wanted.empty() || std::ranges::any_of(wanted, isLeft)) {
        return std::nullopt;
    }
    const std::string why = whyNot(wanted.front());
    const std::string& first = survey.nameOf(wanted.front());
    Finding proof = impossible(std::move(key),
                               wanted.size() == 1
                                   ? words(first, " must ", role, ", but ", why, ".")
                                   : words("one of ", roomNames(survey.library(), wanted), " must ",
                                           role, ", but none can. For ", first, ", ", why, "."));
    proof.room = wanted.front();
    return proof;
}

Proof disproveRoles(const Survey& survey, const RoomSet& starts, const RoomSet& left,
                    const WhyNot& whyNot) {
    const RecipeRooms& sets = survey.sets();
    Proof proof = disprovePresence(survey, sets.start, starts, "start", "be the start", whyNot);
    if (!proof && survey.recipe().course()->goal) {
        proof = disprovePresence(survey, sets.goal, left, "goal", "be the goal", whyNot);
    }
    for (const Quota& quota : sets.quotas) {
        if (!proof && quota.count.min > 0) {
            proof = disprovePresence(survey, quota.rooms, left,
                                     quota.limit == noIndex ? "" : "limits", "appear", whyNot);
        }
    }
    return proof;
}

RoomSet roomsOf(std::span<const Places> floor) {
    RoomSet rooms;
    for (const Places& places : floor) {
        rooms.insert(rooms.end(), places.rooms.begin(), places.rooms.end());
    }
    std::ranges::sort(rooms);
    rooms.erase(std::ranges::unique(rooms).begin(), rooms.end());
    return rooms;
}

Proof disproveQuotas(const Survey& survey, std::span<const Places> floor) {
    if (survey.sets().quotas.empty()) {
        return std::nullopt;
    }
    const PlaceIndex index(survey, floor);
    for (const Quota& quota : survey.sets().quotas) {
        if (Proof proof = disproveQuota(survey, quota, index)) {
            return proof;
        }
    }
    const Minimums demands(survey, survey.sets().all);
    std::int64_t open = 0;
    for (const Places& places : floor) {
        open += demands.touches(places.rooms) ? places.most : 0;
    }
    if (demands.total > open) {
        return impossible("", words("the floor must have ", demands.text(), ", but has only ",
                                    counted(open, "place"),
                                    " for them. Lower a minimum, or make the floor larger."));
    }
    const auto disproveSupply = [&](const RoomSet& rooms) -> Proof {
        const std::int64_t most = mostAppearances(survey, rooms);
        const std::int64_t needed = most == unlimited ? 0 : index.shareOf(rooms).forced;
        if (needed <= most) {
            return std::nullopt;
        }
        return impossible("", words("the floor needs ", counted(needed, "room"), " from ",
                                    roomNames(survey.library(), rooms),
                                    ", but their maximums and limits allow ", most,
                                    ". Raise one of those, or add other rooms."));
    };
    for (const Places& places : floor) {
        if (Proof proof = disproveSupply(places.rooms)) {
            return proof;
        }
    }
    return disproveSupply(roomsOf(floor));
}

Proof disproveDeadEnds(const Survey& survey, std::span<const Places> floor) {
    const Minimums demands(survey, survey.sets().all);
    if (demands.quotas.empty()) {
        return std::nullopt;
    }
    // Joining n rooms takes 2n - 2 doors, so all together can be only two short of two each.
    const Worth spare = [&](int room) { return survey.room(room).joinableDoorways() - 2; };
    std::int64_t spareDoors = 0;
    std::int64_t placesLeft = totalOf(floor, &Places::most) - demands.total;
    for (const Quota* quota : demands.quotas) {
        spareDoors += mostWorth(survey, quota->rooms, quota->count.min, spare);
    }
    for (const Places& places : floor) {
        if (!demands.touches(places.rooms)) {
            spareDoors += mostWorth(survey, places.rooms, places.least, spare);
            placesLeft -= places.least;
        }
    }
    spareDoors += mostWorth(survey, roomsOf(floor), std::max<std::int64_t>(placesLeft, 0),
                            [&](int room) { return std::max<std::int64_t>(spare(room), 0); });
    if (spareDoors >= -2) {
        return std::nullopt;
    }
    return impossible("", words("the floor must have ", demands.text(),
                                ", but it cannot branch enough for so many dead ends. Draw a room "
                                "with three doors or more, or lower a minimum."));
}

Proof disproveBounds(const Survey& survey, std::span<const Places> floor) {
    if (!survey.recipe().bounds) {
        return std::nullopt;
    }
    const Size bounds = *survey.recipe().bounds;
    const RoomSet rooms = roomsOf(floor);
    const std::int64_t needed = totalOf(floor, &Places::least);
    const Worth area = [&](int room) { return survey.room(room).facts->area; };
    std::int64_t byPlace = 0;
    for (const Places& places : floor) {
        byPlace += leastWorth(survey, places.rooms, places.least, area);
    }
    const Minimums demands(survey, survey.sets().all);
    std::int64_t byDemand =
        leastWorth(survey, rooms, std::max<std::int64_t>(needed - demands.total, 0), area);
    for (const Quota* quota : demands.quotas) {
        byDemand += leastWorth(survey, quota->rooms, quota->count.min, area);
    }
    const std::int64_t cells = bounds.area();
    const std::int64_t least = std::max(byPlace, byDemand);
    if (least > cells) {
        return impossible("bounds", words(counted(std::max(needed, demands.total), "room"),
                                          " cover at least ", least, " cells, and bounds of ",
                                          bounds, " hold only ", cells,
                                          ". Widen the bounds, or ask for fewer rooms."));
    }
    return disprovePacking(survey, rooms, std::max(needed, demands.total));
}

Proof disproveMarkers(const Survey& survey, std::span<const Places> floor) {
    for (const MarkerCount& wanted : survey.recipe().markers) {
        const Worth held = [&](int room) {
            return std::ranges::count(survey.library().rooms[room].markers, wanted.kind,
                                      &Marker::kind);
        };
        std::int64_t byPlace = 0;
        for (const Places& places : floor) {
            byPlace += mostWorth(survey, places.rooms, places.most, held);
        }
        const std::int64_t most = std::min(
            byPlace, mostWorth(survey, roomsOf(floor), totalOf(floor, &Places::most), held));
        if (wanted.count.min > most) {
            return invalid("markers",
                           words("it asks for ", wanted.count, " of the marker ",
                                 inQuotes(wanted.kind), ", but its rooms can hold ",
                                 most == 0 ? "none" : words(most, " at most"),
                                 ". Put more of them in rooms that it uses, or lower the count."));
        }
    }
    return std::nullopt;
}

} // namespace dungeon

#include "audit/proofs/required_doors.h"

#include "audit/proofs/counting.h"

namespace dungeon {
namespace {

bool kindsJoin(const Survey& survey, int a, int b) {
    return std::ranges::contains(survey.partners(a), b);
}

/// Of one kind, or with no kind, of all.
std::vector<int> requiredDoors(const SurveyedRoom& room, int kind) {
    std::vector<int> doors;
    for (int door = 0; door < std::ssize(room.doors); ++door) {
        if (room.doors[door].required && (kind == noIndex || room.doors[door].kind == kind)) {
            doors.push_back(door);
        }
    }
    return doors;
}

/// Counts how many of some doors of a room one neighbour can join at once.
class Neighbourhood {
public:
    Neighbourhood(const Survey& survey, int host, std::vector<int> doors)
        : m_survey(survey), m_host(survey.room(host)), m_doors(std::move(doors)) {}

    bool matchesAny(int room) const {
        bool found = false;
        forEachMatch(m_survey.room(room), [&](int, int, Bits) { found = true; });
        return found;
    }

    int mostJoined(int index) {
        const SurveyedRoom& room = m_survey.room(index);
        int most = 0;
        forEachMatch(room, [&](int ours, int theirs, Bits poses) {
            forEachBit(poses, [&](int pose) {
                const PosedRoom posed(*room.facts, pose);
                meetingPlaces(*m_host.facts, ours, posed, theirs, m_places);
                for (const Cell at : m_places) {
                    if (!overlaps(m_host.facts->shape.footprint(), posed.footprint(), at)) {
                        most = std::max(most, joinedAt(room, posed, at));
                    }
                }
            });
        });
        return most;
    }

private:
    template <class Visit>
    void forEachMatch(const SurveyedRoom& room, Visit visit) const {
        for (const int ours : m_doors) {
            const SurveyedDoor& held = m_host.doors[ours];
            for (int theirs = 0; theirs < std::ssize(room.doors); ++theirs) {
                const SurveyedDoor& moving = room.doors[theirs];
                if (!kindsJoin(m_survey, held.kind, moving.kind)) {
                    continue;
                }
                const Bits poses =
                    meetingPoses(held.drawn, held.facings, moving.drawn, moving.facings);
                if (poses != 0) {
                    visit(ours, theirs, poses);
                }
            }
        }
    }

    int joinedAt(const SurveyedRoom& room, const PosedRoom& posed, Cell at) {
        const auto isJoined = [&](int ours) {
            for (int theirs = 0; theirs < std::ssize(room.doors); ++theirs) {
                if (posed.facing(theirs) == opposite(m_host.doors[ours].drawn) &&
                    kindsJoin(m_survey, m_host.doors[ours].kind, room.doors[theirs].kind)) {
                    meetingPlaces(*m_host.facts, ours, posed, theirs, m_otherPlaces);
                    if (std::ranges::contains(m_otherPlaces, at)) {
                        return true;
                    }
                }
            }
            return false;
        };
        return static_cast<int>(std::ranges::count_if(m_doors, isJoined));
    }

    const Survey& m_survey;
    const SurveyedRoom& m_host;
    std::vector<int> m_doors;
    std::vector<Cell> m_places;
    std::vector<Cell> m_otherPlaces;
};

/// The other rooms of the floor are too few for this room's required doors.
Proof disproveNeighbours(const Survey& survey, int host, const RoomSet& others) {
    const SurveyedRoom& room = survey.room(host);
    const std::int64_t places = survey.recipe().grow()->rooms.max - 1;
    std::vector<std::vector<int>> groups{requiredDoors(room, noIndex)};
    for (const int door : std::vector(groups.front())) {
        std::vector<int> alike = requiredDoors(room, room.doors[door].kind);
        if (!std::ranges::contains(groups, alike)) {
            groups.push_back(std::move(alike));
        }
    }
    for (const std::vector<int>& doors : groups) {
        const auto needed = std::ssize(doors);
        Neighbourhood around(survey, host, doors);
        if (needed == 0 || mostWorth(survey, others, places, [&](int other) {
                               return around.matchesAny(other) ? 1 : 0;
                           }) >= needed) {
            continue;
        }
        const std::int64_t most =
            mostWorth(survey, others, places, [&](int other) { return around.mostJoined(other); });
        if (most >= needed) {
            continue;
        }
        RoomSet answering = others;
        std::erase_if(answering, [&](int other) { return !around.matchesAny(other); });
        const bool isCapped = mostAppearances(survey, answering) < places;
        Finding proof = impossible(
            isCapped ? "" : "rooms",
            words(
                survey.nameOf(host), " has ", counted(needed, "required door"), ", but ",
                isCapped ? words("the maximums of ", roomNames(survey.library(), answering), " let")
                         : words("a floor of ", counted(places + 1, "room"), " lets"),
                " only ", most, " be joined. ", isCapped ? "Raise a maximum" : "Ask for more rooms",
                ", or let a door be walled up."));
        proof.room = host;
        return proof;
    }
    return std::nullopt;
}

/// If none of these rooms can have its required doors joined, why the first cannot.
Proof disproveEach(const Survey& survey, const RoomSet& hosts, const RoomSet& others) {
    Proof first;
    for (const int host : hosts) {
        Proof proof = disproveNeighbours(survey, host, others);
        if (!proof) {
            return std::nullopt;
        }
        if (!first) {
            first = std::move(proof);
        }
    }
    return first;
}

/// The rooms that must appear ask for more doorways of a kind than all the rooms can offer.
Proof disproveSupply(const Survey& survey, const GrowRooms& rooms) {
    std::map<int, std::int64_t> least;
    for (const Quota& quota : survey.sets().quotas) {
        if (quota.rooms.size() == 1 && quota.count.min > 0) {
            least[quota.rooms[0]] = std::max<std::int64_t>(least[quota.rooms[0]], quota.count.min);
        }
    }
    if (rooms.starts().size() == 1) {
        least.try_emplace(rooms.starts().front(), 1);
    }
    std::map<int, std::int64_t> demands;
    for (const auto& [index, times] : least) {
        for (const SurveyedDoor& door : survey.room(index).doors) {
            if (door.required) {
                demands[door.kind] += times;
            }
        }
    }
    for (const auto& demand : demands) {
        const auto doorways = [&](int index) {
            const SurveyedRoom& room = survey.room(index);
            std::int64_t offered = 0;
            for (std::size_t door = 0; door < room.doors.size(); ++door) {
                const bool joins = kindsJoin(survey, demand.first, room.doors[door].kind);
                offered += joins ? room.facts->doors[door].doorways : 0;
            }
            return offered;
        };
        const auto most =
            mostWorth(survey, rooms.all(), survey.recipe().grow()->rooms.max, doorways);
        if (demand.second > most) {
            return impossible("",
                              words("the rooms that must appear have ",
                                    counted(demand.second, "required door"), " (",
                                    describe(survey.kinds()[demand.first]), "), but only ", most,
                                    " can be answered. Allow more rooms that answer them, or "
                                    "let a door be walled up."));
        }
    }
    return std::nullopt;
}

/// Some room lies furthest to each side, and nothing is beyond its outermost wall.
Proof disproveRim(const Survey& survey, const GrowRooms& rooms) {
    constexpr Bits everySide = 15;
    Bits closable = 0;
    for (const int index : rooms.all()) {
        const SurveyedRoom& room = survey.room(index);
        forEachBit(rooms.startPoses(index) | rooms.attachedPoses(index), [&](int pose) {
            Bits needy = 0;
            for (std::size_t door = 0; door < room.doors.size(); ++door) {
                if (room.doors[door].required && room.facts->doors[door].exposed) {
                    needy |= bitOf(Survey::facingAt(survey.socket(room.doors[door], pose)));
                }
            }
            closable |= everySide & ~needy;
        });
        if (closable == everySide) {
            return std::nullopt;
        }
    }
    const auto side = static_cast<Facing>(std::countr_one(closable));
    return impossible("", words("every room has a required ", side,
                                " door, so the floor can never end on that side. Draw a room "
                                "without one, such as a dead end, or let a door be walled up."));
}

/// Doorways take doors in pairs.
Proof disproveParity(const Survey& survey, const GrowRooms& rooms) {
    const Count count = survey.recipe().grow()->rooms;
    const auto isOddAndSealed = [&](int index) {
        const std::vector<Door>& doors = survey.library().rooms[index].doors;
        return doors.size() % 2 == 1 && std::ranges::all_of(doors, [](const Door& door) {
                   return door.required && !door.isStrip();
               });
    };
    if (count.min != count.max || count.min % 2 == 0 ||
        !std::ranges::all_of(rooms.all(), isOddAndSealed)) {
        return std::nullopt;
    }
    return impossible("rooms",
                      words("each room has an odd number of doors, all required, so among ",
                            counted(count.min, "room"),
                            " one door is always left over. Ask for an even number, or "
                            "draw a room with two doors."));
}

} // namespace

Proof disproveRequiredDoors(const Survey& survey, const GrowRooms& rooms) {
    if (Proof proof = disproveEach(survey, rooms.starts(), rooms.attached())) {
        return proof;
    }
    for (const Quota& quota : survey.sets().quotas) {
        if (quota.count.min > 0) {
            if (Proof proof = disproveEach(survey, common(quota.rooms, rooms.all()), rooms.all())) {
                return proof;
            }
        }
    }
    return firstProof([&] { return disproveSupply(survey, rooms); },
                      [&] { return disproveRim(survey, rooms); },
                      [&] { return disproveParity(survey, rooms); });
}

} // namespace dungeon

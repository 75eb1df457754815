#include "audit/survey/survey.h"

#include "model/carved_map.h"

namespace dungeon {

/// Tries the doors of one room against their partners, until one fits.
class Survey::DoorFitter {
public:
    DoorFitter(const Survey& survey, int room) : m_survey(survey), m_room(room) {}

    template <class Eligible>
    Reply reply(int door, Eligible isEligible) {
        const SurveyedDoor& asking = m_survey.door({m_room, door});
        Reply best = Reply::None;
        Bits tried = 0;
        for (const Facing facing : allFacings) {
            if (!m_survey.hasCorridors() &&
                (asking.facings.reversed().any() & bitOf(facing)) == 0) {
                continue;
            }
            for (const int kind : m_survey.partners(asking.kind)) {
                for (const DoorRef other : m_survey.doorsAt(socket(kind, facing))) {
                    if ((m_survey.door(other).facings.any() & tried) != 0 ||
                        !isEligible(other.room)) {
                        continue;
                    }
                    if (m_survey.hasCorridors() || fits(door, other)) {
                        return Reply::Fits;
                    }
                    best = Reply::Overlaps;
                }
            }
            tried |= bitOf(facing);
        }
        return best;
    }

private:
    /// The other room is held as it is drawn and ours moves, so that only ours is ever turned.
    bool fits(int door, DoorRef other) {
        const RoomFacts& ours = *m_survey.room(m_room).facts;
        const RoomFacts& theirs = *m_survey.room(other.room).facts;
        if (ours.doors[door].exposed && theirs.doors[other.door].exposed) {
            return true;
        }
        const SurveyedDoor& moving = m_survey.door({m_room, door});
        const SurveyedDoor& held = m_survey.door(other);
        bool found = false;
        forEachBit(
            meetingPoses(held.drawn, held.facings, moving.drawn, moving.facings), [&](int pose) {
                auto& posed = m_posed[pose];
                if (!posed) {
                    posed.emplace(ours, pose);
                }
                meetingPlaces(theirs, other.door, *posed, door, m_places);
                found = found || std::ranges::any_of(m_places, [&](Cell at) {
                            return !overlaps(theirs.shape.footprint(), posed->footprint(), at);
                        });
            });
        return found;
    }

    const Survey& m_survey;
    int m_room;
    std::array<std::optional<PosedRoom>, poseCount> m_posed;
    std::vector<Cell> m_places;
};

int SurveyedRoom::joinableDoorways() const {
    int count = 0;
    for (std::size_t door = 0; door < doors.size(); ++door) {
        count += doors[door].canJoin() ? facts->doors[door].doorways : 0;
    }
    return count;
}

Survey::Survey(const Library& library, const Recipe& recipe, const RecipeRooms& sets,
               FactsByRoom facts, Joining joining)
    : m_library(library), m_recipe(recipe), m_sets(sets), m_rooms(library.rooms.size()) {
    assignRoles();
    applyQuotas();
    for (const int index : sets.all) {
        m_rooms[index].facts = facts[index].get();
    }
    if (const CarvedMethod* carved = recipe.carved()) {
        m_hasCorridors = joining == Joining::Usual ? !roomsFillSlots() : !roomsFillMap(*carved);
    }
    indexDoors();
    for (const int index : used()) {
        DoorFitter fitter(*this, index);
        int number = 0;
        for (SurveyedDoor& door : m_rooms[index].doors) {
            if (door.kind != noIndex) {
                door.fromAttached =
                    fitter.reply(number, [&](int other) { return mayAttach(other, index); });
            }
            if (door.kind != noIndex && door.fromAttached != Reply::Fits) {
                door.fromStart =
                    fitter.reply(number, [&](int other) { return mayStartBeside(other, index); });
            }
            ++number;
        }
    }
}

bool Survey::roomsFillSlots() const {
    const CarvedMethod* carved = m_recipe.carved();
    if (carved == nullptr || carved->carving != Carving::Slots || carved->padding > 0 ||
        !carved->size) {
        return false;
    }
    const Size slot = slotAt(*carved, {}).size();
    return std::ranges::all_of(used(), [&](int index) {
        const Size size = m_rooms[index].facts->shape.size();
        return size == slot || Size{size.height, size.width} == slot;
    });
}

/// A corridor can run through an empty slot, a strip left by rounding, or a notch in a room.
bool Survey::roomsFillMap(const CarvedMethod& method) const {
    return roomsFillSlots() && std::ranges::all_of(used(), [&](int index) {
               return m_rooms[index].facts->area * method.course.rooms.min >=
                      interiorOf(*method.size).size().area();
           });
}

void Survey::assignRoles() {
    const auto mark = [&](const RoomSet& rooms, bool SurveyedRoom::* role) {
        for (const int index : rooms) {
            m_rooms[index].*role = true;
        }
    };
    mark(m_sets.start, &SurveyedRoom::isStart);
    mark(m_sets.corridors, &SurveyedRoom::isCorridor);
    if (m_recipe.course() != nullptr) {
        mark(m_sets.pool, &SurveyedRoom::isAttached);
        mark(m_sets.goal, &SurveyedRoom::isAttached);
    }
    for (int number = 0; number < std::ssize(m_sets.nodes.distinct); ++number) {
        // The first set is the start's, and may be no other node's.
        if (number > 0 || std::ranges::count(m_sets.nodes.numbers, 0) > 1) {
            mark(m_sets.nodes.distinct[number], &SurveyedRoom::isAttached);
        }
    }
    for (const RoomSet& chain : m_sets.chains.distinct) {
        mark(chain, &SurveyedRoom::isAttached);
    }
    for (const int index : m_sets.all) {
        SurveyedRoom& room = m_rooms[index];
        if (m_recipe.course() != nullptr && !std::ranges::binary_search(m_sets.pool, index)) {
            room.most = (room.isStart ? 1 : 0) + (room.isAttached ? 1 : 0);
        }
    }
}

void Survey::applyQuotas() {
    for (int number = 0; number < std::ssize(m_sets.quotas); ++number) {
        const Quota& quota = m_sets.quotas[number];
        for (const int index : quota.rooms) {
            SurveyedRoom& room = m_rooms[index];
            room.most = std::min(room.most, quota.count.max);
            const int tightest =
                room.sharedQuota == noIndex ? unlimited : m_sets.quotas[room.sharedQuota].count.max;
            if (quota.rooms.size() > 1 && quota.count.max < tightest) {
                room.sharedQuota = number;
            }
        }
    }
}

void Survey::indexDoors() {
    std::size_t doorCount = 0;
    for (const int index : used()) {
        doorCount += m_library.rooms[index].doors.size();
    }
    m_doors.resize(doorCount);
    std::span<SurveyedDoor> unclaimed = m_doors;
    std::map<DoorKind, int> numbers;
    for (const int index : used()) {
        const Room& source = m_library.rooms[index];
        SurveyedRoom& room = m_rooms[index];
        room.poses = allowedPoses(m_library, source);
        room.doors = unclaimed.first(source.doors.size());
        unclaimed = unclaimed.subspan(source.doors.size());
        for (int number = 0; number < std::ssize(source.doors); ++number) {
            const Door& door = source.doors[number];
            if (!room.facts->doors[number].isSound()) {
                continue;
            }
            const auto [entry, isNew] =
                numbers.try_emplace(kindOf(door), static_cast<int>(m_kinds.size()));
            if (isNew) {
                m_kinds.push_back(entry->first);
                m_doorsAt.resize(socketCount());
            }
            const int kind = entry->second;
            room.doors[number] = {kind, door.facing, door.flow, door.required,
                                  DoorFacings(room.poses, door.facing)};
            forEachBit(room.doors[number].facings.any(), [&](int facing) {
                m_doorsAt[socket(kind, static_cast<Facing>(facing))].push_back({index, number});
            });
        }
    }
    for (const DoorKind& kind : m_kinds) {
        std::vector<int>& known = m_partners.emplace_back();
        for (const DoorKind& partner : partnersOf(m_library, kind)) {
            // Kinds are in order of type and then of width, and a corridor joins any two widths.
            const Count widths = m_hasCorridors ? Count{} : Count{partner.width, partner.width};
            for (auto other = numbers.lower_bound({partner.type, widths.min});
                 other != numbers.end() && other->first.type == partner.type &&
                 other->first.width <= widths.max;
                 ++other) {
                if (other->first.flow == partner.flow) {
                    known.push_back(other->second);
                }
            }
        }
    }
}

bool Survey::mayBothAppear(int a, int b) const {
    if (a == b) {
        const GrowMethod* grow = m_recipe.course();
        return m_rooms[a].most > 1 && (grow == nullptr || !grow->noRepeat);
    }
    const int shared = m_rooms[a].sharedQuota;
    return shared == noIndex || shared != m_rooms[b].sharedQuota ||
           m_sets.quotas[shared].count.max > 1;
}

bool Survey::mayAttach(int other, int index) const {
    const SurveyedRoom& ours = m_rooms[index];
    const SurveyedRoom& theirs = m_rooms[other];
    bool byRole = theirs.isAttached;
    if (!m_sets.corridors.empty()) {
        byRole = (theirs.isCorridor && (ours.isStart || ours.isAttached)) ||
                 (ours.isCorridor && (theirs.isStart || theirs.isAttached));
    } else if (m_recipe.graph() != nullptr) {
        byRole = theirs.isAttached || (theirs.isStart && ours.isAttached);
    }
    return byRole && mayBothAppear(other, index);
}

bool Survey::mayStartBeside(int other, int index) const {
    return m_recipe.course() != nullptr && m_rooms[other].isStart && m_rooms[index].isAttached &&
           mayBothAppear(other, index);
}

Bits Survey::posesWithin(int index, std::optional<Size> space) const {
    const SurveyedRoom& room = m_rooms[index];
    Bits poses = room.poses;
    forEachBit(space ? room.poses : 0, [&](int pose) {
        poses &= sizeIn(pose, room.facts->shape.size()).fitsIn(*space) ? poses : ~bitOf(pose);
    });
    return poses;
}

} // namespace dungeon

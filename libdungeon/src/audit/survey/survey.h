#pragma once

#include "audit/survey/poses.h"

#include <dungeon/coverage.h>

namespace dungeon {

/// What the rooms that could be set against a door come to.
enum class Reply : std::uint8_t { None, Overlaps, Fits };

struct SurveyedDoor {
    int kind = noIndex; ///< Index into `Survey::kinds`; none for a door with an error.
    Facing drawn = Facing::North;
    Flow flow = Flow::Both;
    bool required = false;
    DoorFacings facings;
    Reply fromAttached = Reply::None;
    Reply fromStart = Reply::None; ///< Only looked for if no attached room fits.

    bool canJoin() const { return fromAttached == Reply::Fits || fromStart == Reply::Fits; }
};

struct SurveyedRoom {
    const RoomFacts* facts = nullptr;
    std::span<SurveyedDoor> doors;
    Bits poses = 0;
    bool isStart = false;
    bool isAttached = false; ///< It may be a room after the first, other than a corridor.
    bool isCorridor = false;
    int most = unlimited;      ///< Times that it may appear.
    int sharedQuota = noIndex; ///< The tightest quota that binds it together with other rooms.

    /// How many doorways it can have at once, of the doors that something joins.
    int joinableDoorways() const;
};

/// The rooms of one recipe, their doors indexed by kind and facing, and which doors are answered.
///
/// A socket is a kind of door facing one way: all that a partner needs to know of it.
class Survey {
public:
    /// Rooms that fill their slots are joined door to door, though a corridor might find a way
    /// round. Advice is about what is usual; a proof must allow for all that is possible.
    enum class Joining : std::uint8_t { Usual, Possible };

    Survey(const Library& library, const Recipe& recipe, const RecipeRooms& sets, FactsByRoom facts,
           Joining joining = Joining::Usual);
    Survey(const Survey&) = delete;
    Survey& operator=(const Survey&) = delete;
    ~Survey() = default;

    const Library& library() const { return m_library; }
    const Recipe& recipe() const { return m_recipe; }
    const RecipeRooms& sets() const { return m_sets; }
    const RoomSet& used() const { return m_sets.all; }
    const SurveyedRoom& room(int index) const { return m_rooms[index]; }
    const SurveyedDoor& door(DoorRef at) const { return m_rooms[at.room].doors[at.door]; }
    const std::string& nameOf(int index) const { return m_library.rooms[index].id; }

    /// Whether corridors are carved between the doors, so that their sides and widths need not
    /// match.
    bool hasCorridors() const { return m_hasCorridors; }
    bool roomsFillSlots() const;

    const std::vector<DoorKind>& kinds() const { return m_kinds; }
    /// The kinds that join this one, among those that some door has.
    const std::vector<int>& partners(int kind) const { return m_partners[kind]; }
    int socketCount() const { return 4 * static_cast<int>(m_kinds.size()); }
    static int socket(int kind, Facing facing) { return 4 * kind + static_cast<int>(facing); }
    int socket(const SurveyedDoor& door, int pose) const {
        return socket(door.kind, m_poses[pose][static_cast<int>(door.drawn)]);
    }
    const DoorKind& kindAt(int socket) const { return m_kinds[socket / 4]; }
    static Facing facingAt(int socket) { return static_cast<Facing>(socket % 4); }

    template <class Visit>
    void forEachPartnerSocket(int asking, Visit visit) const {
        for (const int kind : m_partners[asking / 4]) {
            for (const Facing facing : allFacings) {
                if (m_hasCorridors || facing == opposite(facingAt(asking))) {
                    visit(socket(kind, facing));
                }
            }
        }
    }

    /// The doors that are at this socket in some pose, in the order of the rooms.
    const std::vector<DoorRef>& doorsAt(int socket) const { return m_doorsAt[socket]; }

    /// Whether a floor could have `other` attached to `index`, by their roles and limits.
    bool mayAttach(int other, int index) const;
    /// The same, with `other` as the start of a grown floor.
    bool mayStartBeside(int other, int index) const;
    /// The poses in which the room is no larger than the space, if one is given.
    Bits posesWithin(int index, std::optional<Size> space) const;
    Bits posesInBounds(int index) const { return posesWithin(index, m_recipe.bounds); }

private:
    class DoorFitter;

    bool roomsFillMap(const CarvedMethod& method) const;
    void assignRoles();
    void applyQuotas();
    void indexDoors();
    bool mayBothAppear(int a, int b) const;

    const Library& m_library;
    const Recipe& m_recipe;
    const RecipeRooms& m_sets;
    const PoseTable& m_poses = poseTable();
    bool m_hasCorridors = false;
    std::vector<SurveyedRoom> m_rooms;
    std::vector<SurveyedDoor> m_doors;
    std::vector<DoorKind> m_kinds;
    std::vector<std::vector<int>> m_partners;
    std::vector<std::vector<DoorRef>> m_doorsAt;
};

} // namespace dungeon

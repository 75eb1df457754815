#pragma once

#include "audit/rooms/room_facts.h"

#include <dungeon/fix.h>
#include <dungeon/orientation.h>

#include <bit>

namespace dungeon {

/// The eight orientations are numbered, so that a set of them is one byte. So is a set of facings.
inline constexpr int poseCount = 8;
using Bits = unsigned;

constexpr Bits bitOf(int index) {
    return 1U << static_cast<unsigned>(index);
}
constexpr Bits bitOf(Facing facing) {
    return bitOf(static_cast<int>(facing));
}

template <class Visit>
void forEachBit(Bits bits, Visit visit) {
    for (; bits != 0; bits &= bits - 1) {
        visit(std::countr_zero(bits));
    }
}

constexpr Orientation orientationOf(int pose) {
    return {pose % 4 * 90, pose >= 4};
}

constexpr int poseOf(Orientation orientation) {
    return orientation.turn / 90 + (orientation.mirror ? 4 : 0);
}

inline Size sizeIn(int pose, Size drawn) {
    return Transform(Box::of({}, drawn), orientationOf(pose)).size();
}

Bits allowedPoses(const Library& library, const Room& room);
/// What the room's allowed poses would become after this edit to the library.
Bits widenedPoses(const Room& room, Bits poses, edits::AllowOrientations more);

/// For each pose, the way that each side of a room faces in it.
using PoseTable = std::array<std::array<Facing, 4>, poseCount>;
const PoseTable& poseTable();

/// The ways that a door can face.
struct DoorFacings {
    DoorFacings() = default;
    DoorFacings(Bits poses, Facing drawn);

    Bits any() const { return plain | mirrored; }
    /// The ways that a partner would have to face.
    DoorFacings reversed() const;

    Bits plain = 0;
    Bits mirrored = 0;
};

/// A room's footprint in one pose, without the cost of drawing the room again.
class PosedRoom {
public:
    PosedRoom(const RoomFacts& facts, int pose);

    const RoomFacts& facts() const { return *m_facts; }
    Footprint footprint() const { return m_boxes; }
    Facing facing(int door) const { return m_transform(m_facts->shape.doors()[door].facing); }
    /// The top or left cell of the doorway at this position of the door.
    Cell doorwayAt(int door, int offset) const;

private:
    const RoomFacts* m_facts;
    Transform m_transform;
    std::vector<Box> m_boxes;
};

/// The poses in which a moving room's door meets that of a room held as it is drawn: one for
/// rooms mirrored alike and one for the rest, each if the two rooms' orientations allow it.
Bits meetingPoses(Facing held, DoorFacings heldFacings, Facing moving, DoorFacings movingFacings);

/// Fills `places` with each place for the moving room's top left, in the held room's shape, at
/// which the two doors meet.
void meetingPlaces(const RoomFacts& held, int heldDoor, const PosedRoom& moving, int movingDoor,
                   std::vector<Cell>& places);

} // namespace dungeon

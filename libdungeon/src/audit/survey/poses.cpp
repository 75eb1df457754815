#include "audit/survey/poses.h"

namespace dungeon {

Bits allowedPoses(const Library& library, const Room& room) {
    Bits poses = 0;
    for (const Orientation orientation : allowedOrientations(library, room)) {
        poses |= bitOf(poseOf(orientation));
    }
    return poses;
}

Bits widenedPoses(const Room& room, Bits poses, edits::AllowOrientations more) {
    constexpr Bits everyTurn = 15;
    const Bits turns = more.turning && !room.turns ? everyTurn : poses & everyTurn;
    const bool mirrors = poses > everyTurn || (more.mirroring && !room.mirror.has_value());
    return mirrors ? turns | turns << 4U : turns;
}

const PoseTable& poseTable() {
    static const PoseTable table = [] {
        PoseTable facings{};
        for (int pose = 0; pose < poseCount; ++pose) {
            std::ranges::transform(allFacings, facings[pose].begin(),
                                   Transform({}, orientationOf(pose)));
        }
        return facings;
    }();
    return table;
}

DoorFacings::DoorFacings(Bits poses, Facing drawn) {
    const PoseTable& table = poseTable();
    forEachBit(poses, [&](int pose) {
        (orientationOf(pose).mirror ? mirrored : plain) |=
            bitOf(table[pose][static_cast<int>(drawn)]);
    });
}

DoorFacings DoorFacings::reversed() const {
    const auto halfTurn = [](Bits facings) { return (facings << 2U | facings >> 2U) & 15U; };
    DoorFacings result;
    result.plain = halfTurn(plain);
    result.mirrored = halfTurn(mirrored);
    return result;
}

PosedRoom::PosedRoom(const RoomFacts& facts, int pose)
    : m_facts(&facts), m_transform(Box::of({}, facts.shape.size()), orientationOf(pose)) {
    m_boxes.reserve(facts.shape.footprint().size());
    for (const Box& box : facts.shape.footprint()) {
        m_boxes.push_back(m_transform(box));
    }
}

Cell PosedRoom::doorwayAt(int door, int offset) const {
    const DoorShape& shape = m_facts->shape.doors()[door];
    return m_transform(doorwayBox(shape.doorwayAt(offset), shape.facing, shape.width, 1)).topLeft();
}

Bits meetingPoses(Facing held, DoorFacings heldFacings, Facing moving, DoorFacings movingFacings) {
    const DoorFacings wanted = heldFacings.reversed();
    const bool alike =
        ((wanted.plain & movingFacings.plain) | (wanted.mirrored & movingFacings.mirrored)) != 0;
    const bool unlike =
        ((wanted.plain & movingFacings.mirrored) | (wanted.mirrored & movingFacings.plain)) != 0;
    const PoseTable& table = poseTable();
    Bits poses = 0;
    for (int pose = 0; pose < poseCount; ++pose) {
        if ((orientationOf(pose).mirror ? unlike : alike) &&
            table[pose][static_cast<int>(moving)] == opposite(held)) {
            poses |= bitOf(pose);
        }
    }
    return poses;
}

void meetingPlaces(const RoomFacts& held, int heldDoor, const PosedRoom& moving, int movingDoor,
                   std::vector<Cell>& places) {
    const DoorShape& door = held.shape.doors()[heldDoor];
    const auto heldOffsets = held.doors[heldDoor].positions();
    const auto movingOffsets = moving.facts().doors[movingDoor].positions();
    places.clear();
    for (const int movingOffset : movingOffsets) {
        const Cell shift = step(door.facing) - moving.doorwayAt(movingDoor, movingOffset);
        const auto known = std::ssize(places);
        for (const int heldOffset : heldOffsets) {
            places.push_back(door.doorwayAt(heldOffset) + shift);
        }
        if (known > 0) {
            // Two strips slide along one line, and most pairs of positions repeat a place.
            std::ranges::inplace_merge(places, places.begin() + known, {},
                                       [](Cell cell) { return cell.x + cell.y; });
            places.erase(std::ranges::unique(places).begin(), places.end());
        }
    }
}

} // namespace dungeon

#include <dungeon/coverage.h>

#include "audit/survey/poses.h"

#include <functional>
#include <numeric>

namespace dungeon {
namespace {

/// The rooms that a recipe may set against this one.
RoomSet possibleNeighbours(const Library& library, int host, int recipe) {
    if (recipe == noIndex) {
        return RecipeRooms(library, Recipe{}).all;
    }
    const RecipeRooms sets(library, library.recipes[recipe]);
    if (!sets.corridors.empty() && !std::ranges::binary_search(sets.corridors, host)) {
        return sets.corridors;
    }
    RoomSet rooms = sets.all;
    std::erase_if(rooms, [&](int room) {
        const auto isIn = [&](const RoomSet& set) { return std::ranges::binary_search(set, room); };
        return library.recipes[recipe].course() != nullptr
                   ? !isIn(sets.pool) && !isIn(sets.goal)
                   : std::ranges::none_of(sets.nodes.distinct, isIn) &&
                         std::ranges::none_of(sets.chains.distinct, isIn);
    });
    return rooms;
}

/// Of the poses in which the room looks the same, only the first.
Bits unlikePoses(const Room& room, Bits poses) {
    std::vector<Orientation> among;
    forEachBit(poses, [&](int pose) { among.push_back(orientationOf(pose)); });
    Bits unlike = 0;
    for (const Orientation orientation : distinctOrientations(room, among)) {
        unlike |= bitOf(poseOf(orientation));
    }
    return unlike;
}

} // namespace

std::vector<Attachment> attachments(const Library& library, DoorRef door, int recipe, int most) {
    const Room& host = library.rooms[door.room];
    const Door& held = host.doors[door.door];
    const RoomFacts hostFacts(library, host);
    std::vector<Attachment> found;
    if (!hostFacts.doors[door.door].isSound()) {
        return found;
    }
    const DoorFacings heldFacings(allowedPoses(library, host), held.facing);
    const std::vector<DoorKind> partners = partnersOf(library, kindOf(held));
    const auto matches = [&](const Door& other) {
        return std::ranges::contains(partners, kindOf(other));
    };
    std::vector<Cell> places;
    for (const int index : possibleNeighbours(library, door.room, recipe)) {
        const Room& room = library.rooms[index];
        if (std::ssize(found) >= most || std::ranges::none_of(room.doors, matches)) {
            continue;
        }
        const RoomFacts facts(library, room);
        std::vector<Bits> meeting(room.doors.size());
        for (std::size_t other = 0; other < meeting.size(); ++other) {
            if (const Door& moving = room.doors[other];
                matches(moving) && facts.doors[other].isSound()) {
                const DoorFacings facings(allowedPoses(library, room), moving.facing);
                meeting[other] = meetingPoses(held.facing, heldFacings, moving.facing, facings);
            }
        }
        const Bits unlike =
            unlikePoses(room, std::reduce(meeting.begin(), meeting.end(), Bits{}, std::bit_or{}));
        for (int other = 0; other < std::ssize(meeting); ++other) {
            forEachBit(meeting[other] & unlike, [&](int pose) {
                const PosedRoom posed(facts, pose);
                meetingPlaces(hostFacts, door.door, posed, other, places);
                for (const Cell at : places) {
                    found.push_back({index, other, orientationOf(pose), at + hostFacts.origin,
                                     overlaps(hostFacts.shape.footprint(), posed.footprint(), at)});
                }
            });
        }
    }
    found.resize(std::min<std::size_t>(found.size(), std::max(most, 0)));
    return found;
}

} // namespace dungeon

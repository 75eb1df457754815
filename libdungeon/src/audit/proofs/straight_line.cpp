#include "audit/proofs/straight_line.h"

namespace dungeon {
namespace {

/// The drawn sides on which the room can be joined; nothing if a floor could bend, branch or fold
/// back in it.
std::optional<Bits> straightSides(const SurveyedRoom& room) {
    Bits sides = 0;
    for (std::size_t door = 0; door < room.doors.size(); ++door) {
        const Facing side = room.doors[door].drawn;
        const DoorFacts& facts = room.facts->doors[door];
        if (!room.doors[door].canJoin()) {
            continue;
        }
        if (!facts.exposed || facts.doorways > 1 || (sides & ~bitOf(opposite(side))) != 0) {
            return std::nullopt;
        }
        sides |= bitOf(side);
    }
    return sides;
}

int extentToward(Facing side, Size size) {
    return step(side).x != 0 ? size.width : size.height;
}

} // namespace

Proof disproveStraightLine(const Survey& survey, std::span<const Places> floor,
                           std::string loopKey) {
    const std::optional<Size> bounds = survey.recipe().bounds;
    std::map<int, int> lengths;
    int longestLine = 0;
    for (const int index : roomsOf(floor)) {
        const SurveyedRoom& room = survey.room(index);
        const std::optional<Bits> sides = straightSides(room);
        if (!sides) {
            return std::nullopt;
        }
        forEachBit(*sides, [&](int side) {
            lengths[index] = extentToward(allFacings[side], room.facts->shape.size());
            forEachBit(DoorFacings(room.poses, allFacings[side]).any(), [&](int facing) {
                longestLine = std::max(longestLine,
                                       extentToward(allFacings[facing], bounds.value_or(Size{})));
            });
        });
    }
    const std::string cause = "the doors that can be joined only lead straight on, so ";
    const std::string cure = std::string("Draw a ") +
                             (survey.sets().corridors.empty() ? "room" : "corridor") +
                             " that bends, or answer the other doors.";
    if (!loopKey.empty()) {
        return impossible(std::move(loopKey), cause + "no loop can close. " + cure);
    }
    std::int64_t length = 0;
    for (const Places& places : floor) {
        length +=
            leastWorth(survey, places.rooms, places.least, [&](int room) { return lengths[room]; });
    }
    if (!bounds || length <= longestLine) {
        return std::nullopt;
    }
    return impossible("bounds", words(cause, "the floor is a line of at least ", length,
                                      " cells, and bounds of ", *bounds, " allow ", longestLine,
                                      ". Widen the bounds, or draw a room that bends."));
}

} // namespace dungeon

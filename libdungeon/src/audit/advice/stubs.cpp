#include "audit/advice/stubs.h"

#include "audit/rooms/door_checks.h"
#include "audit/survey/poses.h"

#include <dungeon/wording.h>

#include <cstdlib>

namespace dungeon {
namespace {

/// Also the space between two doors of one wall, so that a room fits on each.
constexpr int usualSide = 7;

Door doorFor(const DoorNeed& need, Cell at) {
    const DoorKind& kind = need.kind;
    return {.at = at,
            .facing = need.facing,
            .width = kind.width,
            .span = kind.width,
            .type = kind.type,
            .flow = kind.flow};
}

/// The cells of wall that the doors of one side take up, with the spaces between them.
int runLength(const StubPlan& plan, Facing side) {
    int length = 0;
    for (const DoorNeed& need : plan.doors) {
        if (need.facing == side) {
            length += need.kind.width + (length > 0 ? usualSide : 0);
        }
    }
    return length;
}

Size stubSize(const StubPlan& plan) {
    const auto sideFor = [&](Facing side) {
        const int run = std::max(runLength(plan, side), runLength(plan, opposite(side)));
        if (plan.isTiny) {
            return std::max(run, 1) + 2;
        }
        const bool isStraightCorridor =
            plan.isCorridor && std::ranges::all_of(plan.doors, [&](const DoorNeed& need) {
                return alongWall(need.facing) == alongWall(side);
            });
        return isStraightCorridor ? run + 2 : std::max(run, 1) + usualSide - 1;
    };
    return {sideFor(Facing::North), sideFor(Facing::East)};
}

std::string unusedId(const Library& library, std::string_view stem) {
    std::string id(stem);
    for (int number = 2; indexOf(library.rooms, id) != noIndex; ++number) {
        id = words(stem, "-", number);
    }
    return id;
}

std::string doorsInWords(const std::vector<DoorNeed>& doors) {
    const auto isLikeFirst = [&](const DoorNeed& need) { return need.kind == doors.front().kind; };
    std::vector<std::string> parts;
    if (doors.size() > 1 && std::ranges::all_of(doors, isLikeFirst)) {
        for (const Facing facing : allFacings) {
            if (std::ranges::contains(doors, facing, &DoorNeed::facing)) {
                parts.emplace_back(nameOf(facing));
            }
        }
        return words(std::ssize(doors), " doors, to the ", listOf(parts), " (",
                     describe(doors.front().kind), ")");
    }
    return joined(doors |
                      std::views::transform([](const DoorNeed& need) { return describe(need); }),
                  ", and ");
}

} // namespace

Suggestion stubRoom(const Library& library, const StubPlan& plan) {
    const Size size = stubSize(plan);
    Room room{.id = unusedId(library, plan.isCorridor ? "new-corridor" : "new-room")};
    room.cells.assign(size.height, std::string(size.width, wallCell));
    Box::of({}, size).grown(-1).forEachCell(
        [&](Cell cell) { room.cells[cell.y][cell.x] = floorCell; });
    std::array<int, 4> used{};
    for (const DoorNeed& need : plan.doors) {
        const Cell along = alongWall(need.facing);
        const int wall = along.x * size.width + along.y * size.height;
        int& offset = used[static_cast<std::size_t>(need.facing)];
        const Cell corner{need.facing == Facing::East ? size.width - 1 : 0,
                          need.facing == Facing::South ? size.height - 1 : 0};
        Door door =
            doorFor(need, corner + along * ((wall - runLength(plan, need.facing)) / 2 + offset));
        door.id = newDoorId(room.doors);
        room.doors.push_back(std::move(door));
        offset += need.kind.width + usualSide;
    }
    return {
        .doors = plan.doors,
        .fix = {words("Draw a ", plan.isTiny ? "small " : "", plan.isCorridor ? "corridor" : "room",
                      " with ", doorsInWords(plan.doors)),
                false,
                {edits::AddRoom{std::move(room), plan.recipes, plan.isCorridor, plan.node}}}};
}

std::optional<Suggestion> extraDoor(const Library& library, int room, const DoorNeed& need) {
    constexpr std::size_t mostPlacesTried = 8;
    const Room& host = library.rooms[room];
    const Box box = footprintBox(host);
    const Bits poses = allowedPoses(library, host);
    for (const Facing side : allFacings) {
        if ((DoorFacings(poses, side).any() & bitOf(need.facing)) == 0 ||
            std::ranges::contains(host.doors, side, &Door::facing)) {
            continue;
        }
        const DoorNeed drawn{side, need.kind};
        std::vector<Door> places;
        box.forEachCell([&](Cell at) {
            if (!box.contains(at + step(side)) &&
                placementFault(host, doorFor(drawn, at)) == DoorFault::None) {
                places.push_back(doorFor(drawn, at));
            }
        });
        std::ranges::stable_sort(places, {}, [&](const Door& door) {
            const Box cells = doorBox(door);
            const Cell off =
                cells.topLeft() + cells.bottomRight() - box.topLeft() - box.bottomRight();
            return std::abs(off.x) + std::abs(off.y);
        });
        places.resize(std::min(places.size(), mostPlacesTried));
        for (const Door& door : places) {
            if (faultWithDoor(library, host, door, noIndex) == DoorFault::None) {
                return Suggestion{.room = room,
                                  .doors = {drawn},
                                  .fix = {words("Give ", host.id, " ", describe(drawn)),
                                          false,
                                          {edits::AddDoor{room, door}}}};
            }
        }
    }
    return std::nullopt;
}

} // namespace dungeon

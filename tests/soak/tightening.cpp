#include "soak/tightening.h"

#include "audit/sketch.h"
#include "support/dice.h"
#include "support/floor_check.h"

#include <numeric>

namespace sketch {
namespace {

using namespace dungeon;

Count exactly(auto number) {
    return {static_cast<int>(number), static_cast<int>(number)};
}

/// What each demand is read from.
struct Witness {
    const Floor& floor;
    const support::PlainFloor& plain;
    support::Dice& dice;

    int uses(int room) const {
        return static_cast<int>(std::ranges::count(floor.rooms, room, &PlacedRoom::room));
    }
    const std::string& anyRoom() const { return plain.templateOf(dice.indexInto(floor.rooms)).id; }
};

void fixCourse(const Witness& witness, Library& library) {
    if (GrowMethod* course = library.recipes[0].course()) {
        const auto fix = [&](std::optional<Count>& key, auto value) {
            key = witness.dice.oneIn(2) ? exactly(value) : key;
        };
        const Floor& floor = witness.floor;
        course->rooms = exactly(floor.rooms.size());
        fix(course->loops, witness.plain.loops());
        fix(course->mainPath, floor.rooms[floor.goal].depth + 1);
        if (library.recipes[0].grow() != nullptr) {
            fix(course->branches, support::branchSizes(witness.plain).size());
        }
    }
}

void fixBounds(const Witness& witness, Library& library) {
    if (library.recipes[0].carved() == nullptr) {
        library.recipes[0].bounds = witness.floor.size;
    }
}

void fixEnds(const Witness& witness, Library& library) {
    if (GrowMethod* course = library.recipes[0].course()) {
        course->start = Selectors{witness.plain.templateOf(0).id};
        if (witness.dice.oneIn(2) &&
            witness.uses(witness.floor.rooms[witness.floor.goal].room) == 1) {
            course->goal = Selectors{witness.plain.templateOf(witness.floor.goal).id};
        }
    } else {
        const int room = witness.dice.indexInto(witness.floor.rooms);
        if (const int node = witness.floor.rooms[room].node; node != noIndex) {
            std::get<GraphMethod>(library.recipes[0].method).nodes[node].use =
                Selectors{witness.plain.templateOf(room).id};
        }
    }
}

void fixCounts(const Witness& witness, Library& library) {
    const int rarity = witness.dice.between(1, 4);
    for (int index = 0; index < std::ssize(library.rooms); ++index) {
        if (Room& room = library.rooms[index]; witness.dice.oneIn(rarity)) {
            room.max = witness.uses(index);
            room.min = witness.dice.oneIn(3) ? 0 : room.max;
        }
    }
}

void addLimit(const Witness& witness, Library& library) {
    const std::string& first = witness.anyRoom();
    const std::string& second = witness.anyRoom();
    const int uses = witness.uses(indexOf(library.rooms, first)) +
                     (first == second ? 0 : witness.uses(indexOf(library.rooms, second)));
    library.recipes[0].limits.push_back({{first, second}, exactly(uses)});
}

void requireDoors(const Witness& witness, Library& library) {
    const int rarity = witness.dice.between(1, 4);
    for (Room& room : library.rooms) {
        for (Door& door : room.doors) {
            door.required = door.required || witness.dice.oneIn(rarity);
        }
    }
    for (const PlacedDoor& door : floorDoors(library, witness.floor)) {
        if (door.connection == noIndex) {
            library.rooms[witness.floor.rooms[door.room].room].doors[door.door].required = false;
        }
    }
}

void addRule(const Witness& witness, Library& library) {
    GrowMethod* course = library.recipes[0].course();
    if (course == nullptr) {
        return;
    }
    const std::vector<PlacedRoom>& rooms = witness.floor.rooms;
    const PlacedRoom chosen = witness.dice.pick(rooms);
    Count depth = exactly(chosen.depth);
    Rule rule{
        .use = {library.rooms[chosen.room].id}, .deadEnd = true, .mainPath = chosen.onMainPath};
    for (int room = 0; room < std::ssize(rooms); ++room) {
        if (rooms[room].room == chosen.room) {
            depth = {std::min(depth.min, rooms[room].depth),
                     std::max(depth.max, rooms[room].depth)};
            rule.deadEnd = rule.deadEnd && witness.plain.neighbours(room).size() == 1;
            rule.mainPath = rule.mainPath == rooms[room].onMainPath ? rule.mainPath : std::nullopt;
        }
    }
    rule.farthest = depth.min == std::ranges::max(witness.plain.depths());
    rule.depth = rule.farthest ? std::nullopt : std::optional(depth);
    course->rules.push_back(rule);
}

void pinRooms(const Witness& witness, Library& library) {
    std::vector<int> rooms(witness.floor.rooms.size());
    std::iota(rooms.begin(), rooms.end(), 0);
    witness.dice.shuffle(rooms.begin(), rooms.end());
    rooms.resize(witness.dice.oneIn(4) ? rooms.size() : std::min<std::size_t>(rooms.size(), 2));
    library.recipes[0].pins = pinsFor(library, witness.floor, rooms);
}

} // namespace

Library tightenedAround(const Floor& floor, Library library, Seed seed) {
    support::Dice dice(seed);
    const Library first = library;
    const support::PlainFloor plain(first, floor);
    const Witness witness{floor, plain, dice};
    for (const auto demand :
         {fixCourse, fixBounds, fixEnds, fixCounts, addLimit, requireDoors, addRule, pinRooms}) {
        if (!dice.oneIn(4) || (floor.rooms[0].isRolled() && demand != fixCourse)) {
            continue;
        }
        Library tighter = library;
        demand(witness, tighter);
        if (support::plainFaults(tighter, floor).empty() &&
            !verdict(tighter).starts_with("refused")) {
            library = std::move(tighter);
        }
    }
    return library;
}

} // namespace sketch

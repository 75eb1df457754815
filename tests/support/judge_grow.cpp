#include "support/floor_check.h"
#include "support/floor_judge.h"

namespace support {
namespace {

using namespace dungeon;

bool within(const std::optional<Count>& count, std::int64_t value) {
    return !count || count->contains(value);
}

void judgeRule(FloorJudge& judge, const Rule& rule, int room) {
    const std::set<int>& neighbours = judge.plain.neighbours(room);
    const bool onMainPath = judge.floor.rooms[room].onMainPath;
    judge.require(within(rule.depth, judge.depths[room]), "a room is outside its depth");
    judge.require(!rule.farthest || judge.depths[room] == std::ranges::max(judge.depths),
                  "a room is not the farthest");
    judge.require(!rule.deadEnd || neighbours.size() == 1, "a room is not a dead end");
    judge.require(rule.mainPath.value_or(onMainPath) == onMainPath,
                  "a room is on the wrong side of the main path");
    for (const int other : neighbours) {
        judge.require(!judge.names(rule.notBeside, other), "a room is beside one that it shuns");
    }
}

void judgeRoles(FloorJudge& judge, const GrowMethod& grow) {
    const int goal = judge.floor.goal;
    for (int room = 0; room < judge.plain.roomCount(); ++room) {
        if (room == goal && grow.goal) {
            judge.require(judge.names(*grow.goal, room), "the goal is not a goal room");
        } else {
            judge.require(judge.allows(room == 0 ? grow.start : std::nullopt, room),
                          "a room is not one that the recipe may use there");
        }
        judge.require(!judge.floor.rooms[room].isCorridor, "a grown floor has a corridor");
        for (const Rule& rule : grow.rules) {
            if (judge.names(rule.use, room)) {
                judgeRule(judge, rule, room);
            }
        }
    }
}

} // namespace

void judgeGrow(FloorJudge& judge, const GrowMethod& grow) {
    const Floor& floor = judge.floor;
    judgeRoles(judge, grow);
    judge.require(grow.rooms.contains(judge.plain.roomCount()), "the number of rooms is wrong");
    judge.require(within(grow.loops, judge.plain.loops()), "the number of loops is wrong");
    judge.require(within(grow.mainPath, judge.depths[floor.goal] + 1),
                  "the main path has the wrong length");
    judge.require(grow.locks.value_or(Count{0, 0}).contains(std::ssize(floor.keys)),
                  "the number of locks is wrong");

    const std::vector<int> branches = branchSizes(judge.plain);
    judge.require(within(grow.branches, std::ssize(branches)), "the number of branches is wrong");
    for (const int size : branches) {
        judge.require(within(grow.branchLength, size), "a branch has the wrong length");
    }
    for (const Connection& connection : floor.connections) {
        const PlacedRoom& first = floor.rooms[connection.rooms[0]];
        const PlacedRoom& second = floor.rooms[connection.rooms[1]];
        judge.require(!grow.noRepeat || first.room != second.room, "a template is repeated");
        judge.require(connection.lock == noIndex || (first.onMainPath && second.onMainPath),
                      "a lock is off the main path");
    }
}

} // namespace support

#include "support/floor_judge.h"

namespace support {
namespace {

using namespace dungeon;

/// A place, and a bit for each key in hand.
using Situation = std::pair<int, unsigned>;

/// The player may take a key that lies here, or leave it.
std::vector<Situation> movesFrom(const PlainFloor& plain, Situation situation) {
    const auto [place, keys] = situation;
    const Floor& floor = plain.floor();
    std::vector<Situation> moves;
    for (const PlainFloor::Arc& arc : plain.arcsFrom(place)) {
        const int lock = floor.connections[arc.connection].lock;
        if (lock == noIndex || (keys & (1U << static_cast<unsigned>(lock))) != 0) {
            moves.emplace_back(arc.to, keys);
        }
    }
    for (unsigned key = 0; key < floor.keys.size(); ++key) {
        if (plain.placeAt(floor.keys[key].at) == place) {
            moves.emplace_back(place, keys | (1U << key));
        }
    }
    return moves;
}

/// Each situation that the player can get into, with those that lead to it.
std::map<Situation, std::vector<Situation>> playEveryWay(const PlainFloor& plain) {
    std::vector<Situation> pending{{plain.placeAt(plain.floor().start), 0}};
    std::map<Situation, std::vector<Situation>> before{{pending.front(), {}}};
    while (!pending.empty()) {
        const Situation situation = pending.back();
        pending.pop_back();
        for (const Situation& next : movesFrom(plain, situation)) {
            if (!before.contains(next)) {
                pending.push_back(next);
            }
            before[next].push_back(situation);
        }
    }
    return before;
}

void judgePlay(FloorJudge& judge) {
    const auto before = playEveryWay(judge.plain);
    unsigned found = 0;
    std::vector<Situation> pending;
    for (const auto& [situation, sources] : before) {
        found |= situation.second;
        if (judge.plain.roomOfPlace(situation.first) == judge.floor.goal) {
            pending.push_back(situation);
        }
    }
    judge.require(found + 1 == 1U << judge.floor.keys.size(), "a key cannot be collected");

    std::set<Situation> winnable;
    while (!pending.empty()) {
        const Situation situation = pending.back();
        pending.pop_back();
        if (winnable.insert(situation).second) {
            const std::vector<Situation>& sources = before.at(situation);
            pending.insert(pending.end(), sources.begin(), sources.end());
        }
    }
    judge.require(winnable.size() == before.size(), "the player can be trapped away from the goal");
}

void judgeLock(FloorJudge& judge, int lock) {
    const Key& key = judge.floor.keys[lock];
    judge.require(judge.plain.ownerAt(key.at) == key.room &&
                      judge.plain.placeAt(key.at) != noIndex &&
                      judge.plain.rows()[key.at.y][key.at.x] != '+',
                  "a key is not on its room's floor");
    const std::vector<int> shut =
        judge.plain.depths([&](const Connection& connection) { return connection.lock != lock; });
    bool used = false;
    for (const Connection& connection : judge.floor.connections) {
        if (connection.lock == lock) {
            const auto [first, second] = connection.rooms;
            used = true;
            judge.require(shut[judge.depths[first] > judge.depths[second] ? first : second] ==
                              noIndex,
                          "a way leads round a lock");
        }
    }
    judge.require(used, "a key has no lock");
}

} // namespace

void judgeLocks(FloorJudge& judge) {
    for (int lock = 0; lock < std::ssize(judge.floor.keys); ++lock) {
        judgeLock(judge, lock);
    }
    const GrowMethod* grow = judge.recipe.course();
    const bool hasGoal =
        grow != nullptr ? grow->goal.has_value() : !judge.recipe.graph()->goal.empty();
    if (hasGoal || !judge.floor.keys.empty()) {
        judgePlay(judge);
    }
}

} // namespace support

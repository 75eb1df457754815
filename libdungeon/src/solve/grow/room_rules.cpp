#include "solve/grow/room_rules.h"

namespace dungeon {

std::vector<RoomRules> gatherRules(const Library& library, const GrowMethod& grow) {
    std::vector<RoomRules> gathered(library.rooms.size());
    for (const Rule& rule : grow.rules) {
        const RoomSet shunned = select(library, rule.notBeside);
        const Count depth = rule.depth.value_or(Count{});
        for (const int room : select(library, rule.use)) {
            RoomRules& rules = gathered[room];
            rules.depth = {std::max(rules.depth.min, depth.min),
                           std::min(rules.depth.max, depth.max)};
            rules.farthest = rules.farthest || rule.farthest;
            rules.deadEnd = rules.deadEnd || rule.deadEnd;
            rules.onMainPath = rules.onMainPath || rule.mainPath == true;
            rules.offMainPath = rules.offMainPath || rule.mainPath == false;
            rules.notBeside.insert(rules.notBeside.end(), shunned.begin(), shunned.end());
            std::ranges::sort(rules.notBeside);
        }
    }
    if (grow.noRepeat) {
        for (int room = 0; room < std::ssize(gathered); ++room) {
            RoomSet& shunned = gathered[room].notBeside;
            shunned.insert(std::ranges::lower_bound(shunned, room), room);
        }
    }
    return gathered;
}

} // namespace dungeon

#include "model/room_rules.h"

#include "model/room_index.h"

namespace dungeon {

std::vector<RoomRules> gatherRules(const Library& library, const GrowMethod& grow) {
    std::vector<RoomRules> gathered(library.rooms.size());
    RoomIndex index(library);
    for (const Rule& rule : grow.rules) {
        const auto shunned = std::make_shared<const RoomSet>(index.select(rule.notBeside));
        for (const int room : index.select(rule.use)) {
            RoomRules& rules = gathered[room];
            rules.depth = rules.depth.within(rule.depth.value_or(Count{}));
            rules.farthest = rules.farthest || rule.farthest;
            rules.deadEnd = rules.deadEnd || rule.deadEnd;
            rules.onMainPath = rules.onMainPath || rule.mainPath == true;
            rules.offMainPath = rules.offMainPath || rule.mainPath == false;
            if (!shunned->empty()) {
                rules.notBeside.push_back(shunned);
            }
        }
    }
    for (int room = 0; grow.noRepeat && room < std::ssize(gathered); ++room) {
        gathered[room].itself = room;
    }
    return gathered;
}

} // namespace dungeon

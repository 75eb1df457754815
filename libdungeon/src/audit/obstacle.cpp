#include "audit/obstacle.h"

#include "audit/room_checks.h"

namespace dungeon {

std::optional<Failure> findObstacle(const Library& library, int /*recipe*/,
                                    const RecipeRooms& rooms) {
    for (const int index : rooms.all) {
        const Room& room = library.rooms[index];
        if (const RoomFacts facts(library, room); facts.hasError()) {
            const std::string reason = roomFindings(library, room, index, facts).front().message;
            return Failure{.kind = Failure::Kind::Refused, .reason = reason, .cause = reason};
        }
    }
    return std::nullopt;
}

} // namespace dungeon

#include "audit/slips/library_checks.h"

#include "audit/rooms/door_checks.h"
#include "audit/slips/near_miss.h"

#include <dungeon/coverage.h>
#include <dungeon/wording.h>

namespace dungeon {

void findTypeTypos(const Library& library, std::vector<Finding>& findings) {
    struct Use {
        int times = 0;
        DoorRef first;
    };
    std::map<std::string_view, Use> types{{"default", {2}}};
    for (const auto& pair : library.joins) {
        types[pair[0]].times = types[pair[1]].times = 2;
    }
    for (int room = 0; room < std::ssize(library.rooms); ++room) {
        for (int door = 0; door < std::ssize(library.rooms[room].doors); ++door) {
            ++types.try_emplace(library.rooms[room].doors[door].type, Use{0, {room, door}})
                  .first->second.times;
        }
    }
    // So many types were made by a program, and comparing each pair would be slow.
    constexpr std::size_t mostTypes = 300;
    for (const auto& type : types) {
        const Use& use = type.second;
        if (use.times != 1 || types.size() > mostTypes) {
            continue;
        }
        const auto meant = std::ranges::find_if(types, [&](const auto& other) {
            return (other.second.times > 1 || other.second.first < use.first) &&
                   nameLooksLike(type.first, other.first);
        });
        if (meant == types.end()) {
            continue;
        }
        const Room& room = library.rooms[use.first.room];
        Door mended = room.doors[use.first.door];
        mended.type = meant->first;
        findings.push_back({.code = codes::typeTypo,
                            .severity = Severity::Warning,
                            .message = words(room.id, ": only its ", doorName(room, use.first.door),
                                             " has the type ", inQuotes(type.first),
                                             ". Did you mean ", inQuotes(meant->first), "?"),
                            .room = use.first.room,
                            .door = use.first.door,
                            .cells = doorCells(mended),
                            .key = "type",
                            .fixes = {{"Change the type to " + inQuotes(meant->first),
                                       false,
                                       {edits::SetDoor{use.first.room, use.first.door, mended}}}}});
    }
}

} // namespace dungeon

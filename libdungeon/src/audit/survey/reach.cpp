#include "audit/survey/reach.h"

namespace dungeon {

int waysOut(const SurveyedRoom& room, int entry, int exit) {
    const auto& facts = room.facts->doors;
    if (!room.doors[exit].canJoin() || room.doors[exit].flow == Flow::In ||
        (entry != noIndex && facts[entry].group != facts[exit].group)) {
        return 0;
    }
    return facts[exit].doorways - (entry == exit ? 1 : 0);
}

PosesByRoom reachable(const Survey& survey, const PosesByRoom& starts, const PosesByRoom& allowed) {
    PosesByRoom reached(allowed.size());
    std::vector<std::uint8_t> isOpen(survey.socketCount());
    std::vector<int> open;
    const auto leave = [&](const SurveyedRoom& room, int pose, int entry) {
        for (int exit = 0; exit < std::ssize(room.doors); ++exit) {
            if (room.doors[exit].kind == noIndex) {
                continue;
            }
            const int socket = survey.socket(room.doors[exit], pose);
            if (isOpen[socket] == 0 && waysOut(room, entry, exit) > 0) {
                isOpen[socket] = 1;
                open.push_back(socket);
            }
        }
    };
    const auto enter = [&](int socket) {
        for (const DoorRef entry : survey.doorsAt(socket)) {
            const SurveyedDoor& door = survey.door(entry);
            forEachBit(door.canJoin() ? allowed[entry.room] : 0, [&](int pose) {
                if (survey.socket(door, pose) == socket) {
                    reached[entry.room] |= bitOf(pose);
                    leave(survey.room(entry.room), pose, entry.door);
                }
            });
        }
    };
    for (const int index : survey.used()) {
        forEachBit(starts[index], [&](int pose) { leave(survey.room(index), pose, noIndex); });
    }
    while (!open.empty()) {
        const int socket = open.back();
        open.pop_back();
        survey.forEachPartnerSocket(socket, enter);
    }
    return reached;
}

std::vector<int> islands(const Survey& survey) {
    std::vector<int> island(survey.library().rooms.size(), noIndex);
    std::vector<bool> isEntered(survey.socketCount());
    std::vector<int> pending;
    for (const int first : survey.used()) {
        const auto add = [&](int room) {
            if (island[room] == noIndex) {
                island[room] = first;
                pending.push_back(room);
            }
        };
        const auto enter = [&](int socket) {
            if (!isEntered[socket]) {
                isEntered[socket] = true;
                for (const DoorRef door : survey.doorsAt(socket)) {
                    add(door.room);
                }
            }
        };
        add(first);
        while (!pending.empty()) {
            const SurveyedRoom& room = survey.room(pending.back());
            pending.pop_back();
            for (const SurveyedDoor& door : room.doors) {
                forEachBit(door.facings.any(), [&](int facing) {
                    survey.forEachPartnerSocket(Survey::socket(door.kind, allFacings[facing]),
                                                enter);
                });
            }
        }
    }
    return island;
}

} // namespace dungeon

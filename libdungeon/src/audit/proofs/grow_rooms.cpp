#include "audit/proofs/grow_rooms.h"

#include <dungeon/wording.h>

namespace dungeon {

GrowRooms::GrowRooms(const Survey& survey)
    : m_survey(survey), m_startPoses(survey.library().rooms.size()), m_attachedPoses(m_startPoses),
      m_unanswered(m_startPoses.size(), noIndex) {
    for (const int index : survey.used()) {
        const Bits poses = survey.posesInBounds(index);
        m_startPoses[index] = survey.room(index).isStart ? poses : 0;
        m_attachedPoses[index] = survey.room(index).isAttached ? poses : 0;
    }
    // Stopping early only leaves more rooms in.
    constexpr int mostRounds = 8;
    for (int round = 0; round < mostRounds; ++round) {
        m_attachedPoses = reachable(survey, m_startPoses, m_attachedPoses);
        if (!strikeUnanswered()) {
            break;
        }
    }
    for (const int index : survey.used()) {
        if (m_startPoses[index] != 0) {
            m_starts.push_back(index);
        }
        if (m_attachedPoses[index] != 0) {
            m_attached.push_back(index);
        }
        if ((m_startPoses[index] | m_attachedPoses[index]) != 0) {
            m_all.push_back(index);
        }
    }
}

std::vector<bool> GrowRooms::answeredBy(const PosesByRoom& poses) const {
    std::vector<bool> answered(m_survey.socketCount());
    for (int socket = 0; socket < m_survey.socketCount(); ++socket) {
        const auto isThere = [&](DoorRef at) {
            const DoorFacings facings(poses[at.room], m_survey.door(at).drawn);
            return (facings.any() & bitOf(Survey::facingAt(socket))) != 0;
        };
        if (std::ranges::any_of(m_survey.doorsAt(socket), isThere)) {
            m_survey.forEachPartnerSocket(socket, [&](int asking) { answered[asking] = true; });
        }
    }
    return answered;
}

bool GrowRooms::strikeUnanswered() {
    const std::vector<bool> byAttached = answeredBy(m_attachedPoses);
    const std::vector<bool> byStart = answeredBy(m_startPoses);
    bool struck = false;
    for (const int index : m_survey.used()) {
        const auto doors = m_survey.room(index).doors;
        for (int number = 0; number < std::ssize(doors); ++number) {
            const SurveyedDoor& door = doors[number];
            const auto strike = [&](Bits& poses, bool isStart) {
                forEachBit(poses, [&](int pose) {
                    const int socket = m_survey.socket(door, pose);
                    const bool fits = isStart ? door.fromAttached == Reply::Fits : door.canJoin();
                    const bool isAnswered = byAttached[socket] || (!isStart && byStart[socket]);
                    if (!fits || !isAnswered) {
                        poses &= ~bitOf(pose);
                        m_unanswered[index] = number;
                        struck = true;
                    }
                });
            };
            if (door.required) {
                strike(m_startPoses[index], true);
                strike(m_attachedPoses[index], false);
            }
        }
    }
    return struck;
}

std::string GrowRooms::whyNot(int room) const {
    if (m_survey.posesInBounds(room) == 0) {
        return "it is larger than the bounds. Widen them";
    }
    if (m_unanswered[room] != noIndex) {
        return words("nothing can attach to its required ",
                     doorName(m_survey.library().rooms[room], m_unanswered[room]),
                     ". Draw a room that answers it, or let it be walled up");
    }
    return "no chain of doors leads to it from the start. Give it a door that the other rooms "
           "answer";
}

} // namespace dungeon

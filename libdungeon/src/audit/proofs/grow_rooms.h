#pragma once

#include "audit/survey/reach.h"

namespace dungeon {

/// The rooms and poses that might be on a grown floor, once the hopeless ones are struck out.
class GrowRooms {
public:
    explicit GrowRooms(const Survey& survey);

    const RoomSet& starts() const { return m_starts; }
    const RoomSet& attached() const { return m_attached; }
    const RoomSet& all() const { return m_all; }
    Bits startPoses(int room) const { return m_startPoses[room]; }
    Bits attachedPoses(int room) const { return m_attachedPoses[room]; }

    /// For a room that was struck out: "no chain of doors leads to it from the start", and so on.
    std::string whyNot(int room) const;

private:
    bool strikeUnanswered();
    std::vector<bool> answeredBy(const PosesByRoom& poses) const;

    const Survey& m_survey;
    PosesByRoom m_startPoses;
    PosesByRoom m_attachedPoses;
    std::vector<int> m_unanswered; ///< For each room, a required door that struck a pose out.
    RoomSet m_starts;
    RoomSet m_attached;
    RoomSet m_all;
};

} // namespace dungeon

#include "model/room_index.h"

namespace dungeon {

const RoomSet& RoomIndex::operator[](const std::string& selector) {
    if (m_rooms.empty()) {
        m_rooms.reserve(m_library.rooms.size());
        for (int index = 0; index < std::ssize(m_library.rooms); ++index) {
            const Room& room = m_library.rooms[index];
            m_rooms[room.id].push_back(index);
            for (const std::string& tag : room.tags) {
                m_rooms["tag:" + tag].push_back(index);
            }
        }
    }
    return m_rooms[selector];
}

RoomSet RoomIndex::select(const Selectors& selectors) {
    RoomSet rooms;
    for (const std::string& selector : selectors) {
        rooms.append_range((*this)[selector]);
    }
    if (selectors.size() > 1) {
        std::ranges::sort(rooms);
    }
    rooms.erase(std::ranges::unique(rooms).begin(), rooms.end());
    return rooms;
}

} // namespace dungeon

#pragma once

#include "geometry/room_shape.h"

#include <memory>

namespace dungeon {

/// A template in one orientation, worked out from its cells and not from the search's tables.
struct Drawing {
    struct DoorFacts {
        int kind = 0;
        Flow flow = Flow::Both;
        std::vector<Doorway> doorways; ///< For each position.
    };

    Drawing(const Library& library, const Room& room, Orientation orientation)
        : shape(library, room, orientation) {}

    RoomShape shape;
    Box source; ///< The footprint's box in the template as drawn.
    std::vector<DoorFacts> doors;
    std::vector<int> requiredDoors;
    bool isAllowed = false;
    bool leaks = false;
    bool hasStrayDoor = false; ///< One that lies off the footprint.
    bool isOnePlace = false;   ///< Every sound doorway opens onto the same floor.
};

/// The drawings that floors have asked for so far.
class Drawings {
public:
    explicit Drawings(const Library& library)
        : m_library(library), m_drawings(orientations * library.rooms.size()) {}

    /// The turn must be a quarter, a half, three quarters or none.
    const Drawing& of(int room, Orientation orientation) {
        auto& drawing =
            m_drawings[orientations * room + orientation.turn / 45 + (orientation.mirror ? 1 : 0)];
        if (!drawing) {
            drawing = draw(m_library.rooms[room], orientation);
        }
        return *drawing;
    }

    bool match(int kind, int other) const {
        return std::ranges::find(m_partners[kind], other) != m_partners[kind].end();
    }

private:
    static constexpr std::size_t orientations = 8;

    std::unique_ptr<Drawing> draw(const Room& room, Orientation orientation);
    int numberOf(const DoorKind& kind);

    const Library& m_library;
    std::vector<std::unique_ptr<Drawing>> m_drawings;
    std::map<DoorKind, int> m_kinds;
    std::vector<std::vector<int>> m_partners;
};

} // namespace dungeon

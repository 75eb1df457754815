#include "solve/verify/drawings.h"

#include <dungeon/orientation.h>

namespace dungeon {

std::unique_ptr<Drawing> Drawings::draw(const Room& room, Orientation orientation) {
    auto drawing = std::make_unique<Drawing>(m_library, room, orientation);
    const RoomShape& shape = drawing->shape;
    const std::vector<Orientation> allowed = allowedOrientations(m_library, room);
    drawing->source = footprintBox(room);
    drawing->isAllowed = std::ranges::find(allowed, orientation) != allowed.end();
    drawing->isOnePlace = shape.regionCount() == 1;
    Box::of({}, shape.size()).forEachCell([&](Cell cell) {
        drawing->leaks = drawing->leaks || (shape.regionAt(cell) >= 0 &&
                                            !std::ranges::all_of(allFacings, [&](Facing side) {
                                                return shape.covers(cell + step(side));
                                            }));
    });
    for (int index = 0; index < std::ssize(room.doors); ++index) {
        const Door& door = room.doors[index];
        shape.doors()[index].box().forEachCell([&](Cell cell) {
            drawing->hasStrayDoor = drawing->hasStrayDoor || !shape.covers(cell);
        });
        Drawing::DoorFacts facts{numberOf(kindOf(door)), door.flow};
        for (int offset = 0; offset < shape.doors()[index].positions(); ++offset) {
            facts.doorways.push_back(shape.doorway(index, offset));
            drawing->isOnePlace =
                drawing->isOnePlace && facts.doorways.back().backingDoor == noIndex;
        }
        drawing->doors.push_back(std::move(facts));
        if (door.required) {
            drawing->requiredDoors.push_back(index);
        }
    }
    return drawing;
}

int Drawings::numberOf(const DoorKind& kind) {
    const auto number = [&](const DoorKind& of) {
        return m_kinds.try_emplace(of, static_cast<int>(m_kinds.size())).first->second;
    };
    const int own = number(kind);
    m_partners.resize(m_kinds.size());
    if (m_partners[own].empty()) {
        for (const DoorKind& partner : partnersOf(m_library, kind)) {
            m_partners[own].push_back(number(partner));
        }
    }
    return own;
}

} // namespace dungeon

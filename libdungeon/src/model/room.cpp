#include <dungeon/library.h>

#include <charconv>

namespace dungeon {

std::string newDoorId(const std::vector<Door>& doors) {
    std::int64_t next = 0;
    for (const Door& door : doors) {
        int number = 0;
        const char* end = door.id.data() + door.id.size();
        if (std::from_chars(door.id.data(), end, number) == std::from_chars_result{end, {}}) {
            next = std::max(next, std::int64_t{number} + 1);
        }
    }
    // An id too large for an int was passed over.
    while (indexOf(doors, std::to_string(next)) != noIndex) {
        ++next;
    }
    return std::to_string(next);
}

Box footprintBox(const Room& room) {
    Box box;
    int y = 0;
    for (const std::string& row : room.cells) {
        if (const auto first = row.find_first_not_of(outsideCell); first != std::string::npos) {
            const auto last = row.find_last_not_of(outsideCell);
            box = box.united({static_cast<int>(first), y, static_cast<int>(last), y});
        }
        ++y;
    }
    return box;
}

} // namespace dungeon

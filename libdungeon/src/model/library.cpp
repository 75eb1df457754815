#include <dungeon/library.h>

namespace dungeon {

std::string describe(Count count) {
    std::string text = std::to_string(count.min);
    if (count.max == unlimited) {
        text += " or more";
    } else if (count.max != count.min) {
        text += " to " + std::to_string(count.max);
    }
    return text;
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

bool Library::isWalkable(char cell) const {
    if (cell == floorCell || cell == doorCell) {
        return true;
    }
    const auto kind = legend.find(cell);
    return kind != legend.end() && kind->second.walkable;
}

} // namespace dungeon

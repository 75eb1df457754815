#include <dungeon/wording.h>

#include <dungeon/coverage.h>

namespace dungeon {

void Words::add(std::int64_t number) {
    m_text += std::to_string(number);
}

void Words::add(Cell cell) {
    m_text += words(cell.x, ", ", cell.y);
}

void Words::add(Size size) {
    m_text += words(size.width, " by ", size.height);
}

void Words::add(Count count) {
    m_text += describe(count);
}

void Words::add(Facing facing) {
    m_text += nameOf(facing);
}

std::string counted(std::int64_t number, std::string_view noun) {
    return words(number, " ", noun, number == 1 ? "" : "s");
}

std::string timesText(std::int64_t number) {
    if (number == 1) {
        return "once";
    }
    return number == 2 ? "twice" : words(number, " times");
}

std::string inQuotes(std::string_view text) {
    return words("\"", text, "\"");
}

std::string roomNames(const Library& library, std::span<const int> rooms, std::size_t most) {
    return listOf(rooms, [&](int room) { return library.rooms[room].id; }, most);
}

std::string doorName(const Room& room, int door) {
    const Door& named = room.doors[door];
    const bool alone = std::ranges::count(room.doors, named.facing, &Door::facing) == 1;
    return alone ? words(named.facing, " door") : words(named.facing, " door at ", named.at);
}

std::string describe(Count count) {
    std::string text = std::to_string(count.min);
    if (count.max == unlimited) {
        text += " or more";
    } else if (count.max != count.min) {
        text += " to " + std::to_string(count.max);
    }
    return text;
}

std::string describe(const DoorNeed& need) {
    constexpr std::array<std::string_view, 3> nouns{"door", "one-way entrance", "one-way exit"};
    const DoorKind& kind = need.kind;
    return words(need.facing == Facing::East ? "an " : "a ", need.facing, " ",
                 nouns[static_cast<std::size_t>(kind.flow)],
                 kind.type == DoorKind{}.type ? "" : " of type " + kind.type, ", ", kind.width,
                 " wide");
}

std::string describe(const DoorKind& kind) {
    return words(kind.type, ", ", kind.width, " wide",
                 kind.flow == Flow::Both ? "" : words(", one-way ", nameOf(kind.flow)));
}

} // namespace dungeon

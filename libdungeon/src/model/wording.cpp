#include "model/wording.h"

#include <dungeon/coverage.h>

#include <numeric>
#include <utility>

namespace dungeon {
namespace {

constexpr std::size_t longestList = 6;

/// Lower case, and without the marks that people put between words.
std::string bareLetters(std::string_view text) {
    std::string letters;
    for (const char letter : text) {
        if (letter >= 'A' && letter <= 'Z') {
            letters += static_cast<char>(letter - 'A' + 'a');
        } else if (letter != '_' && letter != '-' && letter != ' ') {
            letters += letter;
        }
    }
    return letters;
}

/// Letters added, dropped, changed, or swapped with a neighbour.
int editDistance(std::string_view a, std::string_view b) {
    std::vector<int> older(b.size() + 1);
    std::vector<int> last(b.size() + 1);
    std::vector<int> row(b.size() + 1);
    std::ranges::iota(last, 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        row[0] = static_cast<int>(i);
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const int change = a[i - 1] == b[j - 1] ? 0 : 1;
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
        older.swap(last);
        last.swap(row);
    }
    return last.back();
}

} // namespace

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

std::string listOf(std::span<const std::string> items) {
    const std::size_t shown = items.size() > longestList ? longestList - 1 : items.size();
    std::string text;
    for (std::size_t index = 0; index < shown; ++index) {
        if (index > 0) {
            text += index + 1 == items.size() ? " and " : ", ";
        }
        text += items[index];
    }
    if (shown < items.size()) {
        text += " and " + std::to_string(items.size() - shown) + " more";
    }
    return text;
}

std::string roomNames(const Library& library, std::span<const int> rooms) {
    std::vector<std::string> names(rooms.size());
    for (std::size_t index = 0; index < std::min(rooms.size(), longestList); ++index) {
        names[index] = library.rooms[rooms[index]].id;
    }
    return listOf(names);
}

std::string doorName(const Room& room, int door) {
    const Door& named = room.doors[door];
    const bool alone = std::ranges::count(room.doors, named.facing, &Door::facing) == 1;
    return alone ? words(named.facing, " door") : words(named.facing, " door at ", named.at);
}

bool looksLike(std::string_view a, std::string_view b) {
    constexpr std::size_t shortestWord = 3;
    constexpr std::size_t longWord = 8;
    constexpr std::size_t longestWord = 64;
    const std::string first = bareLetters(a);
    const std::string second = bareLetters(b);
    if (first == second) {
        return a != b;
    }
    const std::size_t shorter = std::min(first.size(), second.size());
    const std::size_t longer = std::max(first.size(), second.size());
    const int slips = shorter >= longWord ? 2 : 1;
    return shorter >= shortestWord && longer <= longestWord &&
           std::cmp_less_equal(longer - shorter, slips) && editDistance(first, second) <= slips;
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

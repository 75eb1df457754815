#pragma once

#include <dungeon/library.h>

#include <ranges>
#include <span>

namespace dungeon {

/// Joins text, whole numbers, cells ("3, 0"), sizes ("7 by 5"), counts and facings.
class Words {
public:
    template <class... Parts>
    explicit Words(const Parts&... parts) {
        (add(parts), ...);
    }

    std::string take() { return std::move(m_text); }

private:
    void add(std::string_view text) { m_text += text; }
    void add(std::int64_t number);
    void add(Cell cell);
    void add(Size size);
    void add(Count count);
    void add(Facing facing);

    std::string m_text;
};

template <class... Parts>
std::string words(const Parts&... parts) {
    return Words(parts...).take();
}

template <std::ranges::range Texts>
std::string joined(Texts&& texts, std::string_view between) {
    return std::forward<Texts>(texts) | std::views::join_with(between) |
           std::ranges::to<std::string>();
}

/// "1 room" or "3 rooms".
std::string counted(std::int64_t number, std::string_view noun);
/// "once", "twice" or "3 times".
std::string timesText(std::int64_t number);
std::string inQuotes(std::string_view text);

/// "a, b and c". A long list ends "and 12 more".
std::string listOf(std::span<const std::string> items);
std::string roomNames(const Library& library, std::span<const int> rooms);

/// "west door", or "west door at 0, 3" where the room has several.
std::string doorName(const Room& room, int door);

} // namespace dungeon

#pragma once

#include <dungeon/library.h>

#include <functional>
#include <ranges>
#include <span>

/// The phrases that messages are made of.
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

inline constexpr std::size_t longestList = 6;

/// "a, b and c". A list of more than `most` ends "and 12 more".
template <std::ranges::random_access_range Items, class Name = std::identity>
std::string listOf(const Items& items, Name name = {}, std::size_t most = longestList) {
    const std::size_t shown = items.size() > most ? most - 1 : items.size();
    std::string text;
    for (std::size_t index = 0; index < shown; ++index) {
        if (index > 0) {
            text += index + 1 == items.size() ? " and " : ", ";
        }
        text += name(items[index]);
    }
    return shown == items.size() ? text : words(text, " and ", items.size() - shown, " more");
}

std::string roomNames(const Library& library, std::span<const int> rooms,
                      std::size_t most = longestList);

/// "west door", or "west door at 0, 3" where the room has several.
std::string doorName(const Room& room, int door);

} // namespace dungeon

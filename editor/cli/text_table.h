#pragma once

#include "cli/terminal.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace dungeon::cli {

/// Columns of text, lined up, on standard output.
class TextTable {
public:
    struct Field {
        std::string text;
        std::optional<Ink::Style> style;
    };

    /// `alignment` has an 'l' or an 'r' for each column.
    TextTable(std::string alignment, const std::vector<std::string>& headings);

    void add(std::vector<Field> row);
    void print(const Ink& ink) const;

private:
    std::string m_alignment;
    std::vector<std::vector<Field>> m_rows;
};

/// With this many digits after the point.
std::string decimal(double value, int digits);
std::string percent(double share);
/// "1 error" or "3 errors".
std::string plural(std::int64_t number, std::string_view noun);

/// "a, b, c and 12 more".
template <class Items, class Name>
std::string firstFew(const Items& items, std::size_t most, Name name) {
    std::string text;
    for (std::size_t index = 0; index < std::min(items.size(), most); ++index) {
        text += (index == 0 ? "" : ", ") + name(items[index]);
    }
    return items.size() <= most ? text
                                : text + " and " + std::to_string(items.size() - most) + " more";
}

} // namespace dungeon::cli

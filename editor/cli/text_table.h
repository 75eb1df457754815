#pragma once

#include "cli/terminal.h"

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

} // namespace dungeon::cli

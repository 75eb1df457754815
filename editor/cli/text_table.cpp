#include "cli/text_table.h"

#include <algorithm>
#include <format>
#include <iostream>

namespace dungeon::cli {
namespace {

/// Bytes that continue a UTF-8 character take no column.
std::size_t columnsOf(std::string_view text) {
    return std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xc0U) != 0x80U; });
}

} // namespace

TextTable::TextTable(std::string alignment, const std::vector<std::string>& headings)
    : m_alignment(std::move(alignment)), m_rows(1) {
    for (const std::string& heading : headings) {
        m_rows.front().push_back({heading, Ink::Style::Dim});
    }
}

void TextTable::add(std::vector<Field> row) {
    for (Field& field : row) {
        field.text = printable(field.text);
    }
    m_rows.push_back(std::move(row));
}

void TextTable::print(const Ink& ink) const {
    std::vector<std::size_t> widths(m_alignment.size());
    for (const auto& row : m_rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], columnsOf(row[column].text));
        }
    }
    for (const auto& row : m_rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const Field& field = row[column];
            const std::string text = field.style ? ink(*field.style, field.text) : field.text;
            const std::string padding(widths[column] - columnsOf(field.text), ' ');
            line += "  " + (m_alignment[column] == 'r' ? padding + text : text + padding);
        }
        std::cout << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
    }
}

std::string decimal(double value, int digits) {
    return std::format("{:.{}f}", value, digits);
}

std::string percent(double share) {
    // Nearly all must not read as all, nor a few as none.
    const double shown = share <= 0 || share >= 1 ? share : std::clamp(share, 0.001, 0.999);
    return decimal(100 * shown, 1) + "%";
}

} // namespace dungeon::cli

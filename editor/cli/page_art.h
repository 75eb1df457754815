#pragma once

#include <dungeon/sweep.h>

/// The pictures of the audit's page, as inline SVG.
namespace dungeon::cli {

/// The text, safe inside an element or a quoted attribute.
std::string escaped(std::string_view text);

/// With an arrow on each door, and a frame round the `marked` cells.
std::string roomPicture(const Library& library, const Room& room,
                        std::span<const Cell> marked = {});

std::string histogramPicture(const Spread& spread);

} // namespace dungeon::cli

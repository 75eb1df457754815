#pragma once

#include <dungeon/library.h>

#include <set>

namespace dungeon::plugins {

/// The colours of a floor, for the editor and for exported pictures.
struct FloorPalette {
    /// 0xAARRGGBB, as `QColor::fromRgba` takes it.
    using Colour = std::uint32_t;

    static const FloorPalette& dark();
    static const FloorPalette& light();

    Colour canvas = 0;
    Colour text = 0;
    Colour accent = 0;
    Colour wall = 0;
    Colour floor = 0;
    Colour door = 0;
    std::array<Colour, 8> series{}; ///< For telling tags, door types and markers apart.

    /// One of `series`, always the same for one name.
    Colour forName(std::string_view name) const;
    /// A colour of its own for each name: that of `forName`, unless an earlier one has it.
    std::map<std::string, Colour> forNames(const std::set<std::string>& names) const;
    /// Transparent for a cell that is outside. An open door is floor.
    Colour forCell(const Library& library, char cell) const;
    Colour forDoorType(std::string_view type) const;
};

/// `from`, moved towards `to` by a share between 0 and 1.
FloorPalette::Colour blend(FloorPalette::Colour from, FloorPalette::Colour to, double share);

} // namespace dungeon::plugins

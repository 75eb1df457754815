#pragma once

#include <dungeon/library.h>

#include <span>

namespace dungeon {

/// The rule for turning and mirroring: maps the cells of a box into one that starts at 0, 0.
class Transform {
public:
    Transform(const Box& source, Orientation orientation);

    Size size() const { return m_size; }
    Cell operator()(Cell cell) const { return m_right * cell.x + m_down * cell.y + m_shift; }
    Box operator()(const Box& box) const;
    Facing operator()(Facing facing) const;
    Door operator()(Door door) const;
    Marker operator()(Marker marker) const;

private:
    Orientation m_orientation;
    Cell m_right;
    Cell m_down;
    Cell m_shift;
    Size m_size;
};

/// The room as it is placed: cropped to its footprint, with doors and markers following.
Room oriented(const Room& room, Orientation orientation);

/// Every orientation that the library and the room allow, alike or not.
std::vector<Orientation> allowedOrientations(const Library& library, const Room& room);

/// These orientations, less those in which the room looks as it does in an earlier one. Only what
/// is in a fingerprint counts, so a marker's properties do not.
std::vector<Orientation> distinctOrientations(const Room& room, std::span<const Orientation> among);
/// The same, among those that are allowed.
std::vector<Orientation> distinctOrientations(const Library& library, const Room& room);

} // namespace dungeon

#include "geometry/overlap.h"

#include <boost/geometry/algorithms/intersects.hpp>
#include <boost/geometry/geometries/register/box.hpp>
#include <boost/geometry/geometries/register/point.hpp>
#include <boost/geometry/strategies/strategies.hpp>

// A box's corners are the centres of its corner cells, so closed boxes that intersect share a cell.
BOOST_GEOMETRY_REGISTER_POINT_2D(dungeon::Cell, int, boost::geometry::cs::cartesian, x, y)
BOOST_GEOMETRY_REGISTER_BOX_2D_4VALUES(dungeon::Box, dungeon::Cell, left, top, right, bottom)

namespace dungeon {

bool overlaps(Footprint footprint, const Box& box) {
    for (const Box& part : footprint) {
        if (boost::geometry::intersects(part, box)) {
            return true;
        }
    }
    return false;
}

bool overlaps(Footprint a, Footprint b, Cell offset, int gap) {
    for (const Box& part : b) {
        if (overlaps(a, part.moved(offset).grown(gap))) {
            return true;
        }
    }
    return false;
}

} // namespace dungeon

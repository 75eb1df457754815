#include "geometry/overlap.h"

#include "geometry/box_math.h"

#include <boost/geometry/algorithms/intersects.hpp>
#include <boost/geometry/geometries/register/box.hpp>
#include <boost/geometry/geometries/register/point.hpp>
#include <boost/geometry/strategies/strategies.hpp>

#include <vector>

// A box's corners are the centres of its corner cells, so closed boxes that intersect share a cell.
BOOST_GEOMETRY_REGISTER_POINT_2D(dungeon::Cell, int, boost::geometry::cs::cartesian, x, y)
BOOST_GEOMETRY_REGISTER_BOX_2D_4VALUES(dungeon::Box, dungeon::Cell, left, top, right, bottom)

namespace dungeon {
namespace {

/// Up to this many boxes, testing each pair is quickest.
constexpr std::size_t fewBoxes = 32;

Box boxAround(Footprint boxes) {
    return std::ranges::fold_left(boxes, Box{}, &Box::united);
}

/// Halves the window until few boxes meet it. Those of `a` share no cell, so that comes to an end.
bool overlapsWithin(const Box& window, std::vector<Box> a, std::vector<Box> b) {
    for (std::vector<Box>* boxes : {&a, &b}) {
        std::erase_if(*boxes, [&](const Box& box) { return !haveCommon(box, window); });
    }
    if (std::min(a.size(), b.size()) <= fewBoxes) {
        return overlaps(a, b, {});
    }
    Box first = window;
    Box second = window;
    if (const Size size = window.size(); size.width > size.height) {
        second.left += size.width / 2;
        first.right = second.left - 1;
    } else {
        second.top += size.height / 2;
        first.bottom = second.top - 1;
    }
    return overlapsWithin(first, a, b) || overlapsWithin(second, std::move(a), std::move(b));
}

bool overlapsIntricate(Footprint a, Footprint b, Cell offset, int gap) {
    std::vector<Box> moved(b.begin(), b.end());
    for (Box& part : moved) {
        part = part.moved(offset).grown(gap);
    }
    const Box window = common(boxAround(a), boxAround(moved));
    return !window.empty() && overlapsWithin(window, {a.begin(), a.end()}, std::move(moved));
}

} // namespace

bool overlaps(Footprint footprint, const Box& box) {
    for (const Box& part : footprint) {
        if (boost::geometry::intersects(part, box)) {
            return true;
        }
    }
    return false;
}

bool overlaps(Footprint a, Footprint b, Cell offset, int gap) {
    if (a.size() > fewBoxes && b.size() > fewBoxes) {
        return overlapsIntricate(a, b, offset, gap);
    }
    for (const Box& part : b) {
        if (overlaps(a, part.moved(offset).grown(gap))) {
            return true;
        }
    }
    return false;
}

} // namespace dungeon

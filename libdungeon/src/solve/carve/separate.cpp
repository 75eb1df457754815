#include "solve/carve/placing.h"

namespace dungeon::carve {
namespace {

/// Drops rooms on a heap, and pushes each off those that it lands on.
class Heap {
public:
    Heap(Site& site, const Doors& doors)
        : m_site(site), m_doors(doors), m_centre(middleOf(site.interior)) {
        if (const std::optional<Size>& map = site.method.size) {
            const int longer = std::max(map->width, map->height);
            m_stretch = {std::max(1, fullStretch * map->width / longer),
                         std::max(1, fullStretch * map->height / longer)};
        }
    }

    /// About what so many rooms will cover.
    Box areaFor(int rooms) const {
        const int side = m_site.pitch * (squareRoot(rooms) + 1) + m_site.longestSide;
        const int mean = squareRoot(m_stretch.area());
        const Cell half{side * m_stretch.width / mean / 2, side * m_stretch.height / mean / 2};
        return common(Box::between(m_centre - half, m_centre + half), m_site.interior);
    }

    /// Drops the room several times, and keeps it where it came to rest nearest the middle.
    bool add(Chamber chamber) {
        std::optional<Cell> bestDrop;
        std::int64_t nearest = 0;
        for (int tries = m_site.method.tries; tries > 0; --tries) {
            const Cell drop = rollDrop(chamber.size());
            chamber.moveTo(drop);
            ++m_site.effort.tries;
            ++m_site.effort.rejected;
            if (push(chamber, false) && (!bestDrop || radiusOf(chamber.box) < nearest)) {
                bestDrop = drop;
                nearest = radiusOf(chamber.box);
                m_best = chamber;
            }
        }
        if (!bestDrop) {
            m_site.record(chamber, m_site.interior.encloses(chamber.box)
                                       ? Try::Outcome::BlocksDoor
                                       : Try::Outcome::OutOfBounds);
            m_isFull = true;
            return false;
        }
        if (m_site.isTraced()) {
            const std::int64_t steps = m_site.steps;
            chamber.moveTo(*bestDrop);
            push(chamber, true);
            m_site.steps = steps;
        }
        --m_site.effort.rejected;
        m_site.keep(m_best);
        m_rim += (nearest - m_rim) / 4;
        return true;
    }

private:
    static constexpr int fullStretch = 64;
    static constexpr int fine = 16; ///< Radii are in these parts of a cell.

    std::int64_t radiusOf(const Box& box) const {
        const Cell off = box.topLeft() + box.bottomRight() - m_centre * 2;
        return std::int64_t{roughLength({off.x * fullStretch / m_stretch.width,
                                         off.y * fullStretch / m_stretch.height})} *
               fine / 2;
    }

    /// Just inside the heap's rim, so that the push is short however large the heap is. Once that
    /// has met the map's edge, only gaps are left, and they may be anywhere.
    Cell rollDrop(Size size) {
        const Box& area = m_site.interior;
        const Box places{area.left, area.top, area.right - size.width + 1,
                         area.bottom - size.height + 1};
        if (m_isFull) {
            const int x = m_site.random.within(Count{places.left, places.right});
            return {x, m_site.random.within(Count{places.top, places.bottom})};
        }
        constexpr int reach = 4096;
        Cell direction;
        do {
            direction = m_site.random.within(Box{0, 0, 0, 0}.grown(reach));
        } while (roughLength(direction) > reach || roughLength(direction) < reach / 4);
        const std::int64_t radius = std::max<std::int64_t>(m_rim - fine * m_site.pitch, fine);
        const std::int64_t scale = std::int64_t{roughLength(direction)} * fine * fullStretch;
        const Cell at =
            m_centre + Cell{static_cast<int>(radius * direction.x * m_stretch.width / scale),
                            static_cast<int>(radius * direction.y * m_stretch.height / scale)};
        return {std::clamp(at.x - size.width / 2, places.left, places.right),
                std::clamp(at.y - size.height / 2, places.top, places.bottom)};
    }

    /// Each push is the shortest that clears one room. All go away from the middle, so they end.
    bool push(Chamber& chamber, bool isRecorded) {
        const Cell off = chamber.box.topLeft() + chamber.box.bottomRight() - m_centre * 2;
        for (int hit = m_site.firstHit(chamber); hit != noIndex; hit = m_site.firstHit(chamber)) {
            if (isRecorded) {
                m_site.record(chamber, Try::Outcome::TooClose, hit);
            }
            const Box clear =
                stepsBetween(chamber.box, m_site[hit].box).grown(m_site.method.padding + 1);
            const Box across = chamber.box.moved({off.x < 0 ? clear.left : clear.right, 0});
            const Box down = chamber.box.moved({0, off.y < 0 ? clear.top : clear.bottom});
            const bool isAcross =
                m_site.interior.encloses(across) &&
                (!m_site.interior.encloses(down) ||
                 std::abs(across.left - chamber.box.left) < std::abs(down.top - chamber.box.top));
            chamber.box = isAcross ? across : down;
            if (!m_site.interior.encloses(chamber.box)) {
                return false;
            }
        }
        return m_doors.hasSpace(chamber, m_site.interior);
    }

    Site& m_site;
    const Doors& m_doors;
    Cell m_centre;
    Size m_stretch{fullStretch, fullStretch}; ///< The heap takes the map's shape.
    std::int64_t m_rim = 0;                   ///< Where the last few rooms came to rest.
    bool m_isFull = false;
    Chamber m_best;
};

} // namespace

bool separate(Site& site, Casting& casting, const Doors& doors) {
    const int count = casting.rollCount();
    Heap heap(site, doors);
    if (!scatterReserved(site, casting, doors, heap.areaFor(count))) {
        return false;
    }
    for (int misses = 0; site.count() < count && misses < count && !site.isCancelled();) {
        const std::optional<Chamber> chamber = casting.draw(site.interior.size());
        if (chamber && heap.add(*chamber)) {
            casting.book(*chamber);
        } else {
            ++misses;
        }
    }
    return true;
}

} // namespace dungeon::carve

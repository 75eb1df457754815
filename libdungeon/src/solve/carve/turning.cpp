#include "solve/carve/turning.h"

namespace dungeon::carve {
namespace {

class Turner {
public:
    Turner(Site& site, const Casting& casting, const Doors& doors, const Neighbours& neighbours)
        : m_site(site), m_casting(casting), m_doors(doors), m_neighbours(neighbours) {}

    void turn(int room) {
        const Chamber& old = m_site[room];
        const std::span<const Shape* const> poses = m_casting.posesOf(old.room());
        if (poses.size() < 2 || m_site.fillsSlot(*old.shape)) {
            return;
        }
        choosePartners(room);
        Chamber best = old;
        int least = awkwardness(old);
        for (const Shape* pose : poses) {
            if (pose == old.shape || !pose->size.fitsIn(old.plot.size())) {
                continue;
            }
            const Chamber turned = posed(old, *pose);
            if (const int cost = awkwardness(turned); cost < least &&
                                                      m_doors.hasSpace(turned, m_site.interior) &&
                                                      m_site.firstHit(turned, room) == noIndex) {
                best = turned;
                least = cost;
            }
        }
        if (best.shape != old.shape) {
            m_site.replace(room, best);
        }
    }

private:
    /// About the same middle, as far as its plot allows.
    static Chamber posed(Chamber chamber, const Shape& pose) {
        const Box& plot = chamber.plot;
        const Size size = pose.size;
        const Cell at = middleOf(chamber.box) - middleOf(Box::of({}, size));
        chamber.shape = &pose;
        chamber.box = Box::of({std::clamp(at.x, plot.left, plot.right - size.width + 1),
                               std::clamp(at.y, plot.top, plot.bottom - size.height + 1)},
                              size);
        return chamber;
    }

    /// Those that it is meant to be joined to, and then the nearest.
    void choosePartners(int room) {
        constexpr int mostPartners = 3;
        const Chamber& chamber = m_site[room];
        const int wanted = m_casting.rulesOf(chamber.room()).deadEnd
                               ? 1
                               : std::min(m_doors.capacity(chamber), mostPartners);
        m_partners.clear();
        for (const bool takesPlanned : {true, false}) {
            for (const auto& [distance, other] : m_neighbours.of(room)) {
                const bool isPlanned = chamber.guide == other || m_site[other].guide == room;
                if (isPlanned == takesPlanned && std::ssize(m_partners) < wanted) {
                    m_partners.push_back(other);
                }
            }
        }
    }

    /// About how long the corridors would be, if each partner in turn took the best door left.
    int awkwardness(const Chamber& chamber) const {
        const Shape& shape = *chamber.shape;
        const int detour = shape.size.width + shape.size.height;
        PortMask taken = 0;
        int total = 0;
        int weight = static_cast<int>(m_partners.size());
        for (const int partner : m_partners) {
            const Chamber& other = m_site[partner];
            int least = 2 * detour + distanceBetween(chamber.box, other.box);
            PortMask chosen = 0;
            shape.forEachPort(
                m_doors.answeredBy(shape, m_doors.waysIn(shape) & ~taken, *other.shape),
                [&](const Port& port) {
                    const Box cells = port.cells.moved(chamber.origin());
                    const bool facesAway =
                        dot(middleOf(other.box) - middleOf(cells), step(port.facing)) <= 0;
                    const int length =
                        distanceBetween(cells, other.box) + (facesAway ? detour / 2 : 0);
                    chosen = length < least ? port.bit : chosen;
                    least = std::min(least, length);
                });
            taken |= chosen;
            total += weight * least;
            --weight;
        }
        return total;
    }

    Site& m_site;
    const Casting& m_casting;
    const Doors& m_doors;
    const Neighbours& m_neighbours;
    std::vector<int> m_partners;
};

} // namespace

void turnRooms(Site& site, const Casting& casting, const Doors& doors,
               const Neighbours& neighbours) {
    Turner turner(site, casting, doors, neighbours);
    for (int room = 0; room < site.count(); ++room) {
        turner.turn(room);
    }
}

} // namespace dungeon::carve

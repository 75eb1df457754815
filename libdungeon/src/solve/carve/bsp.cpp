#include "solve/carve/placing.h"

#include "model/carved_map.h"

namespace dungeon::carve {
namespace {

/// Cuts a box into plots that lie the padding apart, and that each hold a room of the `unit`.
class Cutter {
public:
    Cutter(Site& site, Size unit) : m_site(site), m_unit(unit), m_padding(site.method.padding) {}

    /// The box must hold that many units.
    void cut(const Box& box, int count, std::vector<Box>& plots) {
        if (count == 1) {
            plots.push_back(box);
            return;
        }
        const Size size = box.size();
        const int columns = (size.width + m_padding) / (m_unit.width + m_padding);
        const int rows = (size.height + m_padding) / (m_unit.height + m_padding);
        const bool isWide = std::int64_t{size.width} * m_site.random.within(Count{8, 12}) >
                            std::int64_t{size.height} * 10;
        const bool upright = rows == 1 || (columns > 1 && isWide);
        const int length = (upright ? size.width : size.height) + m_padding;
        const int unit = (upright ? m_unit.width : m_unit.height) + m_padding;
        const std::int64_t abreast = upright ? rows : columns;

        const std::int64_t share =
            count == 2 ? m_site.random.within(Count{38, 62}) : m_site.random.within(Count{30, 70});
        int first = std::clamp(static_cast<int>(length * share / 100), unit, length - unit);
        if ((first / unit + (length - first) / unit) * abreast < count) {
            first -= first % unit; // The cut wasted space that is needed.
        }
        const auto before = static_cast<int>(
            std::clamp((std::int64_t{count} * first + length / 2) / length,
                       std::max<std::int64_t>(1, count - (length - first) / unit * abreast),
                       std::min<std::int64_t>(count - 1, first / unit * abreast)));
        Box near = box;
        Box far = box;
        (upright ? near.right : near.bottom) -= length - first;
        (upright ? far.left : far.top) += first;
        cut(near, before, plots);
        cut(far, count - before, plots);
    }

private:
    Site& m_site;
    Size m_unit;
    int m_padding;
};

/// The largest room that every plot can be sure to hold, with some slack left for uneven cuts.
Size unitFor(const Site& site, const Casting& casting, int count) {
    const Size least = casting.smallest();
    Size unit = casting.largest();
    if (site.method.roomSize) {
        unit = {(least.width + unit.width) / 2, (least.height + unit.height) / 2};
    }
    while (unit != least &&
           mostRoomsIn(site.interior.size(), unit, site.method.padding) < count + count / 4) {
        unit = {std::max(least.width, unit.width - 1), std::max(least.height, unit.height - 1)};
    }
    return unit;
}

bool offerIn(Site& site, const Doors& doors, Chamber chamber, const Box& plot) {
    chamber.plot = plot;
    rollPlace(chamber, plot, site.random);
    if (!doors.hasSpace(chamber, site.interior)) {
        site.reject(chamber, Try::Outcome::BlocksDoor);
        return false;
    }
    return site.offer(chamber);
}

/// Takes the plot that it uses out of the list.
bool placeInBestPlot(Site& site, Casting& casting, const Doors& doors, const Part& part,
                     std::vector<Box>& plots) {
    for (int tries = 2 * site.method.tries; tries > 0; --tries) {
        const Chamber chamber = casting.pose(part);
        const std::size_t first = site.random.below(plots.size());
        Box* best = nullptr;
        int auditions = casting.auditions(part);
        for (std::size_t index = 0; index < plots.size() && auditions > 0; ++index) {
            Box& plot = plots[(first + index) % plots.size()];
            if (chamber.size().fitsIn(plot.size())) {
                --auditions;
                const bool isBetter =
                    best == nullptr || casting.misfit(part, plot, site.interior) <
                                           casting.misfit(part, *best, site.interior);
                best = isBetter ? &plot : best;
            }
        }
        if (best != nullptr && offerIn(site, doors, chamber, *best)) {
            casting.settle(part);
            *best = plots.back();
            plots.pop_back();
            return true;
        }
    }
    return false;
}

/// A rolled room takes the larger of two rolls each way, as small ones look lost in their plots.
std::optional<Chamber> drawFor(Casting& casting, const Box& plot) {
    std::optional<Chamber> chamber = casting.draw(plot.size());
    if (chamber && chamber->shape == nullptr) {
        chamber->box = chamber->box.united(casting.draw(plot.size())->box);
    }
    return chamber;
}

} // namespace

bool partition(Site& site, Casting& casting, const Doors& doors) {
    const auto count = static_cast<int>(std::min<std::int64_t>(
        casting.rollCount(),
        mostRoomsIn(site.interior.size(), casting.smallest(), site.method.padding)));
    std::vector<Box> plots;
    plots.reserve(count);
    Cutter(site, unitFor(site, casting, count)).cut(site.interior, count, plots);
    if (!site.method.roomSize) {
        site.random.shuffle(plots); // Or the rooms that have a limit would all be in one corner.
    }
    for (const Part& part : casting.reserved()) {
        if (!placeInBestPlot(site, casting, doors, part, plots)) {
            return false;
        }
    }
    for (const Box& plot : plots) {
        for (int tries = site.method.tries; tries > 0; --tries) {
            const std::optional<Chamber> chamber = drawFor(casting, plot);
            if (chamber && offerIn(site, doors, *chamber, plot)) {
                casting.book(*chamber);
                break;
            }
        }
    }
    return true;
}

} // namespace dungeon::carve

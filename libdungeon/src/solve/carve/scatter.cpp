#include "solve/carve/placing.h"

namespace dungeon::carve {
namespace {

bool offerAnywhere(Site& site, Casting& casting, const Doors& doors, Chamber chamber) {
    rollPlace(chamber, site.interior, site.random);
    if (!doors.hasSpace(chamber, site.interior)) {
        site.reject(chamber, Try::Outcome::BlocksDoor);
        return false;
    }
    if (!site.offer(chamber)) {
        return false;
    }
    casting.book(chamber);
    return true;
}

/// Small rooms find places more easily, and would otherwise crowd the large ones out. Rolls that a
/// room does not need go to the next, and the number left over is returned.
std::int64_t scatterLargeFirst(Site& site, Casting& casting, const Doors& doors) {
    std::vector<Chamber> waiting;
    for (int count = site.count(); count < site.mostRooms; ++count) {
        if (const std::optional<Chamber> chamber = casting.draw(site.interior.size())) {
            waiting.push_back(*chamber);
        }
    }
    std::ranges::stable_sort(waiting, std::greater{},
                             [](const Chamber& chamber) { return chamber.size().area(); });
    std::int64_t rolls = 0;
    for (const Chamber& chamber : waiting) {
        rolls += site.method.tries;
        for (bool isKept = false; !isKept && rolls > 0 && casting.allows(chamber); --rolls) {
            isKept = offerAnywhere(site, casting, doors, chamber);
        }
        if (site.isCancelled()) {
            return 0;
        }
    }
    return rolls;
}

} // namespace

bool scatterReserved(Site& site, Casting& casting, const Doors& doors, const Box& area) {
    for (const Part& part : casting.reserved()) {
        std::optional<Chamber> best;
        int auditions = casting.auditions(part);
        for (int rolls = 8 * (site.method.tries + auditions); rolls > 0 && auditions > 0; --rolls) {
            Chamber chamber = casting.pose(part);
            if (!chamber.size().fitsIn(area.size())) {
                continue;
            }
            rollPlace(chamber, area, site.random);
            if (!doors.hasSpace(chamber, site.interior)) {
                site.reject(chamber, Try::Outcome::BlocksDoor);
            } else if (site.firstHit(chamber) != noIndex) {
                site.offer(chamber);
            } else {
                --auditions;
                const bool isBetter = !best || casting.misfit(part, chamber.box, area) <
                                                   casting.misfit(part, best->box, area);
                best = isBetter ? chamber : *best;
            }
        }
        if (!best || !site.offer(*best)) {
            return false;
        }
        casting.settle(part);
    }
    return true;
}

bool scatter(Site& site, Casting& casting, const Doors& doors) {
    if (!scatterReserved(site, casting, doors, site.interior)) {
        return false;
    }
    const int most = site.mostRooms;
    std::int64_t rolls = site.method.largeFirst
                             ? scatterLargeFirst(site, casting, doors)
                             : std::int64_t{site.method.tries} * (most - site.count());
    for (; rolls > 0 && site.count() < most && !site.isCancelled(); --rolls) {
        const std::optional<Chamber> chamber = casting.draw(site.interior.size());
        if (!chamber) {
            break;
        }
        offerAnywhere(site, casting, doors, *chamber);
    }
    return true;
}

} // namespace dungeon::carve

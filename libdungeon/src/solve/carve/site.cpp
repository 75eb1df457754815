#include "solve/carve/site.h"

#include "model/carved_map.h"

#include <tuple>

namespace dungeon::carve {
namespace {

int pitchOf(const CarvedMethod& method, int typicalSide) {
    const int packed = typicalSide + method.padding;
    if (method.carving == Carving::Separate) {
        return packed;
    }
    const std::int64_t places =
        method.carving == Carving::Slots ? method.grid.area() : method.course.rooms.max;
    return std::max(packed, squareRoot(method.size->area() / places));
}

} // namespace

Site::Site(const CarvedMethod& wanted, const Catalogue& catalogue)
    : method(wanted),
      interior(wanted.size ? interiorOf(*wanted.size) : Box{0, 0, 0, 0}.grown(100'000'000)),
      mostRooms(static_cast<int>(
          std::min<std::int64_t>(wanted.course.rooms.max, interior.size().area()))),
      typicalSide(wanted.roomSize ? (wanted.roomSize->min + wanted.roomSize->max + 1) / 2
                                  : catalogue.typicalSide()),
      longestSide(wanted.roomSize ? wanted.roomSize->max : catalogue.longestSide()),
      pitch(pitchOf(wanted, typicalSide)) {}

void Site::begin(Seed seed, Trace* trace) {
    random = Random(seed);
    start = goal = noIndex;
    m_chambers.clear();
    resetIndex(m_index, mostRooms, pitch, longestSide);
    m_trace = trace;
    if (trace != nullptr) {
        *trace = {.padding = method.padding};
    }
}

Box Site::extent() const {
    Box all;
    for (const Chamber& chamber : m_chambers) {
        all = all.united(chamber.box);
    }
    return all;
}

bool Site::fillsSlot(const Shape& shape) const {
    return method.carving == Carving::Slots && method.padding == 0 &&
           shape.size == plotAt(method, {}).size();
}

int Site::firstHit(const Chamber& chamber, int ignored) {
    ++steps;
    for (const int id : m_index.find(chamber.box.grown(method.padding))) {
        const Chamber& other = m_chambers[id];
        if (id != ignored && overlaps(other.footprint(), chamber.footprint(),
                                      chamber.origin() - other.origin(), method.padding)) {
            return id;
        }
    }
    return noIndex;
}

bool Site::offer(const Chamber& chamber) {
    ++effort.tries;
    const int hit = firstHit(chamber);
    if (hit == noIndex) {
        keep(chamber);
    } else {
        ++effort.rejected;
        record(chamber, Try::Outcome::TooClose, hit);
    }
    return hit == noIndex;
}

void Site::reject(const Chamber& chamber, Try::Outcome why) {
    ++steps;
    ++effort.tries;
    ++effort.rejected;
    record(chamber, why);
}

void Site::keep(Chamber chamber) {
    chamber.plot = chamber.plot.empty() ? interior : chamber.plot;
    chamber.piece = record(chamber, Try::Outcome::Kept);
    m_index.insert(count(), chamber.box);
    m_chambers.push_back(chamber);
}

void Site::replace(int id, Chamber chamber) {
    record(m_chambers[id], Try::Outcome::Removed);
    m_index.erase(id, m_chambers[id].box);
    chamber.piece = record(chamber, Try::Outcome::Kept);
    m_index.insert(id, chamber.box);
    m_chambers[id] = chamber;
}

void Site::sortByPlace() {
    constexpr int mostUnsorted = 256;
    if (count() <= mostUnsorted) {
        return;
    }
    std::vector<std::tuple<int, int, int>> places;
    places.reserve(m_chambers.size());
    for (int id = 0; id < count(); ++id) {
        const Cell at = m_chambers[id].box.topLeft() - interior.topLeft();
        places.emplace_back(at.y / (8 * pitch), at.x, id);
    }
    std::ranges::sort(places);
    std::vector<int> newIds(m_chambers.size());
    for (int id = 0; id < count(); ++id) {
        newIds[std::get<2>(places[id])] = id;
    }
    const auto renumber = [&](int& id) { id = id == noIndex ? id : newIds[id]; };
    renumber(start);
    renumber(goal);
    const std::vector<Chamber> unsorted = m_chambers;
    resetIndex(m_index, count(), pitch, longestSide);
    for (int id = 0; id < count(); ++id) {
        m_chambers[id] = unsorted[std::get<2>(places[id])];
        renumber(m_chambers[id].guide);
        m_index.insert(id, m_chambers[id].box);
    }
}

int Site::addToTrace(const Chamber& chamber, Try::Outcome outcome, int hit) {
    std::vector<Try>& tries = m_trace->tries;
    if (tries.size() == Trace::capacity) {
        m_trace->truncated = true;
        return noIndex;
    }
    const int index = static_cast<int>(tries.size());
    Try attempt{outcome, chamber.room(), chamber.box,
                chamber.shape != nullptr ? chamber.shape->orientation : Orientation{}};
    attempt.piece = outcome == Try::Outcome::Kept ? index : chamber.piece;
    if (hit != noIndex) {
        const Chamber& other = m_chambers[hit];
        attempt.hit = other.piece;
        if (overlaps(other.footprint(), chamber.footprint(), chamber.origin() - other.origin())) {
            attempt.outcome = Try::Outcome::Overlaps;
        }
    }
    tries.push_back(attempt);
    return index;
}

} // namespace dungeon::carve

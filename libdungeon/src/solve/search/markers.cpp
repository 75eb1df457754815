#include "solve/search/markers.h"

#include <dungeon/orientation.h>

namespace dungeon {

MarkerPlacer::MarkerPlacer(const Library& library, const Recipe& recipe,
                           const std::vector<int>& rooms)
    : m_library(library), m_recipe(recipe), m_lots(recipe.markers.size()) {
    for (const int room : rooms) {
        if (!library.rooms[room].markers.empty()) {
            m_footprints.resize(library.rooms.size());
            m_footprints[room] = footprintBox(library.rooms[room]);
        }
    }
}

void MarkerPlacer::place(Floor& floor, Random& random) {
    if (m_footprints.empty()) {
        return;
    }
    for (int index = 0; index < std::ssize(floor.rooms); ++index) {
        const PlacedRoom& placed = floor.rooms[index];
        const std::vector<Marker>& markers = m_library.rooms[placed.room].markers;
        if (markers.empty()) {
            continue;
        }
        const Transform transform(m_footprints[placed.room], placed.orientation);
        for (int number = 0; number < std::ssize(markers); ++number) {
            const Marker& marker = markers[number];
            const auto counted =
                std::ranges::find(m_recipe.markers, marker.kind, &MarkerCount::kind);
            if (counted != m_recipe.markers.end()) {
                // The lowest lots win, and a smaller chance makes a higher lot.
                m_lots[counted - m_recipe.markers.begin()].emplace_back(
                    (std::uint64_t{random.next()} << 24U) / wholeShare(marker.chance),
                    floor.markers.size());
            } else if (!random.chance(marker.chance)) {
                continue;
            }
            floor.markers.push_back({index, number, placed.at + transform(marker.at)});
            if (marker.facing) {
                floor.markers.back().facing = transform(*marker.facing);
            }
        }
    }
    for (std::size_t index = 0; index < m_lots.size(); ++index) {
        auto& lots = m_lots[index];
        const Count count = m_recipe.markers[index].count;
        const int most = std::min(count.max, static_cast<int>(lots.size()));
        const auto firstLoser =
            lots.begin() + random.within(Count{std::min(count.min, most), most});
        std::nth_element(lots.begin(), firstLoser, lots.end());
        std::for_each(firstLoser, lots.end(),
                      [&](const auto& lot) { floor.markers[lot.second].room = noIndex; });
        lots.clear();
    }
    std::erase_if(floor.markers, [](const PlacedMarker& marker) { return marker.room == noIndex; });
}

} // namespace dungeon

#include "solve/carve/neighbours.h"

namespace dungeon::carve {

void Neighbours::find() {
    constexpr int nearest = 6;
    const int count = m_site.count();
    m_lists.resize(std::max<std::size_t>(m_lists.size(), count));
    for (int room = 0; room < count; ++room) {
        const Box& box = m_site[room].box;
        int radius = count <= 2 * nearest ? 4 * m_site.pitch : m_site.pitch;
        std::span<const int> found = m_site.near(box.grown(radius));
        while (std::ssize(found) < std::min(nearest, count)) {
            radius *= 2;
            found = m_site.near(box.grown(radius));
        }
        std::vector<Near>& list = m_lists[room];
        list.clear();
        for (const int other : found) {
            if (other != room) {
                list.push_back({distance(box, m_site[other].box), other});
            }
        }
        std::ranges::sort(list);
        // Rooms that touch are joined whether that is wanted or not.
        while (std::ssize(list) > nearest && list.back().distance > 1) {
            list.pop_back();
        }
    }
    for (int room = 0; room < count; ++room) {
        for (const Near& near : m_lists[room]) {
            std::vector<Near>& theirs = m_lists[near.room];
            if (!std::ranges::contains(theirs, room, &Near::room)) {
                theirs.push_back({near.distance, room});
            }
        }
    }
    m_site.steps += count;
}

bool Neighbours::introduce(int first, int second) {
    if (std::ranges::contains(m_lists[first], second, &Near::room)) {
        return false;
    }
    const int apart = distance(m_site[first].box, m_site[second].box);
    m_lists[first].push_back({apart, second});
    m_lists[second].push_back({apart, first});
    return true;
}

} // namespace dungeon::carve

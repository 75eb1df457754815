#include "solve/carve/spine.h"

namespace dungeon::carve {
namespace {

/// A search in depth, which wanders while it has rooms to spare, and then makes for the goal.
class SpineSearch {
public:
    SpineSearch(Site& site, const Casting& casting, const Doors& doors,
                const Neighbours& neighbours)
        : m_site(site), m_casting(casting), m_doors(doors), m_neighbours(neighbours),
          m_isOnPath(site.count()) {
        const GrowMethod& course = site.method.course;
        const Count asked = course.mainPath.value_or(Count{});
        m_length = {std::max({asked.min, course.locks ? course.locks->min + 1 : 1, 1}),
                    std::min(asked.max, site.count())};
        if (!course.mainPath && site.goal == noIndex) {
            m_length.min = std::max(m_length.min, squareRoot(2 * std::int64_t{site.count()}));
            m_length.min = std::min(m_length.min, m_length.max);
        } else if (course.mainPath && m_length.min < m_length.max) {
            const int usual = m_length.min + 2 * squareRoot(site.count());
            m_length.min = site.random.within(Count{m_length.min, std::min(m_length.max, usual)});
        }
        for (int room = 0; room < site.count(); ++room) {
            if (rulesOf(room).onMainPath && room != site.goal) {
                m_stops.push_back(room);
            }
        }
        countHops();
    }

    bool run() {
        enter(m_site.start);
        for (int steps = 200 + 20 * m_length.min + 4 * m_site.count(); steps > 0 && !m_path.empty();
             --steps) {
            ++m_site.steps;
            if (isComplete()) {
                for (std::size_t index = 1; index < m_path.size(); ++index) {
                    m_site[m_path[index].room].guide = m_path[index - 1].room;
                }
                m_site.goal = m_path.back().room;
                return true;
            }
            if (m_choices.size() == m_path.back().firstChoice) {
                m_isOnPath[m_path.back().room] = false;
                m_path.pop_back();
            } else {
                const int next = m_choices.back().room;
                m_choices.pop_back();
                enter(next);
            }
        }
        return false;
    }

private:
    struct Stage {
        int room = noIndex;
        std::size_t firstChoice = 0;
    };

    const RoomRules& rulesOf(int room) const { return m_casting.rulesOf(m_site[room].room()); }
    int length() const { return static_cast<int>(m_path.size()); }
    bool leadsOn(int room) const {
        return room != m_site.goal && !rulesOf(room).deadEnd && !rulesOf(room).offMainPath &&
               !rulesOf(room).farthest && m_doors.capacity(m_site[room]) > 1;
    }
    int nextStop() const {
        const auto stop =
            std::ranges::find_if(m_stops, [&](int room) { return !m_isOnPath[room]; });
        return stop != m_stops.end() ? *stop : noIndex;
    }
    bool isComplete() const {
        return m_length.contains(length()) && nextStop() == noIndex &&
               (m_site.goal == noIndex || m_site.goal == m_path.back().room);
    }

    void countHops() {
        m_hops.assign(m_site.count(), m_site.goal == noIndex ? 0 : m_site.count());
        std::vector<int> queue;
        if (m_site.goal != noIndex) {
            m_hops[m_site.goal] = 0;
            queue.push_back(m_site.goal);
        }
        for (std::size_t next = 0; next < queue.size(); ++next) {
            for (const auto& [distance, room] : m_neighbours.of(queue[next])) {
                if (m_hops[room] == m_site.count()) {
                    m_hops[room] = m_hops[queue[next]] + 1;
                    if (leadsOn(room)) {
                        queue.push_back(room);
                    }
                }
            }
        }
    }

    bool mayFollow(int room, int next) const {
        const RoomRules& rules = rulesOf(next);
        const Shape* shape = m_site[room].shape;
        if (shape != nullptr &&
            m_doors.answeredBy(*shape, m_doors.waysOut(*shape), *m_site[next].shape) == 0) {
            return false;
        }
        return !m_isOnPath[next] && length() + 1 + m_hops[next] <= m_length.max &&
               rules.depth.contains(length()) && !rules.offMainPath &&
               !rules.shuns(m_site[room].room()) && !rulesOf(room).shuns(m_site[next].room());
    }

    void enter(int room) {
        m_isOnPath[room] = true;
        m_path.push_back({room, m_choices.size()});
        if (length() > 1 && !leadsOn(room)) {
            return;
        }
        int aim = nextStop();
        if (aim == noIndex && length() + m_hops[room] + 1 >= m_length.min) {
            aim = m_site.goal;
        }
        for (const auto& [distance, next] : m_neighbours.of(room)) {
            if (mayFollow(room, next)) {
                // Short steps seldom cross each other.
                const int pull =
                    aim == noIndex ? 0 : 2 * distanceBetween(m_site[next].box, m_site[aim].box);
                m_choices.push_back(
                    {2 * distance + pull + m_site.random.below(m_site.pitch), next});
            }
        }
        std::ranges::sort(std::span(m_choices).subspan(m_path.back().firstChoice), std::greater{});
    }

    Site& m_site;
    const Casting& m_casting;
    const Doors& m_doors;
    const Neighbours& m_neighbours;
    Count m_length;
    std::vector<int> m_stops; ///< The rooms that a rule puts on the main path.
    std::vector<int> m_hops;  ///< For each room, the fewest steps to the goal.
    std::vector<bool> m_isOnPath;
    std::vector<Stage> m_path;
    std::vector<Neighbours::Near> m_choices; ///< Of each stage in turn, the best last.
};

} // namespace

bool needsSpine(const GrowMethod& course) {
    return course.mainPath || std::ranges::any_of(course.rules, [](const Rule& rule) {
               return rule.mainPath.has_value();
           });
}

bool planSpine(Site& site, const Casting& casting, const Doors& doors,
               const Neighbours& neighbours) {
    return SpineSearch(site, casting, doors, neighbours).run();
}

} // namespace dungeon::carve

#pragma once

#include "geometry/box_math.h"
#include "solve/search/catalogue.h"
#include "solve/search/random.h"

#include <memory>

namespace dungeon {

/// A port through which a shape can be attached.
struct Answer {
    const Shape* shape = nullptr;
    const Port* port = nullptr;
};

/// Choices grouped by template. Drawing the template first, by weight, keeps a room with many doors
/// or orientations from crowding out the rest.
template <class Choice>
class Choices {
public:
    /// A template's choices are added one after another, and templates in ascending order.
    void add(int room, const Choice& choice) {
        if (m_rooms.empty() || m_rooms.back() != room) {
            m_rooms.push_back(room);
            m_starts.push_back(m_starts.back());
        }
        m_choices.push_back(choice);
        m_startsByRoom.resize(room - m_rooms.front() + 2, m_starts.back());
        ++m_startsByRoom.back();
        ++m_starts.back();
    }

    void weigh(const Catalogue& catalogue) {
        std::vector<std::uint32_t> weights;
        weights.reserve(m_rooms.size());
        for (const int room : m_rooms) {
            weights.push_back(room == noIndex ? 1 : catalogue.weight(room));
        }
        m_draw = WeightedDraw(weights);
    }

    bool empty() const { return m_choices.empty(); }
    std::span<const Choice> all() const { return m_choices; }
    int groupCount() const { return static_cast<int>(m_rooms.size()); }
    int drawGroup(Random& random) const { return m_draw(random); }
    std::span<const Choice> group(int index) const {
        return all().subspan(m_starts[index], m_starts[index + 1] - m_starts[index]);
    }
    /// There must be some choice.
    std::span<const Choice> ofRoom(int room) const {
        const auto index = static_cast<std::size_t>(room - m_rooms.front());
        return index < m_startsByRoom.size() - 1
                   ? all().subspan(m_startsByRoom[index],
                                   m_startsByRoom[index + 1] - m_startsByRoom[index])
                   : std::span<const Choice>{};
    }
    const Choice& draw(Random& random) const {
        if (m_choices.size() == 1) {
            return m_choices.front();
        }
        const std::span<const Choice> choices = group(drawGroup(random));
        return random.pick(choices);
    }

private:
    std::vector<Choice> m_choices;
    std::vector<int> m_rooms;
    std::vector<int> m_starts{0};
    std::vector<int> m_startsByRoom; ///< For every room from the first here to the last.
    WeightedDraw m_draw;
};

/// The ways in which one room can answer two sockets at once.
struct Crossings {
    struct Ports {
        const Shape* shape = nullptr;
        const Port* first = nullptr;
        const Port* second = nullptr;
    };

    void add(const Ports& through) {
        const Box box = stepsBetween(through.first->cells, through.second->cells);
        reach = reach.united(box);
        steps.add(box);
        ports.push_back(through);
    }

    /// Visits those whose second doorway can be one of these steps from the first, until `visit`
    /// gives true.
    template <class Visit>
    bool any(const Box& wanted, Visit visit) const {
        return !reach.empty() && haveCommon(reach, wanted) &&
               steps.anyMeeting(wanted, [&](std::size_t index) { return visit(ports[index]); });
    }

    Box reach;     ///< Around all of `steps`.
    BoxList steps; ///< From the first doorway to the second, for each of `ports`.
    std::vector<Ports> ports;
};

/// The shapes that may fill some role. Its tables are made on demand, as most are never needed.
class Pool {
public:
    Pool(const Catalogue& catalogue, std::span<const int> shapes);

    bool empty() const { return m_shapes.empty(); }
    const Choices<const Shape*>& shapes() const { return m_shapes; }
    /// The usual and the longest walk across one of its rooms, from door to door.
    int typicalStride() const { return m_typicalStride; }
    int longestStride() const { return m_longestStride; }

    const Choices<Answer>& answers(int socket) {
        return m_tables[socket] ? m_tables[socket]->answers : tabulate(socket).answers;
    }
    const Crossings& crossings(int first, int second) {
        const Table* table = m_tables[first].get();
        return table != nullptr && !table->crossings.empty() ? table->crossings[second]
                                                             : tabulateCrossings(first)[second];
    }

private:
    struct Table {
        Choices<Answer> answers;
        std::vector<Crossings> crossings;
    };

    Table& tabulate(int socket);
    const std::vector<Crossings>& tabulateCrossings(int first);

    const Catalogue& m_catalogue;
    Choices<const Shape*> m_shapes;
    std::vector<std::unique_ptr<Table>> m_tables;
    int m_typicalStride = 0;
    int m_longestStride = 0;
};

/// One pool for each set of shapes, so that pools can be compared by address.
class Pools {
public:
    explicit Pools(const Catalogue& catalogue) : m_catalogue(catalogue) {}

    Pool& ofShapes(const std::vector<int>& shapes) {
        return m_pools.try_emplace(shapes, m_catalogue, shapes).first->second;
    }
    Pool& ofRooms(const RoomSet& rooms) { return ofShapes(m_catalogue.shapesOf(rooms)); }

    template <class Predicate>
    Pool& narrowed(const Pool& pool, Predicate keep) {
        std::vector<int> shapes;
        for (const Shape* shape : pool.shapes().all()) {
            if (keep(*shape)) {
                shapes.push_back(shape->index);
            }
        }
        return ofShapes(shapes);
    }

private:
    const Catalogue& m_catalogue;
    std::map<std::vector<int>, Pool> m_pools;
};

} // namespace dungeon

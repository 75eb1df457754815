#include "solve/search/pool.h"

namespace dungeon {

Pool::Pool(const Catalogue& catalogue, std::span<const int> shapes)
    : m_catalogue(catalogue), m_tables(catalogue.sockets().size()) {
    std::int64_t strides = 0;
    for (const int index : shapes) {
        const Shape& shape = catalogue.shapes()[index];
        m_shapes.add(shape.room, &shape);
        const int halfPerimeter = shape.size.width + shape.size.height;
        strides += halfPerimeter / 2;
        m_longestStride = std::max(m_longestStride, halfPerimeter);
    }
    m_typicalStride = static_cast<int>(strides / std::max<std::int64_t>(1, std::ssize(shapes)));
    m_shapes.weigh(catalogue);
}

Pool::Table& Pool::tabulate(int socket) {
    m_tables[socket] = std::make_unique<Table>();
    Table& table = *m_tables[socket];
    for (const Shape* shape : m_shapes.all()) {
        for (const Port& port : shape->ports) {
            if (m_catalogue.sockets()[socket].joins(port.socket)) {
                table.answers.add(shape->room, {shape, &port});
            }
        }
    }
    table.answers.weigh(m_catalogue);
    return table;
}

const std::vector<Crossings>& Pool::tabulateCrossings(int first) {
    Table& table = m_tables[first] ? *m_tables[first] : tabulate(first);
    table.crossings.resize(m_tables.size());
    for (const auto& [shape, entry] : table.answers.all()) {
        for (const Port& exit : shape->ports) {
            if (&exit == entry && exit.capacity == 1) {
                continue;
            }
            for (const int second : m_catalogue.sockets()[exit.socket].partners) {
                table.crossings[second].add({shape, entry, &exit});
            }
        }
    }
    return table.crossings;
}

} // namespace dungeon

#include "solve/search/way.h"

namespace dungeon {
namespace {

/// The flow of two doorways in a row; none if they point against each other.
std::optional<Flow> inSeries(Flow first, Flow second) {
    if (first == Flow::Both || first == second) {
        return second;
    }
    return second == Flow::Both ? std::optional(first) : std::nullopt;
}

/// A corridor's strip is tried at a few even steps only, as every pair of them is a passage.
std::vector<Cell> sampleDoorways(const Port& port) {
    constexpr int mostSteps = 4;
    const Cell span = port.cells.bottomRight() - port.cells.topLeft();
    const int length = span.x + span.y;
    const int steps = std::min(length, mostSteps);
    std::vector<Cell> doorways{port.cells.topLeft()};
    for (int index = 1; index <= steps; ++index) {
        doorways.push_back(doorways.front() + alongWall(port.facing) * (length * index / steps));
    }
    return doorways;
}

} // namespace

Way::Way(const Catalogue& catalogue, std::optional<Flow> flow, std::string_view type,
         Pool* corridors)
    : m_passages(catalogue.sockets().size()) {
    for (const Socket& socket : catalogue.sockets()) {
        m_typed.push_back(static_cast<char>(type.empty() || socket.kind.type == type));
    }
    for (int index = 0; index < std::ssize(m_passages); ++index) {
        const Socket& socket = catalogue.sockets()[index];
        if (corridors != nullptr) {
            addCorridors(index, flow, *corridors, catalogue.isLastResort());
        } else if (socket.kind.flow == flow.value_or(socket.kind.flow)) {
            m_passages[index].add(noIndex, {step(socket.facing), index});
        }
        m_passages[index].weigh(catalogue);
    }
    if (corridors != nullptr) {
        m_typicalStride = corridors->typicalStride();
        m_longestStride = corridors->longestStride();
    }
}

void Way::addCorridors(int socket, std::optional<Flow> flow, Pool& corridors, bool mayTurnBack) {
    for (const auto& [shape, entry] : corridors.answers(socket).all()) {
        for (const Port& exit : shape->ports) {
            if ((&exit == entry && !(mayTurnBack && exit.isStrip)) ||
                (shape->required & ~(entry->bit | exit.bit)) != 0 ||
                inSeries(opposite(entry->flow), exit.flow) != flow ||
                !allows(socket, entry->socket)) {
                continue;
            }
            for (const Cell from : sampleDoorways(*entry)) {
                for (const Cell to : sampleDoorways(exit)) {
                    const Cell shift = to - from + step(exit.facing) - step(entry->facing);
                    m_passages[socket].add(shape->room,
                                           {shift, exit.socket, shape, entry, &exit, from});
                }
            }
        }
    }
}

} // namespace dungeon

#include "solve/search/catalogue.h"

#include "solve/search/door_runs.h"
#include "solve/search/random.h"

#include <dungeon/orientation.h>

namespace dungeon {

/// A room is studied once, as drawn; its other orientations are moved copies.
struct Catalogue::Analysis {
    Analysis(const Library& library, int roomIndex, FactsByRoom facts, Resort resort)
        : index(roomIndex), room(library.rooms[roomIndex]), shape(facts[roomIndex]->shape),
          groups(usableDoorGroups(room, shape, resort == Resort::Last)) {}

    int index;
    const Room& room;
    const RoomShape& shape;
    std::vector<DoorGroup> groups;
};

Catalogue::Catalogue(const Library& library, const Recipe& recipe, const RecipeRooms& rooms,
                     FactsByRoom facts, Resort resort)
    : m_resort(resort), m_roomShapes(library.rooms.size()), m_weights(library.rooms.size()) {
    double heaviest = 0;
    for (const int room : rooms.all) {
        heaviest = std::max(heaviest, rooms.weights[room]);
    }
    std::int64_t sides = 0;
    for (const int room : rooms.all) {
        const Analysis analysis(library, room, facts, resort);
        for (const Orientation orientation : distinctOrientations(library, analysis.room)) {
            std::ranges::copy(addShapes(analysis, orientation),
                              std::back_inserter(m_roomShapes[room]));
        }
        m_weights[room] = wholeShare(rooms.weights[room] / heaviest);
        const Size size = analysis.shape.size();
        sides += size.width + size.height;
        m_longestSide = std::max({m_longestSide, size.width, size.height});
    }
    m_typicalSide = static_cast<int>(1 + sides / (2 * std::ssize(rooms.all) + 1));
    for (const Pin& pin : recipe.pins) {
        m_pinShapes.push_back(addShapes(
            Analysis(library, indexOf(library.rooms, pin.room), facts, resort), pin.orientation));
    }
    keepPinnedDoorways(recipe.pins);
    // A corridor can bend, so there the sides that doors face decide nothing.
    if (recipe.carved() == nullptr) {
        linkSockets(library);
        finishPorts();
    }
}

/// Of a divided room, only the region that has the pin's doorways will do.
void Catalogue::keepPinnedDoorways(const std::vector<Pin>& pins) {
    const auto keep = [&](std::size_t pin, Cell at, Facing facing) {
        std::erase_if(m_pinShapes[pin], [&](int shape) {
            return std::ranges::none_of(m_shapes[shape].ports, [&](const Port& port) {
                return port.facing == facing && port.cells.contains(at - pins[pin].at);
            });
        });
    };
    for (std::size_t pin = 0; pin < pins.size(); ++pin) {
        for (const PinnedDoorway& doorway : pins[pin].doorways) {
            keep(pin, doorway.at, doorway.facing);
            keep(doorway.to, doorway.at + step(doorway.facing), opposite(doorway.facing));
        }
    }
}

std::vector<int> Catalogue::shapesOf(const RoomSet& rooms) const {
    std::vector<int> shapes;
    for (const int room : rooms) {
        std::ranges::copy(m_roomShapes[room], std::back_inserter(shapes));
    }
    return shapes;
}

std::vector<int> Catalogue::addShapes(const Analysis& analysis, Orientation orientation) {
    const Transform transform(Box::of({}, analysis.shape.size()), orientation);
    std::vector<int> added;
    for (const DoorGroup& group : analysis.groups) {
        added.push_back(static_cast<int>(m_shapes.size()));
        Shape& shape = m_shapes.emplace_back(
            Shape{.room = analysis.index,
                  .index = added.back(),
                  .orientation = orientation,
                  .size = transform.size(),
                  .centre = transform(group.centre),
                  .hasFloor = analysis.shape.regionAt(group.centre) != noIndex,
                  .spansDivide = group.spansDivide});
        shape.boxes.reserve(analysis.shape.footprint().size());
        for (const Box& box : analysis.shape.footprint()) {
            shape.boxes.push_back(transform(box));
            shape.area += static_cast<int>(box.size().area());
        }
        shape.ports.reserve(group.runs.size());
        for (const DoorRun& run : group.runs) {
            const DoorShape& drawn = analysis.shape.doors()[run.door];
            const Door& door = analysis.room.doors[run.door];
            const Facing facing = transform(drawn.facing);
            const Box wall = transform(doorwayBox(drawn.doorwayAt(run.first), drawn.facing,
                                                  run.count + drawn.width - 1, 1));
            const Port& port = shape.ports.emplace_back(
                Port{.cells = doorwayBox(wall.topLeft(), facing, run.count, 1),
                     .bit = PortMask{1} << shape.ports.size(),
                     .socket = socketFor(kindOf(door), facing),
                     .door = run.door,
                     .width = door.width,
                     .capacity = 1 + (run.count - 1) / (door.width + 2),
                     .facing = facing,
                     .flow = door.flow,
                     .isStrip = run.count > 1});
            shape.required |= run.required ? port.bit : 0;
            shape.strips |= port.isStrip ? port.bit : 0;
            m_backing[port.socket] = std::min(m_backing[port.socket], run.backing);
        }
    }
    return added;
}

int Catalogue::socketFor(const DoorKind& kind, Facing facing) {
    const auto [first, isNew] = m_firstSockets.try_emplace(kind, m_sockets.size());
    if (isNew) {
        for (const Facing side : allFacings) {
            m_sockets.push_back({kind, side});
            m_backing.push_back(unlimited);
        }
    }
    return first->second + static_cast<int>(facing);
}

void Catalogue::linkSockets(const Library& library) {
    for (Socket& socket : m_sockets) {
        for (const DoorKind& kind : partnersOf(library, socket.kind)) {
            if (const auto first = m_firstSockets.find(kind); first != m_firstSockets.end()) {
                const int partner = first->second + static_cast<int>(opposite(socket.facing));
                if (m_backing[partner] != unlimited) {
                    socket.partners.push_back(partner);
                }
            }
        }
    }
}

void Catalogue::finishPorts() {
    for (Shape& shape : m_shapes) {
        for (Port& port : shape.ports) {
            const std::vector<int>& partners = m_sockets[port.socket].partners;
            if (partners.empty()) {
                continue;
            }
            int depth = unlimited;
            for (const int partner : partners) {
                depth = std::min(depth, m_backing[partner]);
            }
            m_deepestPorch = std::max(m_deepestPorch, depth);
            port.porch =
                doorwayBox(port.cells.topLeft() + step(port.facing) - alongWall(port.facing),
                           opposite(port.facing), port.width + 2, depth);
            shape.live |= port.bit;
            shape.outward |= port.flow != Flow::In ? port.bit : 0;
            shape.twoWay |= port.flow == Flow::Both ? port.bit : 0;
        }
        for (const Port& port : shape.ports) {
            shape.porches.add(port.porch.united(
                port.porch.moved(port.cells.bottomRight() - port.cells.topLeft())));
            shape.fronts.add(port.cells.moved(step(port.facing)));
        }
    }
    for (std::vector<int>& shapes : m_roomShapes) {
        std::erase_if(shapes, [&](int index) {
            return (m_shapes[index].required & ~m_shapes[index].live) != 0;
        });
    }
}

} // namespace dungeon

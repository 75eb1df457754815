#include "solve/verify/carved_checks.h"

#include "geometry/spaced_index.h"
#include "model/carved_map.h"

#include <dungeon/wording.h>

#include <bit>

#include <ranges>

namespace dungeon {
namespace {

bool isInside(const Box& box, const Box& area) {
    return !box.empty() && area.encloses(box);
}

Box edgeOf(const PlacedDoor& door) {
    return doorwayBox(door.at, door.facing, door.length, 1);
}

} // namespace

bool CarvedChecks::checkRooms() {
    const std::vector<PlacedRoom>& rooms = floor().rooms;
    if (m_method.size.value_or(floor().size) != floor().size) {
        return m_inspection.fault("the floor is not the recipe's size");
    }
    if (!m_method.roomSize && !dungeon::checkRooms(m_inspection)) {
        return false;
    }
    if (rooms.empty()) {
        return m_inspection.fault("the floor has no rooms");
    }
    for (int room = 0; room < m_inspection.roomCount(); ++room) {
        const Size size = rooms[room].size;
        if (m_method.roomSize && !rooms[room].isRolled()) {
            return m_inspection.fault(words("room ", room, " has a template, and is not rolled"));
        }
        if (m_method.roomSize && !(m_method.roomSize->contains(size.width) &&
                                   m_method.roomSize->contains(size.height))) {
            return m_inspection.fault(words(m_inspection.name(room), " is ", size,
                                            ", and the recipe asks for sides of ",
                                            *m_method.roomSize));
        }
        if (!isInside(rooms[room].box(), interiorOf(floor().size))) {
            return m_inspection.fault(m_inspection.name(room) + " reaches the edge of the map");
        }
    }
    return m_method.carving != Carving::Slots || checkSlots();
}

bool CarvedChecks::checkSlots() {
    const Size slot = slotAt(m_method, {}).size();
    m_pairs.clear();
    for (int room = 0; room < m_inspection.roomCount(); ++room) {
        const Box box = floor().rooms[room].box();
        const Cell at{(box.left - 1) / std::max(slot.width, 1),
                      (box.top - 1) / std::max(slot.height, 1)};
        if (!Box::of({}, m_method.grid).contains(at) || !isInside(box, slotAt(m_method, at))) {
            return m_inspection.fault(m_inspection.name(room) + " is not within a slot");
        }
        m_pairs.emplace_back(at.y, at.x);
    }
    std::ranges::sort(m_pairs);
    return std::ranges::adjacent_find(m_pairs) == m_pairs.end() ||
           m_inspection.fault("two rooms share a slot");
}

bool CarvedChecks::checkEnd(int end) {
    const PlacedDoor door = sideOf(floor(), end / 2, end % 2);
    if (!m_method.roomSize) {
        return checkDoorEnd(m_inspection, end, door);
    }
    const Box room = floor().rooms[door.room].box();
    const Box cells = edgeOf(door);
    const bool isSound = floor().routes[end / 2].isOpen
                             ? door.length == 1 && room.contains(door.at)
                             : door.length == m_method.corridorWidth && !haveCommon(cells, room) &&
                                   isInside(cells.moved(Cell{} - step(door.facing)), room);
    m_inspection.ends[end] = {door.room, noIndex, 0, door.room, m_inspection.firstEnd[door.room]};
    m_inspection.firstEnd[door.room] = end;
    return isSound || m_inspection.fault(words("the doorway at ", door.at, " is not in a wall of ",
                                               m_inspection.name(door.room)));
}

bool CarvedChecks::checkTouch(int connection) {
    const Connection& link = floor().connections[connection];
    const Route& route = floor().routes[connection];
    return (m_method.roomSize && route.at == link.at + step(link.facing) && link.lock == noIndex &&
            std::ranges::equal(route.path, std::array{link.at, route.at})) ||
           m_inspection.fault(words(m_inspection.name(link.rooms[0]), " and ",
                                    m_inspection.name(link.rooms[1]), " do not lie open at ",
                                    link.at));
}

bool CarvedChecks::checkConnections() {
    const std::vector<Connection>& connections = floor().connections;
    if (floor().routes.size() != connections.size()) {
        return m_inspection.fault("some connection has no corridor");
    }
    m_inspection.ends.resize(2 * connections.size());
    m_inspection.firstEnd.assign(floor().rooms.size(), noIndex);
    for (int index = 0; index < std::ssize(connections); ++index) {
        if (!checkNames(m_inspection, connections[index]) || !checkEnd(2 * index) ||
            !checkEnd(2 * index + 1) || (floor().routes[index].isOpen && !checkTouch(index))) {
            return false;
        }
        const auto [first, second] = connections[index].rooms;
        const auto kind = [&](int room, int side) {
            return kindOf(m_inspection.templateOf(room).doors[connections[index].doors[side]]);
        };
        if (!m_method.roomSize &&
            !corridorJoins(m_inspection.library, kind(first, 0), kind(second, 1))) {
            return m_inspection.fault(words("the doors of ", m_inspection.name(first), " and ",
                                            m_inspection.name(second), " do not match"));
        }
    }
    m_inspection.loops = m_method.course.loops ? countCarvedLoops(floor()) : 0;
    return m_method.roomSize || checkRequiredDoors(m_inspection);
}

bool CarvedChecks::checkPadding() {
    const std::vector<PlacedRoom>& rooms = floor().rooms;
    int longest = 0;
    for (const PlacedRoom& room : rooms) {
        longest = std::max({longest, room.size.width, room.size.height});
    }
    const std::int64_t share =
        std::int64_t{floor().size.width} * floor().size.height / m_inspection.roomCount();
    m_pitch = 1 << (std::bit_width(static_cast<std::uint64_t>(share)) / 2);
    resetIndex(m_inspection.index, m_inspection.roomCount(), m_pitch, longest);
    for (int room = 0; room < m_inspection.roomCount(); ++room) {
        const Box box = rooms[room].box();
        for (const int other : m_inspection.index.find(box.grown(std::max(m_method.padding, 1)))) {
            const Box theirs = rooms[other].box();
            if (m_method.roomSize ? overlaps({&box, 1}, {&theirs, 1}, {}, m_method.padding)
                                  : overlaps(m_inspection.drawings[room]->shape.footprint(),
                                             m_inspection.drawings[other]->shape.footprint(),
                                             rooms[other].at - rooms[room].at, m_method.padding)) {
                return m_inspection.fault(words(m_inspection.name(other), " and ",
                                                m_inspection.name(room),
                                                " are closer than the padding"));
            }
            if (!m_method.roomSize || distanceBetween(box, theirs) != 1) {
                continue;
            }
            int touches = 0;
            m_inspection.forEachEnd(room, [&](int end) {
                touches +=
                    m_inspection.ends[end ^ 1].room == other && floor().routes[end / 2].isOpen ? 1
                                                                                               : 0;
            });
            if (touches != 1) {
                return m_inspection.fault(words(m_inspection.name(other), " and ",
                                                m_inspection.name(room),
                                                " touch, and need one connection that says so"));
            }
        }
        m_inspection.index.insert(room, box);
    }
    return true;
}

bool CarvedChecks::listPieces() {
    m_pieces.clear();
    for (const Box& box : floor().corridors) {
        if (!isInside(box, interiorOf(floor().size))) {
            return m_inspection.fault(
                words("the corridor at ", box.topLeft(), " reaches the edge of the map"));
        }
        m_pieces.push_back({box});
    }
    m_pieceOfEnd.assign(m_inspection.ends.size(), noIndex);
    for (int end = 0; end < std::ssize(m_pieceOfEnd); ++end) {
        if (floor().routes[end / 2].isOpen) {
            continue;
        }
        const PlacedDoor door = sideOf(floor(), end / 2, end % 2);
        int& own = m_pieceOfEnd[end];
        m_inspection.forEachEnd(door.room, [&](int other) {
            const int piece = m_pieceOfEnd[other];
            if (piece != noIndex && m_pieces[piece].box == edgeOf(door) &&
                m_pieces[piece].facing == door.facing) {
                own = piece;
            }
        });
        if (own == noIndex) {
            own = static_cast<int>(m_pieces.size());
            m_pieces.push_back({edgeOf(door), door.room, door.facing});
        }
        ++m_pieces[own].connections;
    }
    return true;
}

/// A rolled room's wall may be dug only where it has a doorway, and a drawn room nowhere.
bool CarvedChecks::keepsOffRooms(const Box& box) {
    for (const int room : m_inspection.index.find(box.grown(1))) {
        const PlacedRoom& placed = floor().rooms[room];
        bool isSound = true;
        if (placed.isRolled()) {
            common(box, placed.box().grown(1)).forEachCell([&](Cell cell) {
                bool isDoorway = false;
                m_inspection.forEachEnd(room, [&](int end) {
                    const int piece = m_pieceOfEnd[end];
                    isDoorway =
                        isDoorway || (piece != noIndex && m_pieces[piece].box.contains(cell));
                });
                isSound = isSound && isDoorway;
            });
        } else {
            const RoomShape& shape = m_inspection.drawings[room]->shape;
            const Box local = box.moved(Cell{} - placed.at);
            isSound = !overlaps(shape.footprint(), local);
            common(local, Box::of({}, placed.size)).forEachCell([&](Cell cell) {
                isSound = isSound && !shape.isBareCorner(cell);
            });
        }
        if (!isSound) {
            return m_inspection.fault(
                words("the corridor at ", box.topLeft(), " breaks into ", m_inspection.name(room)));
        }
    }
    return true;
}

bool CarvedChecks::joinPieces() {
    const int count = static_cast<int>(m_pieces.size());
    int longest = 0;
    for (const Piece& piece : m_pieces) {
        longest = std::max({longest, piece.box.size().width, piece.box.size().height});
    }
    resetIndex(m_pieceIndex, count, m_pitch / 2, longest);
    m_networks.reset(count);
    m_pairs.clear();
    for (int index = 0; index < count; ++index) {
        const Piece& piece = m_pieces[index];
        for (const int earlier : m_pieceIndex.find(piece.box.grown(1))) {
            const Piece& other = m_pieces[earlier];
            // What lies between two doorways of a drawn room is that room's own affair.
            if (!m_method.roomSize && piece.room != noIndex && piece.room == other.room) {
                continue;
            }
            if (distanceBetween(piece.box, other.box) <= 1) {
                m_networks.unite(index, earlier);
            } else {
                m_pairs.emplace_back(index, earlier);
            }
        }
        m_pieceIndex.insert(index, piece.box);
    }
    for (const auto& [first, second] : m_pairs) {
        if (m_networks.of(first) != m_networks.of(second)) {
            return m_inspection.fault(words("the corridor at ", m_pieces[first].box.topLeft(),
                                            " touches another at a corner"));
        }
    }
    return true;
}

bool CarvedChecks::isDug(const Box& box) {
    const std::span<const int> near = m_pieceIndex.find(box);
    bool isCovered = true;
    box.forEachCell([&](Cell cell) {
        isCovered =
            isCovered && std::ranges::any_of(near, [&](int piece) {
                return m_pieces[piece].room == noIndex && m_pieces[piece].box.contains(cell);
            });
    });
    return isCovered;
}

bool CarvedChecks::checkDoorway(int end) {
    const Piece& own = m_pieces[m_pieceOfEnd[end]];
    const Box front = own.box.moved(step(own.facing));
    const bool isSound = m_method.roomSize
                             ? isDug(own.box)
                             : front == m_pieces[m_pieceOfEnd[end ^ 1]].box || isDug(front);
    return isSound ||
           m_inspection.fault(words("the doorway at ", own.box.topLeft(), " opens onto rock"));
}

/// Whether the corridor is as wide as the recipe asks, across the step that led to this cell.
bool CarvedChecks::isWideEnough(Cell cell, Cell stepped, const Box& within) {
    const int width = m_method.corridorWidth;
    if ((stepped.x == 0 ? within.size().width : within.size().height) >= width) {
        return true;
    }
    const Cell across = stepped.x == 0 ? Cell{1, 0} : Cell{0, 1};
    return std::ranges::any_of(std::views::iota(0, width), [&](int before) {
        return isDug(Box::between(cell - across * before, cell + across * (width - 1 - before)));
    });
}

bool CarvedChecks::checkPath(int connection) {
    const std::vector<Cell>& path = floor().routes[connection].path;
    const int first = m_pieceOfEnd[2 * connection];
    const int last = m_pieceOfEnd[2 * connection + 1];
    bool isSound = !path.empty() && m_pieces[first].box.contains(path.front()) &&
                   m_pieces[last].box.contains(path.back()) &&
                   m_networks.of(first) == m_networks.of(last);
    const Box* within = &m_pieces[first].box;
    for (std::size_t next = 1; isSound && next + 1 <= path.size(); ++next) {
        const Box cell = Box::between(path[next], path[next]);
        isSound = distanceBetween(cell, Box::between(path[next - 1], path[next - 1])) == 1;
        if (isSound && !within->contains(path[next]) && next + 1 < path.size()) {
            const std::span<const int> near = m_pieceIndex.find(cell);
            isSound = !near.empty();
            within = isSound ? &m_pieces[near.front()].box : within;
        }
        if (isSound && next + 1 < path.size() &&
            !isWideEnough(path[next], path[next] - path[next - 1], *within)) {
            return m_inspection.fault(words("the corridor at ", path[next], " is too narrow"));
        }
    }
    const auto [from, to] = floor().connections[connection].rooms;
    return isSound || m_inspection.fault(words("the path from ", m_inspection.name(from), " to ",
                                               m_inspection.name(to), " cannot be walked"));
}

/// Each doorway has one connection to each doorway of another room that its corridors lead to.
bool CarvedChecks::checkNetworks() {
    std::vector<int>& doorways = m_inspection.scratch;
    doorways.assign(m_pieces.size(), 0);
    const int corridors = static_cast<int>(floor().corridors.size());
    for (int piece = corridors; piece < std::ssize(m_pieces); ++piece) {
        ++doorways[m_networks.of(piece)];
    }
    for (int piece = 0; piece < corridors; ++piece) {
        if (doorways[m_networks.of(piece)] == 0) {
            return m_inspection.fault(
                words("the corridor at ", m_pieces[piece].box.topLeft(), " leads to no room"));
        }
    }
    for (int end = 0; end < std::ssize(m_pieceOfEnd); ++end) {
        const int piece = m_pieceOfEnd[end];
        if (piece == noIndex) {
            continue;
        }
        // The far doorway is connected to each of this room's on the network, so it counts them.
        int own = 0;
        int repeats = 0;
        m_inspection.forEachEnd(m_pieces[piece].room, [&](int other) {
            const bool hasSameFarEnd = m_pieceOfEnd[other ^ 1] == m_pieceOfEnd[end ^ 1];
            own += hasSameFarEnd ? 1 : 0;
            repeats += hasSameFarEnd && m_pieceOfEnd[other] == piece ? 1 : 0;
        });
        if (repeats != 1 || m_pieces[piece].connections != doorways[m_networks.of(piece)] - own) {
            return m_inspection.fault(words("the connections of the doorway at ",
                                            m_pieces[piece].box.topLeft(),
                                            " are not the ways that its corridor leads"));
        }
    }
    return true;
}

bool CarvedChecks::checkCorridors() {
    if (!listPieces() ||
        !std::ranges::all_of(floor().corridors,
                             [&](const Box& box) { return keepsOffRooms(box); }) ||
        !joinPieces()) {
        return false;
    }
    for (int index = 0; index < std::ssize(floor().routes); ++index) {
        if (!floor().routes[index].isOpen &&
            !(checkDoorway(2 * index) && checkDoorway(2 * index + 1) && checkPath(index))) {
            return false;
        }
    }
    return checkNetworks();
}

bool findRolledPlaces(Inspection& inspection) {
    const Floor& floor = *inspection.floor;
    inspection.extraPlaces.clear();
    inspection.startPlace = 0;
    inspection.keyPlaces.clear();
    for (const Key& key : floor.keys) {
        const bool isInRoom = key.room >= 0 && key.room < inspection.roomCount() &&
                              floor.rooms[key.room].box().contains(key.at);
        inspection.keyPlaces.push_back(isInRoom ? key.room : noIndex);
    }
    return floor.rooms.front().box().contains(floor.start) ||
           inspection.fault("the start is not a walkable cell of the first room");
}

bool checkRolledMarkers(Inspection& inspection) {
    const Floor& floor = *inspection.floor;
    std::vector<int>& tallies = inspection.scratch;
    tallies.assign(inspection.recipe.markers.size(), 0);
    std::vector<std::pair<int, int>> cells;
    for (const PlacedMarker& marker : floor.markers) {
        if (marker.room < 0 || marker.room >= inspection.roomCount() || marker.marker < 0 ||
            marker.marker >= std::ssize(tallies) ||
            !floor.rooms[marker.room].box().contains(marker.at)) {
            return inspection.fault("a marker is not one of the recipe's, or not in its room");
        }
        ++tallies[marker.marker];
        cells.emplace_back(marker.at.x, marker.at.y);
    }
    std::ranges::sort(cells);
    return checkMarkerCounts(inspection, tallies) &&
           (std::ranges::adjacent_find(cells) == cells.end() ||
            inspection.fault("two markers share a cell"));
}

} // namespace dungeon

#include "support/plain_floor.h"

#include "support/plain_rules.h"

namespace support {

using namespace dungeon;

PlainRoom::PlainRoom(const Room& room, Orientation orientation, Cell at)
    : m_orientation(orientation) {
    std::vector<std::string> walled = room.cells;
    for (const Door& door : room.doors) {
        for (const Cell edge : wallRun(door.at, door.facing, door.span)) {
            for (int inward = 0; inward < door.depth; ++inward) {
                const Cell cell = edge - outward(door.facing) * inward;
                walled.at(cell.y).at(cell.x) = '#';
            }
        }
    }
    Cell low{unlimited, unlimited};
    Cell high{-unlimited, -unlimited};
    for (int y = 0; y < std::ssize(walled); ++y) {
        for (int x = 0; x < std::ssize(walled[y]); ++x) {
            if (walled[y][x] != ' ') {
                const Cell cell = turned({x, y});
                m_tiles.push_back({cell, walled[y][x]});
                low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
                high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
            }
        }
    }
    m_shift = at - low;
    m_size = {high.x - low.x + 1, high.y - low.y + 1};
    for (Tile& tile : m_tiles) {
        tile.at = tile.at + m_shift;
    }
}

Cell PlainRoom::turned(Cell cell) const {
    cell.x = m_orientation.mirror ? -cell.x : cell.x;
    for (int degrees = 0; degrees < m_orientation.turn; degrees += 90) {
        cell = {-cell.y, cell.x};
    }
    return cell;
}

Facing PlainRoom::moved(Facing facing) const {
    return static_cast<Facing>(std::ranges::find(compass, turned(outward(facing))) -
                               compass.begin());
}

std::vector<Cell> PlainRoom::edgeCells(const Door& door) const {
    std::vector<Cell> cells = wallRun(door.at, door.facing, door.span);
    for (Cell& cell : cells) {
        cell = moved(cell);
    }
    std::ranges::sort(cells, {}, [](Cell cell) { return cell.x + cell.y; });
    return cells;
}

PlainFloor::PlainFloor(const Library& library, const Floor& floor)
    : m_library(library), m_floor(floor),
      m_rows(floor.size.height, std::string(floor.size.width, ' ')),
      m_owners(static_cast<std::size_t>(floor.size.width) * floor.size.height, noIndex),
      m_places(m_owners), m_neighbours(floor.rooms.size()) {
    using Stages = std::vector<void (PlainFloor::*)()>;
    for (const auto stage :
         recipe().carved() != nullptr
             ? Stages{&PlainFloor::drawRooms, &PlainFloor::digCorridors, &PlainFloor::openDoorways,
                      &PlainFloor::findPlaces, &PlainFloor::findNetworks, &PlainFloor::followRoutes,
                      &PlainFloor::compareContacts}
             : Stages{&PlainFloor::drawRooms, &PlainFloor::openDoorways, &PlainFloor::findPlaces,
                      &PlainFloor::linkPlaces, &PlainFloor::findLeaks}) {
        if (m_faults.empty()) {
            (this->*stage)();
        }
    }
}

bool PlainFloor::inside(Cell cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < m_floor.size.width &&
           cell.y < m_floor.size.height;
}

std::size_t PlainFloor::slot(Cell cell) const {
    return static_cast<std::size_t>(cell.y) * m_floor.size.width + cell.x;
}

bool PlainFloor::isWalkable(Cell cell) const {
    const char kind = inside(cell) ? m_rows[cell.y][cell.x] : ' ';
    return kind == '.' || kind == '+' ||
           (m_library.legend.contains(kind) && m_library.legend.at(kind).walkable);
}

void PlainFloor::drawRooms() {
    if (m_floor.rooms.empty()) {
        m_faults.emplace_back("there are no rooms");
    }
    for (const PlacedRoom& placed : m_floor.rooms) {
        const int index = roomCount();
        if (placed.room == noIndex) {
            m_rolled[index] = {
                .cells = std::vector(placed.size.height, std::string(placed.size.width, '.')),
                .turns = std::vector{0}};
        }
        m_rooms.emplace_back(templateOf(index), placed.orientation, placed.at);
        if (m_rooms.back().size() != placed.size) {
            m_faults.push_back("the room at " + spot(placed.at) + " states the wrong size");
        }
        for (const auto& [cell, kind] : m_rooms.back().tiles()) {
            if (!inside(cell) || ownerAt(cell) != noIndex) {
                m_faults.push_back("a room overlaps another or leaves the floor at " + spot(cell));
                return;
            }
            m_owners[slot(cell)] = index;
            m_rows[cell.y][cell.x] = kind;
        }
    }
}

void PlainFloor::openDoorways() {
    for (int index = 0; index < std::ssize(m_floor.connections); ++index) {
        const Connection& connection = m_floor.connections[index];
        openSide(index, 0);
        openSide(index, 1);
        if (!m_faults.empty()) {
            return;
        }
        const Door& first = doorOf(connection, 0);
        const Door& second = doorOf(connection, 1);
        if (!typesJoin(m_library, first.type, second.type) || !flowsJoin(first.flow, second.flow)) {
            m_faults.push_back("the doors at " + spot(connection.at) + " do not match");
        }
        for (const Cell cell : m_floor.routes.empty() ? endOf(index, 0).run : std::vector<Cell>{}) {
            const std::size_t near = slot(cell);
            const std::size_t far = slot(cell + outward(connection.facing));
            if (!m_crossings.emplace(near, far).second || !m_crossings.emplace(far, near).second) {
                m_faults.push_back("the doorway at " + spot(cell) + " is used twice");
            }
        }
        m_neighbours[connection.rooms[0]].insert(connection.rooms[1]);
        m_neighbours[connection.rooms[1]].insert(connection.rooms[0]);
    }
}

PlainFloor::End PlainFloor::endOf(int index, int side) const {
    const Connection& connection = m_floor.connections[index];
    if (side == 1 && !m_floor.routes.empty()) {
        const Route& route = m_floor.routes[index];
        return {wallRun(route.at, route.facing, route.width), outward(route.facing)};
    }
    const Cell out = outward(connection.facing);
    return {wallRun(connection.at + out * side, connection.facing, connection.width),
            out * (1 - 2 * side)};
}

void PlainFloor::openSide(int index, int side) {
    const Connection& connection = m_floor.connections[index];
    if (m_rolled.contains(connection.rooms[side])) {
        openRolledSide(index, side);
        return;
    }
    const PlainRoom& plain = m_rooms.at(connection.rooms[side]);
    const std::vector<Door>& doors = templateOf(connection.rooms[side]).doors;
    if (connection.doors[side] >= std::ssize(doors)) {
        m_faults.push_back("the doorway at " + spot(connection.at) + " names no door");
        return;
    }
    const Door& door = doors[connection.doors[side]];
    const auto [run, out] = endOf(index, side);
    const std::vector<Cell> edge = plain.edgeCells(door);
    if (outward(plain.moved(door.facing)) != out || door.width != std::ssize(run) ||
        std::ranges::search(edge, run).empty()) {
        m_faults.push_back("the doorway at " + spot(connection.at) + " is not on its door");
        return;
    }
    for (const Cell first : run) {
        for (int inward = 0; inward < door.depth; ++inward) {
            const Cell cell = first - out * inward;
            m_rows[cell.y][cell.x] = '+';
        }
    }
}

void PlainFloor::findPlaces() {
    for (int index = 0; index < roomCount(); ++index) {
        for (const auto& tile : m_rooms[index].tiles()) {
            std::vector<Cell> pending{tile.at};
            bool found = false;
            while (!pending.empty()) {
                const Cell cell = pending.back();
                pending.pop_back();
                if (ownerAt(cell) == index && isWalkable(cell) && placeAt(cell) == noIndex) {
                    found = true;
                    m_places[slot(cell)] = placeCount();
                    for (const Cell way : compass) {
                        pending.push_back(cell + way);
                    }
                }
            }
            if (found) {
                m_placeRooms.push_back(index);
            }
        }
    }
    if (placeAt(m_floor.start) == noIndex || ownerAt(m_floor.start) != 0) {
        m_faults.emplace_back("the start is not a walkable cell of the first room");
    }
}

void PlainFloor::linkPlaces() {
    m_arcs.resize(m_placeRooms.size());
    for (int index = 0; index < std::ssize(m_floor.connections); ++index) {
        const Connection& connection = m_floor.connections[index];
        for (const int side : {0, 1}) {
            const Door& door = doorOf(connection, side);
            const auto [run, out] = endOf(index, side);
            if (std::ranges::none_of(
                    run, [&](Cell cell) { return isWalkable(cell - out * door.depth); })) {
                m_faults.push_back("the doorway at " + spot(run.front()) + " opens onto a wall");
            }
            if (door.flow != Flow::In) {
                m_arcs[placeAt(run.front())].push_back({placeAt(run.front() + out), index});
            }
        }
    }
}

void PlainFloor::findLeaks() {
    for (const PlainRoom& plain : m_rooms) {
        for (const auto& tile : plain.tiles()) {
            const auto leaksTo = [&](Cell way) {
                const Cell next = tile.at + way;
                return ownerAt(next) == noIndex ||
                       (ownerAt(next) != ownerAt(tile.at) && isWalkable(next) &&
                        !m_crossings.contains({slot(tile.at), slot(next)}));
            };
            if (isWalkable(tile.at) && std::ranges::any_of(compass, leaksTo)) {
                m_faults.push_back("the floor leaks at " + spot(tile.at));
            }
        }
    }
}

int PlainFloor::loops() const {
    if (recipe().carved() != nullptr) {
        return m_joins - roomCount() + 1;
    }
    int ends = 0;
    for (const std::set<int>& joined : m_neighbours) {
        ends += static_cast<int>(joined.size());
    }
    return ends / 2 - roomCount() + 1;
}

std::vector<int> PlainFloor::depths(const std::function<bool(const Connection&)>& isOpen) const {
    std::vector<int> ofRoom(m_rooms.size(), noIndex);
    std::vector<bool> seen(m_placeRooms.size());
    std::vector<std::pair<int, int>> queue{{placeAt(m_floor.start), 0}};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const auto [place, depth] = queue[next];
        if (seen[place]) {
            continue;
        }
        seen[place] = true;
        if (ofRoom[m_placeRooms[place]] == noIndex) {
            ofRoom[m_placeRooms[place]] = depth;
        }
        for (const Arc& arc : m_arcs[place]) {
            if (isOpen(m_floor.connections[arc.connection])) {
                queue.emplace_back(arc.to, depth + 1);
            }
        }
    }
    return ofRoom;
}

std::vector<int> PlainFloor::depths() const {
    return depths([](const Connection&) { return true; });
}

} // namespace support

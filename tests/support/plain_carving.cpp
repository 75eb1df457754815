#include "support/plain_floor.h"
#include "support/plain_rules.h"

namespace support {
namespace {

using namespace dungeon;

template <class Visit>
void forEachAround(Cell cell, Visit visit) {
    Box::between(cell, cell).grown(1).forEachCell(visit);
}

bool areSideBySide(Cell a, Cell b) {
    return std::ranges::contains(compass, a - b);
}

} // namespace

void PlainFloor::digCorridors() {
    if (m_floor.routes.size() != m_floor.connections.size()) {
        m_faults.emplace_back("a connection has no route");
    }
    for (const Box& box : m_floor.corridors) {
        box.forEachCell([&](Cell cell) {
            if (!inside(cell) || ownerAt(cell) != noIndex) {
                m_faults.push_back("a corridor cuts a room or leaves the map at " + spot(cell));
            } else {
                m_rows[cell.y][cell.x] = '.';
            }
        });
    }
    Box::of({}, m_floor.size).forEachCell([&](Cell cell) {
        forEachAround(cell, [&](Cell near) {
            if (isWalkable(cell) && !inside(near)) {
                m_faults.push_back("there is no space for a wall round " + spot(cell));
            } else if (isWalkable(cell) && m_rows[near.y][near.x] == ' ') {
                m_rows[near.y][near.x] = '#';
            }
        });
    });
}

void PlainFloor::openRolledSide(int index, int side) {
    const int room = m_floor.connections[index].rooms[side];
    const auto [run, out] = endOf(index, side);
    for (const Cell cell : run) {
        if (m_floor.routes[index].isOpen) {
            const auto other = endOf(index, 1 - side).run;
            if (ownerAt(cell) != room || (side == 0 && other != std::vector{cell + out})) {
                m_faults.push_back("the rooms at " + spot(cell) + " do not touch");
            }
        } else if (ownerAt(cell - out) != room || ownerAt(cell) != noIndex || !isWalkable(cell) ||
                   std::ssize(run) != recipe().carved()->corridorWidth) {
            m_faults.push_back("the doorway at " + spot(cell) + " is not a gap in its room's wall");
        } else {
            m_rows[cell.y][cell.x] = '+';
            m_rolledDoorways.emplace(slot(cell), room);
        }
    }
}

void PlainFloor::findNetworks() {
    m_networks.assign(m_owners.size(), noIndex);
    Box::of({}, m_floor.size).forEachCell([&](Cell first) {
        bool isNew = false;
        for (std::vector<Cell> pending{first}; !pending.empty();) {
            const Cell cell = pending.back();
            pending.pop_back();
            if (isWalkable(cell) && ownerAt(cell) == noIndex && m_networks[slot(cell)] == noIndex) {
                isNew = true;
                m_networks[slot(cell)] = m_networkCount;
                for (const Cell way : compass) {
                    pending.push_back(cell + way);
                }
            }
        }
        m_networkCount += isNew ? 1 : 0;
    });
}

void PlainFloor::followPath(int index) {
    const std::vector<Cell>& path = m_floor.routes[index].path;
    if (path.empty() || !std::ranges::contains(endOf(index, 0).run, path.front()) ||
        !std::ranges::contains(endOf(index, 1).run, path.back())) {
        m_faults.push_back("the path from " + spot(m_floor.connections[index].at) +
                           " has wrong ends");
    }
    for (std::size_t next = 1; next < path.size(); ++next) {
        const Cell cell = path[next];
        const bool isBetween = next + 1 < path.size();
        if (!areSideBySide(cell, path[next - 1]) || !isWalkable(cell) ||
            (isBetween && ownerAt(cell) != noIndex)) {
            m_faults.push_back("a path cannot be walked at " + spot(cell));
        }
        for (const Cell way : {Cell{1, 0}, Cell{0, 1}}) {
            int width = 1;
            for (const int sign : {-1, 1}) {
                for (int far = 1; far < 3 && isWalkable(cell + way * (sign * far)); ++far) {
                    ++width;
                }
            }
            if (isBetween && width < recipe().carved()->corridorWidth) {
                m_faults.push_back("a corridor is too narrow at " + spot(cell));
            }
        }
    }
}

void PlainFloor::followRoutes() {
    m_arcs.resize(m_placeRooms.size());
    std::set<std::tuple<int, int, int, int, int>> doorways;
    for (int index = 0; index < std::ssize(m_floor.connections); ++index) {
        const Connection& connection = m_floor.connections[index];
        followPath(index);
        std::array<int, 2> places{};
        bool isDirect = true;
        for (const int side : {0, 1}) {
            const int room = connection.rooms[side];
            const auto [run, out] = endOf(index, side);
            const bool isRolled = m_rolled.contains(room);
            places[side] = placeAt(isRolled ? m_floor.rooms[room].at : run.front());
            if (valueAt(m_networks, isRolled ? run.front() : run.front() + out) != noIndex) {
                isDirect = false;
                doorways.emplace(room, run.front().x, run.front().y, out.x, out.y);
            }
            if (!isRolled &&
                !std::ranges::all_of(run, [&](Cell cell) { return isWalkable(cell + out); })) {
                m_faults.push_back("the doorway at " + spot(run.front()) + " opens onto rock");
            }
        }
        m_joins += isDirect ? 1 : 0;
        for (const int side : {0, 1}) {
            if (doorOf(connection, side).flow != Flow::In) {
                m_arcs[places[side]].push_back({places[1 - side], index});
            }
        }
    }
    m_joins += static_cast<int>(doorways.size()) - m_networkCount;
}

/// Notes the rooms that the cell's network serves.
void PlainFloor::inspectCorridorCell(Cell cell, std::vector<std::set<int>>& served) {
    const int network = m_networks[slot(cell)];
    forEachAround(cell, [&](Cell near) {
        const int room = ownerAt(near);
        if (!isWalkable(near)) {
            return;
        }
        bool isSound = m_networks[slot(near)] == network;
        if (room != noIndex) {
            isSound = m_rolled.contains(room) ? m_rolledDoorways.contains({slot(cell), room})
                                              : m_rows[near.y][near.x] == '+';
        }
        if (!isSound) {
            m_faults.push_back("the corridor at " + spot(cell) + " opens what it does not serve");
        } else if (room != noIndex && areSideBySide(cell, near)) {
            served[network].insert(room);
        }
    });
}

/// The rooms that can be walked between, with no other room on the way, are those that are
/// connected.
void PlainFloor::compareContacts() {
    std::vector<std::set<int>> served(m_networkCount);
    std::vector<std::set<int>> contacts(m_rooms.size());
    Box::of({}, m_floor.size).forEachCell([&](Cell cell) {
        if (m_networks[slot(cell)] != noIndex) {
            inspectCorridorCell(cell, served);
            return;
        }
        for (const Cell way : compass) {
            const int other = ownerAt(cell + way);
            if (isWalkable(cell) && isWalkable(cell + way) && other != noIndex &&
                other != ownerAt(cell)) {
                contacts[ownerAt(cell)].insert(other);
            }
        }
    });
    for (const std::set<int>& rooms : served) {
        if (rooms.size() < 2) {
            m_faults.emplace_back("a corridor leads nowhere");
        }
        for (const int room : rooms) {
            contacts[room].insert(rooms.begin(), rooms.end());
            contacts[room].erase(room);
        }
    }
    if (contacts != m_neighbours) {
        m_faults.emplace_back("the connections are not what can be walked");
    }
}

} // namespace support

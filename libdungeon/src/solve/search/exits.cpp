#include "solve/search/exits.h"

namespace dungeon {
namespace {

/// Takes the port's `blocked` doorways out of its exits, which may split one in two.
void cutOut(std::vector<Exit>& exits, const Port& port, const Box& blocked) {
    for (std::size_t index = exits.size(); index-- > 0;) {
        if (exits[index].port != &port) {
            continue;
        }
        const Box cells = exits[index].cells;
        const Box lost = common(cells, blocked.moved(exits[index].passage->shift));
        if (lost.empty()) {
            continue;
        }
        const Cell last = lost.topLeft() - alongWall(port.facing);
        const Cell next = lost.bottomRight() + alongWall(port.facing);
        const Box before{cells.left, cells.top, last.x, last.y};
        const Box after{next.x, next.y, cells.right, cells.bottom};
        exits[index].cells = before.empty() ? after : before;
        if (exits[index].cells.empty()) {
            exits[index] = exits.back();
            exits.pop_back();
        } else if (!before.empty() && !after.empty()) {
            exits.push_back(exits[index]);
            exits.back().cells = after;
        }
    }
}

} // namespace

void trimStrips(std::vector<Exit>& exits, const Layout& layout, std::span<const int> near) {
    PortMask ports = 0;
    for (const Exit& exit : exits) {
        ports |= exit.port->isStrip ? exit.port->bit : 0;
    }
    if (ports == 0) {
        return;
    }
    const Placed& room = layout[exits.front().room];
    for (const int other : near) {
        for (const Box& part : layout[other].shape->boxes) {
            const Box solid = part.moved(layout[other].at - room.at);
            room.shape->forEachPort(
                ports & room.shape->porches.meeting(solid), [&](const Port& port) {
                    cutOut(exits, port,
                           stepsBetween(port.porch, solid).moved(port.cells.topLeft() + room.at));
                });
        }
    }
}

bool joinIfMet(Search& search, std::span<const Exit> exits, const Way& way) {
    Move& move = search.move;
    for (const Exit& exit : exits) {
        const int socket = exit.passage->socket;
        for (const Port& port : move.shape->ports) {
            if (!exit.positionsFor(port).contains(move.at) ||
                !search.catalogue.sockets()[socket].joins(port.socket) ||
                !way.allows(socket, port.socket)) {
                continue;
            }
            const Join join(exit, port, move.at, search.random);
            if (!move.clashesWith(join)) {
                move.joins.push_back(join);
                return true;
            }
        }
    }
    return false;
}

bool canBridge(Pool& pool, std::span<const Exit> first, std::span<const Exit> second) {
    for (const Exit& from : first) {
        for (const Exit& to : second) {
            if (pool.crossings(from.passage->socket, to.passage->socket)
                    .any(stepsBetween(from.cells, to.cells),
                         [](const Crossings::Ports&) { return true; })) {
                return true;
            }
        }
    }
    return false;
}

} // namespace dungeon

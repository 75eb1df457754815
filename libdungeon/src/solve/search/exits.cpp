#include "solve/search/exits.h"

namespace dungeon {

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

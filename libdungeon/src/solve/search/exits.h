#pragma once

#include "solve/search/search.h"

namespace dungeon {

/// Adds an exit for each of these ports and each passage of the way.
inline void addExits(std::vector<Exit>& exits, int room, const Shape& shape, Cell at,
                     PortMask ports, const Way& way) {
    shape.forEachPort(ports, [&](const Port& port) {
        for (const Passage& passage : way.passages(port.socket).all()) {
            exits.emplace_back(room, at, port, passage);
        }
    });
}

/// Leaves of a placed room's strips only the stretches whose porches are clear of the rooms `near`.
/// The exits must all be that room's.
void trimStrips(std::vector<Exit>& exits, const Layout& layout, std::span<const int> near);

/// A room stood at an exit, to be weighed against others before any is tried.
struct Candidate {
    const Exit* exit = nullptr;
    Answer answer;
    Cell at;

    Candidate() = default;
    /// Any of the answers, anywhere along any strips. Empty if the doorway is not of the way's
    /// type.
    Candidate(const Exit& from, std::span<const Answer> answers, const Way& way, Random& random)
        : answer(random.pick(answers)), at(random.within(from.positionsFor(*answer.port))) {
        exit = way.allows(from.passage->socket, answer.port->socket) ? &from : nullptr;
    }

    bool empty() const { return exit == nullptr; }
    Box box() const { return Box::of(at, answer.shape->size); }
    void makeMove(Search& search) const {
        search.move.begin(*answer.shape, at);
        search.move.joins.emplace_back(*exit, *answer.port, at, search.random);
    }
};

/// Adds a doorway to the move, if its room stands where it answers one of the exits.
bool joinIfMet(Search& search, std::span<const Exit> exits, const Way& way);

/// Whether some room of the pool answers one of each set of exits at once, were nothing in its way.
bool canBridge(Pool& pool, std::span<const Exit> first, std::span<const Exit> second);

} // namespace dungeon

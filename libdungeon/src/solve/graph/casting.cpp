#include "solve/graph/casting.h"

namespace dungeon {

int surePayment(const Ledger& ledger, int account, const Pool& pool) {
    int least = pool.empty() ? 0 : unlimited;
    for (const Shape* shape : pool.shapes().all()) {
        least = std::min(least, ledger.amount(account, shape->room));
        if (least == 0) {
            break;
        }
    }
    return least;
}

int castDemands(Search& search, Topology& topology) {
    const Ledger& ledger = search.layout.ledger();
    std::vector<Pool**> parts;
    parts.reserve(topology.vertices.size() + topology.arcs.size() / 2);
    for (Topology::Vertex& vertex : topology.vertices) {
        parts.push_back(&vertex.pool);
    }
    for (std::size_t arc = 0; arc < topology.arcs.size(); arc += 2) {
        if (topology.arcs[arc].corridors != nullptr) {
            parts.push_back(&topology.arcs[arc].corridors);
        }
    }
    std::vector<int> accounts = ledger.demands();
    search.random.shuffle(accounts);
    for (const int account : accounts) {
        int owed = ledger.accounts()[account].count.min;
        for (Pool* const* part : parts) {
            owed -= surePayment(ledger, account, **part);
        }
        search.random.shuffle(parts);
        // Each pass asks more of the parts: with markers, one room can pay more than another.
        for (int pass = 0; pass < ledger.accounts()[account].largestAmount; ++pass) {
            for (auto part = parts.begin(); part != parts.end() && owed > 0; ++part) {
                const int paid = surePayment(ledger, account, ***part);
                Pool& paying = search.pools.narrowed(***part, [&](const Shape& shape) {
                    return ledger.amount(account, shape.room) > paid;
                });
                if (!paying.empty()) {
                    owed -= surePayment(ledger, account, paying) - paid;
                    **part = &paying;
                }
            }
        }
        if (owed > 0) {
            return account;
        }
    }
    for (std::size_t arc = 0; arc < topology.arcs.size(); arc += 2) {
        topology.arcs[arc + 1].corridors = topology.arcs[arc].corridors;
    }
    return noIndex;
}

} // namespace dungeon

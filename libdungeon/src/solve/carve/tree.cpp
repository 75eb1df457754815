#include "solve/carve/tree.h"

#include "solve/carve/placing.h"

namespace dungeon::carve {

Tree::Tree(Site& site, Casting& casting, const Doors& doors, Neighbours& neighbours,
           Tunnels& tunnels, Router& router)
    : m_site(site), m_casting(casting), m_doors(doors), m_neighbours(neighbours),
      m_tunnels(tunnels), m_router(router),
      m_staysShallow(std::ranges::any_of(site.method.course.rules, [](const Rule& rule) {
          return rule.farthest || rule.depth.value_or(Count{}).max != unlimited;
      })) {}

void Tree::grow() {
    m_branches.assign(m_site.count(), {});
    m_order.clear();
    m_queue.clear();
    m_deepest = 0;
    m_depthLimit = unlimited;
    add(m_site.start, noIndex, noIndex);
    int radius = 2 * m_site.pitch;
    for (int fruitless = 0; fruitless < 3;) {
        const std::size_t before = m_order.size();
        while (!m_queue.empty() && std::ssize(m_order) < m_site.count() && !m_site.isCancelled()) {
            std::ranges::pop_heap(m_queue, std::greater{});
            const Edge edge = m_queue.back();
            m_queue.pop_back();
            if (!has(edge.to) && !postpone(edge)) {
                attempt(edge);
            }
        }
        if (std::ssize(m_order) == m_site.count() || m_site.isCancelled()) {
            return;
        }
        fruitless += m_order.size() == before ? 1 : 0;
        const Size area = m_tunnels.area().size();
        while (!lookFurther(radius)) {
            if (radius > area.width + area.height) {
                return;
            }
            radius *= 2;
        }
    }
}

/// Clusters of rooms may have no neighbours in common.
bool Tree::lookFurther(int radius) {
    constexpr int mostNew = 2;
    std::vector<Neighbours::Near> found;
    for (int room = 0; room < m_site.count(); ++room) {
        if (has(room)) {
            continue;
        }
        found.clear();
        for (const int other : m_site.near(m_site[room].box.grown(radius))) {
            if (has(other)) {
                found.push_back({Neighbours::distance(m_site[room].box, m_site[other].box), other});
            }
        }
        m_site.steps += 1 + std::ssize(found) / 8;
        std::ranges::sort(found);
        int added = 0;
        for (const auto& [distance, other] : found) {
            if (added < mostNew && m_neighbours.introduce(room, other)) {
                ++added;
                propose(other, room, distance, Means::Direct);
            }
        }
    }
    return !m_queue.empty();
}

void Tree::propose(int from, int to, int distance, Means means) {
    constexpr int lastResort = 1 << 28;
    const Chamber& chamber = m_site[to];
    const int pitch = m_site.pitch;
    int cost = distance;
    if (means > Means::Direct) {
        cost = 2 * distance + pitch * (static_cast<int>(means) - 1);
    }
    if (m_staysShallow) {
        cost += static_cast<int>(
            std::min<std::int64_t>(std::int64_t{(*this)[from].depth} * pitch / 2, lastResort));
    }
    if (chamber.guide == from && means <= Means::Recast) {
        cost = 0;
    } else if (rulesOf(to).farthest) {
        cost = 2 * lastResort + distance + pitch * static_cast<int>(means);
    } else if (from == m_site.goal || chamber.guide != noIndex) {
        cost += lastResort; // A goal is best at the end of things.
    }
    enqueue({cost, to, from, means});
}

void Tree::enqueue(const Edge& edge) {
    m_queue.push_back(edge);
    std::ranges::push_heap(m_queue, std::greater{});
}

/// For the neighbours that lie nearer to the new corridor than to its room.
void Tree::proposeShortcuts(int room, int network) {
    const Box& extent = m_tunnels.network(network).extent;
    for (const auto& [distance, other] : m_neighbours.of(room)) {
        if (const int shorter = distanceBetween(extent, m_site[other].box);
            !has(other) && !extent.empty() && shorter <= distance + 1) {
            propose(room, other, shorter - 2, Means::Shortcut);
        }
    }
}

void Tree::add(int room, int parent, int network) {
    const std::size_t first = m_order.size();
    const auto note = [&](int joined, int from, int through) {
        m_branches[joined] = {from == noIndex ? 0 : m_branches[from].depth + 1, from, through};
        m_deepest = std::max(m_deepest, m_branches[joined].depth);
        m_order.push_back(joined);
    };
    note(room, parent, network);
    if (rulesOf(room).farthest) {
        m_depthLimit = m_branches[room].depth;
    }
    if (m_site.method.course.locks && parent != noIndex && m_site[room].guide == parent) {
        m_tunnels.network(network).isPrivate = true;
    }
    const bool mayTouch = m_site.method.padding == 0 && m_site.method.roomSize;
    for (std::size_t next = first; next < m_order.size(); ++next) {
        const int joined = m_order[next];
        for (const auto& [distance, other] : m_neighbours.of(joined)) {
            if (mayTouch && distance == 1 && !m_tunnels.areJoined(joined, other)) {
                const int touch = m_tunnels.touch(joined, other);
                if (!has(other)) {
                    note(other, joined, touch);
                }
            } else if (!has(other)) {
                propose(joined, other, distance, Means::Direct);
            }
        }
    }
    if (m_site.method.junctions && parent != noIndex) {
        proposeShortcuts(room, network);
        proposeShortcuts(parent, network);
    }
}

bool Tree::mayAdjoin(int first, int second) const {
    const auto objects = [&](int room, int other) {
        bool hasOthers = false;
        if (rulesOf(room).deadEnd) {
            m_tunnels.forEachLink(room, [&](const Mouth&, const Mouth& theirs) {
                hasOthers = hasOthers || theirs.room != other;
            });
        }
        return hasOthers || rulesOf(room).shuns(m_site[other].room());
    };
    return !objects(first, second) && !objects(second, first);
}

/// Whether a room of this template, with these rules, may be the next after `from`.
bool Tree::mayEnter(int from, int room, const RoomRules& rules) const {
    const int depth = m_branches[from].depth + 1;
    return rules.depth.contains(depth) && depth <= m_depthLimit &&
           (!rules.farthest || depth >= m_deepest) && !rules.shuns(m_site[from].room()) &&
           !rulesOf(from).shuns(room);
}

/// Drawn rooms may lie near each other, and yet have their free doors far apart.
bool Tree::postpone(Edge edge) {
    const Chamber& to = m_site[edge.to];
    if (edge.isMeasured || edge.means != Means::Direct || to.shape == nullptr ||
        to.guide == edge.from) {
        return false;
    }
    const int more = m_router.lengthOf({edge.from, edge.to}).value_or(0) -
                     Neighbours::distance(m_site[edge.from].box, to.box);
    if (more > 0) {
        edge.cost += more;
        edge.isMeasured = true;
        enqueue(edge);
    }
    return more > 0;
}

void Tree::attempt(const Edge& edge) {
    const auto& [cost, to, from, means, isMeasured] = edge;
    if (means == Means::Shortcut || means >= Means::Junction) {
        if (branchOff(edge) || means == Means::Shortcut) {
            return;
        }
    }
    if (means != Means::Junction) {
        if (const int network = digCorridor(edge); network != noIndex) {
            add(to, from, network);
            return;
        }
    }
    if (means != Means::Anyhow) {
        propose(from, to, Neighbours::distance(m_site[from].box, m_site[to].box),
                static_cast<Means>(static_cast<int>(means) + 1));
    }
}

int Tree::digCorridor(const Edge& edge) {
    const auto& [cost, to, from, means, isMeasured] = edge;
    const bool isGuided = m_site[to].guide == from;
    const Errand errand{
        from, to,
        means == Means::Anyhow || (isGuided && means == Means::Recast) ? Ways::Onward : Ways::Both};
    const auto isAllowed = [&] {
        return mayEnter(from, m_site[to].room(), rulesOf(to)) && mayAdjoin(from, to);
    };
    if (means == Means::Recast && !(isAllowed() && m_router.haveDoorsFor(errand)) &&
        !recast(from, to)) {
        return noIndex;
    }
    if (!isAllowed()) {
        return noIndex;
    }
    if (means == Means::Direct) {
        return m_router.digDirect(errand);
    }
    Hindrance& hindrance = m_branches[to].hindrance;
    hindrance =
        std::max(hindrance, m_router.haveDoorsFor(errand) ? Hindrance::Space : Hindrance::Doors);
    if (means == Means::Around) {
        return m_router.digAround(errand, 2);
    }
    const int network = m_router.digDirect(errand);
    return network != noIndex || (means == Means::Recast && m_site.method.roomSize)
               ? network
               : m_router.digAround(errand, means == Means::Anyhow ? wideMargin() : 2);
}

/// Joins the room to a corridor of its neighbour's.
bool Tree::branchOff(const Edge& edge) {
    // Each two doorways of a network make a connection, so their number grows quickly.
    const int mostMouths = edge.means == Means::Anyhow ? 12 : 4;
    std::vector<Neighbours::Near> networks;
    m_tunnels.forEachMouthOfRoom(edge.from, [&](const Mouth& mouth) {
        const Network& network = m_tunnels.network(mouth.network);
        if (!network.isPrivate && network.mouths < mostMouths && !network.extent.empty()) {
            networks.push_back(
                {distanceBetween(network.extent, m_site[edge.to].box), mouth.network});
        }
    });
    std::ranges::sort(networks);
    networks.resize(
        std::min(networks.size(), std::size_t{edge.means == Means::Shortcut ? 1U : 4U}));
    for (const auto& [distance, network] : networks) {
        int parent = edge.from;
        bool isAllowed = !rulesOf(edge.to).deadEnd;
        m_tunnels.forEachMouthOf(network, [&](const Mouth& mouth) {
            parent = m_branches[mouth.room].depth < m_branches[parent].depth ? mouth.room : parent;
            isAllowed = isAllowed && mayAdjoin(mouth.room, edge.to);
        });
        if (isAllowed && mayEnter(parent, m_site[edge.to].room(), rulesOf(edge.to)) &&
            m_router.digBranch(edge.to, noIndex, network,
                               edge.means == Means::Anyhow ? wideMargin() : 2) != noIndex) {
            add(edge.to, parent, network);
            return true;
        }
    }
    return false;
}

/// Puts a room whose doors and rules suit in the place of one whose do not.
bool Tree::recast(int from, int to) {
    const Chamber old = m_site[to];
    if (old.shape == nullptr || old.isReserved || (rulesOf(from).deadEnd && from != m_site.start) ||
        !m_router.hasFreeDoor(from)) {
        return false;
    }
    m_casting.book(old, -1);
    const Box area = common(old.box.grown(m_site.typicalSide / 2), old.plot);
    for (int tries = 2 * m_site.method.tries; tries > 0; --tries) {
        std::optional<Chamber> chamber = m_casting.draw(area.size(), [&](const Shape& shape) {
            const RoomRules& rules = m_casting.rulesOf(shape.room);
            return shape.room != old.room() && mayEnter(from, shape.room, rules) &&
                   (old.guide == noIndex || (!rules.deadEnd && !rules.offMainPath));
        });
        if (!chamber) {
            break;
        }
        rollPlace(*chamber, area, m_site.random);
        if (m_site.firstHit(*chamber, to) == noIndex && m_tunnels.isClearOf(*chamber) &&
            m_tunnels.area().encloses(chamber->box) &&
            m_doors.hasSpace(*chamber, m_tunnels.area())) {
            chamber->plot = old.plot;
            chamber->guide = old.guide;
            m_site.replace(to, *chamber);
            m_casting.book(*chamber);
            return true;
        }
    }
    m_casting.book(old);
    return false;
}

} // namespace dungeon::carve

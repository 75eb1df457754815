#include "solve/carve/tunnels.h"

#include <utility>

namespace dungeon::carve {

Tunnels::Tunnels(Site& site, const Doors& doors)
    : m_site(site), m_doors(doors), m_before((site.method.corridorWidth - 1) / 2),
      m_after(site.method.corridorWidth / 2) {}

void Tunnels::begin() {
    m_area = m_site.method.size ? m_site.interior
                                : m_site.extent().grown(m_site.method.corridorWidth + 3);
    const Size size = m_area.size();
    resetIndex(m_index, 3 * m_site.count(), m_site.pitch, std::max(size.width, size.height));
    m_boxes.clear();
    m_boxNetworks.clear();
    m_networks.clear();
    m_mouths.clear();
    m_nodes.clear();
    m_firstOfRoom.assign(m_site.count(), noIndex);
}

bool Tunnels::isRock(const Box& box, int firstExempt, int secondExempt) {
    if (!m_area.encloses(box)) {
        return false;
    }
    bool isHit = false;
    for (const int room : m_site.near(box.grown(1))) {
        if (room != firstExempt && room != secondExempt) {
            forEachSolid(m_site[room],
                         [&](const Box& solid) { isHit = isHit || overlaps({&solid, 1}, box); });
        }
    }
    return !isHit;
}

bool Tunnels::keepsOffOthers(const Box& box, int network) {
    return std::ranges::all_of(m_index.find(box.grown(1)),
                               [&](int other) { return m_boxNetworks[other] == network; });
}

bool Tunnels::isClearOf(const Chamber& chamber) {
    bool isClear = true;
    forEachSolid(chamber,
                 [&](const Box& solid) { isClear = isClear && m_index.find(solid).empty(); });
    return isClear;
}

bool Tunnels::canOpen(const Mouth& mouth, int network, int facedRoom) {
    const Box cells = mouth.cells();
    if (m_site[mouth.room].shape == nullptr) {
        return keepsOffOthers(cells, network) && isRock(cells, mouth.room, facedRoom);
    }
    bool isFree = true;
    forEachMouthOfRoom(mouth.room, [&](const Mouth& other) {
        isFree =
            isFree && (other.facing != mouth.facing || !haveCommon(other.cells(), cells.grown(1)));
    });
    return isFree;
}

/// Lists the boxes that the course would dig, and tells whether it may.
bool Tunnels::outline(const Course& course, int network) {
    m_outline.clear();
    const bool isRolled = m_site[course.from.room].shape == nullptr;
    const bool isStraight = course.corners.empty();
    const Cell out = step(course.from.facing);
    const int distance = dot(course.to.middle() - course.from.middle(), out);
    if (isStraight && distance > 1) {
        const Box line = Box::between(course.from.middle() + out, course.to.middle() - out);
        const Box wide = brush(line);
        m_outline.push_back(out.x == 0 ? Box{wide.left, line.top, wide.right, line.bottom}
                                       : Box{line.left, wide.top, line.right, wide.bottom});
    } else if (isStraight && !isRolled &&
               (distance < 1 || course.from.cells().moved(out) != course.to.cells())) {
        return false;
    }
    for (std::size_t next = 0; next < course.corners.size(); ++next) {
        const Cell last = course.corners[std::max<std::size_t>(next, 1) - 1];
        if (last != course.corners[next] || course.corners.front() == course.corners.back()) {
            m_outline.push_back(brush(Box::between(last, course.corners[next])));
        }
    }
    const std::array mouths{&course.from, &course.to};
    const auto ends = std::span(mouths).first(course.junction == noIndex ? 2 : 1);
    for (const Mouth* mouth : ends) {
        if (mouth->width > m_site.method.corridorWidth && !m_outline.empty()) {
            m_outline.push_back(mouth->cells().moved(step(mouth->facing)));
        }
    }
    if (!std::ranges::all_of(m_outline, [&](const Box& box) {
            return isRock(box) && keepsOffOthers(box, network);
        })) {
        return false;
    }
    if (isRolled && isStraight) {
        m_outline.assign(1, course.from.cells().united(course.to.cells()));
    }
    for (const Mouth* mouth : ends) {
        if (!canOpen(*mouth, network,
                     isStraight ? course.from.room + course.to.room - mouth->room : noIndex)) {
            return false;
        }
        if (isRolled && !isStraight) {
            m_outline.push_back(mouth->cells());
        }
    }
    return true;
}

int Tunnels::dig(const Course& course) {
    ++m_site.steps;
    const bool isNew = course.junction == noIndex;
    const int network = isNew ? networkCount() : m_nodes[course.junction].network;
    if (!outline(course, network)) {
        return noIndex;
    }
    if (isNew) {
        m_networks.emplace_back();
    }
    for (const Box& box : m_outline) {
        m_index.insert(static_cast<int>(m_boxes.size()), box);
        m_boxes.push_back(box);
        m_boxNetworks.push_back(network);
        m_networks[network].extent = m_networks[network].extent.united(box);
    }
    if (isNew) {
        addMouth(course.to, network, static_cast<int>(m_nodes.size()));
    }
    addMouth(course.from, network, addLine(course, network));
    return network;
}

/// From the far end back to the first doorway, whose node it gives.
int Tunnels::addLine(const Course& course, int network) {
    int last = course.junction;
    const auto add = [&](Cell cell) {
        m_nodes.push_back({cell, last, network});
        last = static_cast<int>(m_nodes.size()) - 1;
    };
    const auto runTo = [&](Cell end) {
        Cell cell = m_nodes[last].cell;
        const Cell by{std::clamp(end.x - cell.x, -1, 1), std::clamp(end.y - cell.y, -1, 1)};
        while (cell != end) {
            cell = cell + by;
            add(cell);
        }
    };
    if (last == noIndex) {
        add(course.to.middle());
    }
    std::for_each(course.corners.rbegin(), course.corners.rend(), runTo);
    runTo(course.from.middle());
    return last;
}

void Tunnels::addMouth(Mouth mouth, int network, int node) {
    const int id = static_cast<int>(m_mouths.size());
    mouth.network = network;
    mouth.node = node;
    mouth.nextOfRoom = std::exchange(m_firstOfRoom[mouth.room], id);
    mouth.nextOfNetwork = std::exchange(m_networks[network].firstMouth, id);
    ++m_networks[network].mouths;
    m_mouths.push_back(mouth);
}

int Tunnels::touch(int first, int second) {
    const int network = networkCount();
    m_networks.push_back({.isOpen = true, .isPrivate = true});
    for (const Facing facing : allFacings) {
        const Box shared = common(m_site[first].box.moved(step(facing)), m_site[second].box);
        if (!shared.empty()) {
            const int node = static_cast<int>(m_nodes.size());
            const Cell far = middleOf(shared);
            m_nodes.push_back({far, noIndex, network});
            m_nodes.push_back({far - step(facing), node, network});
            addMouth({.room = second, .at = far, .facing = opposite(facing)}, network, node);
            addMouth({.room = first, .at = far - step(facing), .facing = facing}, network,
                     node + 1);
        }
    }
    return network;
}

bool Tunnels::areJoined(int room, int other) const {
    bool isFound = false;
    forEachLink(room, [&](const Mouth&, const Mouth& theirs) {
        isFound = isFound || theirs.room == other;
    });
    return isFound;
}

bool Tunnels::isJoined(int room, int door) const {
    bool isFound = false;
    forEachMouthOfRoom(room, [&](const Mouth& mouth) { isFound = isFound || mouth.door == door; });
    return isFound;
}

void Tunnels::trace(const Mouth& from, const Mouth& to, std::vector<Cell>& path) const {
    int length = 1;
    int near = from.node;
    for (int far = to.node; near != far; ++length) {
        int& later = near > far ? near : far;
        later = m_nodes[later].parent;
    }
    const int meeting = near;
    path.resize(length);
    auto front = path.begin();
    for (int node = from.node; node != meeting; node = m_nodes[node].parent) {
        *front++ = m_nodes[node].cell;
    }
    *front = m_nodes[meeting].cell;
    auto back = path.rbegin();
    for (int node = to.node; node != meeting; node = m_nodes[node].parent) {
        *back++ = m_nodes[node].cell;
    }
}

} // namespace dungeon::carve

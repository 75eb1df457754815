#pragma once

#include "solve/carve/doors.h"
#include "solve/carve/site.h"

namespace dungeon::carve {

/// A doorway at which a corridor ends.
struct Mouth {
    int room = noIndex;
    int door = noIndex;
    int kind = 0;
    int width = 1;
    Cell at;
    Facing facing = Facing::North;
    Flow flow = Flow::Both;

    // Set once it is dug.
    int network = noIndex;
    int node = noIndex; ///< Where it lies on the network's middle line.
    int nextOfRoom = noIndex;
    int nextOfNetwork = noIndex;

    static Mouth of(int room, const Opening& opening, Cell at) {
        return {room, opening.door, opening.kind, opening.width, at, opening.facing, opening.flow};
    }
    Box cells() const { return doorwayBox(at, facing, width, 1); }
    Cell middle() const { return at + alongWall(facing) * ((width - 1) / 2); }
};

/// A corridor that is yet to be dug.
struct Course {
    Mouth from;
    Mouth to;               ///< Unless it ends at a junction.
    int junction = noIndex; ///< The node where it meets a network.
    /// Its middle line, from before the first doorway to before the last or to the junction. Empty
    /// if the doorways face each other.
    std::vector<Cell> corners;
};

/// Corridors that merge with each other, and with no others.
struct Network {
    int firstMouth = noIndex;
    int mouths = 0;
    int lock = noIndex;
    bool isOpen = false;    ///< No corridor at all: two rolled rooms touch.
    bool isPrivate = false; ///< No corridor may join it.
    Box extent;
};

/// What has been dug, and the rule for what may be.
class Tunnels {
public:
    /// A cell of a middle line. A network's are a tree, in which a parent comes before its child.
    struct Node {
        Cell cell;
        int parent = noIndex;
        int network = noIndex;
    };

    Tunnels(Site& site, const Doors& doors);

    /// To be called once the rooms are placed.
    void begin();

    /// Digs it, if it keeps off every room and every other corridor. Gives its network, or none.
    int dig(const Course& course);
    /// Notes that two rolled rooms touch, and gives the network that stands for that.
    int touch(int first, int second);

    /// Whether a doorway could be cut there, for a corridor of this network or a new one.
    bool canOpen(const Mouth& mouth, int network, int facedRoom = noIndex);
    /// Whether a new room would leave every corridor as it is.
    bool isClearOf(const Chamber& chamber);

    /// The cells dug round one of a middle line, or round a box of them.
    Box brush(const Box& line) const {
        return {line.left - m_before, line.top - m_before, line.right + m_after,
                line.bottom + m_after};
    }
    /// Where the middle line must not be, for the corridor to keep off these cells.
    Box shadow(const Box& cells) const {
        return {cells.left - m_after, cells.top - m_after, cells.right + m_before,
                cells.bottom + m_before};
    }
    /// The first cell of the middle line outside a doorway.
    Cell porch(const Mouth& mouth) const {
        const Cell out = step(mouth.facing);
        return mouth.middle() + out * (1 + (out.x + out.y > 0 ? m_before : m_after));
    }
    /// Visits what corridors keep off: a drawn room's cells, or a rolled room with its walls.
    template <class Visit>
    void forEachSolid(const Chamber& chamber, Visit visit) const {
        if (chamber.shape == nullptr) {
            visit(chamber.box.grown(1));
            return;
        }
        for (const Box& box : chamber.shape->boxes) {
            visit(box.moved(chamber.origin()));
        }
        for (const Cell corner : m_doors.bareCorners(*chamber.shape)) {
            visit(Box::between(corner, corner).moved(chamber.origin()));
        }
    }

    template <class Visit>
    void forEachMouthOfRoom(int room, Visit visit) const {
        for (int id = m_firstOfRoom[room]; id != noIndex; id = m_mouths[id].nextOfRoom) {
            visit(m_mouths[id]);
        }
    }
    template <class Visit>
    void forEachMouthOf(int network, Visit visit) const {
        for (int id = m_networks[network].firstMouth; id != noIndex;
             id = m_mouths[id].nextOfNetwork) {
            visit(m_mouths[id]);
        }
    }
    /// Visits the room's doorway and the far one, for each room that it is joined to.
    template <class Visit>
    void forEachLink(int room, Visit visit) const {
        forEachMouthOfRoom(room, [&](const Mouth& ours) {
            forEachMouthOf(ours.network, [&](const Mouth& theirs) {
                if (theirs.room != room) {
                    visit(ours, theirs);
                }
            });
        });
    }
    /// Visits each node of the network.
    template <class Visit>
    void forEachNodeOf(int network, Visit visit) const {
        forEachMouthOf(network, [&](const Mouth& mouth) {
            for (int node = mouth.node; node >= 0 && m_nodes[node].network == network; --node) {
                visit(node, m_nodes[node].cell);
                if (m_nodes[node].parent != node - 1) {
                    break;
                }
            }
        });
    }
    bool areJoined(int room, int other) const;
    bool isJoined(int room, int door) const;
    /// The cells from one doorway of a network to another.
    void trace(const Mouth& from, const Mouth& to, std::vector<Cell>& path) const;

    Network& network(int id) { return m_networks[id]; }
    const Network& network(int id) const { return m_networks[id]; }
    int networkCount() const { return static_cast<int>(m_networks.size()); }
    /// Each corridor or touch joins one room more, or else makes a loop.
    int joins() const { return static_cast<int>(m_mouths.size() - m_networks.size()); }
    const Box& area() const { return m_area; }
    const std::vector<Box>& boxes() const { return m_boxes; }
    int networkOfBox(int box) const { return m_boxNetworks[box]; }
    /// Valid until the next search.
    std::span<const int> boxesNear(const Box& box) { return m_index.find(box); }

private:
    bool isRock(const Box& box, int firstExempt = noIndex, int secondExempt = noIndex);
    bool keepsOffOthers(const Box& box, int network);
    bool outline(const Course& course, int network);
    int addLine(const Course& course, int network);
    void addMouth(Mouth mouth, int network, int node);

    Site& m_site;
    const Doors& m_doors;
    int m_before; ///< Cells of a corridor above and left of its middle line.
    int m_after;
    Box m_area;
    BoxIndex m_index;
    std::vector<Box> m_boxes;
    std::vector<int> m_boxNetworks;
    std::vector<Network> m_networks;
    std::vector<Mouth> m_mouths;
    std::vector<int> m_firstOfRoom;
    std::vector<Node> m_nodes;
    std::vector<Box> m_outline;
};

} // namespace dungeon::carve

#pragma once

#include "solve/carve/pathfinder.h"
#include "solve/carve/tunnels.h"

namespace dungeon::carve {

/// Which doors a corridor may join, by the way that one could walk it.
enum class Ways : std::uint8_t { Both, Onward, Any };

/// A corridor that is wanted.
struct Errand {
    int from = noIndex;
    int to = noIndex;
    Ways ways = Ways::Both;
    int door = noIndex;      ///< If set, the door of `from` that it must leave by.
    int longest = unlimited; ///< A corridor of more cells is not dug.
};

/// Finds corridors their way and digs them. Each function gives the network, or none.
class Router {
public:
    Router(Site& site, const Doors& doors, Tunnels& tunnels)
        : m_site(site), m_doors(doors), m_tunnels(tunnels) {}

    bool hasFreeDoor(int room);
    /// Whether the rooms have free doors that match.
    bool haveDoorsFor(const Errand& errand);
    /// About how long a corridor between the best two of those would be.
    std::optional<int> lengthOf(const Errand& errand);
    /// Quickly: with two bends at most, or winding between the two if that is the style.
    int digDirect(const Errand& errand);
    /// Round whatever is in the way, up to `margin` cells from the two rooms.
    int digAround(const Errand& errand, int margin);
    /// From a room into a corridor that is there already.
    int digBranch(int room, int door, int network, int margin);

private:
    struct Pairing {
        int score = 0;
        int first = 0;
        int second = 0;

        friend auto operator<=>(const Pairing&, const Pairing&) = default;
    };

    void listOpenings(int room, int door, std::vector<Opening>& openings) const;
    bool suit(const Opening& ours, const Opening& theirs, Ways ways) const;
    std::optional<int> scoreOf(const Opening& ours, const Opening& theirs) const;
    int rollWithin(int least, int most, bool anywhere);
    bool planFacing(const Errand& errand, const Opening& ours, const Opening& theirs,
                    bool anywhere);
    bool planCorner(const Errand& errand, const Opening& ours, const Opening& theirs,
                    bool anywhere);
    int digPairing(const Errand& errand, const Pairing& pairing, bool anywhere);

    void survey(const Box& around, int network);
    void addEnds(int room, const Opening& opening, int network, bool isTarget);
    int digFound(int network, int longest = unlimited);
    int digCourse(int longest);

    Site& m_site;
    const Doors& m_doors;
    Tunnels& m_tunnels;
    Pathfinder m_pathfinder;
    Course m_course;
    std::vector<Opening> m_ours;
    std::vector<Opening> m_theirs;
    std::vector<Pairing> m_pairings;
    std::vector<Mouth> m_mouths; ///< What the tags of the ends stand for.
    std::vector<Pathfinder::End> m_sources;
    std::vector<Pathfinder::End> m_targets;
};

} // namespace dungeon::carve

#include "import/wall_guess.h"

#include "import/candidates.h"
#include "import/filler.h"
#include "import/walls.h"

namespace dungeon::importing {

using Kind = Clue::Kind;

namespace {

constexpr QStringView decorWords = u"shadow top decor decoration deco detail background bg back "
                                   u"overlay light foreground fg";

/// How much of the rooms' edges, and of their insides, something covers. Walls favour the edge.
struct Spread {
    double edge = 0;
    double inside = 0;
    double rim = 0; ///< The edge of the map, which may lie further out.

    bool isBlob() const { return inside > 0.75 && rim < 0.5; }
    bool fillsRooms() const { return inside > 0.9; }
    bool linesRooms() const { return edge > 0.3 && edge > inside * 1.2 && !fillsRooms(); }
};

enum class Zone : std::uint8_t { Outside, Inside, Edge };

/// The border, and the cells that it goes round. With no border, all is inside.
CellMap<Zone> zonesOf(const Mask& border) {
    const Box& box = border.box();
    std::vector<Box> rows(box.size().height);
    std::vector<Box> columns(box.size().width);
    box.forEachCell([&](Cell cell) {
        for (Box* line : {&rows[cell.y - box.top], &columns[cell.x - box.left]}) {
            *line = border[cell] ? line->united(Box::between(cell, cell)) : *line;
        }
    });
    const bool isBare = border.count(true) == 0;
    CellMap<Zone> zones(box);
    box.forEachCell([&](Cell cell) {
        if (border[cell]) {
            zones.set(cell, Zone::Edge);
        } else if (isBare || (rows[cell.y - box.top].contains(cell) &&
                              columns[cell.x - box.left].contains(cell))) {
            zones.set(cell, Zone::Inside);
        }
    });
    return zones;
}

class WallGuesser {
public:
    explicit WallGuesser(const Surveys& rooms)
        : m_rooms(sampleOf(rooms)), m_grids(gridClues(m_rooms)) {}

    /// What lies all round the rooms may be filler, or else it is their walls.
    Clues guess() {
        std::vector<CellMap<Zone>> outer;
        bool hasFiller = false;
        for (const Survey* room : m_rooms) {
            const Looks looks = room->looks();
            const Looks inner = withoutFiller(looks);
            hasFiller = hasFiller || !inner.box().empty();
            outer.push_back(zonesOf(borderOf(looks)));
            m_zones.push_back(inner.box().empty() ? outer.back() : zonesOf(borderOf(inner)));
        }
        Clues clues = byBorders();
        if (!hasFiller) {
            return clues;
        }
        if (const Spread spread = spreadOf(clues);
            spread.edge > 0.5 && spread.inside < 0.5 && enclosesMost(clues)) {
            return clues;
        }
        m_zones = std::move(outer);
        return byBorders();
    }

private:
    Clues byBorders() const {
        Clues clues = values();
        if (clues.empty()) {
            clues = named();
        }
        // Crates with collision, say, are not yet the walls.
        const bool onlyShapes = hasClue(clues, Kind::Shapes) || hasClue(clues, Kind::Object);
        if (clues.empty() || (!onlyShapes && spreadOf(clues).edge < 0.1 && !enclosesMost(clues))) {
            if (const auto lining = byPlace()) {
                addOnce(clues, *lining);
            }
        }
        return clues.empty() ? allButFloor() : clues;
    }

    /// An IntGrid may mark nothing but the floor.
    Clues allButFloor() const {
        for (const Clue& clue : m_grids) {
            if (const Spread spread = clue.kind == Kind::Value ? spreadOf({clue}) : Spread();
                spread.edge > 0.5 && spread.isBlob()) {
                return {{clue.kind, clue.name, true}};
            }
        }
        return {};
    }

    bool enclosesMost(const Clues& clues) const {
        const auto isEnclosed = [&](const Survey* room) {
            return enclosesFloor(findWalls(*room, clues));
        };
        return std::ranges::count_if(m_rooms, isEnclosed) * 2 > std::ssize(m_rooms);
    }

    Spread spreadOf(const Clues& clues) const {
        struct Share {
            double covered = 0;
            double all = 0;

            void add(bool isCovered) {
                covered += isCovered ? 1 : 0;
                ++all;
            }
            double value() const { return covered / std::max(all, 1.0); }
        };
        Share edge;
        Share inside;
        Share rim;
        for (std::size_t index = 0; index < m_rooms.size(); ++index) {
            if (std::ranges::none_of(
                    clues, [&](const Clue& clue) { return m_rooms[index]->mayHave(clue); })) {
                continue;
            }
            const Mask cells = findWalls(*m_rooms[index], clues);
            if (cells.count(true) == 0) {
                continue;
            }
            const Box withinRim = cells.box().grown(-1);
            cells.box().forEachCell([&](Cell cell) {
                if (const Zone zone = m_zones[index][cell]; zone != Zone::Outside) {
                    (zone == Zone::Edge ? edge : inside).add(cells[cell]);
                }
                if (!withinRim.contains(cell)) {
                    rim.add(cells[cell]);
                }
            });
        }
        return {edge.value(), inside.value(), rim.value()};
    }

    Clues values() const {
        Clues clues;
        for (const Clue& clue : m_grids) {
            const bool isNamed = !clue.name.contains('=');
            const Words name = wordsOf(clue.name);
            if (clue.kind != Kind::Value || soundsPassable(name) || saysAny(name, doorWords) ||
                saysAny(name, u"floor background bg")) {
                continue;
            }
            const Spread spread = spreadOf({clue});
            const bool soundsSolid = saysAny(name, wallWords) || saysAny(name, u"stone rock brick");
            // A value with no name has only its layer's, which the floor's value shares.
            if (spread.isBlob() && !(isNamed && soundsSolid)) {
                continue;
            }
            if (spread.linesRooms() ||
                (soundsSolid &&
                 (spread.edge > spread.inside || (isNamed && spread.inside < 0.3))) ||
                (isNamed && saysAny(name, u"wall solid"))) {
                clues.push_back(clue);
            }
        }
        return clues;
    }

    Clues named() const {
        Clues candidates = wordClues(m_rooms, wallWords);
        // Godot calls every shape a collision shape, that of a trigger too.
        std::erase_if(candidates, [&](const Clue& clue) {
            return clue.kind == Kind::Object &&
                   (occursIn(m_rooms, {Kind::Shapes}) ||
                    occursIn(m_rooms, {Kind::Object, "collision shape"}) ||
                    occursIn(m_rooms, {Kind::Object, "collision polygon"}));
        });
        for (const Clue& clue : m_grids) {
            const Words name = wordsOf(clue.name);
            if (clue.kind == Kind::Layer && saysAny(name, wallWords) &&
                !saysAny(name, decorWords)) {
                candidates.push_back(clue);
            }
        }
        candidates.push_back({Kind::Collision});
        candidates.push_back({Kind::Shapes});
        std::erase_if(candidates, [&](const Clue& clue) {
            return !occursIn(m_rooms, clue) || spreadOf({clue}).fillsRooms();
        });
        // Within walls of tiles, things with shapes are crates, lifts and bars that open.
        const auto isThing = [](const Clue& clue) {
            return clue.kind == Kind::Shapes || clue.kind == Kind::Object;
        };
        Clues tiles = candidates;
        std::erase_if(tiles, isThing);
        if (tiles.size() < candidates.size() && spreadOf(tiles).edge > 0.5) {
            std::erase_if(candidates, [&](const Clue& clue) {
                return isThing(clue) && spreadOf({clue}).edge < 0.1 && !enclosesMost({clue});
            });
        }
        return candidates;
    }

    /// A layer that lines the rooms, or else all but a floor that keeps off their edges.
    std::optional<Clue> byPlace() const {
        std::optional<Clue> best;
        double bestLead = 0;
        for (Clue clue : m_grids) {
            const Words name = wordsOf(clue.name);
            clue.negated = clue.kind == Kind::Value || saysAny(name, u"floor walkable");
            if (saysAny(name, decorWords) || saysAny(name, doorWords) ||
                (clue.kind == Kind::Value && spreadOf({{clue.kind, clue.name}}).rim > 0.5)) {
                continue;
            }
            const Spread spread = spreadOf({clue});
            if (spread.linesRooms() && spread.edge > 0.5 &&
                spread.edge - spread.inside > bestLead) {
                best = clue;
                bestLead = spread.edge - spread.inside;
            }
        }
        return best;
    }

    Surveys m_rooms;
    Clues m_grids;
    std::vector<CellMap<Zone>> m_zones;
};

Surveys withoutWalls(const Surveys& rooms, Clues clues) {
    std::erase_if(clues, [](const Clue& clue) { return clue.kind == Kind::Border; });
    return roomsWhere(rooms,
                      [&](const Survey& room) { return findWalls(room, clues).count(true) == 0; });
}

} // namespace

Clues guessWalls(const Surveys& rooms) {
    Clues clues = WallGuesser(rooms).guess();
    Surveys left = withoutWalls(rooms, clues);
    if (!left.empty() && left.size() < rooms.size()) {
        for (const Clue& clue : WallGuesser(left).guess()) {
            addOnce(clues, clue);
        }
        left = withoutWalls(left, clues);
    }
    if (!left.empty()) {
        clues.push_back({Kind::Border});
    }
    return clues;
}

} // namespace dungeon::importing

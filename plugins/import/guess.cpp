#include "import/guess.h"

#include "import/doors.h"
#include "import/walls.h"

#include <set>

namespace dungeon::importing {
namespace {

using Kind = Clue::Kind;

/// Tried only where nothing has a better name.
constexpr QStringView otherDoorWords = u"entrance entry opening passage transition socket";
constexpr QStringView anyMarker = u"Marker2D";
constexpr QStringView decorWords = u"shadow top decor decoration deco detail background bg back "
                                   u"overlay light foreground fg";

void addTexts(std::vector<std::string>& texts, const Clues& clues) {
    for (const Clue& clue : clues) {
        if (std::ranges::count(texts, clue.text()) == 0) {
            texts.push_back(clue.text());
        }
    }
}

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
    explicit WallGuesser(const Surveys& rooms) : m_rooms(rooms), m_grids(gridClues(rooms)) {}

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

    const Surveys& m_rooms;
    Clues m_grids;
    std::vector<CellMap<Zone>> m_zones;
};

Surveys withoutWalls(Surveys rooms, Clues clues) {
    std::erase_if(clues, [](const Clue& clue) { return clue.kind == Kind::Border; });
    std::erase_if(rooms,
                  [&](const Survey* room) { return findWalls(*room, clues).count(true) > 0; });
    return rooms;
}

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

/// Calls `visit(marker, its spots)` for each marker, and returns how many rooms have any.
template <class Visit>
int forEachMarker(const Surveys& rooms, const Clues& doors, const Clues& walls, Visit visit) {
    int marked = 0;
    for (const Survey* room : rooms) {
        const DoorMarkers markers = findMarkers(*room, doors);
        if (markers.empty()) {
            continue;
        }
        ++marked;
        const Footprint footprint = findFootprint(*room, findWalls(*room, walls, markers), markers);
        for (const DoorMarker& marker : markers) {
            visit(marker, spotsFor(footprint, marker));
        }
    }
    return marked;
}

class DoorGuesser {
public:
    DoorGuesser(const Surveys& rooms, const Clues& walls) : m_rooms(rooms), m_walls(walls) {
        for (const Survey* room : rooms) {
            m_roomsWithGaps += !findGaps(findFootprint(*room, findWalls(*room, walls), {})).empty();
        }
    }

    Clues guess() const {
        const Clues likely = called(doorWords);
        Clues clues;
        for (const Clues& candidates : {likely, called(otherDoorWords), Clues{{Kind::Sides}},
                                        Clues{{Kind::Object, anyMarker.toString()}}}) {
            for (const Clue& clue : candidates) {
                if (marksDoors(clue, clues)) {
                    clues.push_back(clue);
                }
            }
            if (!clues.empty()) {
                break;
            }
        }
        // So that the first door which the designer adds is found.
        if (clues.empty() && likely.empty()) {
            clues.push_back({Kind::Object, "door"});
        }
        clues.push_back({Kind::Gaps});
        return clues;
    }

private:
    Clues called(QStringView vocabulary) const {
        Clues clues = wordClues(m_rooms, vocabulary);
        for (const Clue& clue : gridClues(m_rooms)) {
            if (saysAny(wordsOf(clue.name), vocabulary)) {
                clues.push_back(clue);
            }
        }
        // The values of a layer "Doors", and the layers of such a group, may be named for their
        // sides.
        for (const Survey* room : m_rooms) {
            for (const plugins::Layer& layer : room->source().layers) {
                const bool isGrouped = !layer.tiles.empty() && !layer.groups.empty() &&
                                       layer.groups.last().endsWith('s') &&
                                       saysAny(wordsOf(layer.groups.last()), vocabulary);
                if (!layer.name.trimmed().isEmpty() &&
                    (isGrouped ||
                     (!layer.values.empty() && saysAny(wordsOf(layer.name), vocabulary)))) {
                    addOnce(clues, {Kind::Layer, layer.name.trimmed()});
                }
            }
        }
        return clues;
    }

    /// Doors between the chambers of one room, and the exit that ends the game, are no doors here.
    bool marksDoors(const Clue& clue, Clues taken) const {
        const auto countWith = [&](const Clues& clues) {
            std::size_t count = 0;
            for (const Survey* room : m_rooms) {
                count += findMarkers(*room, clues).size();
            }
            return count;
        };
        const std::size_t before = countWith(taken);
        taken.push_back(clue);
        if (countWith(taken) == before) {
            return false;
        }
        int all = 0;
        int atWall = 0;
        int atOpening = 0;
        const int marked = forEachMarker(m_rooms, {clue}, m_walls,
                                         [&](const DoorMarker&, const std::vector<Spot>& spots) {
                                             ++all;
                                             atWall += !spots.empty();
                                             atOpening += !spots.empty() && spots.front().isOpening;
                                         });
        // A bare Marker2D is as often a spawn point, unless most rooms have them.
        const bool isRare = clue.name == anyMarker && marked * 2 < std::ssize(m_rooms);
        if (atOpening == 0 && (isRare || marked * 3 < m_roomsWithGaps)) {
            return false;
        }
        return atWall * (m_roomsWithGaps == 0 && before == 0 ? 3 : 2) >= all && atWall > 0;
    }

    const Surveys& m_rooms;
    const Clues& m_walls;
    int m_roomsWithGaps = 0;
};

Habit guessHabit(const Surveys& rooms, const Clues& doors, const Clues& walls) {
    struct Vote {
        Habit habit;
        int said = 0;
        int agreed = 0;
        std::set<Facing> sides;
    };
    std::vector<Vote> votes;
    for (const Habit habit : allHabits()) {
        votes.push_back({habit});
    }
    forEachMarker(rooms, doors, walls,
                  [&](const DoorMarker& marker, const std::vector<Spot>& spots) {
                      for (Vote& vote : votes) {
                          const std::optional<Facing> side = marker.wayOut(vote.habit);
                          vote.said += side && !spots.empty();
                          if (side && spotFacing(spots, *side) != nullptr) {
                              ++vote.agreed;
                              vote.sides.insert(*side);
                          }
                      }
                  });
    const Vote* best = &votes.front();
    for (const Vote& vote : votes) {
        // Markers that are never turned agree with some rotation by chance, but all on one side.
        const bool needsTwoSides = vote.habit.cue == Habit::Cue::Rotation || vote.habit.turns != 0;
        const bool holds = vote.habit.cue == Habit::Cue::Rotation ? vote.agreed * 3 >= vote.said * 2
                                                                  : vote.agreed * 2 >= vote.said;
        if (holds && vote.sides.size() > (needsTwoSides ? 1U : 0U) &&
            (vote.said > best->said ||
             (vote.habit.cue == best->habit.cue && vote.agreed > best->agreed))) {
            best = &vote;
        }
    }
    return best->habit;
}

/// Rooms of two formats are of two projects, each with ways of its own.
std::map<QString, Surveys> byFormat(const Surveys& rooms) {
    std::map<QString, Surveys> groups;
    for (const Survey* room : rooms) {
        if (room->refusal().isEmpty()) {
            groups[room->source().format].push_back(room);
        }
    }
    return groups;
}

} // namespace

ImportChoices guessChoices(const Surveys& rooms, ImportChoices choices) {
    const ImportChoices given = choices;
    const auto groups = byFormat(rooms);
    for (const auto& [format, group] : groups) {
        const Clues walls =
            given.walls.empty() ? guessWalls(group) : parseClues(given.walls, Role::Walls);
        if (given.walls.empty()) {
            addTexts(choices.walls, walls);
        }
        if (given.doors.empty()) {
            addTexts(choices.doors, DoorGuesser(group, walls).guess());
        }
    }
    if (choices.facing.empty() && !groups.empty()) {
        choices.facing = guessHabit(rooms, parseClues(choices.doors, Role::Doors),
                                    parseClues(choices.walls, Role::Walls))
                             .text();
    }
    return choices;
}

ImportChoices extendChoices(const Surveys& newRooms, const Surveys& oldRooms,
                            ImportChoices choices) {
    const auto known = byFormat(oldRooms);
    for (const auto& [format, group] : byFormat(newRooms)) {
        const auto isNew = [&](const std::vector<std::string>& texts, Role role) {
            const Clues clues = parseClues(texts, role);
            const auto isAbout = [&](const Clue& clue) { return occursIn(group, clue); };
            return !hasClue(clues, Kind::None) && std::ranges::none_of(clues, isAbout);
        };
        const bool newWalls = isNew(choices.walls, Role::Walls);
        if (newWalls) {
            addTexts(choices.walls, guessWalls(group));
        }
        if (!isNew(choices.doors, Role::Doors)) {
            continue;
        }
        // What the rooms in the library have, and is not chosen, was left out on purpose.
        Clues doors = DoorGuesser(group, parseClues(choices.walls, Role::Walls)).guess();
        std::erase_if(doors, [&](const Clue& clue) {
            return clue.kind == Kind::Gaps ? known.contains(format)
                                           : occursIn(oldRooms, clue) || !occursIn(group, clue);
        });
        addTexts(choices.doors, doors);
    }
    return choices;
}

} // namespace dungeon::importing

#include "support/random_library.h"

#include "support/dice.h"

#include <numeric>

namespace support {
namespace {

using namespace dungeon;

constexpr int moduleSide = 5;
constexpr char waterCell = '~';

/// Draws a room from modules on a coarse grid. Each outer side of a module can take one door.
class RoomDrawer {
public:
    RoomDrawer(Dice& dice, const Traits& traits) : m_dice(dice), m_traits(traits) {}

    Room drawPlain(const std::vector<Facing>& facings) {
        layOut({1, 1});
        paint();
        for (const Facing facing : facings) {
            addDoor({{}, facing}, {});
        }
        return m_room;
    }

    Room drawAny() {
        const bool ring = sometimes(m_traits.holes, 6);
        layOut(ring ? Size{3, 3} : Size{m_dice.between(1, 3), m_dice.between(1, 2)});
        if (ring) {
            std::erase(m_modules, Cell{1, 1});
        } else if (m_grid.width > 1 && m_grid.height > 1 && sometimes(m_traits.notches, 1)) {
            m_modules.erase(m_modules.begin() + m_dice.indexInto(m_modules));
        }
        m_thickness = sometimes(m_traits.thickWalls, 3) ? 2 : 1;
        paint();
        if (m_grid.width > 1 && sometimes(m_traits.cutOffRooms, 4)) {
            divide();
        }
        addDoors();
        addMarkers();
        return m_room;
    }

private:
    struct Side {
        Cell module;
        Facing facing = Facing::North;

        friend bool operator==(Side, Side) = default;
    };

    bool sometimes(bool allowed, int oneIn) { return allowed && m_dice.oneIn(oneIn); }
    Box boxOf(Cell module) const {
        return {m_columns[module.x], m_rows[module.y], m_columns[module.x + 1] - 1,
                m_rows[module.y + 1] - 1};
    }
    /// Its cells that are floor whatever lies around it.
    Box coreOf(Cell module) const { return boxOf(module).grown(-m_thickness); }

    std::vector<int> gridLines(int modules) {
        std::vector<int> lines{0};
        for (int index = 0; index < modules; ++index) {
            lines.push_back(lines.back() + moduleSide +
                            (m_traits.offRhythm ? m_dice.between(0, 3) : 0));
        }
        return lines;
    }

    void layOut(Size grid) {
        m_grid = grid;
        m_columns = gridLines(grid.width);
        m_rows = gridLines(grid.height);
        Box::of({}, grid).forEachCell([&](Cell module) { m_modules.push_back(module); });
    }

    void paint() {
        m_room.cells.assign(m_rows.back(), std::string(m_columns.back(), outsideCell));
        for (const Cell module : m_modules) {
            boxOf(module).forEachCell([&](Cell cell) { m_room.cells[cell.y][cell.x] = floorCell; });
        }
        for (const Cell module : m_modules) {
            boxOf(module).forEachCell([&](Cell cell) {
                Box::between(cell, cell).grown(m_thickness).forEachCell([&](Cell near) {
                    if (m_room.cellAt(near) == outsideCell) {
                        m_room.cells[cell.y][cell.x] = wallCell;
                    }
                });
            });
        }
    }

    void divide() {
        m_divided = true;
        for (std::string& row : m_room.cells) {
            char& cell = row[m_columns[1]];
            cell = cell == floorCell ? waterCell : cell;
        }
    }

    /// Sides on the room's box: a door in a notch or a hole might never fit.
    std::vector<Side> outerSides() const {
        std::vector<Side> sides;
        for (const Cell module : m_modules) {
            for (const Facing facing : allFacings) {
                if (!Box::of({}, m_grid).contains(module + step(facing))) {
                    sides.push_back({module, facing});
                }
            }
        }
        return sides;
    }

    DoorKind anyKind() {
        DoorKind kind;
        if (m_thickness == 1 && sometimes(m_traits.wideDoors, 4)) {
            kind.width = m_traits.offRhythm ? m_dice.between(2, 3) : 3;
        } else if (sometimes(m_traits.types, 5)) {
            kind.type = "iron";
        } else if (sometimes(m_traits.joins, 4)) {
            kind.type = m_dice.oneIn(2) ? "plug" : "socket";
        } else if (sometimes(m_traits.flows, 3)) {
            kind.flow = m_dice.oneIn(2) ? Flow::In : Flow::Out;
        }
        return kind;
    }

    void addDoors() {
        m_freeSides = outerSides();
        m_dice.shuffle(m_freeSides.begin(), m_freeSides.end());
        for (int left = m_dice.between(1, 5); left > 0 && !m_freeSides.empty(); --left) {
            const Side side = m_freeSides.back();
            m_freeSides.pop_back();
            const DoorKind kind = m_room.doors.empty() ? DoorKind{} : anyKind();
            addDoor(side, kind);
            if (sometimes(m_traits.strips, 3)) {
                stretchLastDoor(side);
            }
            m_room.doors.back().required =
                kind == DoorKind{} && sometimes(m_traits.requiredDoors, 4);
        }
    }

    /// The first and last cell of the side's wall that have the module's core behind them.
    Box wallOf(Side side) const {
        const Box core = coreOf(side.module);
        const Cell along = alongWall(side.facing);
        const bool near = side.facing == Facing::North || side.facing == Facing::West;
        const Cell extent = core.bottomRight() - core.topLeft();
        const Cell run = along * (along.x * extent.x + along.y * extent.y);
        const Cell first = near ? core.topLeft() : core.bottomRight() - run;
        return Box::between(first, first + run).moved(step(side.facing) * m_thickness);
    }

    static int lengthOf(const Box& wall) { return wall.size().width * wall.size().height; }

    void addDoor(Side side, const DoorKind& kind) {
        const Box wall = wallOf(side);
        const int slack = lengthOf(wall) - kind.width;
        const int offset = m_traits.offRhythm ? m_dice.between(0, slack) : slack / 2;
        m_room.doors.push_back({.id = std::to_string(m_room.doors.size()),
                                .at = wall.topLeft() + alongWall(side.facing) * offset,
                                .facing = side.facing,
                                .width = kind.width,
                                .depth = m_thickness,
                                .span = kind.width,
                                .type = kind.type,
                                .flow = kind.flow});
    }

    void stretchLastDoor(Side side) {
        Box wall = wallOf(side);
        const Side next{side.module + alongWall(side.facing), side.facing};
        if (!m_divided && std::erase(m_freeSides, next) > 0) {
            wall = wall.united(wallOf(next));
        }
        m_room.doors.back().at = wall.topLeft();
        m_room.doors.back().span = lengthOf(wall);
    }

    void addMarkers() {
        for (const Cell module : m_modules) {
            if (sometimes(m_traits.markers, 2)) {
                Marker marker{m_dice.oneIn(2) ? "chest" : "enemy", coreOf(module).topLeft()};
                marker.facing = m_dice.oneIn(2) ? std::optional(m_dice.pick(allFacings))
                                                : std::optional<Facing>();
                marker.chance = m_dice.between(1, 4) / 4.0;
                marker.properties["level"] = std::int64_t{m_dice.between(1, 9)};
                m_room.markers.push_back(std::move(marker));
            }
        }
    }

    Dice& m_dice;
    const Traits& m_traits;
    Room m_room;
    Size m_grid;
    std::vector<int> m_columns;
    std::vector<int> m_rows;
    std::vector<Cell> m_modules;
    std::vector<Side> m_freeSides;
    int m_thickness = 1;
    bool m_divided = false;
};

Room thinCorridor(bool upright) {
    Room room{.tags = {"corridor"}};
    if (upright) {
        room.cells = {"#+#", "#+#"};
        room.doors = {{"0", {1, 0}, Facing::North}, {"1", {1, 1}, Facing::South}};
    } else {
        room.cells = {"##", "++", "##"};
        room.doors = {{"0", {0, 1}, Facing::West}, {"1", {1, 1}, Facing::East}};
    }
    return room;
}

Room roomNumber(int index, Dice& dice, const Traits& traits) {
    constexpr int deadEnds = 4;
    if (index == 0) {
        return RoomDrawer(dice, traits).drawPlain({allFacings.begin(), allFacings.end()});
    }
    if (index <= deadEnds) {
        return RoomDrawer(dice, traits).drawPlain({allFacings[index - 1]});
    }
    if (traits.thinCorridors && index <= deadEnds + 2) {
        return thinCorridor(index % 2 == 0);
    }
    return RoomDrawer(dice, traits).drawAny();
}

constexpr std::array everySwitch{
    &Traits::turning,     &Traits::mirroring, &Traits::offRhythm,     &Traits::notches,
    &Traits::holes,       &Traits::strips,    &Traits::thickWalls,    &Traits::wideDoors,
    &Traits::types,       &Traits::joins,     &Traits::flows,         &Traits::requiredDoors,
    &Traits::cutOffRooms, &Traits::markers,   &Traits::thinCorridors, &Traits::weights};

} // namespace

Traits everyTrait(int rooms) {
    Traits traits{.rooms = rooms};
    for (const auto trait : everySwitch) {
        traits.*trait = true;
    }
    return traits;
}

Traits randomTraits(Seed seed, int rooms) {
    Dice dice(~seed);
    Traits traits{.rooms = rooms};
    for (const auto trait : everySwitch) {
        traits.*trait = dice.oneIn(2);
    }
    return traits;
}

Library randomLibrary(Seed seed, const Traits& traits) {
    Dice dice(seed);
    Library library{.mirror = traits.mirroring, .recipes = {growRecipe(12)}};
    if (traits.turning) {
        library.turns = {0, 90, 180, 270};
    }
    if (traits.cutOffRooms) {
        library.legend[waterCell] = {.name = "water"};
    }
    if (traits.joins) {
        library.joins.push_back({"plug", "socket"});
    }
    for (int index = 0; index < traits.rooms; ++index) {
        Room room = roomNumber(index, dice, traits);
        room.id = "room-" + std::to_string(index);
        if (room.tags.empty()) {
            room.tags.emplace_back(room.doors.size() == 1 ? "dead-end" : "hall");
        }
        room.weight = traits.weights ? dice.between(1, 8) / 2.0 : 1;
        library.rooms.push_back(std::move(room));
    }
    return library;
}

Recipe growRecipe(int rooms) {
    return {.id = "grow", .method = GrowMethod{.rooms = {rooms, rooms}}};
}

Recipe graphRecipe(const Library& library, const Floor& floor, Seed seed) {
    Dice dice(seed);
    std::vector<int> order(floor.rooms.size());
    std::iota(order.begin(), order.end(), 0);
    dice.shuffle(order.begin() + 1, order.end());

    GraphMethod graph;
    std::vector<std::string> nodeOf(order.size());
    for (const int room : order) {
        nodeOf[room] = "n" + std::to_string(graph.nodes.size());
        graph.nodes.push_back({.id = nodeOf[room]});
    }
    for (const Connection& connection : floor.connections) {
        const auto [first, second] = connection.rooms;
        const Flow flow = library.rooms[floor.rooms[first].room].doors[connection.doors[0]].flow;
        Edge edge{.from = nodeOf[first], .to = nodeOf[second], .oneWay = flow != Flow::Both};
        if (flow == Flow::In || (flow == Flow::Both && dice.oneIn(2))) {
            std::swap(edge.from, edge.to);
        }
        graph.edges.push_back(std::move(edge));
    }
    dice.shuffle(graph.edges.begin(), graph.edges.end());
    return {.id = "graph", .method = std::move(graph)};
}

} // namespace support

#include "support/random_recipe.h"

#include "support/random_library.h"

#include <dungeon/solve.h>

namespace support {

using namespace dungeon;

CarvedMethod randomCarving(Dice& dice, bool isRolled) {
    CarvedMethod carved{static_cast<Carving>(dice.between(0, 3))};
    const int rooms = dice.between(6, 20);
    carved.course.rooms = {rooms / 2, rooms};
    carved.corridorWidth = dice.oneIn(2) ? 1 : dice.between(2, 3);
    carved.padding = dice.between(carved.corridorWidth == 1 ? 0 : carved.corridorWidth, 5);
    carved.padding += !isRolled && carved.padding == 0 ? 1 : 0;
    carved.corridorStyle = static_cast<CorridorStyle>(dice.between(0, 2));
    carved.junctions = dice.oneIn(2);
    carved.largeFirst = carved.carving == Carving::Scatter && dice.oneIn(2);
    carved.grid = {5, 4};
    if (isRolled) {
        carved.roomSize = {dice.between(carved.corridorWidth, 4), dice.between(4, 9)};
    }
    const int slot = (isRolled ? 9 : 22) + carved.padding;
    if (carved.carving != Carving::Separate || dice.oneIn(2)) {
        carved.size = {2 + 5 * slot, 2 + 4 * slot};
    }
    if (dice.oneIn(2)) {
        carved.course.loops = {dice.between(0, 1), unlimited};
    }
    if (dice.oneIn(3) && carved.padding > 0) {
        carved.course.locks = {1, 2};
    }
    if (dice.oneIn(4)) {
        carved.course.mainPath = {3, 6};
    }
    return carved;
}

namespace {

class RecipeRoller {
public:
    RecipeRoller(Library& library, Seed seed, bool hasOnlyCoreKeys)
        : m_library(library), m_dice(seed), m_isCore(hasOnlyCoreKeys) {}

    Recipe roll() {
        const int method = m_dice.between(1, 10);
        Recipe recipe = method <= 4 ? grown() : method <= 7 ? drawn() : carved();
        const bool isRolled = recipe.carved() != nullptr && recipe.carved()->roomSize;
        if (!isRolled) {
            limitRooms(recipe);
        }
        if (extra() && (isRolled || hasMarkers())) {
            recipe.markers = {{"chest", countNear(2)}};
        }
        return recipe;
    }

private:
    bool sometimes() { return m_dice.oneIn(6); }
    bool extra() { return !m_isCore && sometimes(); }
    Selectors oneRoom() { return {m_dice.pick(m_library.rooms).id}; }
    Selectors someRooms() { return m_dice.oneIn(3) ? Selectors{"tag:dead-end"} : oneRoom(); }

    bool hasMarkers() const {
        return !std::ranges::all_of(m_library.rooms,
                                    [](const Room& room) { return room.markers.empty(); });
    }

    Count countNear(int usual) {
        const int least = m_dice.between(usual / 2, usual);
        return {least, m_dice.oneIn(3) ? least : least + m_dice.between(1, usual + 1)};
    }

    Rule anyRule(int rooms) {
        Rule rule{.use = oneRoom()};
        switch (m_dice.between(1, 5)) {
        case 1:
            rule.depth = countNear(std::min(rooms / 3, 6));
            break;
        case 2:
            rule.farthest = true;
            break;
        case 3:
            rule.deadEnd = true;
            break;
        case 4:
            rule.mainPath = m_dice.oneIn(2);
            break;
        default:
            rule.notBeside = someRooms();
        }
        return rule;
    }

    void addCourse(GrowMethod& course) {
        const int rooms = course.rooms.min;
        course.noRepeat = extra();
        if (extra()) {
            course.goal = oneRoom();
        }
        while (!m_isCore && m_dice.oneIn(4)) {
            course.rules.push_back(anyRule(rooms));
        }
    }

    Recipe grown() {
        const int rooms = m_dice.between(2, m_dice.pick(std::array{8, 30, 30, 30, 120}));
        GrowMethod grow{.rooms = {rooms, rooms + (m_dice.oneIn(2) ? 0 : m_dice.between(1, 6))}};
        addCourse(grow);
        if (m_dice.oneIn(3)) {
            grow.start = someRooms();
        }
        if (m_dice.oneIn(4)) {
            grow.loops = countNear(rooms / 12);
        }
        if (!m_isCore) {
            grow.order = static_cast<GrowOrder>(m_dice.between(0, 2));
        }
        for (const auto& [key, usual] : {std::pair(&GrowMethod::mainPath, 2 + rooms / 3),
                                         {&GrowMethod::branches, 1 + rooms / 8},
                                         {&GrowMethod::locks, std::min(rooms / 4, 3)}}) {
            grow.*key = extra() ? std::optional(countNear(usual)) : std::nullopt;
        }
        if (extra()) {
            grow.branchLength = Count{m_dice.between(1, 2), m_dice.between(3, 3 + rooms / 3)};
        }
        Recipe recipe{"grow", grow};
        limitSpace(recipe, rooms);
        return recipe;
    }

    /// A graph read off a grown floor has loops that can close; a tree is only likely to fit.
    GraphMethod anyGraph(int nodes) {
        if (m_dice.oneIn(2)) {
            Library library = m_library;
            library.recipes = {growRecipe(nodes)};
            library.recipes[0].course()->loops = Count{0, 3};
            Solver solver{Plan(std::make_shared<Library>(library), 0)};
            if (solver.solve(nodes)) {
                return *graphRecipe(library, solver.floor(), nodes).graph();
            }
        }
        GraphMethod graph{.nodes = {{"n0"}}};
        for (int node = 1; node < nodes; ++node) {
            graph.nodes.push_back({"n" + std::to_string(node)});
            graph.edges.push_back({graph.nodes[m_dice.between(std::max(0, node - 3), node - 1)].id,
                                   graph.nodes[node].id});
        }
        if (nodes > 3 && m_dice.oneIn(3)) {
            graph.edges.push_back({graph.nodes.back().id, graph.nodes[nodes / 3].id});
            graph.edges.back().chain = m_isCore ? std::nullopt : std::optional(Count{1, 5});
        }
        return graph;
    }

    void addGraphExtras(GraphMethod& graph) {
        const auto anyOf = [&](auto& items) -> auto& { return items[m_dice.indexInto(items)]; };
        if (extra()) {
            graph.goal = graph.nodes.back().id;
        }
        if (extra()) {
            graph.nodes[m_dice.between(1, static_cast<int>(graph.nodes.size()) - 1)].chance = 0.5;
        }
        if (extra()) {
            Edge& edge = anyOf(graph.edges);
            edge.chain = countNear(2);
            edge.use = sometimes() ? std::optional(Selectors{"tag:hall"}) : std::nullopt;
        }
        if (extra()) {
            anyOf(graph.edges).type = m_dice.pick(m_dice.pick(m_library.rooms).doors).type;
        }
        for (const char* lock : {"brass", "bone"}) {
            if (extra()) {
                anyOf(graph.edges).lock = lock;
                if (m_dice.oneIn(2)) {
                    anyOf(graph.nodes).keys.emplace_back(lock);
                }
            }
        }
    }

    Recipe drawn() {
        const int nodes = m_dice.between(2, m_dice.pick(std::array{6, 16, 16, 50}));
        GraphMethod graph = anyGraph(nodes);
        addGraphExtras(graph);
        if (m_dice.oneIn(3)) {
            graph.nodes[m_dice.indexInto(graph.nodes)].use = oneRoom();
        }
        if (sometimes()) {
            graph.corridors = {m_library.rooms[0].id, oneRoom()[0]};
        }
        Recipe recipe{"graph", graph};
        limitSpace(recipe, graph.corridors.empty() ? nodes : 2 * nodes);
        return recipe;
    }

    Recipe carved() {
        const bool isRolled = m_dice.oneIn(2);
        CarvedMethod carved = randomCarving(m_dice, isRolled);
        if (m_isCore) {
            carved = {.carving = carved.carving,
                      .course = {.rooms = carved.course.rooms},
                      .size = carved.size,
                      .roomSize = carved.roomSize,
                      .padding = carved.padding,
                      .grid = carved.grid};
        } else if (!isRolled) {
            addCourse(carved.course);
        }
        return {"carved", carved};
    }

    void limitSpace(Recipe& recipe, int rooms) {
        recipe.gap = m_dice.oneIn(8) ? m_dice.between(1, 2) : 0;
        if (sometimes()) {
            const int area = 200 + rooms * m_dice.between(200, 400);
            const int width = m_dice.between(20, 20 + 2 * rooms);
            recipe.bounds = Size{width, std::max(area / width, 20)};
        }
    }

    void limitRooms(Recipe& recipe) {
        if (sometimes()) {
            recipe.use = {"tag:hall", oneRoom()[0]};
        }
        while (sometimes()) {
            recipe.limits.push_back({someRooms(), countNear(2)});
        }
        if (sometimes()) {
            recipe.limits.push_back({.use = someRooms(), .weight = m_dice.between(1, 40) / 4.0});
        }
        while (m_dice.oneIn(4)) {
            Room& room = m_library.rooms[m_dice.indexInto(m_library.rooms)];
            room.min = m_dice.between(0, 1);
            room.max = m_dice.oneIn(2) ? unlimited : room.min + m_dice.between(0, 2);
        }
    }

    Library& m_library;
    Dice m_dice;
    bool m_isCore;
};

} // namespace

Library randomJob(Seed seed, bool hasOnlyCoreKeys) {
    Library library = randomLibrary(seed, randomTraits(seed, Dice(seed).between(8, 30)));
    library.recipes = {RecipeRoller(library, seed * 31 + 7, hasOnlyCoreKeys).roll()};
    return library;
}

} // namespace support

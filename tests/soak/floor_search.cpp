#include "soak/floor_search.h"

#include "support/floor_check.h"

#include <dungeon/recipe_rooms.h>
#include <dungeon/solve.h>

#include <numeric>

namespace sketch {
namespace {

using namespace dungeon;

using Spot = std::pair<int, int>;

/// A place where a doorway might be cut.
struct Mouth {
    int door = 0;
    Cell at;
    Facing facing = Facing::North;
};

struct Piece {
    PlacedRoom placed;
    std::vector<Cell> cells;
    std::vector<Mouth> mouths;
};

class FloorSearch {
public:
    FloorSearch(const Library& library, int mostLayouts)
        : m_library(library), m_recipe(library.recipes.front()), m_sets(library, m_recipe),
          m_budget(mostLayouts) {
        const GraphMethod* graph = m_recipe.graph();
        const auto parts =
            graph == nullptr
                ? 0
                : graph->nodes.size() + (graph->corridors.empty() ? 0 : graph->edges.size());
        m_count = graph == nullptr ? m_recipe.grow()->rooms
                                   : Count{static_cast<int>(parts), static_cast<int>(parts)};
        for (const int room : m_sets.all) {
            const Room& source = library.rooms[room];
            for (const int turn : source.turns.value_or(library.turns)) {
                m_pieces.push_back(pieceOf(room, {turn, false}));
                if (source.mirror.value_or(library.mirror)) {
                    m_pieces.push_back(pieceOf(room, {turn, true}));
                }
            }
        }
    }

    Search run() {
        for (int piece = 0; piece < std::ssize(m_pieces); ++piece) {
            if (std::ranges::count(m_sets.start, m_pieces[piece].placed.room) > 0 &&
                tryAt(piece, {})) {
                return Search::Found;
            }
        }
        return m_budget < 0 ? Search::TooLong : Search::NoneExists;
    }

private:
    Piece pieceOf(int room, Orientation orientation) const {
        const Room& source = m_library.rooms[room];
        const support::PlainRoom plain(source, orientation);
        Piece piece{{.room = room, .size = plain.size(), .orientation = orientation}};
        for (const auto& tile : plain.tiles()) {
            piece.cells.push_back(tile.at);
        }
        for (int door = 0; door < std::ssize(source.doors); ++door) {
            const std::vector<Cell> run = plain.edgeCells(source.doors[door]);
            for (int offset = 0; offset + source.doors[door].width <= std::ssize(run); ++offset) {
                piece.mouths.push_back({door, run[offset], plain.moved(source.doors[door].facing)});
            }
        }
        return piece;
    }

    const Door& doorOf(int piece, int door) const {
        return m_library.rooms[m_pieces[piece].placed.room].doors[door];
    }

    bool canMeet(int piece, const Mouth& near, int other, const Mouth& far) const {
        return near.facing == opposite(far.facing) &&
               kindsMatch(m_library, kindOf(doorOf(piece, near.door)),
                          kindOf(doorOf(other, far.door)));
    }

    bool tryAt(int piece, Cell at) {
        const std::vector<Cell>& cells = m_pieces[piece].cells;
        const auto spotOf = [&](Cell cell) { return Spot(at.x + cell.x, at.y + cell.y); };
        if (m_budget < 0 ||
            std::ranges::any_of(cells, [&](Cell cell) { return m_taken.contains(spotOf(cell)); })) {
            return false;
        }
        m_layout.emplace_back(piece, Spot(at.x, at.y));
        auto key = m_layout;
        std::sort(key.begin() + 1, key.end());
        bool found = false;
        if (m_seen.insert(key).second && --m_budget >= 0) {
            found = m_count.contains(std::ssize(m_layout)) && tryDoorways();
            if (!found && std::ssize(m_layout) < m_count.max) {
                std::ranges::for_each(cells, [&](Cell cell) { m_taken.insert(spotOf(cell)); });
                found = attachAnother();
                std::ranges::for_each(cells, [&](Cell cell) { m_taken.erase(spotOf(cell)); });
            }
        }
        m_layout.pop_back();
        return found;
    }

    Cell placeOf(int room) const {
        return {m_layout[room].second.first, m_layout[room].second.second};
    }

    bool attachAnother() {
        for (int room = 0; room < std::ssize(m_layout); ++room) {
            const int piece = m_layout[room].first;
            for (const Mouth& near : m_pieces[piece].mouths) {
                for (int other = 0; other < std::ssize(m_pieces); ++other) {
                    const auto leadsToFloor = [&](const Mouth& far) {
                        return canMeet(piece, near, other, far) &&
                               tryAt(other, placeOf(room) + near.at + step(near.facing) - far.at);
                    };
                    if (std::ranges::any_of(m_pieces[other].mouths, leadsToFloor)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /// The layout as a floor, with every doorway that could be cut.
    Floor openFloor() const {
        Floor floor{.recipe = 0};
        Box whole;
        for (int room = 0; room < std::ssize(m_layout); ++room) {
            floor.rooms.push_back(m_pieces[m_layout[room].first].placed);
            whole = whole.united(Box::of(placeOf(room), floor.rooms.back().size));
        }
        floor.size = whole.size();
        for (int room = 0; room < std::ssize(m_layout); ++room) {
            const int piece = m_layout[room].first;
            floor.rooms[room].at = placeOf(room) - whole.topLeft();
            for (int earlier = 0; earlier < room; ++earlier) {
                const int other = m_layout[earlier].first;
                for (const Mouth& near : m_pieces[piece].mouths) {
                    for (const Mouth& far : m_pieces[other].mouths) {
                        if (placeOf(room) + near.at + step(near.facing) ==
                                placeOf(earlier) + far.at &&
                            canMeet(piece, near, other, far)) {
                            floor.connections.push_back({{room, earlier},
                                                         {near.door, far.door},
                                                         floor.rooms[room].at + near.at,
                                                         near.facing,
                                                         doorOf(piece, near.door).width});
                        }
                    }
                }
            }
        }
        return floor;
    }

    bool keepsCounts(const Floor& floor) const {
        const Size bounds = m_recipe.bounds.value_or(floor.size);
        return floor.size.width <= bounds.width && floor.size.height <= bounds.height &&
               std::ranges::all_of(m_sets.quotas, [&](const Quota& quota) {
                   return quota.count.contains(
                       std::ranges::count_if(floor.rooms, [&](const PlacedRoom& placed) {
                           return std::ranges::count(quota.rooms, placed.room) > 0;
                       }));
               });
    }

    bool joinsRequiredDoors(const Floor& floor) const {
        for (int room = 0; room < std::ssize(floor.rooms); ++room) {
            const std::vector<Door>& doors = m_library.rooms[floor.rooms[room].room].doors;
            for (int door = 0; door < std::ssize(doors); ++door) {
                const auto joins = [&](const Connection& way) {
                    return (way.rooms[0] == room && way.doors[0] == door) ||
                           (way.rooms[1] == room && way.doors[1] == door);
                };
                if (doors[door].required && std::ranges::none_of(floor.connections, joins)) {
                    return false;
                }
            }
        }
        return true;
    }

    bool tryDoorways() {
        Floor floor = openFloor();
        if (!keepsCounts(floor) || !joinsRequiredDoors(floor)) {
            return false;
        }
        const std::vector<Connection> all = floor.connections;
        const GraphMethod* graph = m_recipe.graph();
        for (unsigned chosen = 0; chosen >> all.size() == 0 && --m_budget >= 0; ++chosen) {
            floor.connections.clear();
            for (unsigned way = 0; way < all.size(); ++way) {
                if ((chosen >> way & 1U) != 0) {
                    floor.connections.push_back(all[way]);
                }
            }
            const std::size_t ways = floor.connections.size();
            if (ways + 1 >= floor.rooms.size() && joinsRequiredDoors(floor) &&
                (graph == nullptr
                     ? isValid(floor)
                     : ways == graph->edges.size() * (graph->corridors.empty() ? 1 : 2) &&
                           tryParts(floor))) {
                return true;
            }
        }
        return false;
    }

    /// Each way to cast the rooms as the graph's nodes and then its corridors.
    bool tryParts(Floor& floor) {
        const GraphMethod& graph = *m_recipe.graph();
        const int nodes = static_cast<int>(graph.nodes.size());
        std::vector<int> parts(floor.rooms.size());
        std::iota(parts.begin(), parts.end(), 0);
        do {
            bool suits = true;
            for (std::size_t room = 0; room < parts.size(); ++room) {
                PlacedRoom& placed = floor.rooms[room];
                placed.isCorridor = parts[room] >= nodes;
                placed.node = placed.isCorridor ? noIndex : parts[room];
                placed.edge = placed.isCorridor ? parts[room] - nodes : noIndex;
                suits = suits && std::ranges::count(placed.isCorridor ? m_sets.corridors
                                                                      : m_sets.nodes[placed.node],
                                                    placed.room) > 0;
            }
            if (suits && isValid(floor)) {
                return true;
            }
        } while (std::next_permutation(parts.begin() + 1, parts.end()));
        return false;
    }

    /// From any floor cell of the first room that is next to none tried before.
    bool isValid(Floor floor) {
        const support::PlainRoom first(m_library.rooms[floor.rooms[0].room],
                                       floor.rooms[0].orientation, floor.rooms[0].at);
        std::set<Spot> tried;
        for (const auto& tile : first.tiles()) {
            if (tile.kind != floorCell) {
                continue;
            }
            const auto wasTried = [&](Facing side) {
                return tried.contains({(tile.at + step(side)).x, (tile.at + step(side)).y});
            };
            const bool isNew = std::ranges::none_of(allFacings, wasTried);
            tried.emplace(tile.at.x, tile.at.y);
            if (isNew) {
                m_budget -= costOfJudging;
                floor.start = tile.at;
                deriveDepths(m_library, floor);
                if (support::plainFaults(m_library, floor).empty()) {
                    return true;
                }
            }
        }
        return false;
    }

    static constexpr int costOfJudging = 8;

    const Library& m_library;
    const Recipe& m_recipe;
    RecipeRooms m_sets;
    int m_budget;
    Count m_count;
    std::vector<Piece> m_pieces;
    std::vector<std::pair<int, Spot>> m_layout;
    std::set<Spot> m_taken;
    std::set<std::vector<std::pair<int, Spot>>> m_seen;
};

} // namespace

Search searchEveryFloor(const Library& library, int mostLayouts) {
    return FloorSearch(library, mostLayouts).run();
}

} // namespace sketch

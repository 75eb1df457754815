#include "solve/fingerprint.h"

#include "solve/search/random.h"

#include <dungeon/solve.h>

namespace dungeon {
namespace {

/// Hashes values, never their bytes in memory, so that every machine gets the same answer.
class Hasher {
public:
    template <class... Values>
    void operator()(const Values&... values) {
        (add(values), ...);
    }
    std::uint64_t value() const { return m_value; }

private:
    template <class Value>
        requires std::is_integral_v<Value> || std::is_enum_v<Value>
    void add(Value value) {
        m_value = scramble(m_value + 0x9e3779b97f4a7c15U + static_cast<std::uint64_t>(value));
    }
    void add(double value) { add(std::bit_cast<std::uint64_t>(value)); }
    void add(std::string_view text) {
        std::uint64_t hash = text.size();
        for (const char letter : text) {
            hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3U; // As in FNV-1a.
        }
        add(hash);
    }
    template <class Value>
    void add(const std::optional<Value>& value) {
        add(value.has_value());
        if (value) {
            add(*value);
        }
    }
    template <class Value>
    void add(const std::vector<Value>& values) {
        add(values.size());
        for (const Value& value : values) {
            add(value);
        }
    }

    void add(Cell cell) { (*this)(cell.x, cell.y); }
    void add(Size size) { (*this)(size.width, size.height); }
    void add(Count count) { (*this)(count.min, count.max); }
    void add(const Door& door) {
        (*this)(door.id, door.at, door.facing, door.width, door.depth, door.span, door.type,
                door.flow, door.required);
    }
    void add(const Marker& marker) {
        (*this)(marker.kind, marker.at, marker.facing, marker.chance);
    }
    void add(const Limit& limit) { (*this)(limit.use, limit.count, limit.weight); }
    void add(const MarkerCount& markers) { (*this)(markers.kind, markers.count); }
    void add(const PinnedDoorway& doorway) { (*this)(doorway.to, doorway.at, doorway.facing); }
    void add(const Pin& pin) {
        (*this)(pin.room, pin.at, pin.orientation.turn, pin.orientation.mirror, pin.node,
                pin.doorways);
    }
    void add(const Rule& rule) {
        (*this)(rule.use, rule.depth, rule.farthest, rule.deadEnd, rule.mainPath, rule.notBeside);
    }
    void add(const Node& node) { (*this)(node.id, node.use, node.chance, node.keys); }
    void add(const Edge& edge) {
        (*this)(edge.from, edge.to, edge.oneWay, edge.type, edge.lock, edge.chain, edge.use);
    }

    std::uint64_t m_value = 0;
};

} // namespace

std::uint64_t fingerprint(const Library& library, const Recipe& recipe, const RecipeRooms& rooms) {
    Hasher hash;
    hash(recipe.method.index(), recipe.use, recipe.bounds, recipe.gap, recipe.limits,
         recipe.markers, recipe.pins);
    if (const GrowMethod* grow = recipe.course()) {
        hash(grow->rooms, grow->start, grow->order, grow->loops, grow->rules, grow->noRepeat,
             grow->goal, grow->mainPath, grow->branches, grow->branchLength, grow->locks);
    } else if (const GraphMethod* graph = recipe.graph()) {
        hash(graph->nodes, graph->edges, graph->corridors, graph->goal);
    }
    if (const CarvedMethod* carved = recipe.carved()) {
        hash(carved->carving, carved->size, carved->roomSize, carved->padding, carved->tries,
             carved->largeFirst, carved->carving == Carving::Slots ? carved->grid : Size{},
             carved->corridorWidth, carved->corridorStyle, carved->junctions);
    }
    for (const auto& [first, second] : library.joins) {
        hash(first, second);
    }
    for (const auto& [letter, kind] : library.legend) {
        if (kind.walkable) {
            hash(static_cast<unsigned char>(letter));
        }
    }
    for (const int index : rooms.all) {
        const Room& room = library.rooms[index];
        hash(room.id, room.tags, room.doors, room.markers, room.weight, room.min, room.max,
             room.turns.value_or(library.turns), room.mirror.value_or(library.mirror));
        // Trailing spaces and empty rows are no part of a room.
        for (int y = 0; y < std::ssize(room.cells); ++y) {
            const std::string_view row = room.cells[y];
            if (const auto last = row.find_last_not_of(outsideCell); last != std::string::npos) {
                hash(y, row.substr(0, last + 1));
            }
        }
    }
    return hash.value();
}

std::uint64_t fingerprint(const Library& library, int recipe) {
    return fingerprint(library, library.recipes[recipe],
                       RecipeRooms(library, library.recipes[recipe]));
}

} // namespace dungeon

#include "io/json_reading.h"
#include "io/json_writer.h"
#include "io/library_format.h"

#include <ostream>

namespace dungeon {
namespace {

class LibraryWriter : private JsonWriter {
public:
    explicit LibraryWriter(const Library& library) {
        object(Layout::Lines, [&] { fill(library); });
    }

    using JsonWriter::text;

private:
    /// One line for each item, and nothing if there are none.
    template <class Item>
    void rows(std::string_view name, const std::vector<Item>& items) {
        if (!items.empty()) {
            key(name).table(items, [&](const Item& item) { fill(item); });
        }
    }

    template <class Item>
    void blocks(std::string_view name, const std::vector<Item>& items) {
        key(name).list(Layout::Lines, items,
                       [&](const Item& item) { object(Layout::Lines, [&] { fill(item); }); });
    }

    void fill(const UnknownKeys& unknown) {
        for (const auto& [name, raw] : unknown) {
            member(name, raw);
        }
    }

    void fill(const Library& library) {
        member("format", libraryFormat);
        member("version", read::formatVersion);
        memberUnless("turns", library.turns, Library{}.turns);
        memberUnless("mirror", library.mirror);
        if (!library.legend.empty()) {
            key("legend").object(Layout::Lines, [&] {
                for (const auto& entry : library.legend) {
                    key({&entry.first, 1}).object(Layout::Inline, [&] { fill(entry.second); });
                }
            });
        }
        memberUnless("joins", library.joins);
        memberUnless("tileset", library.tileset);
        if (library.import != ImportChoices{}) {
            key("import").object(Layout::Inline, [&] { fill(library.import); });
        }
        fill(library.unknown);
        blocks("rooms", library.rooms);
        blocks("recipes", library.recipes);
        rows("intended", library.intended);
    }

    void fill(const CellKind& kind) {
        memberUnless("name", kind.name);
        memberUnless("walkable", kind.walkable);
        memberUnless("colour", kind.colour);
        fill(kind.unknown);
    }

    void fill(const IntendedFinding& finding) {
        memberUnless("code", finding.code);
        memberUnless("room", finding.room);
        memberUnless("door", finding.door);
        memberUnless("recipe", finding.recipe);
        memberUnless("reason", finding.reason);
        fill(finding.unknown);
    }

    void fill(const Room& room) {
        member("id", room.id);
        memberUnless("tags", room.tags);
        memberUnless("weight", room.weight, 1);
        memberUnless("min", room.min);
        memberUnless("max", room.max, unlimited);
        member("turns", room.turns);
        member("mirror", room.mirror);
        memberUnless("properties", room.properties);
        fill(room.unknown);
        std::vector<std::string> cells = room.cells;
        for (const Cell stray : strayDoorCells(room)) {
            cells[stray.y][stray.x] = wallCell;
        }
        key("cells").list(Layout::Lines, cells, [&](const std::string& row) { value(row); });
        doorRows(room.doors);
        rows("markers", room.markers);
        if (room.source) {
            key("source").object(Layout::Lines, [&] { fill(*room.source); });
        }
    }

    void doorRows(const std::vector<Door>& doors) {
        if (!doors.empty()) {
            int index = 0;
            key("doors").table(doors, [&](const Door& door) { fill(door, index++); });
        }
    }

    void fill(const RoomSource& source) {
        member("file", source.file);
        memberUnless("part", source.part);
        memberUnless("origin", source.origin);
        memberUnless("stamp", source.stamp);
        fill(source.unknown);
        doorRows(source.doors);
    }

    void fill(const ImportChoices& choices) {
        memberUnless("doors", choices.doors);
        memberUnless("walls", choices.walls);
        memberUnless("facing", choices.facing);
        fill(choices.unknown);
    }

    void fill(const Door& door, int index) {
        memberUnless("id", door.id, std::to_string(index));
        member("at", door.at);
        member("facing", door.facing);
        memberUnless("width", door.width, 1);
        memberUnless("depth", door.depth, 1);
        memberUnless("span", std::max(door.span, door.width), door.width);
        memberUnless("type", door.type, Door{}.type);
        memberUnless("flow", nameOf(door.flow), nameOf(Flow::Both));
        memberUnless("required", door.required);
        fill(door.unknown);
    }

    void fill(const Marker& marker) {
        member("kind", marker.kind);
        member("at", marker.at);
        member("facing", marker.facing);
        memberUnless("chance", marker.chance, 1);
        memberUnless("properties", marker.properties);
        fill(marker.unknown);
    }

    void fill(const Recipe& recipe) {
        member("id", recipe.id);
        std::visit([&](const auto& method) { fill(method); }, recipe.method);
        // What is left of a method that the recipe no longer has would be refused on reading.
        UnknownKeys unknown = recipe.unknown;
        std::erase_if(unknown, [](const auto& entry) { return isMethodKey(entry.first); });
        member("use", recipe.use);
        member("bounds", recipe.bounds);
        memberUnless("gap", recipe.gap);
        fill(unknown);
        rows("limits", recipe.limits);
        rows("markers", recipe.markers);
        rows("pins", recipe.pins);
        memberUnless("favourites", recipe.favourites);
    }

    void fill(const GrowMethod& grow) {
        member("method", "grow");
        fillCourse(grow);
    }

    void fillCourse(const GrowMethod& grow) {
        member("rooms", grow.rooms);
        member("start", grow.start);
        memberUnless("order", growOrderNames[static_cast<std::size_t>(grow.order)], "random");
        member("loops", grow.loops);
        memberUnless("no_repeat", grow.noRepeat);
        member("goal", grow.goal);
        member("main_path", grow.mainPath);
        member("branches", grow.branches);
        member("branch_length", grow.branchLength);
        member("locks", grow.locks);
        rows("rules", grow.rules);
    }

    void fill(const GraphMethod& graph) {
        member("method", "graph");
        memberUnless("corridors", graph.corridors);
        memberUnless("goal", graph.goal);
        key("nodes").table(graph.nodes, [&](const Node& node) { fill(node); });
        key("edges").list(Layout::Lines, graph.edges, [&](const Edge& edge) {
            if (edge == Edge{edge.from, edge.to}) {
                value(std::array<std::string_view, 2>{edge.from, edge.to});
            } else {
                object(Layout::Inline, [&] { fill(edge); });
            }
        });
    }

    void fill(const CarvedMethod& carved) {
        const CarvedMethod usual;
        member("method", nameOf(carved.carving));
        member("size", carved.size);
        if (carved.carving == Carving::Slots) {
            member("slots", carved.grid);
        }
        member("room_size", carved.roomSize);
        memberUnless("padding", carved.padding, usual.padding);
        memberUnless("tries", carved.tries, usual.tries);
        memberUnless("large_first", carved.largeFirst && carved.carving == Carving::Scatter);
        memberUnless("corridor_width", carved.corridorWidth, usual.corridorWidth);
        memberUnless("corridor_style",
                     corridorStyleNames[static_cast<std::size_t>(carved.corridorStyle)],
                     "straight");
        memberUnless("junctions", carved.junctions);
        fillCourse(carved.course);
    }

    void fill(const Rule& rule) {
        member("use", rule.use);
        if (rule.farthest) {
            member("depth", "farthest");
        } else {
            member("depth", rule.depth);
        }
        memberUnless("dead_end", rule.deadEnd);
        member("main_path", rule.mainPath);
        memberUnless("not_beside", rule.notBeside);
        fill(rule.unknown);
    }

    void fill(const Node& node) {
        member("id", node.id);
        member("use", node.use);
        memberUnless("chance", node.chance, 1);
        memberUnless("keys", node.keys);
        member("position", node.position);
        fill(node.unknown);
    }

    void fill(const Edge& edge) {
        member("from", edge.from);
        member("to", edge.to);
        memberUnless("one_way", edge.oneWay);
        memberUnless("type", edge.type);
        memberUnless("lock", edge.lock);
        member("chain", edge.chain);
        member("use", edge.use);
        fill(edge.unknown);
    }

    void fill(const Limit& limit) {
        member("use", limit.use);
        member("count", limit.count);
        member("weight", limit.weight);
        fill(limit.unknown);
    }

    void fill(const MarkerCount& markers) {
        member("kind", markers.kind);
        member("count", markers.count);
        fill(markers.unknown);
    }

    void fill(const Pin& pin) {
        member("template", pin.room);
        member("at", pin.at);
        memberUnless("turn", pin.orientation.turn);
        memberUnless("mirror", pin.orientation.mirror);
        memberUnless("node", pin.node);
        if (!pin.doorways.empty()) {
            key("doorways").list(Layout::Inline, pin.doorways, [&](const PinnedDoorway& doorway) {
                object(Layout::Inline, [&] { fill(doorway); });
            });
        }
        fill(pin.unknown);
    }

    void fill(const PinnedDoorway& doorway) {
        member("to", doorway.to);
        member("at", doorway.at);
        member("facing", doorway.facing);
        fill(doorway.unknown);
    }
};

} // namespace

std::string libraryText(const Library& library) {
    return LibraryWriter(library).text();
}

void saveLibrary(const Library& library, const std::filesystem::path& file) {
    const std::string text = libraryText(withRelativePaths(library, file));
    try {
        parseLibrary(text, "");
    } catch (const FileError& error) {
        // The line and column are those of a text that nobody will see.
        const std::string_view message = error.what();
        throw FileError(pathText(file) + ": not saved, as it could not be opened again" +
                        std::string(message.substr(message.find(": "))));
    }
    replaceFile(file, [&](std::ostream& out) { out << text; });
}

} // namespace dungeon

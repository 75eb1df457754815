#include "disk/files.h"
#include "formats/comments.h"
#include "formats/library_format.h"
#include "formats/versions.h"
#include "json/writer.h"

#include <expected>
#include <ostream>
#include <utility>

namespace dungeon {
namespace {

class LibraryWriter : private JsonWriter {
public:
    explicit LibraryWriter(const Library& library) { write(Layout::Lines, library); }

    std::string commentedText() const {
        return m_comments.empty() ? text() : withComments(text(), m_comments);
    }

private:
    /// An object of the model.
    template <class Item>
    void write(Layout layout, const Item& item, const auto&... more) {
        object(layout, [&] {
            noteComments(item.extras, text().size() - 1);
            const Comments* outer = std::exchange(m_current, item.extras.comments.get());
            fill(item, more...);
            m_current = outer;
        });
    }

    void noteComments(const Extras& extras, std::size_t offset) {
        if (extras.comments) {
            m_comments.emplace(offset, extras.comments.get());
        }
    }

    bool isCommented(std::string_view name) const {
        return m_current != nullptr && m_current->areOn(name);
    }

    /// A default stays if it has a comment, which would mean nothing without it.
    template <class Value, class Default = Value>
    void memberUnless(std::string_view name, const Value& given, const Default& usual = {}) {
        if (given != usual || isCommented(name)) {
            member(name, given);
        }
    }

    template <class Item>
    void objects(std::string_view name, const std::vector<Item>& items, Layout each) {
        key(name).list(Layout::Lines, items, [&](const Item& item) { write(each, item); });
    }

    /// One line for each item, and nothing if there are none.
    template <class Item>
    void rows(std::string_view name, const std::vector<Item>& items) {
        if (!items.empty() || isCommented(name)) {
            objects(name, items, Layout::Inline);
        }
    }

    void fill(const UnknownKeys& unknown) {
        for (const auto& [name, raw] : unknown) {
            member(name, raw);
        }
    }

    void fill(const Library& library) {
        member("format", libraryFormat);
        member("version", formatVersion);
        memberUnless("turns", library.turns, Library{}.turns);
        memberUnless("mirror", library.mirror);
        if (!library.legend.empty() || isCommented("legend")) {
            key("legend").object(Layout::Lines, [&] {
                for (const auto& entry : library.legend) {
                    key({&entry.first, 1});
                    write(Layout::Inline, entry.second);
                }
            });
        }
        memberUnless("joins", library.joins);
        memberUnless("tileset", library.tileset);
        if (library.import != ImportChoices{}) {
            key("import");
            write(Layout::Inline, library.import);
        }
        fill(library.extras.unknown);
        objects("rooms", library.rooms, Layout::Lines);
        objects("recipes", library.recipes, Layout::Lines);
        rows("intended", library.intended);
    }

    void fill(const CellKind& kind) {
        memberUnless("name", kind.name);
        memberUnless("walkable", kind.walkable);
        memberUnless("colour", kind.colour);
        fill(kind.extras.unknown);
    }

    void fill(const IntendedFinding& finding) {
        memberUnless("code", finding.code);
        memberUnless("room", finding.room);
        memberUnless("door", finding.door);
        memberUnless("recipe", finding.recipe);
        memberUnless("reason", finding.reason);
        fill(finding.extras.unknown);
    }

    void fill(const Room& room) {
        member("id", room.id);
        memberUnless("tags", room.tags);
        memberUnless("weight", room.weight, 1);
        memberUnless("min", room.min);
        JsonWriter::memberUnless("max", room.max, unlimited);
        JsonWriter::memberUnless("max_after_draft", room.maxAfterDraft, unlimited);
        member("turns", room.turns);
        member("mirror", room.mirror);
        memberUnless("properties", room.properties);
        fill(room.extras.unknown);
        key("cells").list(Layout::Lines, room.cells, [&](const std::string& row) { value(row); });
        doorRows(room.doors);
        rows("markers", room.markers);
        if (room.source) {
            key("source");
            write(Layout::Lines, *room.source);
        }
    }

    void doorRows(const std::vector<Door>& doors) {
        if (!doors.empty() || isCommented("doors")) {
            int index = 0;
            key("doors").list(Layout::Lines, doors,
                              [&](const Door& door) { write(Layout::Inline, door, index++); });
        }
    }

    void fill(const RoomSource& source) {
        member("file", source.file);
        memberUnless("part", source.part);
        memberUnless("origin", source.origin);
        memberUnless("stamp", source.stamp);
        fill(source.extras.unknown);
        doorRows(source.doors);
    }

    void fill(const ImportChoices& choices) {
        memberUnless("doors", choices.doors);
        memberUnless("walls", choices.walls);
        memberUnless("facing", choices.facing);
        fill(choices.extras.unknown);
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
        fill(door.extras.unknown);
    }

    void fill(const Marker& marker) {
        member("kind", marker.kind);
        member("at", marker.at);
        member("facing", marker.facing);
        memberUnless("chance", marker.chance, 1);
        memberUnless("properties", marker.properties);
        fill(marker.extras.unknown);
    }

    void fill(const Recipe& recipe) {
        member("id", recipe.id);
        std::visit([&](const auto& method) { fill(method); }, recipe.method);
        member("use", recipe.use);
        member("bounds", recipe.bounds);
        // A carved recipe may not have these even as defaults, and may once have been another.
        const bool isCarved = recipe.carved() != nullptr;
        if (!isCarved || recipe.gap != 0) {
            memberUnless("gap", recipe.gap);
        }
        fill(recipe.extras.unknown);
        rows("limits", recipe.limits);
        rows("markers", recipe.markers);
        if (!isCarved || !recipe.pins.empty()) {
            rows("pins", recipe.pins);
        }
        memberUnless("favourites", recipe.favourites);
    }

    void fill(const GrowMethod& grow) {
        member("method", "grow");
        fillCourse(grow, true);
    }

    void fillCourse(const GrowMethod& grow, bool isGrown) {
        member("rooms", grow.rooms);
        member("start", grow.start);
        if (isGrown) {
            memberUnless("order", growOrderNames[static_cast<std::size_t>(grow.order)], "random");
        }
        member("loops", grow.loops);
        memberUnless("no_repeat", grow.noRepeat);
        member("goal", grow.goal);
        member("main_path", grow.mainPath);
        if (isGrown) {
            member("branches", grow.branches);
            member("branch_length", grow.branchLength);
        }
        member("locks", grow.locks);
        rows("rules", grow.rules);
    }

    void fill(const GraphMethod& graph) {
        member("method", "graph");
        memberUnless("corridors", graph.corridors);
        memberUnless("goal", graph.goal);
        objects("nodes", graph.nodes, Layout::Inline);
        key("edges").list(Layout::Lines, graph.edges, [&](const Edge& edge) {
            if (edge == Edge{.from = edge.from,
                             .to = edge.to,
                             .extras = {.comments = edge.extras.comments}}) {
                const std::size_t before = text().size();
                value(std::array<std::string_view, 2>{edge.from, edge.to});
                noteComments(edge.extras, text().find('[', before));
            } else {
                write(Layout::Inline, edge);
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
        if (carved.carving == Carving::Scatter) {
            memberUnless("large_first", carved.largeFirst);
        }
        memberUnless("corridor_width", carved.corridorWidth, usual.corridorWidth);
        memberUnless("corridor_style",
                     corridorStyleNames[static_cast<std::size_t>(carved.corridorStyle)],
                     "straight");
        memberUnless("junctions", carved.junctions);
        fillCourse(carved.course, false);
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
        fill(rule.extras.unknown);
    }

    void fill(const Node& node) {
        member("id", node.id);
        member("use", node.use);
        memberUnless("chance", node.chance, 1);
        memberUnless("keys", node.keys);
        member("position", node.position);
        fill(node.extras.unknown);
    }

    void fill(const Edge& edge) {
        member("from", edge.from);
        member("to", edge.to);
        memberUnless("one_way", edge.oneWay);
        memberUnless("type", edge.type);
        memberUnless("lock", edge.lock);
        member("chain", edge.chain);
        member("use", edge.use);
        fill(edge.extras.unknown);
    }

    void fill(const Limit& limit) {
        member("use", limit.use);
        member("count", limit.count);
        member("weight", limit.weight);
        fill(limit.extras.unknown);
    }

    void fill(const MarkerCount& markers) {
        member("kind", markers.kind);
        member("count", markers.count);
        fill(markers.extras.unknown);
    }

    void fill(const Pin& pin) {
        member("template", pin.room);
        member("at", pin.at);
        memberUnless("turn", pin.orientation.turn);
        memberUnless("mirror", pin.orientation.mirror);
        memberUnless("node", pin.node);
        if (!pin.doorways.empty()) {
            key("doorways").list(Layout::Inline, pin.doorways, [&](const PinnedDoorway& doorway) {
                write(Layout::Inline, doorway);
            });
        }
        fill(pin.extras.unknown);
    }

    void fill(const PinnedDoorway& doorway) {
        member("to", doorway.to);
        member("at", doorway.at);
        member("facing", doorway.facing);
        fill(doorway.extras.unknown);
    }

    CommentsByOffset m_comments;
    const Comments* m_current = nullptr; ///< Of the object that is being written.
};

/// The text, or the place and the cause that the reader would refuse it for.
std::expected<std::string, std::string> readableText(const Library& library) {
    try {
        std::string text = libraryText(library);
        parseLibrary(text, "");
        return text;
    } catch (const FileError& error) {
        // The line and column are those of a text that nobody will see.
        const std::string_view message = error.what();
        return std::unexpected(std::string(message.substr(message.find(": ") + 2)));
    }
}

} // namespace

std::string libraryText(const Library& library) {
    return LibraryWriter(library).commentedText();
}

std::string whyUnreadable(const Library& library) {
    return readableText(library).error_or("");
}

std::string saveLibrary(const Library& library, const std::filesystem::path& file) {
    auto text = readableText(withRelativePaths(library, file));
    if (!text) {
        throw FileError(pathText(file) +
                        ": not saved, as it could not be opened again: " + text.error());
    }
    replaceFileDurably(file, [&](std::ostream& out) { out << *text; });
    return std::move(*text);
}

} // namespace dungeon

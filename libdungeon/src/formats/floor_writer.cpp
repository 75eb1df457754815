#include "formats/versions.h"
#include "json/writer.h"

#include <dungeon/io.h>

#include <format>

namespace dungeon {
namespace {

class FloorWriter : private JsonWriter {
public:
    FloorWriter(std::ostream& out, const Library& library, const Floor& floor)
        : JsonWriter(out), m_library(library), m_floor(floor),
          m_recipe(library.recipes[floor.recipe]) {}

    void write(bool withCells) {
        const auto cells = withCells ? floorCells(m_library, m_floor) : std::vector<std::string>{};
        object(Layout::Lines, [&] {
            writeHeader();
            rows("rooms", m_floor.rooms);
            rows("connections", m_floor.connections);
            if (m_recipe.carved() != nullptr) {
                rows("corridors", m_floor.corridors);
            }
            rows("doors", floorDoors(m_library, m_floor));
            rows("markers", m_floor.markers);
            rows("keys", m_floor.keys);
            if (withCells) {
                key("cells").list(Layout::Lines, cells, [&](const auto& row) { value(row); });
            }
        });
    }

private:
    template <class Item>
    void rows(std::string_view name, const std::vector<Item>& items) {
        key(name).table(items, [&](const Item& item) { fill(item); });
    }

    void writeHeader() {
        member("format", floorFormat);
        member("version", formatVersion);
        member("recipe", m_recipe.id);
        if (m_recipe.roomsOverridden) {
            member("room_count", m_recipe.course()->rooms);
        }
        member("seed", m_floor.seed);
        member("solver", m_floor.solver);
        member("fingerprint", std::format("{:016x}", m_floor.fingerprint));
        member("size", m_floor.size);
        member("start", m_floor.start);
        member("goal", m_floor.goal);
        member("origin", m_floor.origin);
        key("legend").object(Layout::Lines, [&] {
            for (const auto& entry : m_library.legend) {
                key({&entry.first, 1}).object(Layout::Inline, [&] {
                    member("name", entry.second.name);
                    member("walkable", entry.second.walkable);
                });
            }
        });
    }

    void fill(const PlacedRoom& placed) {
        const Room& room = templateOf(m_library, placed);
        if (!placed.isRolled()) {
            member("template", room.id);
        }
        member("at", placed.at);
        member("size", placed.size);
        member("turn", placed.orientation.turn);
        member("mirror", placed.orientation.mirror);
        if (placed.node != noIndex) {
            member("node", m_recipe.graph()->nodes[placed.node].id);
        }
        memberUnless("edge", placed.edge, noIndex);
        memberUnless("corridor", placed.isCorridor);
        member("depth", placed.depth);
        member("main_path", placed.onMainPath);
        member("seed", placed.seed);
        member("tags", room.tags);
        member("properties", room.properties);
    }

    void fill(const Connection& connection) {
        const auto doorId = [&](int side) -> std::string_view {
            return doorOf(m_library, m_floor.rooms[connection.rooms[side]], connection.doors[side])
                .id;
        };
        member("rooms", connection.rooms);
        if (connection.doors[0] != noIndex) {
            member("doors", std::array{doorId(0), doorId(1)});
        }
        member("at", connection.at);
        member("facing", connection.facing);
        member("width", connection.width);
        // Some loaders take a missing number for 0, which is a key.
        memberUnless("locked", connection.lock != noIndex);
        memberUnless("lock", connection.lock, noIndex);
        if (!m_floor.routes.empty()) {
            fill(m_floor.routes[&connection - m_floor.connections.data()]);
        }
    }

    void fill(const Route& route) {
        key("end").object(Layout::Inline, [&] {
            member("at", route.at);
            member("facing", route.facing);
            member("width", route.width);
        });
        memberUnless("open", route.isOpen);
        member("path", route.path);
    }

    void fill(const Box& corridor) {
        member("at", corridor.topLeft());
        member("size", corridor.size());
    }

    void fill(const PlacedDoor& placed) {
        const Door& door = doorOf(m_library, m_floor.rooms[placed.room], placed.door);
        member("room", placed.room);
        memberUnless("id", door.id);
        member("at", placed.at);
        member("facing", placed.facing);
        member("width", placed.length);
        member("depth", door.depth);
        member("type", door.type);
        member("flow", nameOf(door.flow));
        member("joined", placed.connection != noIndex);
        memberUnless("connection", placed.connection, noIndex);
    }

    void fill(const PlacedMarker& placed) {
        const Marker marker = markerOf(m_library, m_floor, placed);
        member("kind", marker.kind);
        member("room", placed.room);
        member("index", placed.marker);
        member("at", placed.at);
        member("facing", placed.facing);
        member("properties", marker.properties);
    }

    void fill(const Key& placed) {
        member("name", placed.name);
        member("room", placed.room);
        member("at", placed.at);
    }

    const Library& m_library;
    const Floor& m_floor;
    const Recipe& m_recipe;
};

} // namespace

void writeFloor(std::ostream& out, const Library& library, const Floor& floor, bool withCells) {
    FloorWriter(out, library, floor).write(withCells);
}

} // namespace dungeon

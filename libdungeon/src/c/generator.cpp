#include "c/library.h"

#include <dungeon/io.h>
#include <dungeon/maxima.h>

#include <sstream>

namespace dungeon::c {

/// A floor as plain arrays. It points into the floor and its library, and reuses its memory.
class FloorArrays {
public:
    explicit FloorArrays(const SharedLibrary& library, const Floor& floor)
        : m_library(library), m_floor(floor) {}

    DungeonFloor fill() {
        convert(m_floor.rooms, m_rooms);
        convert(floorDoors(m_library.model(), m_floor), m_doors);
        convert(m_floor.connections, m_connections);
        convert(m_floor.markers, m_markers);
        convert(m_floor.keys, m_keys);
        return {.rooms = m_rooms.data(),
                .doors = m_doors.data(),
                .connections = m_connections.data(),
                .markers = m_markers.data(),
                .keys = m_keys.data(),
                .seed = m_floor.seed,
                .fingerprint = m_floor.fingerprint,
                .roomCount = countOf(m_rooms),
                .doorCount = countOf(m_doors),
                .connectionCount = countOf(m_connections),
                .markerCount = countOf(m_markers),
                .keyCount = countOf(m_keys),
                .width = m_floor.size.width,
                .height = m_floor.size.height,
                .startX = m_floor.start.x,
                .startY = m_floor.start.y,
                .goal = m_floor.goal};
    }

private:
    static int32_t countOf(const auto& items) { return static_cast<int32_t>(items.size()); }

    template <class Item, class Plain>
    void convert(const std::vector<Item>& items, std::vector<Plain>& plains) const {
        plains.resize(items.size());
        std::ranges::transform(items, plains.begin(),
                               [&](const Item& item) { return plain(item); });
    }

    const Recipe& recipe() const { return m_library.model().recipes[m_floor.recipe]; }

    DungeonRoom plain(const PlacedRoom& placed) const {
        DungeonRoom room{.properties = "{}",
                         .seed = placed.seed,
                         .x = placed.at.x,
                         .y = placed.at.y,
                         .width = placed.size.width,
                         .height = placed.size.height,
                         .turn = placed.orientation.turn,
                         .mirror = placed.orientation.mirror,
                         .depth = placed.depth,
                         .onMainPath = placed.onMainPath,
                         .isCorridor = placed.isCorridor};
        if (!placed.isRolled()) {
            const TemplateTexts& texts = m_library.texts(placed.room);
            room.id = m_library.model().rooms[placed.room].id.c_str();
            room.properties = texts.properties.c_str();
            room.tags = texts.tags.data();
            room.tagCount = countOf(texts.tags);
        }
        if (placed.node != noIndex) {
            room.node = recipe().graph()->nodes[placed.node].id.c_str();
        }
        return room;
    }

    DungeonDoor plain(const PlacedDoor& placed) const {
        const Door& door = doorOf(m_library.model(), m_floor.rooms[placed.room], placed.door);
        return {.id = door.id.c_str(),
                .type = door.type.c_str(),
                .room = placed.room,
                .x = placed.at.x,
                .y = placed.at.y,
                .facing = static_cast<DungeonFacing>(placed.facing),
                .width = placed.length,
                .depth = door.depth,
                .flow = static_cast<DungeonFlow>(door.flow),
                .connection = placed.connection};
    }

    DungeonConnection plain(const Connection& connection) const {
        DungeonConnection link{
            .from = connection.rooms[0], .to = connection.rooms[1], .lock = connection.lock};
        if (!m_floor.routes.empty()) {
            const Route& route = m_floor.routes[&connection - m_floor.connections.data()];
            static_assert(sizeof(Cell) == sizeof(DungeonCell) &&
                          offsetof(Cell, y) == offsetof(DungeonCell, y));
            link.path = reinterpret_cast<const DungeonCell*>(route.path.data());
            link.pathCount = countOf(route.path);
        }
        return link;
    }

    DungeonMarker plain(const PlacedMarker& placed) const {
        DungeonMarker marker{.properties = "{}",
                             .room = placed.room,
                             .x = placed.at.x,
                             .y = placed.at.y,
                             .facing = placed.facing ? static_cast<DungeonFacing>(*placed.facing)
                                                     : DungeonNoFacing};
        const PlacedRoom& room = m_floor.rooms[placed.room];
        if (room.isRolled()) {
            marker.kind = recipe().markers[placed.marker].kind.c_str();
        } else {
            marker.kind = m_library.model().rooms[room.room].markers[placed.marker].kind.c_str();
            marker.properties = m_library.texts(room.room).markerProperties[placed.marker].c_str();
        }
        return marker;
    }

    static DungeonKey plain(const Key& key) {
        return {key.name.c_str(), key.room, key.at.x, key.at.y};
    }

    const SharedLibrary& m_library;
    const Floor& m_floor;
    std::vector<DungeonRoom> m_rooms;
    std::vector<DungeonDoor> m_doors;
    std::vector<DungeonConnection> m_connections;
    std::vector<DungeonMarker> m_markers;
    std::vector<DungeonKey> m_keys;
};

/// The forms of one floor. Each is made when it is first asked for, and then stays where it is.
struct FloorForms {
    std::optional<DungeonFloor> arrays;
    std::optional<std::string> cells;
    std::array<std::optional<std::string>, 2> json; ///< Without cells, and with.
};

} // namespace dungeon::c

struct DungeonCancellation {
    std::atomic<bool> isSet = false;
};

struct DungeonGenerator {
public:
    DungeonGenerator(std::shared_ptr<const dungeon::c::SharedLibrary> library,
                     const dungeon::Plan& plan)
        : m_library(std::move(library)), m_solver(plan), m_arrays(*m_library, m_solver.floor()) {}

    DungeonError* generate(dungeon::Seed seed, const std::atomic<bool>* cancel) {
        m_forms.reset();
        if (seed > dungeon::maxima::seed) {
            throw std::invalid_argument("the seed " + std::to_string(seed) + " is over " +
                                        std::to_string(dungeon::maxima::seed));
        }
        if (!m_solver.solve(seed, {.cancel = cancel})) {
            return dungeon::c::newError(m_solver.failure());
        }
        m_forms.emplace();
        return nullptr;
    }

    const DungeonFloor* floor() {
        auto& arrays = forms().arrays;
        if (!arrays) {
            arrays = m_arrays.fill();
        }
        return &*arrays;
    }

    const char* cells() {
        auto& cells = forms().cells;
        if (!cells) {
            const auto rows = floorCells(m_library->model(), m_solver.floor());
            std::string all;
            all.reserve(rows.size() * m_solver.floor().size.width);
            for (const std::string& row : rows) {
                all += row;
            }
            cells = std::move(all);
        }
        return cells->c_str();
    }

    const char* json(bool withCells) {
        auto& json = forms().json[withCells ? 1 : 0];
        if (!json) {
            std::ostringstream out;
            out.exceptions(std::ios::badbit); // Or a lack of memory would only cut the text short.
            writeFloor(out, m_library->model(), m_solver.floor(), withCells);
            json = std::move(out).str();
        }
        return json->c_str();
    }

private:
    dungeon::c::FloorForms& forms() {
        if (!m_forms) {
            throw std::invalid_argument("there is no floor: dungeonGenerate must succeed first");
        }
        return *m_forms;
    }

    std::shared_ptr<const dungeon::c::SharedLibrary> m_library;
    dungeon::Solver m_solver;
    dungeon::c::FloorArrays m_arrays;
    std::optional<dungeon::c::FloorForms> m_forms; ///< Set while the solver holds a floor.
};

DungeonError* dungeonNewGenerator(const DungeonLibrary* library, const char* recipe,
                                  DungeonGenerator** generator) {
    using namespace dungeon::c;
    return guarded([&]() -> DungeonError* {
        DungeonGenerator*& result = cleared(generator, "generator");
        const auto& shared = required(library, "library").shared;
        const dungeon::Plan plan = shared->plan(shared->recipeNamed(recipe));
        if (plan.obstacle()) {
            return newError(*plan.obstacle());
        }
        result = new DungeonGenerator(shared, plan);
        return nullptr;
    });
}

void dungeonFreeGenerator(DungeonGenerator* generator) {
    delete generator;
}

DungeonError* dungeonGenerate(DungeonGenerator* generator, uint64_t seed,
                              const DungeonCancellation* cancellation) {
    using namespace dungeon::c;
    return guarded([&] {
        return required(generator, "generator")
            .generate(seed, cancellation == nullptr ? nullptr : &cancellation->isSet);
    });
}

DungeonError* dungeonGetFloor(DungeonGenerator* generator, const DungeonFloor** floor) {
    using namespace dungeon::c;
    return guarded([&] {
        const DungeonFloor*& result = cleared(floor, "floor");
        result = required(generator, "generator").floor();
    });
}

DungeonError* dungeonGetCells(DungeonGenerator* generator, const char** cells) {
    using namespace dungeon::c;
    return guarded([&] {
        const char*& result = cleared(cells, "cells");
        result = required(generator, "generator").cells();
    });
}

DungeonError* dungeonGetJson(DungeonGenerator* generator, int32_t withCells, const char** json) {
    using namespace dungeon::c;
    return guarded([&] {
        const char*& result = cleared(json, "json");
        result = required(generator, "generator").json(withCells != 0);
    });
}

DungeonError* dungeonNewCancellation(DungeonCancellation** cancellation) {
    using namespace dungeon::c;
    return guarded([&] {
        DungeonCancellation*& result = cleared(cancellation, "cancellation");
        result = new DungeonCancellation;
    });
}

void dungeonCancel(DungeonCancellation* cancellation) {
    if (cancellation != nullptr) {
        cancellation->isSet = true;
    }
}

void dungeonFreeCancellation(DungeonCancellation* cancellation) {
    delete cancellation;
}

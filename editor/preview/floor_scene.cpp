#include "preview/floor_scene.h"

#include <set>

namespace dungeon::editor {

FloorScene::FloorScene(Plan plan, Solver& solver, Seed seed, const std::atomic<bool>& cancelled)
    : m_plan(std::move(plan)), m_seed(seed) {
    if (solver.solve(seed, {.cancel = &cancelled})) {
        m_floor = solver.floor();
    } else {
        m_failure = solver.failure();
        m_bounds = m_failure->stuckAt.value_or(Box{});
    }
    if (recipe().carved() != nullptr && !floor().rooms.empty()) {
        m_bounds = Box::of({}, floor().size);
    }
    for (const PlacedRoom& placed : floor().rooms) {
        m_sprites.push_back(placed.isRolled()
                                ? &m_sheet.rolled(placed.size)
                                : &m_sheet.sprite(library(), placed.room, placed.orientation));
        m_bounds = m_bounds.united(placed.box());
        m_deepest = std::max(m_deepest, placed.depth);
    }
    for (const PlacedDoor& placed : floorDoors(library(), floor())) {
        const Door& door = doorOf(library(), floor().rooms[placed.room], placed.door);
        (placed.connection == noIndex ? m_walledDoors : m_doorways)
            .push_back({doorwayBox(placed.at, placed.facing, placed.length, door.depth),
                        placed.facing, &door, placed.room});
    }
    findPinnedRooms();
}

const FloorLook& FloorScene::look() const {
    std::call_once(m_composed, [this] { m_look = lookOf(library(), m_floor); });
    return m_look;
}

void FloorScene::findPinnedRooms() {
    std::set<std::tuple<int, int, std::string_view>> pins;
    for (const Pin& pin : recipe().pins) {
        pins.emplace(pin.at.x, pin.at.y, pin.room);
    }
    for (int room = 0; room < std::ssize(floor().rooms) && !pins.empty(); ++room) {
        const Cell at = floor().rooms[room].at - floor().origin;
        if (pins.erase({at.x, at.y, templateOf(room).id}) > 0) {
            m_pinned.push_back(room);
        }
    }
}

QPointF FloorScene::middleOf(int room) const {
    const Cell at = floor().rooms[room].at;
    return sprite(room).middle + QPointF(at.x, at.y);
}

int FloorScene::roomAt(Cell cell) const {
    const std::vector<PlacedRoom>& rooms = floor().rooms;
    for (int room = 0; room < std::ssize(rooms); ++room) {
        if (sprite(room).covers(cell - rooms[room].at)) {
            return room;
        }
    }
    return noIndex;
}

std::vector<int> FloorScene::withWayFromStart(std::vector<int> rooms) const {
    const std::vector<PlacedRoom>& placed = floor().rooms;
    std::vector<int> before(placed.size(), noIndex);
    for (const Connection& connection : floor().connections) {
        for (const int side : {0, 1}) {
            const int from = connection.rooms[side];
            const int to = connection.rooms[1 - side];
            if (placed[to].depth == placed[from].depth + 1 &&
                doorOf(library(), placed[from], connection.doors[side]).flow != Flow::In) {
                before[to] = from;
            }
        }
    }
    for (std::size_t next = 0; next < rooms.size(); ++next) {
        if (const int room = std::exchange(before[rooms[next]], noIndex); room != noIndex) {
            rooms.push_back(room);
        }
    }
    return rooms;
}

} // namespace dungeon::editor

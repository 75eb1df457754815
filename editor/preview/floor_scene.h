#pragma once

#include "preview/cell_raster.h"
#include "preview/floor_look.h"

#include <dungeon/solve.h>

#include <mutex>

namespace dungeon::editor {

/// One seed's answer, with all that drawing it needs. It never changes, and is made off the UI
/// thread.
class FloorScene {
public:
    /// Solves the seed. The solver must be one of this plan.
    FloorScene(Plan plan, Solver& solver, Seed seed, const std::atomic<bool>& cancelled);
    FloorScene(const FloorScene&) = delete;
    FloorScene& operator=(const FloorScene&) = delete;

    const Plan& plan() const { return m_plan; }
    const Library& library() const { return m_plan.library(); }
    const Recipe& recipe() const { return library().recipes[m_plan.recipe()]; }
    Seed seed() const { return m_seed; }
    /// Set if the seed gave no floor. `floor()` is then partial or empty, and only for showing.
    const std::optional<Failure>& failure() const { return m_failure; }
    const Floor& floor() const { return m_failure ? m_failure->partial : m_floor; }
    /// Around the rooms and the place where the search stuck, or all of a carved floor's map.
    Box bounds() const { return m_bounds; }
    int deepest() const { return m_deepest; }
    /// Composed by the first call, on whichever thread.
    const FloorLook& look() const;

    struct DoorMark {
        Box box;
        Facing facing = Facing::North;
        const Door* door = nullptr;
        int room = noIndex;
    };
    /// Both sides of each doorway.
    const std::vector<DoorMark>& doorways() const { return m_doorways; }
    const std::vector<DoorMark>& walledDoors() const { return m_walledDoors; }

    /// Rooms are indices into `Floor::rooms`.
    const Sprite& sprite(int room) const { return *m_sprites[room]; }
    const Room& templateOf(int room) const {
        return dungeon::templateOf(library(), floor().rooms[room]);
    }
    QPointF middleOf(int room) const;
    int roomAt(Cell cell) const;
    /// The rooms that stand for the recipe's pins.
    const std::vector<int>& pinnedRooms() const { return m_pinned; }
    /// These rooms, and those on a shortest way to each from the start.
    std::vector<int> withWayFromStart(std::vector<int> rooms) const;

private:
    void findPinnedRooms();

    Plan m_plan;
    Seed m_seed;
    Floor m_floor;
    std::optional<Failure> m_failure;
    SpriteSheet m_sheet;
    std::vector<const Sprite*> m_sprites;
    std::vector<DoorMark> m_doorways;
    std::vector<DoorMark> m_walledDoors;
    std::vector<int> m_pinned;
    Box m_bounds;
    int m_deepest = 0;
    mutable std::once_flag m_composed;
    mutable FloorLook m_look;
};

} // namespace dungeon::editor

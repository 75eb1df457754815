#include "art/doorway_patches.h"

#include "art/placement.h"

#include <QSet>

namespace dungeon::plugins {
namespace {

using Ground = DoorwayPatches::Ground;

/// What it costs that a wall's sample is open on a side, or at a corner, where the wall is not.
/// To take the outside for solid costs least, as most art does not tell them apart.
constexpr int wrongSide = 128;
constexpr int wrongCorner = 16;

Ground groundOf(const Library& library, char cell) {
    if (cell == outsideCell) {
        return Ground::Outside;
    }
    return cell == doorCell || library.isWalkable(cell) ? Ground::Open : Ground::Solid;
}

void fillInside(CellGrid<Ground>& grid, const Box& box, Ground ground) {
    box.forEachCell([&](Cell cell) {
        if (grid.valueOr(cell, Ground::Outside) != Ground::Outside) {
            grid[cell] = ground;
        }
    });
}

int stepsBetween(Cell a, Cell b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

} // namespace

DoorwayPatches::DoorwayPatches(const Library& library, const Room& room,
                               const std::vector<LayerPieces>& pieces)
    : m_drawn(footprintBox(room).moved(room.source->origin)), m_shut(m_drawn.box()),
      m_looks(m_drawn.box()) {
    const Cell origin = room.source->origin;
    const Box box = m_drawn.box();
    const Room drawn{.cells =
                         room.source->art->cells.empty() ? room.cells : room.source->art->cells};
    box.forEachCell([&](Cell cell) {
        m_shut[cell] = groundOf(library, room.cellAt(cell - origin));
        if (m_shut[cell] != Ground::Outside) {
            m_drawn[cell] = groundOf(library, drawn.cellAt(cell - origin));
        }
    });
    readLooks(pieces);
    markOuterWall();
    markDrawnDoors(room);

    CellGrid<char> isUnsettled(box.grown(1));
    const auto unsettle = [&](Cell middle) {
        if (box.contains(middle)) {
            Box::of(middle, {1, 1}).grown(1).forEachCell([&](Cell at) { isUnsettled[at] = 1; });
        }
    };
    for (const Door& door : room.doors) {
        fillInside(m_shut, doorBox(door).moved(origin), Ground::Solid);
        doorBox(door).moved(origin).forEachCell(unsettle);
    }
    box.forEachCell([&](Cell cell) {
        if (m_shut[cell] != m_drawn[cell]) {
            unsettle(cell);
        }
    });
    box.forEachCell([&](Cell cell) {
        if (isUnsettled[cell] != 0 && m_shut[cell] != Ground::Outside) {
            m_unsettled.push_back(cell);
        }
        if (m_drawn[cell] != Ground::Outside && !m_looks[cell].marksDoor) {
            auto& samples = m_drawn[cell] == Ground::Solid ? m_walls : m_floors;
            const std::pair kind(surroundingsOf(m_drawn, cell), m_looks[cell]);
            ++samples.try_emplace(kind, Sample{cell}).first->second.count;
        }
    });
}

void DoorwayPatches::readLooks(const std::vector<LayerPieces>& pieces) {
    for (std::size_t layer = 0; layer < pieces.size(); ++layer) {
        const bool marksDoors = pieces[layer].marksDoors;
        for (const TilePiece& piece : pieces[layer].tiles) {
            if (m_looks.box().contains(piece.cell)) {
                Look& look = m_looks[piece.cell];
                look.tiles = qHashMulti(look.tiles, layer, piece.tile.tileset, piece.tile.id,
                                        piece.tile.flips);
                look.layers |= std::uint64_t{1} << layer % 64;
                look.marksDoor |= marksDoors;
                ++look.height;
            }
        }
        for (const CellValue& value : pieces[layer].values) {
            Look& look = m_looks[value.cell];
            look.values = qHashMulti(look.values, layer, value.value);
            look.marksDoor |= marksDoors;
        }
    }
}

void DoorwayPatches::markOuterWall() {
    std::vector<Cell> pending;
    const auto reachRound = [&](Cell cell) {
        for (const Facing way : allFacings) {
            const Cell at = cell + step(way);
            if (drawnAt(at) == Ground::Solid && !std::exchange(m_looks[at].isOuterWall, true)) {
                pending.push_back(at);
            }
        }
    };
    m_drawn.box().grown(1).forEachCell([&](Cell cell) {
        if (drawnAt(cell) == Ground::Outside) {
            reachRound(cell);
        }
    });
    while (!pending.empty()) {
        const Cell cell = pending.back();
        pending.pop_back();
        reachRound(cell);
    }
}

/// A solid door cell that looks like no wall shows a door, or a stand-in for one.
void DoorwayPatches::markDrawnDoors(const Room& room) {
    CellGrid<char> isDoor(m_drawn.box());
    std::vector<Cell> doorCells;
    for (const Door& door : room.doors) {
        doorBox(door).moved(room.source->origin).forEachCell([&](Cell cell) {
            if (!door.isStrip() && drawnAt(cell) == Ground::Solid) {
                isDoor[cell] = 1;
                doorCells.push_back(cell);
            }
        });
    }
    if (doorCells.empty()) {
        return;
    }
    QSet<std::size_t> wallLooks;
    qsizetype walls = 0;
    m_drawn.box().forEachCell([&](Cell cell) {
        if (m_drawn[cell] == Ground::Solid && isDoor[cell] == 0) {
            wallLooks.insert(m_looks[cell].tiles);
            ++walls;
        }
    });
    // In a painting that was cut into tiles, no two walls are alike.
    const bool wallsRepeat = 2 * wallLooks.size() <= walls;
    for (const Cell cell : doorCells) {
        m_looks[cell].marksDoor |= wallsRepeat && !wallLooks.contains(m_looks[cell].tiles);
    }
}

/// Values tell stone from earth. Without them, what stands free may be a crate or a pit.
bool DoorwayPatches::Look::canStandFor(const Look& wall) const {
    return values == wall.values && (values != 0 || isOuterWall || !wall.isOuterWall);
}

DoorwayPatches::Surroundings DoorwayPatches::surroundingsOf(const CellGrid<Ground>& grid,
                                                            Cell cell) {
    Surroundings round{};
    std::ranges::transform(neighbourSteps, round.begin(),
                           [&](Cell by) { return grid.valueOr(cell + by, Ground::Outside); });
    return round;
}

int DoorwayPatches::mismatch(const Surroundings& a, const Surroundings& b) {
    int cost = 0;
    for (std::size_t index = 0; index < a.size(); ++index) {
        const bool isSide = index % 2 == 0;
        if ((a[index] == Ground::Open) != (b[index] == Ground::Open)) {
            cost += isSide ? wrongSide : wrongCorner;
        } else if (a[index] != b[index]) {
            cost += isSide ? 2 : 1;
        }
    }
    return cost;
}

DoorwayPatches::Look DoorwayPatches::wallNear(Cell cell) const {
    constexpr int farthest = 8;
    for (int steps = 0; steps <= farthest; ++steps) {
        for (std::size_t side = 0; side < neighbourSteps.size(); side += 2) {
            const Cell at = cell + neighbourSteps[side] * steps;
            if (drawnAt(at) == Ground::Solid && !m_looks[at].marksDoor) {
                return m_looks[at];
            }
        }
    }
    return {};
}

std::optional<Cell> DoorwayPatches::wallFor(Cell cell, const Surroundings& wanted) {
    const auto [chosen, isNew] = m_chosenWalls.try_emplace({cell.x, cell.y, wanted});
    if (isNew) {
        const Look nearest = wallNear(cell);
        std::tuple<bool, int, int, int, int> bestRank;
        for (const auto& [kind, sample] : m_walls) {
            // The commonest look is the plain one, without a torch or a banner.
            const std::tuple rank(!kind.second.canStandFor(nearest), mismatch(kind.first, wanted),
                                  -sample.count, kind.second.height,
                                  stepsBetween(cell, sample.cell));
            if (!chosen->second || rank < bestRank) {
                chosen->second = sample.cell;
                bestRank = rank;
            }
        }
    }
    return chosen->second;
}

/// The commonest look of the floor nearby.
std::optional<Cell> DoorwayPatches::floorFor(Cell cell) const {
    for (const Box& area : {Box::of(cell, {1, 1}).grown(4), m_drawn.box()}) {
        std::map<Look, int> counts;
        std::optional<Cell> best;
        std::pair<int, int> bestRank;
        area.forEachCell([&](Cell at) {
            if (drawnAt(at) == Ground::Open && !m_looks[at].marksDoor) {
                const std::pair rank(++counts[m_looks[at]], -m_looks[at].height);
                if (rank > bestRank) {
                    best = at;
                    bestRank = rank;
                }
            }
        });
        if (best) {
            return best;
        }
    }
    return {};
}

/// The commonest look of the floor that lies so among walls. Null if none is seen twice.
const DoorwayPatches::Sample* DoorwayPatches::usualFloor(const Surroundings& round,
                                                         std::size_t values) {
    const auto [usual, isNew] = m_usualFloors.try_emplace({round, values});
    if (isNew) {
        std::tuple bestRank(wrongSide / wrongCorner, 0, 0);
        for (const auto& [kind, sample] : m_floors) {
            const std::tuple rank(mismatch(kind.first, round) / wrongCorner, -sample.count,
                                  kind.second.height);
            if (kind.second.values == values && sample.count > 1 &&
                mismatch(kind.first, round) < wrongSide && rank < bestRank) {
                usual->second = &sample;
                bestRank = rank;
            }
        }
    }
    return usual->second;
}

/// Where a room's floor has a shadow or a border along its walls, the floor before a new wall gets
/// it, and that before a new doorway loses it. What lies on further layers, such as a mat, stays.
std::optional<Cell> DoorwayPatches::trimFor(Cell cell, const Surroundings& wanted) {
    const Look& own = m_looks[cell];
    const Surroundings drawn = surroundingsOf(m_drawn, cell);
    if (own.marksDoor || mismatch(drawn, wanted) < wrongCorner) {
        return {};
    }
    Surroundings inTheOpen{};
    inTheOpen.fill(Ground::Open);
    const Sample* plain = usualFloor(inTheOpen, own.values);
    const Sample* before = usualFloor(drawn, own.values);
    const Sample* after = usualFloor(wanted, own.values);
    if (plain == nullptr || after == nullptr || m_looks[after->cell] == own) {
        return {};
    }
    const Look& other = m_looks[after->cell];
    const bool gains = other != m_looks[plain->cell] && (own.layers & ~other.layers) == 0;
    const bool loses =
        before != nullptr && m_looks[before->cell] == own && own != m_looks[plain->cell];
    return gains || loses ? std::optional(after->cell) : std::nullopt;
}

std::optional<Cell> DoorwayPatches::donorFor(Cell cell, const CellGrid<Ground>& wanted) {
    const Surroundings round = surroundingsOf(wanted, cell);
    if (wanted[cell] == Ground::Open && m_drawn[cell] != Ground::Open) {
        return floorFor(cell);
    }
    if (wanted[cell] == Ground::Open) {
        return m_shut[cell] == Ground::Open ? trimFor(cell, round) : std::nullopt;
    }
    if (m_drawn[cell] != Ground::Solid || m_looks[cell].marksDoor) {
        return wallFor(cell, round);
    }
    // A wall beside the change, such as a door's jamb, gives way only to one that fits better.
    const int ownCost = mismatch(surroundingsOf(m_drawn, cell), round);
    const std::optional<Cell> donor = ownCost >= wrongCorner ? wallFor(cell, round) : std::nullopt;
    if (!donor) {
        return {};
    }
    const Look& own = m_looks[cell];
    const Look& other = m_looks[*donor];
    const bool isProp = own.values == 0 && (other.layers & ~own.layers) != 0;
    const bool isBetter =
        other != own && other.canStandFor(own) && !isProp &&
        mismatch(surroundingsOf(m_drawn, *donor), round) < std::min(ownCost, wrongSide);
    return isBetter ? donor : std::nullopt;
}

std::vector<CellCopy> DoorwayPatches::copiesFor(const std::vector<Box>& doorways) {
    CellGrid<Ground> wanted = m_shut;
    for (const Box& doorway : doorways) {
        fillInside(wanted, doorway, Ground::Open);
    }
    std::vector<CellCopy> copies;
    for (const Cell cell : m_unsettled) {
        if (const std::optional<Cell> donor = donorFor(cell, wanted)) {
            copies.push_back({cell, *donor});
        }
    }
    return copies;
}

} // namespace dungeon::plugins

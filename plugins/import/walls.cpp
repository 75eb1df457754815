#include "import/walls.h"

#include "import/candidates.h"
#include "import/filler.h"

#include <QtMath>

#include <set>

namespace dungeon::importing {
namespace {

/// A line may run along the very edge of the room, and is then the wall of the cells within.
void traceLine(Mask& mask, QPointF from, QPointF to) {
    const Box near = mask.box().grown(1);
    const int steps = std::min(qCeil((to - from).manhattanLength() * 2), 1 << 14);
    for (int index = 0; index <= steps; ++index) {
        const QPointF point = from + (to - from) * index / std::max(steps, 1);
        const Cell cell{qFloor(point.x()), qFloor(point.y())};
        if (near.contains(cell)) {
            mask.set({std::clamp(cell.x, mask.box().left, mask.box().right),
                      std::clamp(cell.y, mask.box().top, mask.box().bottom)},
                     true);
        }
    }
}

/// Moves a chain a hair away from the floor, so that on the line between two cells it walls the
/// right one. A small closed chain is a pillar, and has the floor outside it.
QList<QPointF> offTheFloor(const QList<QPointF>& chain, const QRectF& around, const Box& room) {
    constexpr double hair = 0.01;
    const auto signs = [](QPointF way) {
        return QPointF(std::copysign(hair, way.x()), std::copysign(hair, way.y()));
    };
    QList<QPointF> moved = chain;
    const qsizetype sides = chain.size() - 1;
    if (sides < 3 || chain.first() != chain.last()) {
        const QPointF middle = QPointF(room.left + room.right + 1, room.top + room.bottom + 1) / 2;
        for (QPointF& point : moved) {
            point += signs(point - middle);
        }
        return moved;
    }
    double winding = 0;
    for (qsizetype index = 0; index < sides; ++index) {
        winding +=
            chain[index].x() * chain[index + 1].y() - chain[index + 1].x() * chain[index].y();
    }
    const bool isPillar =
        around.width() * around.height() * 4 < 1.0 * room.size().width * room.size().height;
    for (qsizetype index = 0; index <= sides; ++index) {
        const QPointF across = chain[(index + 1) % sides] - chain[(index + sides - 1) % sides];
        moved[index] += signs({across.y(), -across.x()}) * ((winding > 0) == isPillar ? -1 : 1);
    }
    return moved;
}

/// The cells whose middles are inside.
void fillPolygon(Mask& mask, const QList<QPointF>& corners, const Box& around) {
    const Box rows = within(around, mask.box());
    for (int y = rows.top; y <= rows.bottom; ++y) {
        const double middle = y + 0.5;
        std::vector<double> crossings;
        QPointF from = corners.last();
        for (const QPointF to : corners) {
            if ((from.y() <= middle) != (to.y() <= middle)) {
                crossings.push_back(
                    std::lerp(from.x(), to.x(), (middle - from.y()) / (to.y() - from.y())));
            }
            from = to;
        }
        std::ranges::sort(crossings);
        for (std::size_t index = 0; index + 1 < crossings.size(); index += 2) {
            mask.fill({qCeil(crossings[index] - 0.5), y, qCeil(crossings[index + 1] - 0.5) - 1, y},
                      true);
        }
    }
}

void fillShape(Mask& mask, const Survey& survey, const Item& item) {
    if (!item.hasSize()) {
        return;
    }
    QList<QPointF> corners = item.object->area();
    for (QPointF& corner : corners) {
        corner = survey.inCells(corner);
    }
    if (item.object->shape == plugins::ArtObject::Shape::Polyline) {
        corners = offTheFloor(corners, item.box, mask.box());
        for (qsizetype index = 1; index < corners.size(); ++index) {
            traceLine(mask, corners[index - 1], corners[index]);
        }
    } else if (std::min(item.box.width(), item.box.height()) <= 1) {
        mask.fill(cellsUnder(item.box), true);
    } else {
        fillPolygon(mask, corners, cellsUnder(item.box));
    }
}

struct DoorParts {
    std::vector<bool> items;
    std::set<plugins::Tile> tiles;
};

Mask cellsOfClue(const Survey& survey, const Clue& clue, const DoorParts& doors) {
    const std::vector<bool>& isDoorPart = doors.items;
    Mask mask(survey.box());
    // A wall layer also holds ladders, and a platform has collision.
    const bool takesAll = clue.negated || clue.kind == Clue::Kind::Tile;
    Remembered<plugins::Tile> passes([&](plugins::Tile tile) {
        return doors.tiles.contains(tile) || survey.isTileCalled(tile, soundsPassable);
    });
    survey.forEachMatch(clue, [&](const Box& cells, const auto&, const plugins::Tile* tile) {
        if (tile == nullptr || takesAll || !passes({tile->tileset, tile->id})) {
            mask.fill(cells, true);
        }
    });
    for (const int item : itemsMatching(survey, clue)) {
        for (const int part : withParts(survey, item)) {
            if (!isDoorPart[part]) {
                fillShape(mask, survey, survey.items()[part]);
            }
        }
    }
    for (int index = 0; clue.kind == Clue::Kind::Shapes && index < std::ssize(isDoorPart);
         ++index) {
        if (survey.items()[index].object->solid && !isDoorPart[index]) {
            fillShape(mask, survey, survey.items()[index]);
        }
    }
    return mask;
}

/// The tiles that are much commoner along the edge than inside.
Mask liningOf(const Looks& looks) {
    const Mask border = borderOf(looks);
    const Box box = border.used();
    std::map<unsigned, std::array<double, 2>> counts;
    std::array<double, 2> totals{};
    box.forEachCell([&](Cell cell) {
        ++counts[looks[cell]][border[cell] ? 1 : 0];
        ++totals[border[cell] ? 1 : 0];
    });
    Mask walls(looks.box());
    box.forEachCell([&](Cell cell) {
        const auto [inside, onEdge] = counts[looks[cell]];
        walls.set(cell, looks[cell] != 0 && onEdge * totals[0] > 1.5 * inside * totals[1]);
    });
    return walls;
}

Mask borderTiles(const Survey& survey, const DoorMarkers& markers) {
    std::vector<const plugins::Layer*> doorLayers;
    for (const DoorMarker& marker : markers) {
        doorLayers.append_range(marker.layers);
    }
    const Looks looks = survey.looks(doorLayers);
    const Looks padded = withoutFiller(looks);
    const Mask inner = liningOf(padded);
    const int walls = inner.count(true);
    return walls > 0 && walls * 2 > borderOf(padded).count(true) ? inner : liningOf(looks);
}

/// For a floor that has nothing drawn round it.
void wallRound(const Mask& floor, Mask& walls) {
    floor.box().forEachCell([&](Cell cell) {
        if (floor[cell]) {
            Box::between(cell, cell).grown(1).forEachCell([&](Cell near) {
                walls.set(near, walls[near] || !floor[near]);
            });
        }
    });
}

/// A layer that lines some rooms may be the floor of others.
bool isMerelyDrawn(const Clue& clue, const Mask& cells) {
    const Size size = cells.box().size();
    return clue.kind == Clue::Kind::Layer && !clue.negated &&
           cells.count(true) == size.width * size.height && !saysAny(wordsOf(clue.name), wallWords);
}

} // namespace

bool soundsPassable(const Words& name) {
    return saysAny(name, u"ladder water platform oneway rope vine stair bridge walkable passable "
                         u"air sky empty path spike lava spawn door exit gate portal");
}

Mask borderOf(const Looks& looks) {
    const Box& box = looks.box();
    Mask border(box);
    const auto markFirst = [&](Cell cell, Facing inward) {
        while (box.contains(cell) && looks[cell] == 0) {
            cell = cell + step(inward);
        }
        border.set(cell, true);
    };
    for (int x = box.left; x <= box.right; ++x) {
        markFirst({x, box.top}, Facing::South);
        markFirst({x, box.bottom}, Facing::North);
    }
    for (int y = box.top; y <= box.bottom; ++y) {
        markFirst({box.left, y}, Facing::East);
        markFirst({box.right, y}, Facing::West);
    }
    return border;
}

Mask findWalls(const Survey& survey, const Clues& clues, const DoorMarkers& markers) {
    DoorParts doors{std::vector<bool>(survey.items().size())};
    for (const DoorMarker& marker : markers) {
        for (const int item : marker.items) {
            doors.items[item] = true;
        }
        doors.tiles.insert_range(marker.tiles);
    }
    Mask walls(survey.box());
    Mask floor(survey.box());
    for (const Clue& clue : clues) {
        if (!survey.mayHave(clue)) {
            continue;
        }
        const Mask cells = cellsOfClue(survey, clue, doors);
        if (isMerelyDrawn(clue, cells)) {
            continue;
        }
        Mask& into = clue.negated ? floor : walls;
        survey.box().forEachCell([&](Cell cell) { into.set(cell, into[cell] || cells[cell]); });
    }
    if (floor.count(true) > 0) {
        const Looks looks = survey.looks();
        survey.box().forEachCell(
            [&](Cell cell) { walls.set(cell, walls[cell] || (looks[cell] != 0 && !floor[cell])); });
        if (!enclosesFloor(walls)) {
            wallRound(floor, walls);
        }
    }
    if (hasClue(clues, Clue::Kind::Border) && walls.count(true) == 0) {
        return borderTiles(survey, markers);
    }
    return walls;
}

void cutLadderHoles(const Survey& survey, Mask& walls) {
    constexpr QStringView ladderWords = u"ladder rope vine";
    constexpr int thickestFloor = 3;
    Clues clues = wordClues({&survey}, ladderWords);
    for (const plugins::Layer& layer : survey.source().layers) {
        if (saysAny(wordsOf(layer.name), ladderWords)) {
            addOnce(clues, {Clue::Kind::Layer, layer.name});
        }
    }
    const auto isOpen = [&](Cell cell) { return walls.box().contains(cell) && !walls[cell]; };
    for (const Clue& clue : clues) {
        const Mask ladders = cellsOfClue(survey, clue, {std::vector<bool>(survey.items().size())});
        walls.box().forEachCell([&](Cell top) {
            Cell below = top;
            while (ladders[below] && walls[below] && below.y - top.y < thickestFloor) {
                ++below.y;
            }
            if (below != top && isOpen(below) && isOpen(top + step(Facing::North))) {
                for (Cell cell = top; cell != below; ++cell.y) {
                    walls.set(cell, false);
                }
            }
        });
    }
}

} // namespace dungeon::importing

#include "import/survey.h"

#include <dungeon/maxima.h>

#include <QHash>
#include <QtMath>

namespace dungeon::importing {

using plugins::Layer;
using plugins::SourceRoom;

namespace {

/// As far as a library's file lets an origin go. It also keeps sums of cells from overflowing.
constexpr double furthestCell = 1 << 20;

/// By all its tiles and shapes together. Finding the walls takes time in proportion.
constexpr double mostCellsCovered = 100e6;

double tamed(double cells) {
    return std::isfinite(cells) ? std::clamp(cells, -furthestCell, furthestCell) : 0;
}

} // namespace

QString valueName(const Layer& layer, int value) {
    const auto kind = layer.valueKinds.find(value);
    return kind == layer.valueKinds.end() || kind->second.name.isEmpty()
               ? layer.name + '=' + QString::number(value)
               : kind->second.name;
}

bool isSameName(const QString& a, const QString& b) {
    return QStringView(a).trimmed().compare(QStringView(b).trimmed(), Qt::CaseInsensitive) == 0;
}

Box cellsUnder(const QRectF& box) {
    const auto range = [](double low, double high) {
        const int first = qCeil(low - 0.5);
        const int last = qCeil(high - 0.5) - 1;
        const int middle = qFloor((low + high) / 2);
        return first <= last ? std::pair(first, last) : std::pair(middle, middle);
    };
    const auto [left, right] = range(box.left(), box.right());
    const auto [top, bottom] = range(box.top(), box.bottom());
    return {left, top, right, bottom};
}

Survey::Survey(std::shared_ptr<const plugins::SourceRoom> source) : m_source(std::move(source)) {
    if (m_source->cellSize.isEmpty()) {
        m_refusal = "its cells have no size";
        return;
    }
    std::size_t objects = 0;
    for (const Layer& layer : m_source->layers) {
        objects += layer.objects.size();
    }
    if (m_source->layers.size() > SourceRoom::mostLayers || objects > SourceRoom::mostObjects) {
        m_refusal =
            QString("it has %L1 layers and %L2 objects, and the most for a room are %L3 and %L4")
                .arg(m_source->layers.size())
                .arg(objects)
                .arg(SourceRoom::mostLayers)
                .arg(SourceRoom::mostObjects);
        return;
    }
    const auto learn = [&](plugins::Tile tile) {
        const plugins::TileFacts* facts = factsOf(tile);
        if (facts != nullptr && !m_tileLabels.contains({tile.tileset, tile.id})) {
            m_tileLabels[{tile.tileset, tile.id}] = wordsOf(facts->properties)
                                                    << wordsOf(facts->kind);
        }
    };
    for (const Layer& layer : m_source->layers) {
        plugins::Tile last;
        for (const plugins::CellTile& placed : layer.tiles) {
            if (std::exchange(last, placed.tile) != placed.tile) {
                learn(placed.tile);
            }
        }
    }
    listItems();
    const Box box = m_source->bounds.empty() ? contentBox() : m_source->bounds;
    if (box.empty()) {
        m_refusal = "it has no tiles, shapes or objects to make a room of";
    } else if (std::max(box.size().width, box.size().height) > maxima::roomSide) {
        m_refusal = QString("it is %1 by %2 cells, and the most for a room is %3 by %3")
                        .arg(box.size().width)
                        .arg(box.size().height)
                        .arg(maxima::roomSide);
    } else if (std::max({-box.left, -box.top, box.right, box.bottom}) >= furthestCell / 2) {
        m_refusal = "it lies too far from its origin";
    } else if (cellsCovered(box) > mostCellsCovered) {
        m_refusal = "its tiles and shapes cover more than 100 million cells in all";
    } else {
        m_box = box;
    }
}

void Survey::listItems() {
    QHash<QString, int> byId;
    for (const Layer& layer : m_source->layers) {
        for (const plugins::ArtObject& object : layer.objects) {
            const QRectF pixels = object.bounds();
            Item item{.object = &object,
                      .layer = &layer,
                      .name = wordsOf(object.name),
                      .labels = wordsOf(object.properties),
                      .box = {inCells(pixels.topLeft()), inCells(pixels.bottomRight())}};
            item.labels << item.name << wordsOf(object.kind);
            for (const QString& alias : object.aliases) {
                item.labels << wordsOf(alias.section('/', -1));
            }
            if (const plugins::TileFacts* facts = factsOf(object.tile)) {
                item.labels << wordsOf(facts->kind) << wordsOf(facts->properties);
            }
            byId.insert(object.id, static_cast<int>(m_items.size()));
            m_items.push_back(std::move(item));
        }
    }
    for (int index = 0; index < std::ssize(m_items); ++index) {
        const QString& parentId = m_items[index].object->parent;
        int ancestor = parentId.isEmpty() ? noIndex : byId.value(parentId, noIndex);
        const int parent = ancestor;
        while (ancestor != noIndex && ancestor != index) {
            ancestor = m_items[ancestor].parent;
        }
        if (parent != noIndex && ancestor != index) {
            m_items[index].parent = parent;
            m_items[parent].children.push_back(index);
        }
    }
}

Box Survey::contentBox() const {
    Box box;
    for (const Layer& layer : m_source->layers) {
        for (const plugins::CellTile& placed : layer.tiles) {
            box = box.united(cellsOf(layer, placed.cell));
        }
        for (const plugins::CellValue& placed : layer.values) {
            box = box.united(cellsOf(layer, placed.cell));
        }
    }
    const auto addItems = [&](auto counts) {
        for (const Item& item : m_items) {
            box = counts(item) ? box.united(cellsUnder(item.box)) : box;
        }
    };
    const bool hasTiles = !box.empty();
    addItems([](const Item& item) { return item.object->solid && item.hasSize(); });
    // Backdrops and stray helpers reach far beyond a room, so they count only as a last resort: a
    // room that is one picture may have shapes for no more than a door or a crate.
    const auto dwarfsShapes = [&](const Item& item) {
        return std::max(item.box.width(), item.box.height()) <= maxima::roomSide &&
               item.box.width() * item.box.height() > 4.0 * box.size().width * box.size().height;
    };
    if (box.empty() || (!hasTiles && std::ranges::any_of(m_items, dwarfsShapes))) {
        addItems([](const Item& item) { return item.hasSize(); });
    }
    if (box.empty()) {
        addItems([](const Item& item) { return item.children.empty(); });
    }
    return box;
}

QPointF Survey::inCells(QPointF pixel) const {
    return {tamed(pixel.x() / m_source->cellSize.width()),
            tamed(pixel.y() / m_source->cellSize.height())};
}

double Survey::cellsCovered(const Box& box) const {
    const auto area = [&](double width, double height) {
        return std::clamp<double>(width, 1, box.size().width) *
               std::clamp<double>(height, 1, box.size().height);
    };
    double cells = 0;
    for (const Layer& layer : m_source->layers) {
        const QPointF each = inCells({1.0 * layer.grid.width(), 1.0 * layer.grid.height()});
        cells += area(each.x(), each.y()) *
                 static_cast<double>(layer.tiles.size() + layer.values.size());
    }
    for (const Item& item : m_items) {
        // A polygon's sides are each tried in each row.
        cells += area(item.box.width(), item.box.height()) +
                 area(1, item.box.width() + item.box.height()) *
                     static_cast<double>(item.object->points.size());
    }
    return cells;
}

Box Survey::cellsOffGrid(const Layer& layer, Cell cell) const {
    const QSizeF grid = layer.grid.isEmpty() ? m_source->cellSize : layer.grid;
    const QRectF pixels(QPointF(cell.x * grid.width(), cell.y * grid.height()) + layer.offset,
                        grid);
    return cellsUnder({inCells(pixels.topLeft()), inCells(pixels.bottomRight())});
}

const plugins::TileFacts* Survey::factsOf(plugins::Tile tile) const {
    const bool known = tile.tileset >= 0 && tile.tileset < std::ssize(m_source->tilesets);
    return known ? m_source->tilesets[tile.tileset]->factsOf(tile.id) : nullptr;
}

QString Survey::tileName(plugins::Tile tile) const {
    return m_source->tilesets.at(tile.tileset)->name.trimmed() + '#' + QString::number(tile.id);
}

bool Survey::isTileCalled(plugins::Tile tile, const std::function<bool(const Words&)>& test) const {
    const auto labels = m_tileLabels.find({tile.tileset, tile.id});
    return labels != m_tileLabels.end() && std::ranges::any_of(labels->second, test);
}

bool Survey::mayHave(const Clue& clue) const {
    using enum Clue::Kind;
    if (clue.kind == Layer || clue.kind == Value) {
        return std::ranges::any_of(m_source->layers, [&](const plugins::Layer& layer) {
            return clue.kind == Layer ? isSameName(layer.name, clue.name) : !layer.values.empty();
        });
    }
    return clue.kind == Tile || clue.kind == Collision ||
           ((clue.kind == Object || clue.kind == Sides || clue.kind == Shapes) && !m_items.empty());
}

std::set<std::pair<int, int>> Survey::tilesMatching(const Clue& clue) const {
    using enum Clue::Kind;
    if (clue.kind != Tile && clue.kind != Collision) {
        return {};
    }
    const Words wanted = wordsOf(clue.name);
    std::set<std::pair<int, int>> tiles;
    for (const auto& [key, labels] : m_tileLabels) {
        const auto matches = [&](const Words& label) { return says(label, wanted); };
        if (clue.kind == Tile ? !clue.name.contains('#') && std::ranges::any_of(labels, matches)
                              : !factsOf({key.first, key.second})->collision.empty()) {
            tiles.insert(key);
        }
    }
    if (const qsizetype mark = clue.name.lastIndexOf('#'); clue.kind == Tile && mark >= 0) {
        for (int tileset = 0; tileset < std::ssize(m_source->tilesets); ++tileset) {
            const int id = clue.name.mid(mark + 1).toInt();
            if (isSameName(tileName({tileset, id}), clue.name)) {
                tiles.emplace(tileset, id);
            }
        }
    }
    return tiles;
}

void Survey::forEachMatch(const Clue& clue, const Visit& visit) const {
    const std::set<std::pair<int, int>> tiles = tilesMatching(clue);
    for (const Layer& layer : m_source->layers) {
        const bool whole = clue.kind == Clue::Kind::Layer && isSameName(layer.name, clue.name);
        if (whole || (!tiles.empty() && (layer.collides || clue.kind != Clue::Kind::Collision))) {
            Remembered<std::pair<int, int>> isMatch(
                [&](auto tile) { return tiles.contains(tile); });
            for (const plugins::CellTile& placed : layer.tiles) {
                if (whole || isMatch({placed.tile.tileset, placed.tile.id})) {
                    visit(cellsOf(layer, placed.cell), layer, &placed.tile);
                }
            }
        }
        if (whole || clue.kind == Clue::Kind::Value) {
            Remembered<int> isMatch([&](int value) {
                return isSameName(valueName(layer, value), clue.name) ||
                       isSameName(layer.name + '=' + QString::number(value), clue.name);
            });
            for (const plugins::CellValue& placed : layer.values) {
                if (whole || isMatch(placed.value)) {
                    visit(cellsOf(layer, placed.cell), layer, nullptr);
                }
            }
        }
    }
}

Looks Survey::looks(const std::vector<const Layer*>& without) const {
    Looks looks(m_box);
    for (const Layer& layer : m_source->layers) {
        if (std::ranges::contains(without, &layer)) {
            continue;
        }
        for (const plugins::CellValue& placed : layer.values) {
            looks.fill(cellsOf(layer, placed.cell), static_cast<unsigned>(placed.value));
        }
        if (!layer.visible) {
            continue;
        }
        for (const plugins::CellTile& placed : layer.tiles) {
            looks.fill(cellsOf(layer, placed.cell),
                       (static_cast<unsigned>(placed.tile.tileset + 1) << 22U) + placed.tile.id);
        }
    }
    return looks;
}

} // namespace dungeon::importing

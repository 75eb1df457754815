#include "import/survey.h"

#include <dungeon/maxima.h>

#include <QHash>
#include <QtMath>
#include <set>

namespace dungeon::importing {

using plugins::Layer;

namespace {

/// As far as a library's file lets an origin go. It also keeps sums of cells from overflowing.
constexpr double furthestCell = 1 << 20;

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
        m_refusal = ImportText::tr("its cells have no size");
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
        for (const plugins::CellTile& placed : layer.tiles) {
            learn(placed.tile);
        }
    }
    listItems();
    const Box box = m_source->bounds.empty() ? contentBox() : m_source->bounds;
    if (box.empty()) {
        m_refusal = ImportText::tr("it has no tiles, shapes or objects to make a room of");
    } else if (std::max(box.size().width, box.size().height) > maxima::roomSide) {
        m_refusal = ImportText::tr("it is %1 by %2 cells, and the most for a room is %3 by %3")
                        .arg(box.size().width)
                        .arg(box.size().height)
                        .arg(maxima::roomSide);
    } else if (std::max({-box.left, -box.top, box.right, box.bottom}) >= furthestCell / 2) {
        m_refusal = ImportText::tr("it lies too far from its origin");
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

Box Survey::cellsOf(const Layer& layer, Cell cell) const {
    const QSizeF grid = layer.grid.isEmpty() ? m_source->cellSize : layer.grid;
    if (grid == m_source->cellSize && layer.offset.isNull() &&
        std::max(std::abs(cell.x / 2), std::abs(cell.y / 2)) < furthestCell) {
        return Box::between(cell, cell);
    }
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

void Survey::forEachMatch(const Clue& clue, const Visit& visit) const {
    using enum Clue::Kind;
    const Words wanted = wordsOf(clue.name);
    std::set<std::pair<int, int>> tiles;
    for (const auto& [key, labels] : m_tileLabels) {
        const auto matches = [&](const Words& label) { return says(label, wanted); };
        if (clue.kind == Tile
                ? !clue.name.contains('#') && std::ranges::any_of(labels, matches)
                : clue.kind == Collision && !factsOf({key.first, key.second})->collision.empty()) {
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
    for (const plugins::Layer& layer : m_source->layers) {
        const bool whole = clue.kind == Layer && isSameName(layer.name, clue.name);
        if (whole || !tiles.empty()) {
            for (const plugins::CellTile& placed : layer.tiles) {
                if (whole || tiles.contains({placed.tile.tileset, placed.tile.id})) {
                    visit(cellsOf(layer, placed.cell), layer, &placed.tile);
                }
            }
        }
        if (!whole && clue.kind != Value) {
            continue;
        }
        std::map<int, bool> values;
        for (const plugins::CellValue& placed : layer.values) {
            const auto [known, isNew] = values.try_emplace(placed.value, whole);
            if (isNew && !whole) {
                known->second =
                    isSameName(valueName(layer, placed.value), clue.name) ||
                    isSameName(layer.name + '=' + QString::number(placed.value), clue.name);
            }
            if (known->second) {
                visit(cellsOf(layer, placed.cell), layer, nullptr);
            }
        }
    }
}

Looks Survey::looks(const std::vector<const Layer*>& without) const {
    Looks looks(m_box);
    const auto draw = [&](const Box& cells, unsigned look) {
        within(cells, m_box).forEachCell([&](Cell cell) { looks.set(cell, look); });
    };
    for (const Layer& layer : m_source->layers) {
        if (std::ranges::count(without, &layer) > 0) {
            continue;
        }
        for (const plugins::CellValue& placed : layer.values) {
            draw(cellsOf(layer, placed.cell), static_cast<unsigned>(placed.value));
        }
        if (!layer.visible) {
            continue;
        }
        for (const plugins::CellTile& placed : layer.tiles) {
            draw(cellsOf(layer, placed.cell),
                 (static_cast<unsigned>(placed.tile.tileset + 1) << 22U) + placed.tile.id);
        }
    }
    return looks;
}

} // namespace dungeon::importing

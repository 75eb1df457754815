#pragma once

#include "import/cell_map.h"
#include "import/clue.h"

#include <functional>
#include <set>

namespace dungeon::importing {

/// An object, with its place among the others and all that it is called.
struct Item {
    const plugins::ArtObject* object = nullptr;
    const plugins::Layer* layer = nullptr;
    int parent = noIndex;
    std::vector<int> children;
    Words name;
    QList<Words> labels; ///< Its name, class, aliases and properties, and those of its tile.
    QRectF box;          ///< In cells.

    bool hasSize() const { return box.width() > 0 || box.height() > 0; }
};

/// A number for what is drawn on top in each cell, or 0 for nothing.
using Looks = CellMap<unsigned>;

/// A test that is made once for each tile or value. Neighbours mostly have the same one.
template <class Key>
class Remembered {
public:
    explicit Remembered(std::function<bool(Key)> test) : m_test(std::move(test)) {}

    bool operator()(Key key) {
        if (m_last == nullptr || m_last->first != key) {
            const auto [known, isNew] = m_answers.try_emplace(key);
            known->second = isNew ? m_test(key) : known->second;
            m_last = &*known;
        }
        return m_last->second;
    }

private:
    std::function<bool(Key)> m_test;
    std::map<Key, bool> m_answers;
    const std::pair<const Key, bool>* m_last = nullptr;
};

/// A source room, laid out on its grid for looking things up.
class Survey {
public:
    explicit Survey(std::shared_ptr<const plugins::SourceRoom> source);

    const plugins::SourceRoom& source() const { return *m_source; }
    const std::shared_ptr<const plugins::SourceRoom>& sharedSource() const { return m_source; }
    /// Why it can be no room, whatever is chosen. If there is a reason, the box is empty.
    const QString& refusal() const { return m_refusal; }
    /// The source's own bounds, or else those of what it holds.
    const Box& box() const { return m_box; }
    const std::vector<Item>& items() const { return m_items; }
    /// Each tile in use that has a class or properties, with those.
    const std::map<std::pair<int, int>, QList<Words>>& tileLabels() const { return m_tileLabels; }

    /// The room's cells that a cell of the layer covers.
    Box cellsOf(const plugins::Layer& layer, Cell cell) const {
        return layer.grid.isEmpty() && layer.offset.isNull() ? Box{cell.x, cell.y, cell.x, cell.y}
                                                             : cellsOffGrid(layer, cell);
    }
    QPointF inCells(QPointF pixel) const;
    const plugins::TileFacts* factsOf(plugins::Tile tile) const;
    /// What a tile clue calls this one tile: "TILESET#NUMBER".
    QString tileName(plugins::Tile tile) const;
    bool isTileCalled(plugins::Tile tile, const std::function<bool(const Words&)>& test) const;

    /// Quick. If it is false, the clue stands for nothing here.
    bool mayHave(const Clue& clue) const;

    /// Calls `visit(cells, layer, tile)` for each tile or value that a layer, value, tile or
    /// collision clue stands for. A value comes with no tile.
    using Visit = std::function<void(const Box&, const plugins::Layer&, const plugins::Tile*)>;
    void forEachMatch(const Clue& clue, const Visit& visit) const;

    Looks looks(const std::vector<const plugins::Layer*>& without = {}) const;

private:
    void listItems();
    Box contentBox() const;
    Box cellsOffGrid(const plugins::Layer& layer, Cell cell) const;
    double cellsCovered(const Box& box) const;
    std::set<std::pair<int, int>> tilesMatching(const Clue& clue) const;

    std::shared_ptr<const plugins::SourceRoom> m_source;
    QString m_refusal;
    Box m_box;
    std::vector<Item> m_items;
    std::map<std::pair<int, int>, QList<Words>> m_tileLabels;
};
using Surveys = std::vector<const Survey*>;

/// What a value clue calls it: its name, or "LAYER=NUMBER" if it has none.
QString valueName(const plugins::Layer& layer, int value);
bool isSameName(const QString& a, const QString& b);

/// The cells whose middles are in the rectangle, and at least the one under its own middle.
Box cellsUnder(const QRectF& box);

} // namespace dungeon::importing

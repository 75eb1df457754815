#include "import/markers.h"

#include <cmath>
#include <set>

namespace dungeon::importing {
namespace {

/// "DoorKey" and "ExitSign" only have to do with a door.
bool isCalled(const Words& name, const Words& wanted) {
    return says(name, wanted) &&
           (name.last() == wanted.last() ||
            !saysAny({name.last()},
                     u"key switch button lever plate sign sound light room level "
                     u"chest manager controller label camera timer decor decoration"));
}

/// "Doors" and "exit_markers" name what they hold. "VillageGateShops" does not.
bool namesContents(Words name, const Words& wanted) {
    while (name.size() > wanted.size() &&
           (sideIn(Words{name.last()}) ||
            saysAny({name.last()}, u"point marker position spot node object area trigger zone "
                                   u"container holder group list layer root parent shape"))) {
        name.removeLast();
    }
    return name.size() >= wanted.size() && says(name.last(wanted.size()), wanted);
}

bool isPlural(const Words& name) {
    return !name.empty() && name.last().size() > 1 && name.last().endsWith('s');
}

bool onlyGathers(const Survey& survey, const Item& item) {
    constexpr double widestDoor = 6;
    if (item.hasSize() || item.children.empty()) {
        return !item.hasSize() && isPlural(item.name);
    }
    const QPointF first = survey.items()[item.children.front()].box.center();
    const auto isApart = [&](int child) {
        const QPointF apart = survey.items()[child].box.center() - first;
        return std::max(std::abs(apart.x()), std::abs(apart.y())) > widestDoor;
    };
    return isPlural(item.name) || saysAny(item.name, u"container holder group list parent") ||
           std::ranges::any_of(item.children, isApart);
}

bool namesOnlyASide(const Item& item) {
    const auto isPlain = [](const QString& word) {
        return sideIn(Words{word}) || saysAny({word}, u"marker point position pos node side");
    };
    return !item.object->solid && sideIn(item.name) && std::ranges::all_of(item.name, isPlain);
}

/// A tile counts wherever it is, so also off the grid.
bool isTileObjectOf(const Survey& survey, const Item& item, const QString& name,
                    const Words& wanted) {
    const plugins::Tile tile = item.object->tile;
    if (item.object->shape != plugins::ArtObject::Shape::Tile || tile.tileset == noIndex) {
        return false;
    }
    if (name.contains('#')) {
        return isSameName(survey.tileName(tile), name);
    }
    const plugins::TileFacts* facts = survey.factsOf(tile);
    return facts != nullptr &&
           std::ranges::any_of(wordsOf(facts->properties) << wordsOf(facts->kind),
                               [&](const Words& label) { return says(label, wanted); });
}

std::optional<Facing> sideOfRotation(double degrees) {
    constexpr double tolerance = 0.25;
    const double quarters = std::remainder(degrees, 360) / 90;
    if (std::abs(quarters - std::round(quarters)) < tolerance) {
        return turned(Facing::East, qRound(quarters));
    }
    return std::nullopt;
}

QRectF rectOf(const Box& box) {
    return QRectF(box.left, box.top, box.size().width, box.size().height);
}

/// A node has no size of its own: its shapes show it, or else its tiles.
void measure(const Survey& survey, DoorMarker& marker) {
    const Item& item = survey.items()[marker.items.front()];
    Box tiles;
    const QString path = item.object->id + '/';
    for (const plugins::Layer& layer : survey.source().layers) {
        if (!layer.tiles.empty() && layer.id.startsWith(path)) {
            marker.layers.push_back(&layer);
            for (const plugins::CellTile& placed : layer.tiles) {
                tiles = tiles.united(survey.cellsOf(layer, placed.cell));
            }
        }
    }
    marker.box = item.box;
    if (item.hasSize()) {
        return;
    }
    // Art has a frame around the doorway, which shapes have not.
    QRectF shapes;
    QRectF art;
    for (const int index : marker.items) {
        const Item& part = survey.items()[index];
        if (part.hasSize()) {
            (part.object->shape == plugins::ArtObject::Shape::Tile ? art : shapes) |= part.box;
        }
    }
    if (!shapes.isNull() || !art.isNull()) {
        marker.box = shapes.isNull() ? art : shapes;
    } else if (!tiles.empty() && !rectOf(tiles.grown(2)).contains(item.box.topLeft())) {
        marker.box = rectOf(tiles);
    }
}

DoorMarker markerOfItem(const Survey& survey, int index) {
    const Item& item = survey.items()[index];
    const plugins::ArtObject& object = *item.object;
    DoorMarker marker{.name = object.name.isEmpty() ? object.kind : object.name,
                      .items = withParts(survey, index),
                      .byName = sideIn(item.name),
                      .byProperty = sideIn(object.properties),
                      .byRotation = sideOfRotation(object.rotation)};
    for (const QString& name : {object.kind, item.layer->name}) {
        marker.byName = marker.byName ? marker.byName : sideIn(wordsOf(name));
    }
    measure(survey, marker);
    return marker;
}

void addPatchMarkers(const Survey& survey, const Clue& clue, DoorMarkers& markers) {
    struct Origin {
        const plugins::Layer* layer;
        const plugins::Tile* tile;
    };
    Remembered<const plugins::Layer*> isPart([&](const plugins::Layer* layer) {
        return std::ranges::any_of(markers, [&](const DoorMarker& marker) {
            return std::ranges::contains(marker.layers, layer);
        });
    });
    CellMap<Origin> marked;
    survey.forEachMatch(
        clue, [&](const Box& cells, const plugins::Layer& layer, const plugins::Tile* tile) {
            if (marked.box().empty()) {
                marked = CellMap<Origin>(survey.box());
            }
            if (!isPart(&layer)) {
                marked.fill(cells, {&layer, tile});
            }
        });
    for (const Patch& patch :
         patchesOf(marked.box(), [&](Cell cell) { return marked[cell].layer != nullptr; })) {
        if (markers.size() > mostMarkers) {
            return;
        }
        DoorMarker marker{
            .name = clue.name, .box = rectOf(boxOf(patch)), .byName = sideIn(wordsOf(clue.name))};
        for (const Cell cell : clue.kind == Clue::Kind::Tile ? patch : Patch()) {
            marker.tiles.push_back({marked[cell].tile->tileset, marked[cell].tile->id});
        }
        const plugins::Tile* tile = marked[patch.front()].tile;
        // A tile that is flipped no longer faces the way that its tileset says.
        if (const auto* facts = tile && tile->flips == 0 ? survey.factsOf(*tile) : nullptr) {
            marker.byProperty = sideIn(facts->properties);
            marker.byName = marker.byName ? marker.byName : sideIn(wordsOf(facts->kind));
        }
        markers.push_back(std::move(marker));
    }
}

/// Markers for most sides in one place are yet to be moved by a script.
void dropUnplaced(DoorMarkers& markers) {
    const auto placeOf = [](const DoorMarker& marker) {
        return std::pair(qRound(marker.box.center().x() * 8), qRound(marker.box.center().y() * 8));
    };
    std::map<std::pair<int, int>, std::set<Facing>> sides;
    for (const DoorMarker& marker : markers) {
        if (const auto side = marker.byProperty ? marker.byProperty : marker.byName) {
            sides[placeOf(marker)].insert(*side);
        }
    }
    std::erase_if(markers,
                  [&](const DoorMarker& marker) { return sides[placeOf(marker)].size() > 2; });
}

} // namespace

std::optional<Facing> DoorMarker::wayOut(Habit habit) const {
    const std::array said{std::optional<Facing>(), byRotation, byProperty, byName};
    const std::optional<Facing> side = said.at(static_cast<int>(habit.cue));
    return side ? std::optional(turned(*side, habit.turns)) : std::nullopt;
}

std::vector<int> withParts(const Survey& survey, int item) {
    std::vector<int> parts{item};
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const std::vector<int>& children = survey.items()[parts[index]].children;
        parts.insert(parts.end(), children.begin(), children.end());
    }
    return parts;
}

std::vector<int> itemsMatching(const Survey& survey, const Clue& clue) {
    if (!survey.mayHave(clue)) {
        return {};
    }
    // Words have no numbers, so "Exit1" is a name to be matched whole.
    const bool isWhole = clue.kind == Clue::Kind::Object &&
                         std::ranges::any_of(QString(clue.name).remove("2D", Qt::CaseInsensitive),
                                             [](QChar c) { return c.isDigit(); });
    const Words wanted = wordsOf(clue.name);
    const bool byName = clue.kind == Clue::Kind::Object && !isWhole && !wanted.empty();
    const auto matches = [&](const Item& item) {
        if (clue.kind == Clue::Kind::Sides) {
            return namesOnlyASide(item) || sideIn(item.object->properties);
        }
        if (clue.kind == Clue::Kind::Tile) {
            return isTileObjectOf(survey, item, clue.name, wanted);
        }
        if (isWhole) {
            return isSameName(item.object->name, clue.name) ||
                   isSameName(item.object->kind, clue.name) ||
                   item.object->aliases.contains(clue.name, Qt::CaseInsensitive);
        }
        return byName && std::ranges::any_of(item.labels, [&](const Words& label) {
                   return isCalled(label, wanted);
               });
    };
    const plugins::Layer* layer = nullptr;
    bool layerMatches = false;
    std::vector<std::pair<int, bool>> waiting; // An item, and whether its holder speaks for it.
    for (int index = 0; index < std::ssize(survey.items()); ++index) {
        const Item& item = survey.items()[index];
        if (std::exchange(layer, item.layer) != item.layer) {
            const auto speaks = [&](const QString& name) {
                return byName && namesContents(wordsOf(name), wanted);
            };
            layerMatches = (clue.kind == Clue::Kind::Layer && isSameName(layer->name, clue.name)) ||
                           speaks(layer->name) || std::ranges::any_of(layer->groups, speaks);
        }
        if (item.parent == noIndex) {
            waiting.emplace_back(index, layerMatches);
        }
    }
    std::vector<int> found;
    for (std::size_t next = 0; next < waiting.size(); ++next) {
        const auto [index, vouched] = waiting[next];
        const Item& item = survey.items()[index];
        if ((vouched || matches(item)) && !onlyGathers(survey, item)) {
            found.push_back(index);
            continue;
        }
        const bool vouches =
            !item.children.empty() && (vouched || (byName && namesContents(item.name, wanted)));
        for (const int child : item.children) {
            waiting.emplace_back(child, vouches);
        }
    }
    return found;
}

DoorMarkers findMarkers(const Survey& survey, const Clues& clues) {
    DoorMarkers markers;
    std::vector<bool> taken(survey.items().size());
    for (const Clue& clue : clues) {
        for (const int item : itemsMatching(survey, clue)) {
            if (!taken[item] && markers.size() <= mostMarkers) {
                markers.push_back(markerOfItem(survey, item));
                for (const int part : markers.back().items) {
                    taken[part] = true;
                }
            }
        }
    }
    dropUnplaced(markers);
    for (const Clue& clue : clues) {
        addPatchMarkers(survey, clue, markers);
    }
    return markers;
}

} // namespace dungeon::importing

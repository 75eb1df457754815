#include "import/candidates.h"

#include "api/parallel.h"
#include "import/markers.h"

#include <QSet>

namespace dungeon::importing {

using Kind = Clue::Kind;

namespace {

void addNamed(Clues& clues, Kind kind, const QString& name) {
    if (!name.isEmpty()) {
        addOnce(clues, {kind, name});
    }
}

/// Keeps the first of those that differ only in case.
Clues withoutRepeats(Clues clues) {
    QSet<QString> seen;
    std::erase_if(clues, [&](const Clue& clue) {
        const qsizetype before = seen.size();
        seen << QString::fromStdString(clue.text()).trimmed().toCaseFolded();
        return seen.size() == before;
    });
    return clues;
}

} // namespace

void addOnce(Clues& clues, const Clue& clue) {
    if (std::ranges::none_of(clues, [&](const Clue& other) {
            return other.kind == clue.kind && other.negated == clue.negated &&
                   isSameName(other.name, clue.name);
        })) {
        clues.push_back(clue);
    }
}

Clues gridClues(const Surveys& rooms) {
    constexpr std::size_t mostValues = 256; // A layer with more holds data, and no kinds of cell.
    Clues clues;
    for (const Survey* room : rooms) {
        for (const plugins::Layer& layer : room->source().layers) {
            std::set<int> values;
            for (int last = 0; const plugins::CellValue& placed : layer.values) {
                if (std::exchange(last, placed.value) != placed.value &&
                    values.size() < mostValues) {
                    values.insert(placed.value);
                }
            }
            for (const int value : values) {
                clues.push_back({Kind::Value, valueName(layer, value)});
            }
            if (values.empty() && !layer.tiles.empty() && !layer.name.trimmed().isEmpty()) {
                clues.push_back({Kind::Layer, layer.name.trimmed()});
            }
        }
    }
    return withoutRepeats(std::move(clues));
}

Clues wordClues(const Surveys& rooms, QStringView vocabulary) {
    std::set<QString> ofObjects;
    std::set<QString> ofTiles;
    const auto note = [](std::set<QString>& words, const QList<Words>& labels) {
        for (const Words& label : labels) {
            words.insert(label.begin(), label.end());
        }
    };
    for (const Survey* room : rooms) {
        for (const Item& item : room->items()) {
            note(ofObjects, item.labels);
        }
        for (const plugins::Layer& layer : room->source().layers) {
            if (!layer.objects.empty()) {
                note(ofObjects, {wordsOf(layer.name), wordsOf(layer.groups.join(' '))});
            }
        }
        for (const auto& [tile, labels] : room->tileLabels()) {
            note(ofTiles, labels);
        }
    }
    Clues clues;
    for (const auto& [kind, words] :
         {std::pair(Kind::Object, &ofObjects), {Kind::Tile, &ofTiles}}) {
        const Words all(words->begin(), words->end());
        for (const QStringView word : vocabulary.tokenize(u' ')) {
            if (saysAny(all, word)) {
                clues.push_back({kind, word.toString()});
            }
        }
    }
    return clues;
}

Surveys roomsWhere(const Surveys& rooms, const std::function<bool(const Survey&)>& test) {
    constexpr std::size_t leastForThread = 32;
    Surveys passed(rooms.size());
    plugins::forEachInParallel(rooms.size(), leastForThread, [&](std::size_t index) {
        passed[index] = test(*rooms[index]) ? rooms[index] : nullptr;
    });
    std::erase(passed, nullptr);
    return passed;
}

Surveys sampleOf(const Surveys& rooms) {
    constexpr std::size_t enoughRooms = 48;
    constexpr int enoughOfEach = 3;
    if (rooms.size() <= enoughRooms) {
        return rooms;
    }
    Surveys sample;
    std::map<std::string, int> seen;
    for (std::size_t index = 0; const Survey* room : rooms) {
        Clues clues = gridClues({room});
        clues.append_range(wordClues({room}, wallWords));
        if (std::ranges::any_of(room->items(),
                                [](const Item& item) { return item.object->solid; })) {
            clues.push_back({Kind::Shapes});
        }
        if (std::ranges::any_of(room->tileLabels(), [&](const auto& tile) {
                return !room->factsOf({tile.first.first, tile.first.second})->collision.empty();
            })) {
            clues.push_back({Kind::Collision});
        }
        bool isWanted = index++ * enoughRooms % rooms.size() < enoughRooms;
        for (const Clue& clue : clues) {
            isWanted = ++seen[clue.text()] <= enoughOfEach || isWanted;
        }
        if (isWanted) {
            sample.push_back(room);
        }
    }
    return sample;
}

bool occursIn(const Surveys& rooms, const Clue& clue) {
    return std::ranges::any_of(rooms, [&](const Survey* room) {
        if (!room->mayHave(clue)) {
            return false;
        }
        bool occurs =
            clue.kind == Kind::Shapes && std::ranges::any_of(room->items(), [](const Item& item) {
                return item.object->solid && item.hasSize();
            });
        room->forEachMatch(clue, [&](const Box&, const auto&, const auto*) { occurs = true; });
        return occurs || !itemsMatching(*room, clue).empty();
    });
}

Clues possibleClues(const Surveys& rooms, Role role) {
    Clues clues = wordClues(rooms, role == Role::Doors ? doorWords : wallWords);
    for (const Clue& clue : gridClues(rooms)) {
        clues.push_back(clue);
    }
    std::set<std::pair<Kind, QString>> names;
    for (const Survey* room : rooms) {
        for (const Item& item : room->items()) {
            names.emplace(Kind::Object, wordsOf(item.object->kind).join(' '));
            names.emplace(Kind::Object, item.name.join(' '));
            names.emplace(Kind::Layer, item.layer->name.trimmed());
        }
        for (const auto& [tile, labels] : room->tileLabels()) {
            for (const Words& label : labels) {
                names.emplace(Kind::Tile, label.join(' '));
            }
        }
    }
    for (const auto& [kind, name] : names) {
        if (!name.isEmpty()) {
            clues.push_back({kind, name});
        }
    }
    for (const Kind kind : role == Role::Doors ? std::vector{Kind::Sides}
                                               : std::vector{Kind::Collision, Kind::Shapes}) {
        if (occursIn(rooms, {kind})) {
            clues.push_back({kind});
        }
    }
    clues.push_back({role == Role::Doors ? Kind::Gaps : Kind::Border});
    return withoutRepeats(std::move(clues));
}

Clues cluesAt(const Survey& survey, QPointF place) {
    const Cell cell = cellsUnder({place, place}).topLeft();
    Clues clues;
    for (const Item& item : survey.items()) {
        if (item.box.adjusted(-0.5, -0.5, 0.5, 0.5).contains(place)) {
            addNamed(clues, Kind::Object, item.name.join(' '));
            addNamed(clues, Kind::Object, wordsOf(item.object->kind).join(' '));
            addNamed(clues, Kind::Layer, item.layer->name.trimmed());
        }
    }
    QString top;
    for (const Clue& clue : possibleClues({&survey}, Role::Walls)) {
        survey.forEachMatch(clue, [&](const Box& cells, const auto&, const plugins::Tile* tile) {
            if (cells.contains(cell)) {
                addOnce(clues, clue);
                top = tile != nullptr && clue.kind == Kind::Layer ? survey.tileName(*tile) : top;
            }
        });
    }
    addNamed(clues, Kind::Tile, top);
    return clues;
}

} // namespace dungeon::importing

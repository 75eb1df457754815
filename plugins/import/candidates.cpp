#include "import/candidates.h"

#include "import/markers.h"

#include <set>

namespace dungeon::importing {

using Kind = Clue::Kind;

namespace {

void addNamed(Clues& clues, Kind kind, const QString& name) {
    if (!name.isEmpty()) {
        addOnce(clues, {kind, name});
    }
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
    Clues clues;
    for (const Survey* room : rooms) {
        for (const plugins::Layer& layer : room->source().layers) {
            std::set<int> values;
            for (const plugins::CellValue& placed : layer.values) {
                values.insert(placed.value);
            }
            for (const int value : values) {
                addOnce(clues, {Kind::Value, valueName(layer, value)});
            }
            if (values.empty() && !layer.tiles.empty() && !layer.name.trimmed().isEmpty()) {
                addOnce(clues, {Kind::Layer, layer.name.trimmed()});
            }
        }
    }
    return clues;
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

bool occursIn(const Surveys& rooms, const Clue& clue) {
    return std::ranges::any_of(rooms, [&](const Survey* room) {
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
        addNamed(clues, kind, name);
    }
    for (const Kind kind : role == Role::Doors ? std::vector{Kind::Sides}
                                               : std::vector{Kind::Collision, Kind::Shapes}) {
        if (occursIn(rooms, {kind})) {
            clues.push_back({kind});
        }
    }
    clues.push_back({role == Role::Doors ? Kind::Gaps : Kind::Border});
    return clues;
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

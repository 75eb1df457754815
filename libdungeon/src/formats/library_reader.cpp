#include "formats/library_format.h"
#include "formats/reading.h"

#include <bitset>

namespace dungeon {
namespace {

using CellSet = std::bitset<256>;

constexpr std::array builtInCells{outsideCell, wallCell, floorCell, doorCell};

std::vector<int> readTurns(JsonValue json) {
    std::vector<int> turns;
    for (const JsonValue turn : read::array(json, maxima::listItems)) {
        turns.push_back(read::turn(turn));
    }
    if (turns.empty()) {
        read::expected(json, "at least one turn, such as [0]");
    }
    return turns;
}

std::string readColour(JsonValue json) {
    std::string colour = read::name(json);
    const bool isHex = colour.size() == 7 && colour.starts_with('#') &&
                       colour.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos;
    if (!isHex && !colour.empty()) {
        read::expected(json, "a colour such as \"#3a7bd5\"");
    }
    return colour;
}

std::map<char, CellKind> readLegend(JsonValue json) {
    std::map<char, CellKind> legend;
    for (const JsonValue entry : read::object(json)) {
        const std::string_view key = entry.key();
        if (key.size() != 1 || key[0] < ' ' || key[0] > '~') {
            entry.fail("a kind of cell is one printable ASCII character");
        }
        if (std::ranges::contains(builtInCells, key[0])) {
            entry.fail("'#', '.', '+' and space have fixed meanings. Choose another character");
        }
        CellKind& kind = legend[key[0]];
        kind.extras = read::extras(entry, ObjectKind::CellKind);
        read::into(kind.name, entry, "name", read::name);
        read::into(kind.walkable, entry, "walkable", read::flag);
        read::into(kind.colour, entry, "colour", readColour);
    }
    return legend;
}

std::array<std::string, 2> readJoin(JsonValue json) {
    const auto [first, second] = read::pair(json, R"(two door types, such as ["plug", "socket"])");
    return {read::name(first), read::name(second)};
}

IntendedFinding readIntended(JsonValue json) {
    IntendedFinding finding{.extras = read::extras(json, ObjectKind::IntendedFinding)};
    read::into(finding.code, json, "code", read::name);
    read::into(finding.room, json, "room", read::name);
    read::into(finding.door, json, "door", read::name);
    read::into(finding.recipe, json, "recipe", read::name);
    read::into(finding.reason, json, "reason", read::text);
    return finding;
}

Door readDoor(JsonValue json, int index) {
    Door door{.id = std::to_string(index), .extras = read::extras(json, ObjectKind::Door)};
    read::into(door.id, json, "id", read::name);
    door.at = read::cell(read::required(json, "at"), maxima::roomCoordinate);
    door.facing = read::facing(read::required(json, "facing"));
    read::into(door.width, json, "width", read::whole, 1, maxima::roomSide);
    read::into(door.depth, json, "depth", read::whole, 1, maxima::doorDepth);
    door.span = door.width;
    read::into(door.span, json, "span", read::whole, door.width, maxima::roomSide);
    read::into(door.type, json, "type", read::name);
    read::into(door.flow, json, "flow", read::flow);
    read::into(door.required, json, "required", read::flag);
    return door;
}

Marker readMarker(JsonValue json) {
    Marker marker{.extras = read::extras(json, ObjectKind::Marker)};
    marker.kind = read::name(read::required(json, "kind"));
    marker.at = read::cell(read::required(json, "at"), maxima::roomCoordinate);
    read::into(marker.facing, json, "facing", read::facing);
    read::into(marker.chance, json, "chance", read::chance);
    read::into(marker.properties, json, "properties", read::properties);
    return marker;
}

std::string readRow(JsonValue json, const CellSet& known) {
    std::string row = read::text(json);
    const auto odd = std::ranges::find_if(row, [&](unsigned char cell) { return !known[cell]; });
    if (odd != row.end()) {
        const bool printable = *odd > ' ' && *odd <= '~';
        json.fail("the cell at x = " + std::to_string(odd - row.begin()) + " is " +
                  (printable ? std::string{'\'', *odd, '\''} : "not a printable ASCII character") +
                  ". Use '#' for wall, '.' for floor, a space for outside, or a character that "
                  "the library's \"legend\" lists");
    }
    if (std::ssize(row) > maxima::roomSide) {
        json.fail("the row has " + std::to_string(row.size()) + " cells, and the most is " +
                  std::to_string(maxima::roomSide));
    }
    return row;
}

std::vector<Door> readDoors(JsonValue json) {
    int doors = 0;
    return read::listWithIds(
        json, "doors", [&](JsonValue door) { return readDoor(door, doors++); },
        maxima::doorsInRoom);
}

RoomSource readSource(JsonValue json) {
    RoomSource source{.extras = read::extras(json, ObjectKind::RoomSource)};
    source.file = read::text(read::required(json, "file"));
    read::into(source.part, json, "part", read::text);
    read::into(source.origin, json, "origin", read::cell, 1 << 20);
    read::into(source.stamp, json, "stamp", read::name);
    source.doors = readDoors(json);
    return source;
}

ImportChoices readImportChoices(JsonValue json) {
    ImportChoices choices{.extras = read::extras(json, ObjectKind::ImportChoices)};
    read::into(choices.doors, json, "doors", read::names);
    read::into(choices.walls, json, "walls", read::names);
    read::into(choices.facing, json, "facing", read::name);
    return choices;
}

Room readRoom(JsonValue json, const CellSet& knownCells) {
    Room room{.extras = read::extras(json, ObjectKind::Room)};
    room.id = read::name(read::required(json, "id"));
    read::into(room.tags, json, "tags", read::names);
    read::into(room.weight, json, "weight", read::weight);
    read::into(room.min, json, "min", read::whole, 0, maxima::roomsInFloor);
    read::into(room.max, json, "max", read::whole, 0, unlimited);
    read::into(room.maxAfterDraft, json, "max_after_draft", read::whole, 1, unlimited);
    read::into(room.turns, json, "turns", readTurns);
    read::into(room.mirror, json, "mirror", read::flag);
    read::into(room.properties, json, "properties", read::properties);
    read::required(json, "cells");
    room.cells = read::list(
        json, "cells", [&](JsonValue row) { return readRow(row, knownCells); }, maxima::roomSide);
    room.doors = readDoors(json);
    read::into(room.source, json, "source", readSource);
    room.markers = read::list(json, "markers", readMarker);
    return room;
}

CellSet knownCellsOf(const Library& library) {
    CellSet known;
    for (const char cell : builtInCells) {
        known.set(static_cast<unsigned char>(cell));
    }
    for (const auto& [cell, kind] : library.legend) {
        known.set(static_cast<unsigned char>(cell));
    }
    return known;
}

} // namespace

Library parseLibrary(std::string_view text, std::string_view name) {
    if (text.size() > maxima::libraryBytes) {
        throw FileError(std::string(name) + ": a library can be at most " +
                        std::to_string(maxima::libraryBytes >> 20U) + " MB");
    }
    const JsonDocument document(text, name, maxima::libraryValues);
    const JsonValue json = document.root();
    read::header(json, libraryFormat);

    Library library{.extras = read::extras(json, ObjectKind::Library)};
    read::into(library.turns, json, "turns", readTurns);
    read::into(library.mirror, json, "mirror", read::flag);
    read::into(library.legend, json, "legend", readLegend);
    library.joins = read::list(json, "joins", readJoin, maxima::settings);
    read::into(library.import, json, "import", readImportChoices);
    read::into(library.tileset, json, "tileset", read::name);
    const CellSet knownCells = knownCellsOf(library);
    library.rooms = read::listWithIds(
        json, "rooms", [&](JsonValue room) { return readRoom(room, knownCells); },
        maxima::roomsInLibrary);
    library.recipes = read::listWithIds(json, "recipes", readRecipe, maxima::recipes);
    library.intended = read::list(json, "intended", readIntended);
    return library;
}

Library loadLibrary(const std::filesystem::path& file) {
    return loadLibrary(file, readFile(file, maxima::libraryBytes));
}

Library loadLibrary(const std::filesystem::path& file, std::string_view text) {
    return withAbsolutePaths(parseLibrary(text, pathText(file)), file);
}

} // namespace dungeon

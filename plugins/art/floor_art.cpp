#include "art/floor_art.h"

#include "art/auto_tiles.h"
#include "art/floor_facts.h"
#include "art/linked_room.h"

#include <set>

namespace dungeon::plugins {
namespace {

[[noreturn]] void refuseRoom(const Room& room, const std::string& why) {
    throw std::runtime_error("room '" + room.id + "' " + why);
}

std::string describeSize(QSize size) {
    return std::to_string(size.width()) + " by " + std::to_string(size.height()) + " pixels";
}

/// That of the floor's imported rooms. Invalid if it has none.
QSize sharedCellSize(const Library& library, const Floor& floor) {
    const Room* first = nullptr;
    QSize shared;
    for (const PlacedRoom& placed : floor.rooms) {
        const Room& room = templateOf(library, placed);
        if (!room.source) {
            continue;
        }
        if (!room.source->art || !room.source->art->source) {
            refuseRoom(room, "has no art, as its source could not be read: " + room.source->file);
        }
        const QSize size = room.source->art->source->cellSize;
        if (size.isEmpty()) {
            refuseRoom(room, "has cells of " + describeSize(size));
        }
        if (first == nullptr) {
            first = &room;
            shared = size;
        }
        if (size != shared) {
            refuseRoom(room, "has cells of " + describeSize(size) + ", and room '" + first->id +
                                 "' of " + describeSize(shared) +
                                 ". Give each size a recipe of its own");
        }
        if (size.width() != size.height() && placed.orientation.turn % 180 != 0) {
            refuseRoom(room, "is turned by a quarter, and its cells of " + describeSize(size) +
                                 " are not square. Allow it only the turns 0 and 180");
        }
    }
    return shared;
}

/// Drawn rooms take the size of the library's imported ones even on a floor that has none of those.
QSize libraryCellSize(const Library& library) {
    for (const Room& room : library.rooms) {
        if (room.source && room.source->art && room.source->art->source) {
            return room.source->art->source->cellSize;
        }
    }
    return {};
}

/// Gives automatic tiles to every cell that is not an imported room's.
void addDrawnCells(FloorArt& art, LayerStack& stack, const Library& library, const Floor& floor) {
    const std::vector<std::string> cells = floorCells(library, floor);
    std::vector<std::string> drawn = cells;
    for (const PlacedRoom& placed : floor.rooms) {
        if (const Room& room = templateOf(library, placed); room.source) {
            const Box box = footprintBox(room);
            const Transform transform(box, placed.orientation);
            box.forEachCell([&](Cell cell) {
                if (room.cellAt(cell) != outsideCell) {
                    const Cell to = placed.at + transform(cell);
                    drawn[to.y][to.x] = outsideCell;
                }
            });
        }
    }
    const QSize cellSize = art.cellSize.isEmpty() ? libraryCellSize(library) : art.cellSize;
    Art tiles = AutoTiles(library, cellSize).artOf(cells, drawn);
    art.cellSize = tiles.cellSize;
    art.background = tiles.background;
    stack.admit(tiles.tilesets); // They come first, so their tiles need no new index.
    const std::vector<LayerStack::Merged*> targets = stack.admit(tiles.layers);
    for (std::size_t layer = 0; layer < targets.size(); ++layer) {
        targets[layer]->sheets.emplace_back(LayerStack::SheetKey{},
                                            std::move(tiles.layers[layer].tiles));
    }
}

} // namespace

FloorArt composeFloor(const Library& library, const Floor& floor, const QString& instancedFormat) {
    FloorArt art;
    art.size = floor.size;
    art.cellSize = sharedCellSize(library, floor);
    std::set<int> imported;
    bool hasDrawnCells = !floor.corridors.empty();
    for (const PlacedRoom& placed : floor.rooms) {
        art.rooms.push_back({.orientation = placed.orientation});
        if (templateOf(library, placed).source) {
            imported.insert(placed.room);
        } else {
            hasDrawnCells = true;
        }
    }
    for (const PlacedDoor& door : floorDoors(library, floor)) {
        art.rooms[door.room].doors.push_back({door});
    }

    LayerStack stack;
    if (hasDrawnCells) {
        addDrawnCells(art, stack, library, floor);
    }
    // In the library's order, so that layers have one order whatever the seed.
    std::map<int, LinkedRoom> linked;
    for (const int index : imported) {
        const Room& room = library.rooms[index];
        const SourceRoom& source = *room.source->art->source;
        const bool isInstanced = !instancedFormat.isEmpty() && source.format == instancedFormat;
        linked.try_emplace(index, library, room, floor, isInstanced ? nullptr : &stack);
        if (index == *imported.begin() || art.background.isEmpty()) {
            art.background = source.background;
        }
    }
    for (int index = 0; index < std::ssize(floor.rooms); ++index) {
        if (const auto found = linked.find(floor.rooms[index].room); found != linked.end()) {
            found->second.place(index, art.rooms[index]);
        }
    }
    stack.moveInto(art, floor.size);
    addFacts(art, library, floor);
    return art;
}

} // namespace dungeon::plugins

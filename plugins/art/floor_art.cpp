#include "art/floor_art.h"

#include "art/art_painter.h"
#include "art/auto_tiles.h"
#include "art/floor_facts.h"
#include "art/linked_room.h"

#include <dungeon/orientation.h>

#include <QLocale>

#include <set>

namespace dungeon::plugins {
namespace {

[[noreturn]] void refuseRoom(const Room& room, const std::string& why) {
    throw std::runtime_error("room '" + room.id + "' " + why);
}

std::string describeSize(QSize size) {
    return std::to_string(size.width()) + " by " + std::to_string(size.height()) + " pixels";
}

/// Null for a room that was drawn here, or whose source was not read.
const SourceRoom* sourceOf(const Room& room) {
    return room.source && room.source->art ? room.source->art->source.get() : nullptr;
}

QSize roomCellSize(const Room& imported, Orientation orientation) {
    const SourceRoom* source = sourceOf(imported);
    if (source == nullptr) {
        refuseRoom(imported,
                   "has no art, as its source could not be read: " + imported.source->file);
    }
    const QSize size = source->cellSize;
    if (size.isEmpty()) {
        refuseRoom(imported, "has cells of " + describeSize(size));
    }
    if (size.width() != size.height() && orientation.turn % 180 != 0) {
        refuseRoom(imported, "is turned by a quarter, and its cells of " + describeSize(size) +
                                 " are not square. Allow it only the turns 0 and 180");
    }
    return size;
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
        const QSize size = roomCellSize(room, placed.orientation);
        if (first == nullptr) {
            first = &room;
            shared = size;
        }
        if (size != shared) {
            refuseRoom(room, "has cells of " + describeSize(size) + ", and room '" + first->id +
                                 "' of " + describeSize(shared) +
                                 ". Give each size a recipe of its own");
        }
    }
    return shared;
}

/// Drawn rooms take the size of the library's imported ones even on a floor that has none of those.
QSize libraryCellSize(const Library& library) {
    for (const Room& room : library.rooms) {
        if (const SourceRoom* source = sourceOf(room)) {
            return source->cellSize;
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
    const QSize imported = sharedCellSize(library, floor);
    Art tiles = AutoTiles::of(library, imported.isEmpty() ? libraryCellSize(library) : imported)
                    .artOf(cells, drawn);
    art.background = tiles.background;
    stack.admit(tiles.tilesets); // They come first, so their tiles need no new index.
    const std::vector<LayerStack::Merged*> targets = stack.admit(tiles.layers);
    for (std::size_t layer = 0; layer < targets.size(); ++layer) {
        targets[layer]->sheets.emplace_back(LayerStack::SheetKey{},
                                            std::move(tiles.layers[layer].tiles));
    }
}

/// These keep an export within 2 GB.
constexpr std::int64_t mostTiles = 20'000'000;
constexpr std::int64_t mostObjects = 400'000;
constexpr std::int64_t mostPixelsAcross = 1 << 24; ///< Engines' floats hold these exactly.

struct Load {
    std::int64_t tiles = 0;
    std::int64_t objects = 0;
};

/// Roughly what the floor's layers will hold.
Load loadOf(const Library& library, const Floor& floor) {
    const auto area = [](Size size) { return std::int64_t{size.width} * size.height; };
    Load load;
    for (const PlacedRoom& placed : floor.rooms) {
        if (const SourceRoom* source = sourceOf(templateOf(library, placed))) {
            for (const Layer& layer : source->layers) {
                load.tiles += std::ssize(layer.tiles) + std::ssize(layer.values);
                load.objects += std::ssize(layer.objects);
            }
        } else {
            load.tiles += area(placed.size);
        }
    }
    for (const Box& corridor : floor.corridors) {
        load.tiles += area(corridor.grown(1).size());
    }
    return load;
}

} // namespace

void refusePast(std::int64_t most, std::int64_t count, const char* what) {
    if (count > most) {
        const QLocale locale(QLocale::English);
        throw std::runtime_error(
            QString(
                "the floor has %1 %2, and this format takes at most %3. Ask for fewer rooms, or "
                "export JSON")
                .arg(locale.toString(qlonglong{count}), what, locale.toString(qlonglong{most}))
                .toStdString());
    }
}

QSize cellSizeOf(const Library& library, const Floor& floor) {
    const QSize imported = sharedCellSize(library, floor);
    return imported.isEmpty() ? AutoTiles::of(library, libraryCellSize(library)).cellSize()
                              : imported;
}

FloorArt composeFloor(const Library& library, const Floor& floor, const QString& instancedFormat) {
    std::int64_t objects = loadOf(library, floor).objects + std::ssize(floor.markers);
    for (const PlacedRoom& placed : floor.rooms) {
        objects += 1 + (placed.isRolled() ? 2 : std::ssize(library.rooms[placed.room].doors));
    }
    refusePast(mostObjects, objects, "rooms, doors, markers and objects");
    FloorArt art = composeArt(library, floor, instancedFormat);
    addFacts(art, library, floor);
    return art;
}

FloorArt composeArt(const Library& library, const Floor& floor, const QString& instancedFormat) {
    FloorArt art;
    art.size = floor.size;
    art.cellSize = cellSizeOf(library, floor);
    const Load load = loadOf(library, floor);
    refusePast(mostTiles, load.tiles, "tiles");
    refusePast(mostObjects, load.objects, "objects");
    refusePast(mostPixelsAcross,
               std::max(std::int64_t{floor.size.width} * art.cellSize.width(),
                        std::int64_t{floor.size.height} * art.cellSize.height()),
               "pixels across");
    art.rooms.resize(floor.rooms.size());
    std::set<int> imported;
    bool hasDrawnCells = !floor.corridors.empty();
    for (const PlacedRoom& placed : floor.rooms) {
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
        const SourceRoom& source = *sourceOf(room);
        const bool isInstanced = !instancedFormat.isEmpty() && source.format == instancedFormat;
        linked.try_emplace(index, library, room, floor, isInstanced ? nullptr : &stack);
        if (index == *imported.begin() || art.background.isEmpty()) {
            art.background = source.background;
        }
    }
    const UpWord upWord = upWordOf(library);
    for (int index = 0; index < std::ssize(floor.rooms); ++index) {
        if (const auto found = linked.find(floor.rooms[index].room); found != linked.end()) {
            found->second.place(index, art.rooms[index], upWord);
        }
    }
    stack.moveInto(art, floor.size);
    return art;
}

Art composeRoom(const Library& library, const Room& room, std::optional<Orientation> way) {
    const Room laid = way ? oriented(room, *way) : room;
    if (!room.source) {
        std::vector<std::string> cells = laid.cells;
        for (const Door& door : laid.doors) {
            doorBox(door).forEachCell([&](Cell cell) {
                if (laid.cellAt(cell) != outsideCell) {
                    cells[cell.y][cell.x] = door.isStrip() ? wallCell : doorCell;
                }
            });
        }
        return AutoTiles::of(library, libraryCellSize(library)).artOf(cells, cells);
    }
    const Orientation orientation = way.value_or(Orientation{});
    Art art{.cellSize = roomCellSize(room, orientation), .background = sourceOf(room)->background};
    const Box box = footprintBox(laid);
    if (box.empty()) {
        return art;
    }
    const Floor alone{
        .size = {box.right + 1, box.bottom + 1},
        .rooms = {{.at = box.topLeft(), .size = box.size(), .orientation = orientation}}};
    PlacedArt placed;
    for (int index = 0; index < std::ssize(laid.doors); ++index) {
        const Door& door = laid.doors[index];
        placed.doors.push_back(
            {{0, index, door.at, door.facing, door.span, door.isStrip() ? noIndex : 0}});
    }
    LayerStack stack;
    LinkedRoom(library, room, alone, &stack).place(0, placed, UpWord::Up);
    stack.moveInto(art, alone.size);
    return art;
}

bool showsArt(const Library& library, const Room& room) {
    const SourceRoom* source = sourceOf(room);
    if (source == nullptr) {
        return !room.source && !library.tileset.empty();
    }
    return std::ranges::any_of(source->layers, [&](const Layer& layer) {
        const auto isPainted = [&](Tile tile) { return !imageOf(source->tilesets, tile).isNull(); };
        // Objects alone, such as a few icons, would leave the walls unseen.
        const auto isBackdrop = [&](const ArtObject& object) {
            const QRectF whole = pixelsOf(footprintBox(room), source->cellSize);
            return object.visible && object.size.width() * 2 >= whole.width() &&
                   object.size.height() * 2 >= whole.height() && isPainted(object.tile);
        };
        return layer.visible && ((!layer.tiles.empty() && isPainted(layer.tiles.front().tile)) ||
                                 std::ranges::any_of(layer.objects, isBackdrop));
    });
}

bool showsArt(const Library& library, const Floor& floor) {
    std::set<const Room*> rooms;
    for (const PlacedRoom& placed : floor.rooms) {
        rooms.insert(&templateOf(library, placed));
    }
    const auto isUnread = [](const Room* room) { return room->source && !sourceOf(*room); };
    return std::ranges::none_of(rooms, isUnread) &&
           std::ranges::any_of(rooms, [&](const Room* room) { return showsArt(library, *room); });
}

std::vector<bool> roomsWithArt(const Library& library, const Floor& floor) {
    std::map<int, bool> templates;
    std::vector<bool> rooms;
    for (const PlacedRoom& placed : floor.rooms) {
        const auto [known, isNew] = templates.try_emplace(placed.room);
        if (const Room& room = templateOf(library, placed); isNew) {
            known->second = !room.source || showsArt(library, room);
        }
        rooms.push_back(known->second);
    }
    return rooms;
}

} // namespace dungeon::plugins

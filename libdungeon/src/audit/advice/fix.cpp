#include <dungeon/fix.h>

#include "audit/selector_lists.h"
#include "audit/slips/unknown_keys.h"

#include <dungeon/recipe_rooms.h>

namespace dungeon {
namespace {

/// A "+" is only right under a door.
void wallUpAfter(Room& room, const Door& gone) {
    doorBox(gone).forEachCell([&](Cell cell) {
        const auto holds = [&](const Door& door) { return doorBox(door).contains(cell); };
        if (room.cellAt(cell) == doorCell && std::ranges::none_of(room.doors, holds)) {
            room.cells[cell.y][cell.x] = wallCell;
        }
    });
}

void applyEdit(Library& library, const edits::SetDoor& edit) {
    Room& room = library.rooms.at(edit.room);
    const Door old = room.doors.at(edit.door);
    room.doors[edit.door] = edit.value;
    wallUpAfter(room, old);
}

void applyEdit(Library& library, const edits::AddDoor& edit) {
    std::vector<Door>& doors = library.rooms.at(edit.room).doors;
    Door door = edit.value;
    if (door.id.empty() || indexOf(doors, door.id) != noIndex) {
        door.id = newDoorId(doors);
    }
    doors.push_back(std::move(door));
}

void applyEdit(Library& library, const edits::RemoveDoor& edit) {
    Room& room = library.rooms.at(edit.room);
    const Door old = room.doors.at(edit.door);
    room.doors.erase(room.doors.begin() + edit.door);
    // A later door may get the same id.
    std::erase_if(library.intended, [&](const IntendedFinding& finding) {
        return finding.room == room.id && finding.door == old.id;
    });
    wallUpAfter(room, old);
}

void applyEdit(Library& library, const edits::PaintCells& edit) {
    Room& room = library.rooms.at(edit.room);
    for (const Cell cell : edit.cells) {
        room.cells.at(cell.y).at(cell.x) = edit.kind;
    }
}

void applyEdit(Library& library, const edits::MoveMarker& edit) {
    std::vector<Marker>& markers = library.rooms.at(edit.room).markers;
    Marker& marker = markers.at(edit.marker);
    if (edit.to) {
        marker.at = *edit.to;
    } else {
        markers.erase(markers.begin() + edit.marker);
    }
}

/// The list that decides whether the recipe uses the new room; none if all rooms are welcome.
Selectors* listToJoin(Recipe& recipe, const edits::AddRoom& edit) {
    if (auto* graph = std::get_if<GraphMethod>(&recipe.method)) {
        if (edit.isCorridor) {
            return &graph->corridors;
        }
        if (edit.node != noIndex) {
            if (auto& use = graph->nodes.at(edit.node).use) {
                return &*use;
            }
        }
    }
    return recipe.use ? &*recipe.use : nullptr;
}

void applyEdit(Library& library, const edits::AddRoom& edit) {
    library.rooms.push_back(edit.value);
    const auto picksIt = [&](const std::string& selector) { return selects(selector, edit.value); };
    for (const int recipe : edit.recipes) {
        Selectors* list = listToJoin(library.recipes.at(recipe), edit);
        if (list != nullptr && std::ranges::none_of(*list, picksIt)) {
            list->push_back(edit.value.id);
        }
    }
}

void applyEdit(Library& library, const edits::AllowOrientations& edit) {
    if (edit.turning) {
        library.turns = {0, 90, 180, 270};
    }
    library.mirror = library.mirror || edit.mirroring;
}

/// A list that is left out means its default; one that is empty would mean no room at all.
void removeSelector(Recipe& recipe, const std::string& selector) {
    const auto empties = [&](Selectors& list) {
        return std::erase(list, selector) > 0 && list.empty();
    };
    const auto removeFrom = [&](std::optional<Selectors>& list) {
        if (list && empties(*list)) {
            list.reset();
        }
    };
    const auto dropEmptied = [&](auto& items) {
        for (auto item = items.begin(); item != items.end();) {
            item = empties(item->use) ? items.erase(item) : item + 1;
        }
    };
    removeFrom(recipe.use);
    dropEmptied(recipe.limits);
    if (auto* graph = std::get_if<GraphMethod>(&recipe.method)) {
        std::ranges::for_each(graph->nodes, removeFrom, &Node::use);
        std::ranges::for_each(graph->edges, removeFrom, &Edge::use);
    } else {
        removeFrom(recipe.course()->start);
        removeFrom(recipe.course()->goal);
        dropEmptied(recipe.course()->rules);
    }
    forEachSelectorList(recipe, [&](Selectors& list, auto...) { std::erase(list, selector); });
}

void applyEdit(Library& library, const edits::UseRoom& edit) {
    if (auto& use = library.recipes.at(edit.recipe).use) {
        use->push_back(library.rooms.at(edit.room).id);
    }
}

void applyEdit(Library& library, const edits::ReplaceSelector& edit) {
    Recipe& recipe = library.recipes.at(edit.recipe);
    if (edit.to.empty()) {
        removeSelector(recipe, edit.from);
        return;
    }
    forEachSelectorList(
        recipe, [&](Selectors& list, auto...) { std::ranges::replace(list, edit.from, edit.to); });
}

void applyEdit(Library& library, const edits::RenameKey& edit) {
    renameKey(library, edit);
}

} // namespace

void Fix::apply(Library& library) const {
    for (const FixEdit& edit : edits) {
        std::visit([&](const auto& one) { applyEdit(library, one); }, edit);
    }
}

} // namespace dungeon

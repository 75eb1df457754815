#pragma once

#include <dungeon/fix.h>
#include <dungeon/io.h>
#include <dungeon/wording.h>

namespace dungeon {

/// Where a JSON object lies within a room, a recipe or the library itself.
struct ObjectPlace {
    ObjectKind kind = ObjectKind::Library;
    std::string path; ///< Such as "doors/2/".
    int door = noIndex;
};

/// Calls `visit(keys, place)` for each object that has unknown keys in that room, that recipe or,
/// with neither, the rest of the library, const or not.
template <class AnyLibrary, class Visit>
void forEachUnknown(AnyLibrary& library, int room, int recipe, Visit visit) {
    const auto one = [&](auto& object, ObjectKind kind, const auto&... path) {
        if (!object.extras.unknown.empty()) {
            visit(object.extras.unknown, ObjectPlace{kind, words(path...)});
        }
    };
    const auto each = [&](auto& objects, ObjectKind kind, const auto&... path) {
        for (int index = 0; index < std::ssize(objects); ++index) {
            if (auto& keys = objects[index].extras.unknown; !keys.empty()) {
                visit(keys, ObjectPlace{kind, words(path..., "/", index, "/"),
                                        kind == ObjectKind::Door ? index : noIndex});
            }
        }
    };
    if (room != noIndex) {
        one(library.rooms.at(room), ObjectKind::Room);
        each(library.rooms[room].doors, ObjectKind::Door, "doors");
        each(library.rooms[room].markers, ObjectKind::Marker, "markers");
    } else if (recipe != noIndex) {
        auto& own = library.recipes.at(recipe);
        if (auto* graph = std::get_if<GraphMethod>(&own.method)) {
            one(own, ObjectKind::GraphRecipe);
            each(graph->nodes, ObjectKind::Node, "nodes");
            each(graph->edges, ObjectKind::Edge, "edges");
        } else {
            one(own, own.carved() != nullptr ? ObjectKind::CarvedRecipe : ObjectKind::GrowRecipe);
            each(own.course()->rules, ObjectKind::Rule, "rules");
        }
        each(own.limits, ObjectKind::Limit, "limits");
        each(own.markers, ObjectKind::MarkerCount, "markers");
        each(own.pins, ObjectKind::Pin, "pins");
        for (int pin = 0; pin < std::ssize(own.pins); ++pin) {
            each(own.pins[pin].doorways, ObjectKind::PinnedDoorway, "pins/", pin, "/doorways");
        }
    } else {
        one(library, ObjectKind::Library);
        each(library.intended, ObjectKind::IntendedFinding, "intended");
        for (auto& [cell, kind] : library.legend) {
            one(kind, ObjectKind::CellKind, "legend/", std::string_view(&cell, 1), "/");
        }
    }
}

/// Whether the file would be read with the key so renamed: its value suits the new name, and the
/// object has no such key yet.
bool canRename(const Library& library, const edits::RenameKey& edit);

/// Throws FileError where `canRename` says no.
void renameKey(Library& library, const edits::RenameKey& edit);

} // namespace dungeon

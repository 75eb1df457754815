#include "audit/slips/unknown_keys.h"

namespace dungeon {
namespace {

/// Returns whether the new name is a known one.
bool moveKey(Library& library, const edits::RenameKey& edit) {
    bool isKnown = false;
    forEachUnknown(library, edit.room, edit.recipe,
                   [&](UnknownKeys& keys, const ObjectPlace& place) {
                       if (place.path != edit.object) {
                           return;
                       }
                       isKnown = std::ranges::contains(knownKeys(place.kind), edit.to);
                       if (auto key = keys.extract(edit.from); key && !edit.to.empty()) {
                           key.key() = edit.to;
                           keys.insert(std::move(key));
                       }
                   });
    return isKnown;
}

/// A library of only the room or recipe that the edit is about, if it is about one.
Library partFor(const Library& library, const edits::RenameKey& edit) {
    if (edit.room != noIndex) {
        return {.legend = library.legend, .rooms = {library.rooms[edit.room]}};
    }
    return edit.recipe != noIndex ? Library{.recipes = {library.recipes[edit.recipe]}} : library;
}

/// Only the reader knows what a value means under its key.
Library reread(const Library& library) {
    Library read = parseLibrary(libraryText(library), "the library");
    for (std::size_t room = 0; room < std::min(read.rooms.size(), library.rooms.size()); ++room) {
        if (library.rooms[room].source) {
            read.rooms[room].source = library.rooms[room].source; // Its art is not in the text.
        }
    }
    return read;
}

} // namespace

bool canRename(const Library& library, const edits::RenameKey& edit) {
    Library part = partFor(library, edit);
    edits::RenameKey inPart = edit;
    inPart.room = std::min(edit.room, 0);
    inPart.recipe = std::min(edit.recipe, 0);
    try {
        renameKey(part, inPart);
    } catch (const FileError&) {
        return false;
    }
    return true;
}

void renameKey(Library& library, const edits::RenameKey& edit) {
    if (!moveKey(library, edit)) {
        return;
    }
    Library part = reread(partFor(library, edit));
    if (edit.room != noIndex) {
        library.rooms[edit.room] = std::move(part.rooms.front());
    } else if (edit.recipe != noIndex) {
        library.recipes[edit.recipe] = std::move(part.recipes.front());
    } else {
        library = std::move(part);
    }
}

} // namespace dungeon

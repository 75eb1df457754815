#include "disk/files.h"
#include "formats/library_format.h"

#include <dungeon/io.h>

namespace dungeon {
namespace {

/// Calls `change(path, the library's folder)` for each path in the library.
template <class Change>
void changePaths(Library& library, const std::filesystem::path& file, Change change) {
    const auto folder = absolute(behindLinks(file)).lexically_normal().parent_path();
    const auto apply = [&](std::string& text) {
        const std::filesystem::path path = std::u8string(text.begin(), text.end());
        const std::u8string changed = change(path, folder).generic_u8string();
        text.assign(changed.begin(), changed.end());
    };
    for (Room& room : library.rooms) {
        if (room.source) {
            apply(room.source->file);
        }
    }
    if (isTilesetFile(library.tileset)) {
        apply(library.tileset);
    }
}

} // namespace

bool isTilesetFile(std::string_view tileset) {
    return tileset.contains('.');
}

Library withAbsolutePaths(Library library, const std::filesystem::path& file) {
    changePaths(library, file, [](const auto& path, const auto& folder) {
        return (folder / path).lexically_normal();
    });
    return library;
}

Library withRelativePaths(Library library, const std::filesystem::path& file) {
    changePaths(library, file, [](const auto& path, const auto& folder) {
        return path.lexically_proximate(folder);
    });
    return library;
}

} // namespace dungeon

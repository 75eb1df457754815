// Usage: paths "Gewölbe 地下"
// A name outside ASCII comes in as an argument, and must stay whole in files and in messages.
#include <dungeon/io.h>

#include <iostream>

int main(int /*argc*/, char** argv) {
    const std::string_view name = argv[1];
    const std::filesystem::path folder = std::u8string(name.begin(), name.end());
    std::filesystem::remove_all(folder);
    std::filesystem::create_directory(folder);

    dungeon::Library library;
    library.mirror = true;
    dungeon::saveLibrary(library, folder / u8"é.dungeon.json");
    dungeon::saveLibrary(library, folder / u8"é.dungeon.json"); // Now it replaces a file.
    if (dungeon::loadLibrary(u"Gewölbe 地下/é.dungeon.json") != library) {
        return 1;
    }
    try {
        dungeon::loadLibrary(folder / "missing");
    } catch (const dungeon::FileError& error) {
        std::cout << error.what() << '\n';
        return std::string_view(error.what()).starts_with("Gewölbe 地下") ? 0 : 1;
    }
    return 1;
}

#pragma once

#include <dungeon/io.h>
#include <dungeon/maxima.h>

#include <QTemporaryDir>
#include <QTest>

#include <fstream>

/// Shows the text when it lacks the part.
#define VERIFY_HAS(text, part)                                                                     \
    do {                                                                                           \
        const std::string& wholeText = auto(text);                                                 \
        QVERIFY2(wholeText.contains(part), wholeText.c_str());                                     \
    } while (false)

/// What the tests of files, plugins and the command share.
namespace fixtures {

/// A folder that is removed with all that is in it.
class Scratch {
public:
    std::filesystem::path operator/(std::string_view name) const {
        return path() / std::u8string(name.begin(), name.end());
    }
    std::filesystem::path path() const { return m_folder.path().toStdU16String(); }
    QString qtPath(const QString& name = {}) const { return m_folder.filePath(name); }

    std::string read(std::string_view name) const {
        return dungeon::readFile(*this / name, dungeon::maxima::floorBytes);
    }
    void write(std::string_view name, std::string_view text) const {
        std::ofstream(*this / name, std::ios::binary) << text;
    }
    int fileCount() const {
        return static_cast<int>(std::distance(std::filesystem::directory_iterator(path()), {}));
    }

private:
    QTemporaryDir m_folder;
};

/// The message of the FileError that the action throws.
std::string errorOf(const auto& action) {
    try {
        action();
    } catch (const dungeon::FileError& error) {
        return error.what();
    }
    return "no error";
}

/// Throws if the text has no such part, so that no test passes on an unchanged text.
inline std::string replaced(std::string text, std::string_view part, std::string_view by) {
    return text.replace(text.find(part), part.size(), by);
}

inline dungeon::Library pairLibrary() {
    using namespace dungeon;
    return {.legend = {{'~', {"water"}}},
            .rooms = {{.id = "hall",
                       .tags = {"big"},
                       .cells = {"#######", "#.....#", "#..~..#", "#######"},
                       .doors = {{"e", {6, 1}, Facing::East}, {"s", {1, 3}, Facing::South}},
                       .markers = {{.kind = "chest", .at = {5, 2}, .properties = {{"rich", true}}}},
                       .properties = {{"music", std::string("drums")}}},
                      {.id = "cell",
                       .cells = {"###", "#.#", "###"},
                       .doors = {{"w", {0, 1}, Facing::West}}}},
            .recipes = {{.id = "pair", .method = GrowMethod{.rooms = {2, 2}}}}};
}

/// A valid floor of `pairLibrary`, which no change to the search will alter.
inline dungeon::Floor pairFloor() {
    using namespace dungeon;
    return {.recipe = 0,
            .seed = 7,
            .solver = 1,
            .fingerprint = 0xabc,
            .size = {10, 4},
            .start = {1, 1},
            .goal = 1,
            .rooms = {{.room = 0, .at = {0, 0}, .size = {7, 4}, .onMainPath = true, .seed = 11},
                      {.room = 1, .at = {7, 0}, .size = {3, 3}, .depth = 1, .onMainPath = true}},
            .connections = {{{0, 1}, {0, 0}, {6, 1}, Facing::East}},
            .markers = {{0, 0, {5, 2}}}};
}

} // namespace fixtures

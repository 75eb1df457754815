#pragma once

#include <dungeon/floor.h>

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <memory>
#include <stdexcept>

namespace dungeon {

/// A file that cannot be read or written. `what()` names the file, the place and the cause.
class FileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// `name` stands for the file in errors. All of these throw FileError.
Library parseLibrary(std::string_view text, std::string_view name);
/// Paths in the library become absolute.
Library loadLibrary(const std::filesystem::path& file);
/// The same, for a text that was just read from the file.
Library loadLibrary(const std::filesystem::path& file, std::string_view text);
/// Whether `Library::tileset` is a path rather than a name.
bool isTilesetFile(std::string_view tileset);
/// As it is saved, with its comments.
std::string libraryText(const Library& library);
/// The place and the cause, if its text could not be read back, as with two rooms of one id.
std::string whyUnreadable(const Library& library);
/// Refuses an unreadable library. Writes paths relative to the file, waits until the text is on the
/// disk, and returns the text.
std::string saveLibrary(const Library& library, const std::filesystem::path& file);

/// Throws std::length_error, before writing anything, if there are too many cells to draw.
void writeFloor(std::ostream& out, const Library& library, const Floor& floor, bool withCells);

/// Everything that is wrong with a saved floor, by today's library. Empty for a valid one.
/// Throws FileError if the text is not a floor at all.
std::vector<std::string> verifyFloorText(const Library& library, std::string_view text,
                                         std::string_view name);

/// The path in UTF-8, for messages.
std::string pathText(const std::filesystem::path& file);

std::string readFile(const std::filesystem::path& file, std::size_t mostBytes);

/// Gives the file what `write` writes or, if anything fails or throws, leaves it as it was.
/// That holds through a kill or a power cut. The file keeps its owner and permissions, and a link
/// to it stays a link.
void replaceFile(const std::filesystem::path& file,
                 const std::function<void(std::ostream&)>& write);

/// The kinds of JSON object in a library file.
enum class ObjectKind : std::uint8_t {
    Library,
    CellKind,
    IntendedFinding,
    Room,
    Door,
    Marker,
    GrowRecipe,
    GraphRecipe,
    CarvedRecipe,
    Limit,
    MarkerCount,
    Pin,
    PinnedDoorway,
    Rule,
    Node,
    Edge,
    RoomSource,
    ImportChoices,
};

/// The keys that this version understands. Any other ends up among the object's `unknown` keys.
std::span<const std::string_view> knownKeys(ObjectKind kind);

/// Where the parts of a library stand in its text.
class SourceMap {
public:
    /// Throws FileError if the text is not JSON.
    SourceMap(std::string text, std::string_view name);

    /// The line, from 1, of a JSON pointer such as "/rooms/3/doors/0". If the file has no such
    /// value, the line of the nearest one that would hold it.
    int lineOf(std::string_view pointer) const;

private:
    struct Source;
    std::shared_ptr<const Source> m_source;
};

} // namespace dungeon

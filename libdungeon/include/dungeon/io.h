#pragma once

#include <dungeon/floor.h>

#include <filesystem>
#include <iosfwd>
#include <stdexcept>

namespace dungeon {

/// A file that cannot be read or written. `what()` names the file, the place and the cause.
class FileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// `name` stands for the file in errors. All of these throw FileError.
Library parseLibrary(std::string_view text, std::string_view name);
Library loadLibrary(const std::filesystem::path& file);
std::string libraryText(const Library& library);
void saveLibrary(const Library& library, const std::filesystem::path& file);

void writeFloor(std::ostream& out, const Library& library, const Floor& floor, bool withCells);

} // namespace dungeon

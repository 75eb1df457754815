#pragma once

#include <dungeon/io.h>

namespace dungeon::cli {

/// A library's file, as it was when the command began or last saved it.
class LibraryFile {
public:
    explicit LibraryFile(const std::string& name);

    bool exists() const { return m_text.has_value(); }
    Library load() const;
    /// With its imported rooms as their sources have them now, and with their art. Warns of each
    /// source that cannot be read.
    Library loadWithSources() const;
    /// Refuses to write over what another program has saved in the meantime.
    void save(const Library& library);
    SourceMap sourceMap() const;

private:
    std::optional<std::string> textOnDisk() const;

    std::filesystem::path m_path;
    std::optional<std::string> m_text;
};

} // namespace dungeon::cli

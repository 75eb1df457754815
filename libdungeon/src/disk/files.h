#pragma once

#include <dungeon/io.h>

namespace dungeon {

/// Unlike `canonical`, this follows a link to a file that does not exist yet.
std::filesystem::path behindLinks(const std::filesystem::path& file);

/// `replaceFile` waits for the disk only so far as an old file is at stake. This waits until the
/// new one would outlast a power cut.
void replaceFileDurably(const std::filesystem::path& file,
                        const std::function<void(std::ostream&)>& write);

} // namespace dungeon

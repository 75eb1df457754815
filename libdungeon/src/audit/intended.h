#pragma once

#include <dungeon/finding.h>

namespace dungeon {

/// The library's marks, ready to be looked up. The library must outlive it.
class Intentions {
public:
    explicit Intentions(const Library& library);

    /// The designer's reason, if a mark covers this finding in its first recipe.
    std::optional<std::string> reasonFor(const Finding& finding) const;

private:
    const Library& m_library;
    std::map<std::string_view, std::vector<const IntendedFinding*>> m_byRoom;
};

} // namespace dungeon

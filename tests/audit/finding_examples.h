#pragma once

#include <dungeon/library.h>

namespace sketch {

/// A library that earns a finding, and the same library once it is mended.
struct FindingExample {
    struct Side {
        dungeon::Library library;
        std::string caption; ///< The part of the file that a drawing cannot show.
    };

    std::string_view code;
    Side faulty;
    Side mended;
    std::string_view picture = code; ///< The file's name, less its ending.
};

/// Those of docs/findings.md.
std::vector<FindingExample> findingExamples();

} // namespace sketch

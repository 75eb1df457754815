#pragma once

#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <string_view>

/// Each fuzzer defines this. A crash, a sanitizer's report or an exception that gets out is a find.
void fuzz(std::string_view input);

/// So is a promise that does not hold.
inline void require(bool holds, std::string_view promise) {
    if (!holds) {
        std::cerr << "Broken: " << promise << '\n';
        std::abort();
    }
}

// NOLINTNEXTLINE(readability-identifier-naming, misc-definitions-in-headers)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    fuzz({reinterpret_cast<const char*>(data), size});
    return 0;
}

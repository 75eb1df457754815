#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <string>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

/// For LLVMFuzzerCustomMutator. Nearly all of libFuzzer's own changes break the syntax, so most
/// of the time this changes a number, moves a line or adds a comment instead.
inline std::size_t mutateJson(std::uint8_t* data, std::size_t size, std::size_t most,
                              unsigned seed) {
    constexpr std::array numbers{"0",      "1",         "2",          "3",          "7",
                                 "32",     "90",        "256",        "1024",       "-2048",
                                 "500000", "600000000", "-600000000", "2147483647", "1e-300"};
    constexpr std::array comments{"/* a */", "// b\n", "\n/* c\r\n */"};
    std::minstd_rand random(seed);
    std::string text(data, data + size);
    const auto next = [&](const char* characters) {
        return std::min(text.find_first_of(characters, random() % (size + 1)), size);
    };
    const auto lineLength = [&](std::size_t at) { return text.find('\n', at + 1) - at; };
    switch (random() % 8) {
    case 0:
    case 1:
    case 2: {
        const std::size_t at = next("-0123456789");
        text.replace(at, text.find_first_not_of("-0123456789", at) - at,
                     numbers[random() % numbers.size()]);
        break;
    }
    case 3: {
        const std::size_t from = next("\n");
        text.insert(next("\n"), text.substr(from, lineLength(from)));
        break;
    }
    case 4: {
        const std::size_t at = next("\n");
        text.erase(at, lineLength(at));
        break;
    }
    case 5:
        text.insert(next("{}[],:\n"), comments[random() % comments.size()]);
        break;
    default:
        return LLVMFuzzerMutate(data, size, most);
    }
    text.resize(std::min(text.size(), most));
    std::ranges::copy(text, data);
    return text.size();
}

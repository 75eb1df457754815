#include "cli/explain.h"

#include "cli/terminal.h"

#include <iomanip>
#include <iostream>

namespace dungeon::cli {
namespace {

std::string reasonOf(const Try& attempt, const Trace& trace) {
    switch (attempt.outcome) {
    case Try::Outcome::Kept:
        return "kept";
    case Try::Outcome::Removed:
        return "taken back, to repair the floor";
    case Try::Outcome::NoDoorFacesBack:
        return "no door faces back";
    case Try::Outcome::Overlaps:
        return "overlaps a room";
    case Try::Outcome::TooClose:
        return trace.padding ? "closer to a room than the padding"
                             : "closer to a room than the gap";
    case Try::Outcome::OutOfBounds:
        return "out of bounds";
    case Try::Outcome::BlocksDoor:
        return "blocks a door";
    case Try::Outcome::BreaksRule:
        break;
    }
    return "breaks a rule: " + std::string(attempt.rule);
}

Ink::Style styleOf(const Try& attempt) {
    if (attempt.outcome == Try::Outcome::Kept) {
        return Ink::Style::Green;
    }
    return attempt.outcome == Try::Outcome::Removed ? Ink::Style::Yellow : Ink::Style::Dim;
}

} // namespace

void printExplanation(const Library& library, const Trace& trace) {
    constexpr int numberWidth = 6;
    const Ink ink(Stream::Output);
    std::map<std::string, int> counts;
    for (std::size_t index = 0; index < trace.tries.size(); ++index) {
        const Try& attempt = trace.tries[index];
        ++counts[reasonOf(attempt, trace)];
        std::cout << std::setw(numberWidth) << index + 1 << "  "
                  << ink(styleOf(attempt), describe(library, trace, index)) << '\n';
    }
    std::vector<std::pair<std::string, int>> reasons(counts.begin(), counts.end());
    std::ranges::stable_sort(reasons, std::greater{}, &std::pair<std::string, int>::second);
    const std::string total = std::to_string(trace.tries.size());
    std::cout << '\n'
              << ink(Ink::Style::Bold,
                     trace.truncated ? "The first " + total + " tries:" : "Tries in all: " + total)
              << '\n';
    for (const auto& [reason, count] : reasons) {
        std::cout << std::setw(numberWidth) << count << "  " << printable(reason) << '\n';
    }
}

} // namespace dungeon::cli

#include "cli/sweep_text.h"

#include "cli/text_table.h"

#include <dungeon/wording.h>

#include <iostream>

namespace dungeon::cli {
namespace {

std::string sparkline(const Spread& spread) {
    constexpr std::array<std::string_view, 9> blocks{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    const std::int64_t tallest = std::ranges::max(spread.bars, {}, &Bar::floors).floors;
    std::string line;
    for (const Bar& bar : spread.bars) {
        line += blocks[(bar.floors * 8 + tallest - 1) / tallest];
    }
    return spread.bars.size() > 1 ? line : "";
}

void printSpreads(const SweepReport& report, const Ink& ink) {
    TextTable table("lrrrrl", {"", "least", "median", "mean", "most", ""});
    for (const Spread& spread : report.spreads) {
        table.add({{measureTitle(spread.measure)},
                   {std::to_string(spread.min)},
                   {std::to_string(spread.median)},
                   {decimal(spread.mean, 1)},
                   {std::to_string(spread.max)},
                   {sparkline(spread)}});
    }
    std::cout << '\n';
    table.print(ink);
}

void printRoomUse(const Library& library, const SweepReport& report, const Ink& ink) {
    TextTable table("lrrr", {"room", "placed", "share", "by weight"});
    for (const RoomUse& use : report.usage) {
        const auto style = use.placed == 0 ? std::optional(Ink::Style::Yellow) : std::nullopt;
        table.add({{library.rooms[use.room].id, style},
                   {std::to_string(use.placed), style},
                   {percent(use.share)},
                   {percent(use.weightShare)}});
    }
    std::cout << '\n';
    table.print(ink);
    constexpr std::size_t mostNamed = 12;
    if (!report.neverPlaced.empty()) {
        std::cout << '\n'
                  << ink(Ink::Style::Yellow, "Never placed: ")
                  << printable(roomNames(library, report.neverPlaced, mostNamed)) << '\n';
    }
    if (!report.neverJoined.empty()) {
        std::cout << '\n'
                  << ink(Ink::Style::Yellow, "Never joined: ")
                  << printable(doorList(library, report.neverJoined, mostNamed)) << '\n';
    }
}

} // namespace

std::string sweepSummary(const SweepReport& report) {
    const double rate = static_cast<double>(report.succeeded) / static_cast<double>(report.seeds);
    return std::to_string(report.succeeded) + " of " + counted(report.seeds, "seed") +
           " gave a floor (" + percent(rate) + ")" +
           (report.succeeded > 1 ? ", " + std::to_string(report.distinct) + " of them different"
                                 : "");
}

std::string effortSummary(const SweepReport& report) {
    const auto mean = [&](std::int64_t total) {
        return decimal(static_cast<double>(total) / static_cast<double>(report.seeds), 1);
    };
    return "On average, a seed took " + mean(report.effort.tries) + " tries, threw away " +
           mean(report.effort.rejected) + " of them, and started again " +
           mean(report.effort.restarts) + " times";
}

std::string measureTitle(Measure measure) {
    std::string title(nameOf(measure));
    std::ranges::replace(title, '_', ' ');
    return measure == Measure::Time ? title + " (µs)" : title;
}

std::string seedList(std::span<const Seed> seeds) {
    constexpr std::size_t mostSeeds = 20;
    return listOf(seeds, [](Seed seed) { return std::to_string(seed); }, mostSeeds);
}

std::string doorList(const Library& library, std::span<const DoorRef> doors, std::size_t most) {
    const auto name = [&](DoorRef door) {
        const Room& room = library.rooms[door.room];
        return words(room.id, " (", doorName(room, door.door), ")");
    };
    return listOf(doors, name, most);
}

void printSweep(const Plan& plan, const SweepReport& report, bool hadConditions) {
    const Ink ink(Stream::Output);
    const Library& library = plan.library();
    std::cout << ink(Ink::Style::Bold, library.recipes[plan.recipe()].id + ": ")
              << ink(report.failures.empty() ? Ink::Style::Green : Ink::Style::Red,
                     sweepSummary(report))
              << ", in " << decimal(report.seconds, 2) << " s.\n";
    if (report.succeeded > 0) {
        printSpreads(report, ink);
    }
    if (report.effort.tries > 0) {
        std::cout << '\n' << effortSummary(report) << ".\n";
    }
    if (report.succeeded > 0 && !report.usage.empty()) {
        printRoomUse(library, report, ink);
    }
    for (const FailureGroup& group : report.failures) {
        std::cout << '\n'
                  << ink(Ink::Style::Red, counted(std::ssize(group.seeds), "seed") + " failed: ")
                  << seedList(group.seeds) << "\n  " << printable(group.example) << '\n';
    }
    if (hadConditions) {
        std::cout << '\n'
                  << ink(Ink::Style::Bold,
                         "Matching seeds (" + std::to_string(report.matching.size()) + "):");
        for (const Seed seed : report.matching) {
            std::cout << ' ' << seed;
        }
        std::cout << '\n';
    }
}

} // namespace dungeon::cli

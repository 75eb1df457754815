#pragma once

#include <dungeon/sweep.h>

namespace dungeon::cli {

void printSweep(const Plan& plan, const SweepReport& report, bool hadConditions);

// The words that the terminal and the page share.
std::string sweepSummary(const SweepReport& report);
/// For carved floors: the rooms that were rolled, and thrown away.
std::string effortSummary(const SweepReport& report);
std::string measureTitle(Measure measure);
/// The first few, and how many more there are.
std::string seedList(std::span<const Seed> seeds);
std::string doorList(const Library& library, std::span<const DoorRef> doors, std::size_t most);

} // namespace dungeon::cli

#pragma once

#include "support/plain_floor.h"

namespace support {

/// Gathers the faults of a floor whose cells are sound and whose rooms can all be reached.
struct FloorJudge {
    explicit FloorJudge(const PlainFloor& drawn)
        : plain(drawn), floor(drawn.floor()), recipe(drawn.recipe()), depths(drawn.depths()) {}

    void require(bool holds, std::string_view fault) {
        if (!holds) {
            faults.emplace_back(fault);
        }
    }
    /// Whether the selectors name the template of this room of the floor.
    bool names(const dungeon::Selectors& selectors, int room) const;
    /// The same for a role's selectors, or else for the recipe's `use` or its default.
    bool allows(const std::optional<dungeon::Selectors>& selectors, int room) const;

    const PlainFloor& plain;
    const dungeon::Floor& floor;
    const dungeon::Recipe& recipe;
    std::vector<int> depths;
    Faults faults;
};

void judgeGrow(FloorJudge& judge, const dungeon::GrowMethod& grow);
void judgeGraph(FloorJudge& judge, const dungeon::GraphMethod& graph);
void judgeCarvedSpace(FloorJudge& judge, const dungeon::CarvedMethod& carved);
void judgeRolledMarkers(FloorJudge& judge);
void judgeLocks(FloorJudge& judge);

} // namespace support

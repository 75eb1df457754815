#include "preview/floor_look.h"

#include "art/floor_art.h"

namespace dungeon::editor {

FloorLook lookOf(const Library& library, const Floor& floor) {
    // More would hold up each new seed for a noticeable time.
    constexpr std::int64_t mostCells = 4'000'000;
    const auto without = [](const QString& why) {
        return FloorLook{.problem = QString("No art: %1").arg(why)};
    };
    if (!plugins::showsArt(library, floor)) {
        return {};
    }
    if (std::int64_t{floor.size.width} * floor.size.height > mostCells) {
        return without("the floor is too large");
    }
    try {
        return {std::make_shared<const plugins::FloorArt>(plugins::composeArt(library, floor)),
                plugins::roomsWithArt(library, floor)};
    } catch (const std::runtime_error& error) {
        return without(error.what());
    }
}

} // namespace dungeon::editor

#include "import/start_room.h"

#include "import/words.h"

#include <dungeon/solve.h>

namespace dungeon::importing {
namespace {

/// 2 for "Entrance" and "start_room_2", 1 for "CaveEntrance", and 0 for "BossEntrance".
int claimToStart(const std::string& name) {
    Words words = wordsOf(QString::fromStdString(name));
    words.removeIf([](const QString& word) { return saysAny({word}, u"room level map area the"); });
    if (words.size() == 1 && saysAny(words, u"start starting entrance entry spawn beginning")) {
        return 2;
    }
    return saysAny(words, u"start starting entrance") && !saysAny(words, u"boss secret shop") ? 1
                                                                                              : 0;
}

Selectors namedStarts(const Library& library) {
    Selectors starts;
    int best = 1;
    for (const Room& room : library.rooms) {
        int claim = claimToStart(room.id);
        for (const std::string& tag : room.tags) {
            claim = std::max(claim, claimToStart(tag));
        }
        if (claim < best || room.doors.empty()) {
            continue;
        }
        if (std::exchange(best, claim) < claim) {
            starts.clear();
        }
        starts.push_back(room.id);
    }
    return starts;
}

bool givesFloors(const Library& library) {
    constexpr Seed seedsTried = 10;
    Solver solver(Plan(std::make_shared<const Library>(library), 0));
    for (Seed seed = 1; seed <= seedsTried; ++seed) {
        if (!solver.solve(seed)) {
            return false;
        }
    }
    return true;
}

} // namespace

Selectors chooseStart(Library& library) {
    const GrowMethod* grow = library.recipes.empty() ? nullptr : library.recipes.front().grow();
    Selectors starts = namedStarts(library);
    if (grow == nullptr || grow->start || starts.empty() ||
        starts.size() * 2 > library.rooms.size()) {
        return {};
    }
    Recipe& recipe = library.recipes.front();
    const Recipe anywhere = recipe;
    recipe.course()->start = starts;
    const Recipe first = recipe;
    recipe.limits.push_back({.use = starts, .count = Count{1, 1}});
    const Recipe onlyFirst = recipe;
    for (const Recipe& tried : {onlyFirst, first, anywhere}) {
        recipe = tried;
        if (givesFloors(library)) {
            return recipe.course()->start.value_or(Selectors());
        }
    }
    recipe = onlyFirst; // The rooms are yet to be mended, whatever the start.
    return starts;
}

} // namespace dungeon::importing

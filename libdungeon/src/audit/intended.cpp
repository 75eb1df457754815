#include "audit/intended.h"

#include <dungeon/audit.h>

namespace dungeon {
namespace {

IntendedFinding markFor(const Library& library, const Finding& finding, int recipe) {
    IntendedFinding mark{.code = std::string(finding.code)};
    if (finding.room != noIndex) {
        const Room& room = library.rooms[finding.room];
        mark.room = room.id;
        mark.door = finding.door == noIndex ? "" : room.doors[finding.door].id;
    }
    mark.recipe = recipe == noIndex ? "" : library.recipes[recipe].id;
    return mark;
}

bool markCovers(const IntendedFinding& mark, const IntendedFinding& exact) {
    const auto fits = [&](std::string IntendedFinding::* field) {
        return (mark.*field).empty() || mark.*field == exact.*field;
    };
    return fits(&IntendedFinding::code) && fits(&IntendedFinding::room) &&
           fits(&IntendedFinding::door) && fits(&IntendedFinding::recipe);
}

std::vector<int> recipesOrNone(const Finding& finding) {
    return finding.recipes.empty() ? std::vector{noIndex} : finding.recipes;
}

} // namespace

std::optional<std::string> intentionOf(const Library& library, const Finding& finding) {
    if (finding.isError() || library.intended.empty()) {
        return std::nullopt;
    }
    const IntendedFinding exact = markFor(library, finding, finding.recipe());
    const auto mark = std::ranges::find_if(
        library.intended, [&](const IntendedFinding& one) { return markCovers(one, exact); });
    return mark == library.intended.end() ? std::nullopt : std::optional(mark->reason);
}

void markIntended(Library& library, const Finding& finding, const std::string& reason) {
    if (finding.isError()) {
        return;
    }
    // What is wanted of a room in every recipe so far is wanted in the next one too.
    const bool everywhere =
        finding.room != noIndex && finding.recipes.size() == library.recipes.size();
    for (const int recipe : everywhere ? std::vector{noIndex} : recipesOrNone(finding)) {
        IntendedFinding mark = markFor(library, finding, recipe);
        std::erase_if(library.intended, [&](const IntendedFinding& old) {
            return markCovers(old, mark) && markCovers(mark, old);
        });
        mark.reason = reason;
        library.intended.push_back(std::move(mark));
    }
}

void unmarkIntended(Library& library, const Finding& finding) {
    for (const int recipe : recipesOrNone(finding)) {
        const IntendedFinding exact = markFor(library, finding, recipe);
        std::erase_if(library.intended,
                      [&](const IntendedFinding& mark) { return markCovers(mark, exact); });
    }
}

} // namespace dungeon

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

Intentions::Intentions(const Library& library) : m_library(library) {
    for (const IntendedFinding& mark : library.intended) {
        m_byRoom[mark.room].push_back(&mark);
    }
}

std::optional<std::string> Intentions::reasonFor(const Finding& finding) const {
    if (finding.isError() || m_byRoom.empty()) {
        return std::nullopt;
    }
    const IntendedFinding exact = markFor(m_library, finding, finding.recipe());
    for (const std::string_view room : {std::string_view(exact.room), std::string_view()}) {
        const auto marks = m_byRoom.find(room);
        if (marks == m_byRoom.end()) {
            continue;
        }
        for (const IntendedFinding* mark : marks->second) {
            if (markCovers(*mark, exact)) {
                return mark->reason;
            }
        }
    }
    return std::nullopt;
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

#include <dungeon/audit.h>

#include <dungeon/wording.h>

namespace dungeon {
namespace {

bool hasCertainFix(const Finding& finding) {
    return !finding.fixes.empty() && finding.fixes.front().certain;
}

} // namespace

Tally tally(std::span<const Finding> findings) {
    Tally total;
    for (const Finding& finding : findings) {
        if (finding.isError()) {
            ++total.errors;
        } else if (finding.intended) {
            ++total.intended;
        } else {
            ++(finding.isNote() ? total.notes : total.warnings);
        }
        total.fixable += hasCertainFix(finding) ? 1 : 0;
    }
    return total;
}

std::vector<std::string> fixAll(Library& library) {
    std::vector<std::string> changes;
    for (int index = 0; index < std::ssize(library.rooms); ++index) {
        const Room& room = library.rooms[index];
        // One fix may change what the next should be. Each door needs two at most, the cells one.
        for (auto left = 2 * room.doors.size() + 1; left > 0; --left) {
            const std::vector<Finding> findings = checkRoom(library, room, index);
            const auto finding = std::ranges::find_if(findings, hasCertainFix);
            if (finding == findings.end()) {
                break;
            }
            const Fix& fix = finding->fixes.front();
            changes.push_back(words(
                room.id,
                finding->door == noIndex ? "" : words(", door at ", room.doors[finding->door].at),
                ": ", fix.label, "."));
            fix.apply(library);
        }
    }
    return changes;
}

} // namespace dungeon

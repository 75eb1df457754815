#include <dungeon/library.h>

namespace dungeon {

std::vector<DoorKind> partnersOf(const Library& library, const DoorKind& kind) {
    const Flow flow = opposite(kind.flow);
    std::vector<DoorKind> partners;
    for (const auto& [first, second] : library.joins) {
        if (first != kind.type && second != kind.type) {
            continue;
        }
        DoorKind partner{first == kind.type ? second : first, kind.width, flow};
        if (std::ranges::find(partners, partner) == partners.end()) {
            partners.push_back(std::move(partner));
        }
    }
    if (partners.empty()) {
        partners.push_back({kind.type, kind.width, flow});
    }
    return partners;
}

bool kindsMatch(const Library& library, const DoorKind& a, const DoorKind& b) {
    const std::vector<DoorKind> partners = partnersOf(library, a);
    return std::ranges::find(partners, b) != partners.end();
}

} // namespace dungeon

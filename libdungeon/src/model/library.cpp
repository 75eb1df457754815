#include <dungeon/library.h>

namespace dungeon {

bool Library::isWalkable(char cell) const {
    if (cell == floorCell || cell == doorCell) {
        return true;
    }
    const auto kind = legend.find(cell);
    return kind != legend.end() && kind->second.walkable;
}

std::vector<DoorKind> partnersOf(const Library& library, const DoorKind& kind) {
    const Flow flow = opposite(kind.flow);
    std::vector<DoorKind> partners;
    for (const auto& [first, second] : library.joins) {
        if (first != kind.type && second != kind.type) {
            continue;
        }
        DoorKind partner{first == kind.type ? second : first, kind.width, flow};
        if (!std::ranges::contains(partners, partner)) {
            partners.push_back(std::move(partner));
        }
    }
    if (partners.empty()) {
        partners.push_back({kind.type, kind.width, flow});
    }
    return partners;
}

bool kindsMatch(const Library& library, const DoorKind& a, const DoorKind& b) {
    return std::ranges::contains(partnersOf(library, a), b);
}

} // namespace dungeon

#include "solve/search/door_runs.h"

#include <dungeon/maxima.h>

namespace dungeon {
namespace {

int backingDepth(const RoomShape& shape, const DoorShape& door, int offset) {
    constexpr int deepEnough = 8;
    for (int depth = 0; depth < deepEnough; ++depth) {
        for (int along = -1; along <= door.width; ++along) {
            if (!shape.covers(door.doorwayAt(offset + along) - step(door.facing) * depth)) {
                return depth;
            }
        }
    }
    return deepEnough;
}

/// A doorway with only another door behind it leads wherever that one does. Two doors back to back,
/// as in a corridor two cells long, make a region of their own, numbered after the real ones.
int regionBehind(const RoomShape& shape, int door, const Doorway& doorway) {
    if (doorway.fault != Doorway::Fault::None) {
        return noIndex;
    }
    if (doorway.backingDoor == noIndex) {
        return doorway.region;
    }
    if (shape.doors()[doorway.backingDoor].positions() > 1) {
        return noIndex;
    }
    const int region = shape.doorway(doorway.backingDoor, 0).region;
    return region != noIndex ? region : shape.regionCount() + std::min(door, doorway.backingDoor);
}

/// Marks the required doors' runs, and tells whether the group has them all. Each keeps its longest
/// run only, so that "this port is joined" means "this door is joined".
bool settleRequired(std::vector<DoorRun>& runs, const std::vector<bool>& required) {
    for (int door = 0; door < std::ssize(required); ++door) {
        if (!required[door]) {
            continue;
        }
        const auto own = std::ranges::equal_range(runs, door, {}, &DoorRun::door);
        if (own.empty()) {
            return false;
        }
        own.front() = *std::ranges::max_element(own, {}, &DoorRun::count);
        own.front().required = true;
        runs.erase(own.begin() + 1, own.end());
    }
    // Only strips that are broken up again and again can have more runs than a port mask has bits.
    while (std::ssize(runs) > maxima::doorsInRoom) {
        runs.erase(std::ranges::min_element(
            runs, {}, [](const DoorRun& run) { return std::pair(run.required, run.count); }));
    }
    return true;
}

} // namespace

std::vector<DoorGroup> usableDoorGroups(const Room& room, const RoomShape& shape,
                                        bool maySpanDivide) {
    std::map<int, std::vector<DoorRun>> regions;
    std::vector<bool> required(room.doors.size());
    for (int door = 0; door < std::ssize(room.doors); ++door) {
        const DoorShape& place = shape.doors()[door];
        required[door] = required[door] || room.doors[door].required;
        int previous = noIndex;
        for (int offset = 0; offset < place.positions(); ++offset) {
            const Doorway doorway = shape.doorway(door, offset);
            const int region = regionBehind(shape, door, doorway);
            if (region != noIndex) {
                std::vector<DoorRun>& runs = regions[region];
                if (region != previous) {
                    runs.push_back({door, offset, 0, unlimited});
                }
                ++runs.back().count;
                runs.back().backing =
                    std::min(runs.back().backing, backingDepth(shape, place, offset));
                if (doorway.backingDoor != noIndex) {
                    required[doorway.backingDoor] = true;
                }
            }
            previous = region;
        }
    }
    if (regions.empty() && shape.regionCount() > 0) {
        regions[0]; // With no door, it can still be a floor of one room.
    }

    std::vector<DoorRun> all;
    for (const auto& [region, runs] : regions) {
        std::ranges::copy(runs, std::back_inserter(all));
    }
    std::ranges::stable_sort(all, {}, &DoorRun::door);
    const bool spansDivide = maySpanDivide && regions.size() > 1 && settleRequired(all, required);

    std::vector<DoorGroup> groups;
    for (auto& [region, runs] : regions) {
        const int backToBack = region - shape.regionCount();
        const Cell centre =
            backToBack < 0 ? shape.regionCentre(region) : shape.doors()[backToBack].at;
        if (settleRequired(runs, required)) {
            groups.push_back({centre, std::move(runs)});
        }
        if (spansDivide) {
            groups.push_back({centre, all, true});
        }
    }
    return groups;
}

} // namespace dungeon

#include "audit/slips/library_checks.h"

#include "audit/selector_lists.h"
#include "audit/survey/poses.h"
#include "model/scramble.h"

#include <dungeon/wording.h>

#include <unordered_map>

namespace dungeon {
namespace {

std::uint64_t textHash(std::string_view text) {
    return std::hash<std::string_view>{}(text);
}

std::uint64_t placeHash(Cell cell, std::uint64_t what) {
    return scrambled(packed(cell.x, cell.y), what);
}

std::uint64_t valueHash(const RawJson& raw) {
    return textHash(raw.text);
}

template <class Value>
std::uint64_t valueHash(const Value& value) {
    return std::hash<Value>{}(value);
}

/// Of all that `meanTheSame` compares, so that few pairs need be.
std::uint64_t meaningOf(const Room& room) {
    std::uint64_t sum = 0;
    const auto add = [&](const Properties& properties) {
        for (const auto& [name, value] : properties) {
            sum += scrambled(textHash(name),
                             std::visit([](const auto& one) { return valueHash(one); }, value));
        }
    };
    add(room.properties);
    for (const Marker& marker : room.markers) {
        add(marker.properties);
        sum += valueHash(marker.chance);
    }
    for (const auto& [name, value] : room.extras.unknown) {
        sum += scrambled(textHash(name), valueHash(value));
    }
    return sum;
}

/// All but the floor, which is most of a room and follows from the rest.
std::vector<std::pair<Cell, char>> tellingCells(const Room& room, const RoomFacts& facts) {
    std::vector<std::pair<Cell, char>> cells;
    Box::of(facts.origin, facts.shape.size()).forEachCell([&](Cell cell) {
        const char kind = room.cellAt(cell);
        if (kind != floorCell && kind != doorCell) {
            cells.emplace_back(cell, kind);
        } else if (facts.shape.regionAt(cell - facts.origin) == noIndex) {
            cells.emplace_back(cell, wallCell); // A door's cell, however it is drawn.
        }
    });
    return cells;
}

/// For each room that a recipe names by its id, a hash of the lists that do.
std::unordered_map<std::string_view, std::uint64_t> partsByName(const Library& library) {
    std::unordered_map<std::string_view, std::uint64_t> parts;
    std::uint64_t list = 0;
    for (const Recipe& recipe : library.recipes) {
        forEachSelectorList(recipe, [&](const Selectors& selectors, SelectorsPlace) {
            ++list;
            for (const std::string& selector : selectors) {
                parts[selector] += scrambled(list, 0);
            }
        });
    }
    return parts;
}

bool meanTheSame(const Room& a, const Room& b) {
    const auto sameMarker = [](const Marker& first, const Marker& second) {
        return first.chance == second.chance && first.properties == second.properties;
    };
    return a.properties == b.properties && a.extras.unknown == b.extras.unknown &&
           std::ranges::is_permutation(a.markers, b.markers, sameMarker);
}

} // namespace

std::uint64_t lookOf(const Library& library, const Room& room, const RoomFacts& facts) {
    const auto cells = tellingCells(room, facts);
    const Bits poses = allowedPoses(library, room);
    auto least = std::numeric_limits<std::uint64_t>::max();
    forEachBit(poses, [&](int pose) {
        const Transform transform(Box::of(facts.origin, facts.shape.size()), orientationOf(pose));
        std::uint64_t look = 0;
        for (const auto& [cell, kind] : cells) {
            look += placeHash(transform(cell), static_cast<unsigned char>(kind));
        }
        for (const Door& door : room.doors) {
            const Box box = transform(doorBox(door));
            const int traits = static_cast<int>(transform(door.facing)) +
                               4 * static_cast<int>(door.flow) + (door.required ? 16 : 0);
            look +=
                placeHash(box.topLeft(), placeHash(box.bottomRight(), packed(door.width, traits)) ^
                                             textHash(door.type));
        }
        for (const Marker& marker : room.markers) {
            const int facing =
                marker.facing ? static_cast<int>(transform(*marker.facing)) : noIndex;
            look += placeHash(transform(marker.at), textHash(marker.kind) + packed(0, facing));
        }
        least = std::min(least, look);
    });
    std::uint64_t tags = poses + meaningOf(room);
    for (const std::string& tag : room.tags) {
        tags += textHash(tag);
    }
    return scrambled(least, scrambled(tags, packed(room.min, room.max)));
}

void findDuplicateRooms(const Library& library, std::span<const std::uint64_t> looks,
                        std::vector<Finding>& findings) {
    const auto parts = partsByName(library);
    std::unordered_multimap<std::uint64_t, int> originals(looks.size());
    for (int index = 0; index < std::ssize(looks); ++index) {
        const Room& room = library.rooms[index];
        if (room.isDraft() || room.doors.empty()) {
            continue;
        }
        const auto part = parts.find(room.id);
        const std::uint64_t key = looks[index] + (part == parts.end() ? 0 : part->second);
        const auto [first, last] = originals.equal_range(key);
        const auto original = std::find_if(first, last, [&](const auto& entry) {
            return meanTheSame(library.rooms[entry.second], room);
        });
        if (original == last) {
            originals.emplace(key, index);
            continue;
        }
        const std::string& name = library.rooms[original->second].id;
        findings.push_back(
            {.code = codes::duplicateRoom,
             .severity = Severity::Warning,
             .message = words(room.id, ": on a floor it is the same as ", name,
                              ". Change one of them, or remove this one and raise the weight of ",
                              name, "."),
             .room = index});
    }
}

} // namespace dungeon

#include "edits/library_edits.h"

#include "edits/indices.h"
#include "edits/recipe_edits.h"

#include <dungeon/fix.h>

#include <functional>
#include <ranges>
#include <set>
#include <utility>

namespace dungeon::editor {
namespace {

void replaceSelector(Library& library, const std::string& from, const std::string& to) {
    Fix fix;
    for (int recipe = 0; recipe < std::ssize(library.recipes); ++recipe) {
        fix.edits.emplace_back(edits::ReplaceSelector{recipe, from, to});
    }
    fix.apply(library);
}

/// Visits each tag, door type or marker kind of a room.
template <class AnyRoom, class Visit>
void forEachName(AnyRoom& room, NameKind kind, Visit visit) {
    if (kind == NameKind::Tag) {
        std::ranges::for_each(room.tags, visit);
    } else if (kind == NameKind::DoorType) {
        std::ranges::for_each(room.doors, visit, &Door::type);
    } else {
        std::ranges::for_each(room.markers, visit, &Marker::kind);
    }
}

/// Hands out `wanted` if it is free, or else "hall-2", "hall-3" and so on.
class RoomIds {
public:
    explicit RoomIds(const Library& library) {
        for (const Room& room : library.rooms) {
            m_taken.insert(room.id);
        }
    }

    std::string take(const std::string& wanted) {
        std::string stem = wanted;
        if (const auto dash = stem.find_last_not_of("0123456789");
            dash != std::string::npos && dash > 0 && stem[dash] == '-') {
            stem.erase(dash);
        }
        std::string id = wanted;
        int& number = m_lastNumbers.emplace(stem, 1).first->second;
        while (!m_taken.insert(id).second) {
            id = stem + '-' + std::to_string(++number);
        }
        return id;
    }

private:
    std::set<std::string> m_taken;
    std::map<std::string, int> m_lastNumbers;
};

void redraw(Library& library, const std::map<char, char>& characters) {
    for (Room& room : library.rooms) {
        for (std::string& row : room.cells) {
            for (char& cell : row) {
                if (const auto found = characters.find(cell); found != characters.end()) {
                    cell = found->second;
                }
            }
        }
    }
}

} // namespace

Library newLibrary() {
    return {.rooms = {{.id = "room"}}, .recipes = {{.id = "floor", .method = GrowMethod{}}}};
}

std::map<std::string, int> namesOf(const Library& library, NameKind kind) {
    std::map<std::string, int> names;
    for (const Room& room : library.rooms) {
        forEachName(room, kind, [&](const std::string& name) { ++names[name]; });
    }
    return names;
}

void rename(Library& library, NameKind kind, const std::string& from, const std::string& to) {
    const auto replace = [&](std::string& name) { name = name == from ? to : name; };
    for (Room& room : library.rooms) {
        if (kind == NameKind::Tag && from != to && std::ranges::contains(room.tags, to)) {
            std::erase(room.tags, from);
        }
        forEachName(room, kind, replace);
    }
    if (kind == NameKind::Tag) {
        replaceSelector(library, "tag:" + from, "tag:" + to);
        return;
    }
    for (Recipe& recipe : library.recipes) {
        if (kind == NameKind::MarkerKind) {
            std::ranges::for_each(recipe.markers, replace, &MarkerCount::kind);
        } else if (auto* graph = std::get_if<GraphMethod>(&recipe.method)) {
            std::ranges::for_each(graph->edges, replace, &Edge::type);
        }
    }
    if (kind == NameKind::DoorType) {
        for (auto& pair : library.joins) {
            std::ranges::for_each(pair, replace);
        }
    }
}

void renameRoom(Library& library, int room, const std::string& id) {
    const std::string old = std::exchange(library.rooms[room].id, id);
    const auto replace = [&](std::string& name) { name = name == old ? id : name; };
    replaceSelector(library, old, id);
    for (Recipe& recipe : library.recipes) {
        std::ranges::for_each(recipe.pins, replace, &Pin::room);
    }
    std::ranges::for_each(library.intended, replace, &IntendedFinding::room);
}

void renameDoor(Library& library, int room, int door, const std::string& id) {
    const std::string old = std::exchange(library.rooms[room].doors[door].id, id);
    for (IntendedFinding& finding : library.intended) {
        if (finding.room == library.rooms[room].id && finding.door == old) {
            finding.door = id;
        }
    }
}

void removeRooms(Library& library, const std::vector<int>& rooms) {
    std::set<std::string> ids;
    for (const int room : rooms) {
        ids.insert(library.rooms[room].id);
    }
    std::erase_if(library.rooms, [&](const Room& room) { return ids.contains(room.id); });
    std::erase_if(library.intended,
                  [&](const IntendedFinding& finding) { return ids.contains(finding.room); });
    for (Recipe& recipe : library.recipes) {
        // In a grown floor, a pin hangs from the earlier ones that it has doorways to.
        std::vector<bool> goes;
        for (const Pin& pin : recipe.pins) {
            const auto leadsToGone = [&](const PinnedDoorway& way) -> bool { return goes[way.to]; };
            goes.push_back(ids.contains(pin.room) ||
                           (recipe.grow() != nullptr && !pin.doorways.empty() &&
                            std::ranges::all_of(pin.doorways, leadsToGone)));
        }
        removePins(recipe, [&](int pin) -> bool { return goes[pin]; });
    }
}

void moveRooms(Library& library, const std::vector<int>& rooms, int before) {
    const std::set<int> moving(rooms.begin(), rooms.end());
    std::vector<int> order = indicesFrom(0, library.rooms.size());
    const auto moves = [&](int room) { return moving.contains(room); };
    const auto gap = order.begin() + before;
    std::stable_partition(order.begin(), gap, std::not_fn(moves));
    std::stable_partition(gap, order.end(), moves);
    std::vector<Room> moved;
    moved.reserve(order.size());
    for (const int room : order) {
        moved.push_back(std::move(library.rooms[room]));
    }
    library.rooms = std::move(moved);
}

Library extractRooms(const Library& library, std::vector<int> rooms) {
    std::ranges::sort(rooms);
    Library part;
    for (const int room : rooms) {
        part.rooms.push_back(library.rooms[room]);
        for (const auto& entry : library.legend) {
            if (std::ranges::any_of(part.rooms.back().cells, [&](const std::string& row) {
                    return row.contains(entry.first);
                })) {
                part.legend.insert(entry);
            }
        }
    }
    return part;
}

bool insertRooms(Library& library, int at, Library from) {
    if (!adoptLegend(library.legend, from)) {
        return false;
    }
    RoomIds ids(library);
    for (Room& room : from.rooms) {
        room.id = ids.take(room.id);
    }
    library.rooms.insert_range(library.rooms.begin() + at, from.rooms | std::views::as_rvalue);
    return true;
}

bool adoptLegend(std::map<char, CellKind>& legend, Library& from) {
    std::map<char, CellKind> merged = legend;
    std::map<char, char> characters;
    for (const auto& entry : from.legend) {
        const auto isSame = [&](const auto& own) {
            return own.second.name == entry.second.name &&
                   own.second.walkable == entry.second.walkable &&
                   (own.first == entry.first || !own.second.name.empty());
        };
        std::optional<char> cell = entry.first;
        const auto atKey = merged.find(entry.first);
        if (atKey == merged.end() || !isSame(*atKey)) {
            if (const auto same = std::ranges::find_if(legend, isSame); same != legend.end()) {
                cell = same->first;
            } else if (atKey != merged.end()) {
                cell = freeCellCharacter(merged);
            }
        }
        if (!cell) {
            return false;
        }
        merged.emplace(*cell, entry.second);
        characters[entry.first] = *cell;
    }
    redraw(from, characters);
    from.legend = legend = std::move(merged);
    return true;
}

bool isFreeCellCharacter(const std::map<char, CellKind>& legend, char cell) {
    return cell > outsideCell && cell <= '~' && cell != wallCell && cell != floorCell &&
           cell != doorCell && !legend.contains(cell);
}

std::optional<char> freeCellCharacter(const std::map<char, CellKind>& legend) {
    for (char cell = '~'; cell > outsideCell; --cell) {
        if (isFreeCellCharacter(legend, cell)) {
            return cell;
        }
    }
    return std::nullopt;
}

void changeCellCharacter(Library& library, char from, char to) {
    auto entry = library.legend.extract(from);
    entry.key() = to;
    library.legend.insert(std::move(entry));
    redraw(library, {{from, to}});
}

void removeCellKind(Library& library, char cell) {
    redraw(library, {{cell, library.isWalkable(cell) ? floorCell : wallCell}});
    library.legend.erase(cell);
}

} // namespace dungeon::editor

#include "audit/slips/library_checks.h"

#include "audit/rooms/door_checks.h"
#include "model/selector_lists.h"
#include "model/wording.h"

#include <dungeon/coverage.h>
#include <dungeon/io.h>

#include <set>
#include <unordered_set>

namespace dungeon {
namespace {

/// "key1" and "key2", or "door_a" and "door_b", are a series and no slip.
bool areInSeries(std::string_view a, std::string_view b) {
    const auto stem = [](std::string_view name) {
        if (name.size() > 2 && std::string_view("-_ ").contains(name[name.size() - 2])) {
            return name.substr(0, name.size() - 2);
        }
        return name.substr(0, name.find_last_not_of("0123456789") + 1);
    };
    return stem(a) == stem(b);
}

/// The known key that this one is a slip for, or that does what it seems to.
std::optional<std::string_view> keyMeant(std::string_view key, ObjectKind kind) {
    if (kind == ObjectKind::Limit && (key == "min" || key == "max")) {
        return "count";
    }
    if (kind == ObjectKind::Rule && key == "farthest") {
        return "depth";
    }
    const auto known = knownKeys(kind);
    const auto meant =
        std::ranges::find_if(known, [&](std::string_view other) { return looksLike(key, other); });
    return meant == known.end() ? std::nullopt : std::optional(*meant);
}

class KeyTypoFinder {
public:
    explicit KeyTypoFinder(std::vector<Finding>& findings) : m_findings(findings) {}

    /// `place` makes the finding's indices, the start of its message and the path to the object.
    template <class Place>
    void check(const UnknownKeys& keys, ObjectKind kind, Place place) {
        for (const auto& entry : keys) {
            if (const auto meant = keyMeant(entry.first, kind)) {
                Finding& finding = m_findings.emplace_back(place());
                finding.code = codes::keyTypo;
                finding.severity = Severity::Warning;
                finding.message += words(": the key ", inQuotes(entry.first),
                                         " has no effect. Did you mean ", inQuotes(*meant), "?");
                finding.key += entry.first;
            }
        }
    }

    template <class Items, class Place>
    void checkEach(const Items& items, std::string_view list, ObjectKind kind, Place place) {
        for (int index = 0; index < std::ssize(items); ++index) {
            check(items[index].extras.unknown, kind, [&] {
                Finding finding = place();
                if (kind == ObjectKind::Door) {
                    finding.door = index;
                } else {
                    finding.key += words(list, "/", index, "/");
                }
                return finding;
            });
        }
    }

    void checkRecipe(const Recipe& recipe, int index) {
        const auto place = [&] {
            return Finding{.message = "Recipe " + recipe.id, .recipes = {index}};
        };
        if (const GrowMethod* grow = recipe.course()) {
            check(recipe.extras.unknown,
                  recipe.carved() != nullptr ? ObjectKind::CarvedRecipe : ObjectKind::GrowRecipe,
                  place);
            checkEach(grow->rules, "rules", ObjectKind::Rule, place);
        } else if (const GraphMethod* graph = recipe.graph()) {
            check(recipe.extras.unknown, ObjectKind::GraphRecipe, place);
            checkEach(graph->nodes, "nodes", ObjectKind::Node, place);
            checkEach(graph->edges, "edges", ObjectKind::Edge, place);
        }
        checkEach(recipe.limits, "limits", ObjectKind::Limit, place);
        checkEach(recipe.markers, "markers", ObjectKind::MarkerCount, place);
        checkEach(recipe.pins, "pins", ObjectKind::Pin, place);
        for (const Pin& pin : recipe.pins) {
            checkEach(pin.doorways, "pins", ObjectKind::PinnedDoorway, place);
        }
    }

private:
    std::vector<Finding>& m_findings;
};

/// Every selector that matches some room, in the order of the rooms.
std::vector<std::string> possibleSelectors(const Library& library) {
    std::vector<std::string> selectors;
    std::unordered_set<std::string_view> tags;
    for (const Room& room : library.rooms) {
        selectors.push_back(room.id);
        for (const std::string& tag : room.tags) {
            if (tags.insert(tag).second) {
                selectors.push_back("tag:" + tag);
            }
        }
    }
    return selectors;
}

Finding unmatchedSelector(const Library& library, int recipe, const std::string& selector,
                          std::span<const std::string> possible) {
    Finding finding{.code = codes::selectorUnmatched,
                    .severity = Severity::Warning,
                    .message = words("Recipe ", library.recipes[recipe].id, ": ",
                                     inQuotes(selector), " matches no room. "),
                    .recipes = {recipe}};
    const auto meant = std::ranges::find_if(possible, [&](const std::string& other) {
        return other == "tag:" + selector || selector == "tag:" + other ||
               (looksLike(selector, other) && !areInSeries(selector, other));
    });
    if (meant == possible.end()) {
        finding.message += "Remove it, or give a room that id or tag.";
    } else {
        finding.message += words("Did you mean ", inQuotes(*meant), "?");
        finding.fixes.push_back({"Change it to " + inQuotes(*meant),
                                 false,
                                 {edits::ReplaceSelector{recipe, selector, *meant}}});
    }
    return finding;
}

} // namespace

void findTypeTypos(const Library& library, std::vector<Finding>& findings) {
    struct Use {
        int times = 0;
        DoorRef first;
    };
    std::map<std::string_view, Use> types{{"default", {2}}};
    for (const auto& pair : library.joins) {
        types[pair[0]].times = types[pair[1]].times = 2;
    }
    for (int room = 0; room < std::ssize(library.rooms); ++room) {
        for (int door = 0; door < std::ssize(library.rooms[room].doors); ++door) {
            ++types.try_emplace(library.rooms[room].doors[door].type, Use{0, {room, door}})
                  .first->second.times;
        }
    }
    // So many types were made by a program, and comparing each pair would be slow.
    constexpr std::size_t mostTypes = 300;
    for (const auto& type : types) {
        const Use& use = type.second;
        if (use.times != 1 || types.size() > mostTypes) {
            continue;
        }
        const auto meant = std::ranges::find_if(types, [&](const auto& other) {
            return (other.second.times > 1 || other.second.first < use.first) &&
                   looksLike(type.first, other.first) && !areInSeries(type.first, other.first);
        });
        if (meant == types.end()) {
            continue;
        }
        const Room& room = library.rooms[use.first.room];
        Door mended = room.doors[use.first.door];
        mended.type = meant->first;
        findings.push_back({.code = codes::typeTypo,
                            .severity = Severity::Warning,
                            .message = words(room.id, ": only its ", doorName(room, use.first.door),
                                             " has the type ", inQuotes(type.first),
                                             ". Did you mean ", inQuotes(meant->first), "?"),
                            .room = use.first.room,
                            .door = use.first.door,
                            .cells = doorCells(mended),
                            .key = "type",
                            .fixes = {{"Change the type to " + inQuotes(meant->first),
                                       false,
                                       {edits::SetDoor{use.first.room, use.first.door, mended}}}}});
    }
}

void findKeyTypos(const Library& library, std::vector<Finding>& findings) {
    KeyTypoFinder finder(findings);
    const auto inLibrary = [] { return Finding{.message = "The library"}; };
    finder.check(library.extras.unknown, ObjectKind::Library, inLibrary);
    finder.checkEach(library.intended, "intended", ObjectKind::IntendedFinding, inLibrary);
    for (const auto& entry : library.legend) {
        finder.check(entry.second.extras.unknown, ObjectKind::CellKind, [&] {
            return Finding{.message = "The legend",
                           .key = "legend/" + std::string(1, entry.first) + "/"};
        });
    }
    for (int index = 0; index < std::ssize(library.rooms); ++index) {
        const Room& room = library.rooms[index];
        const auto inRoom = [&] { return Finding{.message = room.id, .room = index}; };
        finder.check(room.extras.unknown, ObjectKind::Room, inRoom);
        finder.checkEach(room.doors, "doors", ObjectKind::Door, inRoom);
        finder.checkEach(room.markers, "markers", ObjectKind::Marker, inRoom);
    }
    for (int index = 0; index < std::ssize(library.recipes); ++index) {
        finder.checkRecipe(library.recipes[index], index);
    }
}

void findUnmatchedSelectors(const Library& library, std::vector<Finding>& findings) {
    const std::vector<std::string> possible = possibleSelectors(library);
    const std::unordered_set<std::string_view> matching(possible.begin(), possible.end());
    for (int recipe = 0; recipe < std::ssize(library.recipes); ++recipe) {
        std::set<std::string_view> told;
        const auto check = [&](const Selectors& selectors, std::string_view key, int node,
                               int edge) {
            for (const std::string& selector : selectors) {
                if (matching.contains(selector) || !told.insert(selector).second) {
                    continue;
                }
                Finding& finding =
                    findings.emplace_back(unmatchedSelector(library, recipe, selector, possible));
                if (node != noIndex) {
                    finding.nodes = {node};
                } else if (edge != noIndex) {
                    finding.edges = {edge};
                } else {
                    finding.key = key;
                }
            }
        };
        forEachSelectorList(library.recipes[recipe], check);
    }
}

} // namespace dungeon

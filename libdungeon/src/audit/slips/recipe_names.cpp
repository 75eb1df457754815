#include "audit/slips/library_checks.h"

#include "audit/selector_lists.h"
#include "audit/slips/near_miss.h"
#include "model/room_index.h"

#include <dungeon/wording.h>

#include <set>

namespace dungeon {
namespace {

/// Each guess compares a name with every other, so only the first few slips get one.
constexpr int mostGuesses = 32;

std::optional<std::string> selectorMeant(const Library& library, const std::string& selector) {
    const auto isMeant = [&](const std::string& other) {
        return other == "tag:" + selector || selector == "tag:" + other ||
               nameLooksLike(selector, other);
    };
    for (const Room& room : library.rooms) {
        if (isMeant(room.id)) {
            return room.id;
        }
        for (const std::string& tag : room.tags) {
            if (isMeant("tag:" + tag)) {
                return "tag:" + tag;
            }
        }
    }
    return std::nullopt;
}

Finding unmatchedSelector(const Library& library, int recipe, const std::string& selector,
                          const std::optional<std::string>& meant) {
    Finding finding{.code = codes::selectorUnmatched,
                    .message = words("Recipe ", library.recipes[recipe].id, ": ",
                                     inQuotes(selector), " matches no room. ",
                                     meant ? "Did you mean " + inQuotes(*meant) + "?"
                                           : "Remove it, or give a room that id or tag."),
                    .recipes = {recipe}};
    if (meant) {
        finding.fixes.push_back({"Change it to " + inQuotes(*meant),
                                 false,
                                 {edits::ReplaceSelector{recipe, selector, *meant}}});
    }
    finding.fixes.push_back(
        {"Remove " + inQuotes(selector), false, {edits::ReplaceSelector{recipe, selector}}});
    return finding;
}

void addKeysWithoutLocks(const Recipe& recipe, int index, std::vector<Finding>& findings) {
    const GraphMethod& graph = *recipe.graph();
    std::set<std::string_view> locks;
    for (const Edge& edge : graph.edges) {
        locks.insert(edge.lock);
    }
    int guesses = 0;
    for (int node = 0; node < std::ssize(graph.nodes); ++node) {
        for (int item = 0; item < std::ssize(graph.nodes[node].keys); ++item) {
            const std::string& key = graph.nodes[node].keys[item];
            if (locks.contains(key)) {
                continue;
            }
            const auto meant =
                ++guesses > mostGuesses
                    ? locks.end()
                    : std::ranges::find_if(locks, std::bind_front(nameLooksLike, key));
            findings.push_back(
                {.code = codes::keyWithoutLock,
                 .severity = Severity::Warning,
                 .message = words("Recipe ", recipe.id, ": the key ", inQuotes(key), " at node ",
                                  graph.nodes[node].id, " opens nothing. ",
                                  meant != locks.end() ? "Did you mean " + inQuotes(*meant) + "?"
                                                       : "Lock an edge with it, or remove it."),
                 .recipes = {index},
                 .nodes = {node},
                 .key = words("nodes/", node, "/keys/", item)});
        }
    }
}

} // namespace

void findUnmatchedSelectors(const Library& library, std::vector<Finding>& findings) {
    RoomIndex index(library);
    int guesses = 0;
    for (int recipe = 0; recipe < std::ssize(library.recipes); ++recipe) {
        std::set<std::string_view> told;
        const auto check = [&](const Selectors& selectors, SelectorsPlace place) {
            for (int item = 0; item < std::ssize(selectors); ++item) {
                const std::string& selector = selectors[item];
                if (!index[selector].empty() || !told.insert(selector).second) {
                    continue;
                }
                Finding& finding = findings.emplace_back(unmatchedSelector(
                    library, recipe, selector,
                    ++guesses > mostGuesses ? std::nullopt : selectorMeant(library, selector)));
                finding.key = place.item == noIndex ? words(place.key, "/", item)
                                                    : words(place.key, "/", place.item, "/",
                                                            place.itemKey, "/", item);
                if (place.key == "nodes") {
                    finding.nodes = {place.item};
                } else if (place.key == "edges") {
                    finding.edges = {place.item};
                }
            }
        };
        forEachSelectorList(library.recipes[recipe], check);
    }
}

void findKeysWithoutLocks(const Library& library, std::vector<Finding>& findings) {
    for (int index = 0; index < std::ssize(library.recipes); ++index) {
        if (library.recipes[index].graph() != nullptr) {
            addKeysWithoutLocks(library.recipes[index], index, findings);
        }
    }
}

} // namespace dungeon

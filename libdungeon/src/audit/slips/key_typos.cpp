#include "audit/slips/library_checks.h"

#include "audit/slips/near_miss.h"
#include "audit/slips/unknown_keys.h"

namespace dungeon {
namespace {

/// Trying a new name rereads a room or a recipe, so only the first few slips get that fix.
constexpr int mostRenamesTried = 32;

/// The known key that this one is a slip for, or that does what it seems to.
std::optional<std::string_view> keyMeant(std::string_view key, ObjectKind kind) {
    // Each is one letter from a key, and yet far more likely to be meant.
    constexpr std::array<std::string_view, 7> plainWords{"height", "note", "map",  "main",
                                                         "user",   "mode", "block"};
    if (key.starts_with('_') || std::ranges::contains(plainWords, key)) {
        return std::nullopt;
    }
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

bool decidesFloors(std::string_view key, ObjectKind kind) {
    constexpr std::array<std::string_view, 6> forPeople{"name",       "colour", "position",
                                                        "favourites", "import", "intended"};
    return kind != ObjectKind::IntendedFinding && !std::ranges::contains(forPeople, key);
}

class KeyTypoFinder {
public:
    KeyTypoFinder(const Library& library, std::vector<Finding>& findings)
        : m_library(library), m_findings(findings) {}

    void check(int room, int recipe) {
        forEachUnknown(m_library, room, recipe,
                       [&](const UnknownKeys& keys, const ObjectPlace& place) {
                           for (const std::string& key : std::views::keys(keys)) {
                               if (const auto meant = keyMeant(key, place.kind)) {
                                   add({room, recipe, place.path, key}, place, *meant);
                               }
                           }
                       });
    }

private:
    std::string ownerOf(const edits::RenameKey& slip, ObjectKind kind) const {
        if (slip.room != noIndex) {
            return m_library.rooms[slip.room].id;
        }
        if (slip.recipe != noIndex) {
            return "Recipe " + m_library.recipes[slip.recipe].id;
        }
        return kind == ObjectKind::CellKind ? "The legend" : "The library";
    }

    void add(const edits::RenameKey& slip, const ObjectPlace& place, std::string_view meant) {
        const auto renamed = [&](std::string_view name) {
            edits::RenameKey edit = slip;
            edit.to = name;
            return edit;
        };
        const std::string own = "_" + slip.from;
        Finding& finding = m_findings.emplace_back(Finding{
            .code = codes::keyTypo,
            .severity = decidesFloors(meant, place.kind) ? Severity::Error : Severity::Warning,
            .message = words(ownerOf(slip, place.kind), ": the key ", inQuotes(slip.from),
                             " has no effect. Did you mean ", inQuotes(meant),
                             "? If it is your own, call it ", inQuotes(own), "."),
            .room = slip.room,
            .door = place.door,
            .recipes = slip.recipe == noIndex ? std::vector<int>() : std::vector{slip.recipe},
            .key = place.door == noIndex ? place.path + slip.from : slip.from});
        // A "max" would mean something else as a "count".
        if (looksLike(slip.from, meant) && ++m_renamesTried <= mostRenamesTried &&
            canRename(m_library, renamed(meant))) {
            finding.fixes.push_back({"Change it to " + inQuotes(meant), false, {renamed(meant)}});
        }
        finding.fixes.push_back({"Keep it, as " + inQuotes(own), false, {renamed(own)}});
        finding.fixes.push_back({"Remove the key", false, {slip}});
    }

    const Library& m_library;
    std::vector<Finding>& m_findings;
    int m_renamesTried = 0;
};

} // namespace

void findKeyTypos(const Library& library, std::vector<Finding>& findings) {
    KeyTypoFinder finder(library, findings);
    finder.check(noIndex, noIndex);
    for (int recipe = 0; recipe < std::ssize(library.recipes); ++recipe) {
        finder.check(noIndex, recipe);
    }
    for (int room = 0; room < std::ssize(library.rooms); ++room) {
        finder.check(room, noIndex);
    }
}

} // namespace dungeon

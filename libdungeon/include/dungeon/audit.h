#pragma once

#include <dungeon/finding.h>

#include <memory>
#include <span>

namespace dungeon {

/// Audits one library after another, and redoes only the rooms and recipes that have changed.
/// It serves one thread at a time.
class Auditor {
public:
    Auditor();
    Auditor(Auditor&&) noexcept;
    Auditor& operator=(Auditor&&) noexcept;
    ~Auditor();

    /// The gravest first, then in the order of the rooms. One that holds in several recipes comes
    /// once. Given a recipe, the findings of other recipes are left out.
    std::vector<Finding> audit(const Library& library, int recipe = noIndex);

    /// How much the last audit could not reuse.
    int roomsRedone() const;
    int recipesRedone() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// The same, for one time only.
std::vector<Finding> audit(const Library& library, int recipe = noIndex);

/// Only the keys and selectors that have no effect, such as misspelt ones, in the rooms and in this
/// recipe. It costs next to nothing, so it can go with every floor. An error among them stops
/// each recipe that it bears on.
std::vector<Finding> findSlips(const Library& library, int recipe);

struct Tally {
    int errors = 0;
    int warnings = 0; ///< Less the intended ones.
    int notes = 0;    ///< Likewise.
    int intended = 0;
    int fixable = 0; ///< Those that `fixAll` would mend.

    friend bool operator==(const Tally&, const Tally&) = default;
};

Tally tally(std::span<const Finding> findings);

/// What is wrong with a room on its own. The library gives the legend, and need not hold the
/// room: `index` is only copied into the findings and their fixes.
std::vector<Finding> checkRoom(const Library& library, const Room& room, int index = noIndex);

/// Why this door cannot go there, in a few words: "a wall is behind it". Empty if it can.
/// `replacing` is the index of the door that is being moved, if one is.
std::string doorRefusal(const Library& library, const Room& room, const Door& door,
                        int replacing = noIndex);

/// Applies every fix that is the one right answer. Returns a sentence for each change.
std::vector<std::string> fixAll(Library& library);

/// Records in the library that this warning is wanted. An error cannot be marked.
void markIntended(Library& library, const Finding& finding, const std::string& reason);
/// Takes away each mark that covers the finding.
void unmarkIntended(Library& library, const Finding& finding);

} // namespace dungeon

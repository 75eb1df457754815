#pragma once

#include "audit/survey/survey.h"

#include <dungeon/wording.h>

namespace dungeon {

/// A reason why a recipe has no floor, or nothing if this line of argument finds none.
/// Every bound in a proof errs on the side of the recipe being possible.
using Proof = std::optional<Finding>;

/// `key` is the recipe's key to look at. The message does not name the recipe.
inline Finding impossible(std::string key, std::string message) {
    return {.code = codes::recipeImpossible, .message = std::move(message), .key = std::move(key)};
}

inline Finding invalid(std::string key, std::string message) {
    return {.code = codes::recipeInvalid, .message = std::move(message), .key = std::move(key)};
}

inline Finding naming(Finding finding, std::vector<int> nodes, std::vector<int> edges = {}) {
    finding.nodes = std::move(nodes);
    finding.edges = std::move(edges);
    return finding;
}

/// The first of these arguments that proves something. The later ones are not run.
template <class... Arguments>
Proof firstProof(Arguments... arguments) {
    Proof proof;
    static_cast<void>(((proof = arguments()) || ...));
    return proof;
}

/// Both need a well-formed recipe whose rooms have no errors.
Proof disproveGrow(const Survey& survey);
Proof disproveGraph(const Survey& survey);

} // namespace dungeon

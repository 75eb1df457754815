#include "audit/recipe_checks.h"

#include "audit/carved_proofs.h"
#include "audit/partner_checks.h"
#include "audit/recipe_form.h"

#include <dungeon/maxima.h>

namespace dungeon {

std::vector<Finding> recipeFindings(const Library& library, const Recipe& recipe,
                                    const RecipeRooms& sets, FactsByRoom facts, Severity atLeast) {
    const Survey survey(library, recipe, sets, facts);
    Proof fault = formFault(library, recipe, sets);
    const auto crowded = std::ranges::find_if(
        sets.all, [&](int room) { return std::ssize(facts[room]->doors) > maxima::doorsInRoom; });
    if (!fault && crowded != sets.all.end()) {
        fault = invalid("", words(survey.nameOf(*crowded), " has more than ", maxima::doorsInRoom,
                                  " doors. Use a strip in place of many."));
    }
    // Mending a room changes what can be proved, so its error comes alone.
    if (!fault &&
        std::ranges::none_of(sets.all, [&](int room) { return facts[room]->hasError(); })) {
        fault = firstProof([&] { return pinFault(survey); },
                           [&] {
                               if (recipe.carved() != nullptr) {
                                   return disproveCarved(survey);
                               }
                               return recipe.grow() != nullptr ? disproveGrow(survey)
                                                               : disproveGraph(survey);
                           });
    }
    std::vector<Finding> findings = partnerFindings(survey, atLeast);
    if (fault) {
        findings.insert(findings.begin(), std::move(*fault));
    } else if (auto padding = atLeast == Severity::Warning ? paddingFinding(survey) : Proof()) {
        findings.push_back(std::move(*padding));
    }
    return findings;
}

} // namespace dungeon

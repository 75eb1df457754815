#include "audit/recipe_checks.h"

#include "audit/proofs/carved_proofs.h"
#include "audit/proofs/recipe_form.h"
#include "audit/slips/library_checks.h"
#include "audit/survey/partner_checks.h"

#include <set>

namespace dungeon {
namespace {

Proof recipeFault(const Survey& survey) {
    const Recipe& recipe = survey.recipe();
    if (Proof fault = formFault(survey.library(), recipe, survey.sets())) {
        return fault;
    }
    // Mending a room changes what can be proved, so its error comes alone.
    if (std::ranges::any_of(survey.used(),
                            [&](int room) { return survey.room(room).facts->hasError(); })) {
        return std::nullopt;
    }
    if (Proof fault = pinFault(survey)) {
        return fault;
    }
    if (recipe.carved() != nullptr) {
        return disproveCarved(survey);
    }
    return recipe.grow() != nullptr ? disproveGrow(survey) : disproveGraph(survey);
}

/// What is wrong only while rooms are joined door to door is no more than a warning.
void addUsualFindings(const Survey& usual, std::vector<Finding>& findings) {
    std::set<DoorRef> told;
    for (const Finding& finding : findings) {
        told.insert({finding.room, finding.door});
    }
    for (Finding& finding : partnerFindings(usual, Severity::Warning)) {
        if (!told.contains({finding.room, finding.door})) {
            finding.severity = Severity::Warning;
            findings.push_back(std::move(finding));
        }
    }
}

} // namespace

std::vector<Finding> recipeFindings(const Library& library, const Recipe& recipe,
                                    const RecipeRooms& sets, FactsByRoom facts, Severity atLeast) {
    const Survey survey(library, recipe, sets, facts, Survey::Joining::Possible);
    const bool usualDiffers = survey.hasCorridors() && survey.roomsFillSlots();
    std::vector<Finding> findings =
        partnerFindings(survey, usualDiffers ? Severity::Error : atLeast);
    if (usualDiffers && atLeast == Severity::Warning) {
        addUsualFindings(Survey(library, recipe, sets, facts), findings);
    }
    if (Proof fault = recipeFault(survey)) {
        findings.insert(findings.begin(), std::move(*fault));
    } else if (atLeast == Severity::Warning) {
        for (const auto& finding : {paddingFinding(survey), goalInUse(library, recipe, sets)}) {
            if (finding) {
                findings.push_back(*finding);
            }
        }
    }
    return findings;
}

} // namespace dungeon

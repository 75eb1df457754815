#pragma once

#include "audit/survey/survey.h"

namespace dungeon {

/// A survey together with all that it refers to. With no recipe, every room but the drafts is in.
class OwnedSurvey {
public:
    OwnedSurvey(const Library& library, int recipe)
        : m_sets(library, chosen(library, recipe)), m_facts(gatherFacts(library, m_sets.all)),
          m_survey(library, chosen(library, recipe), m_sets, m_facts) {}

    const Survey& operator*() const { return m_survey; }
    const Survey* operator->() const { return &m_survey; }

private:
    const Recipe& chosen(const Library& library, int recipe) const {
        return recipe == noIndex ? m_everyRoom : library.recipes[recipe];
    }

    Recipe m_everyRoom;
    RecipeRooms m_sets;
    std::vector<std::shared_ptr<const RoomFacts>> m_facts;
    Survey m_survey;
};

} // namespace dungeon

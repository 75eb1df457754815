#pragma once

#include "c/errors.h"

#include <mutex>

namespace dungeon::c {

/// What C is shown of a template, beyond the strings that the library already holds.
struct TemplateTexts {
    std::vector<const char*> tags;
    std::string properties;
    std::vector<std::string> markerProperties;
};

/// A library, with what all its generators share. Safe on any thread.
class SharedLibrary {
public:
    explicit SharedLibrary(Library library);

    const Library& model() const { return *m_model; }
    const TemplateTexts& texts(int room) const { return m_texts[room]; }
    /// Throws std::invalid_argument if there is none. Null stands for the first.
    int recipeNamed(const char* id) const;
    Plan plan(int recipe) const;

private:
    struct PlanSlot {
        std::mutex mutex;
        std::optional<Plan> plan;
    };

    std::shared_ptr<const Library> m_model;
    std::vector<TemplateTexts> m_texts;
    mutable std::vector<PlanSlot> m_plans;
};

} // namespace dungeon::c

struct DungeonLibrary {
    std::shared_ptr<const dungeon::c::SharedLibrary> shared;
};

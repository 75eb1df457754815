#include "c/library.h"

#include "json/writer.h"

#include <dungeon/audit.h>
#include <dungeon/io.h>
#include <dungeon/reports.h>

#include <sstream>

struct DungeonAudit {
    std::shared_ptr<const dungeon::c::SharedLibrary> library;
    dungeon::AuditReport report;
    std::vector<DungeonFinding> findings;
    std::string json;
};

namespace dungeon::c {
namespace {

std::string jsonOf(const Properties& properties) {
    if (properties.empty()) {
        return "{}";
    }
    JsonWriter json;
    json.value(properties);
    return json.text();
}

TemplateTexts textsOf(const Room& room) {
    TemplateTexts texts{.properties = jsonOf(room.properties)};
    for (const std::string& tag : room.tags) {
        texts.tags.push_back(tag.c_str());
    }
    for (const Marker& marker : room.markers) {
        texts.markerProperties.push_back(jsonOf(marker.properties));
    }
    return texts;
}

DungeonFinding plainFinding(const Library& library, const Finding& finding) {
    const auto idIn = [](const auto& items, int index) {
        return index == noIndex ? nullptr : items[index].id.c_str();
    };
    return {.code = finding.code.data(), // Each code is a whole literal, so a zero ends it.
            .message = finding.message.c_str(),
            .room = idIn(library.rooms, finding.room),
            .recipe = idIn(library.recipes, finding.recipe()),
            .door = finding.door,
            .isError = finding.isError(),
            .isIntended = finding.intended.has_value(),
            .isNote = finding.isNote()};
}

} // namespace

SharedLibrary::SharedLibrary(Library library)
    : m_model(std::make_shared<const Library>(std::move(library))),
      m_plans(m_model->recipes.size()) {
    m_texts.reserve(m_model->rooms.size());
    std::ranges::transform(m_model->rooms, std::back_inserter(m_texts), textsOf);
}

int SharedLibrary::recipeNamed(const char* id) const {
    const std::vector<Recipe>& recipes = m_model->recipes;
    if (recipes.empty()) {
        throw std::invalid_argument("the library has no recipe");
    }
    const int index = id == nullptr ? 0 : indexOf(recipes, id);
    if (index == noIndex) {
        std::string known;
        for (const Recipe& recipe : recipes) {
            known += (known.empty() ? "" : ", ") + recipe.id;
        }
        throw std::invalid_argument("the library has no recipe '" + std::string(id) +
                                    "'. It has: " + known);
    }
    return index;
}

Plan SharedLibrary::plan(int recipe) const {
    PlanSlot& slot = m_plans[recipe];
    const std::scoped_lock lock(slot.mutex);
    if (!slot.plan) {
        slot.plan.emplace(m_model, recipe);
    }
    return *slot.plan;
}

} // namespace dungeon::c

const char* dungeonVersion() {
    return DUNGEON_VERSION;
}

int32_t dungeonSolverVersion() {
    return dungeon::solverVersion;
}

DungeonError* dungeonLoadLibrary(const char* text, size_t bytes, const char* name,
                                 DungeonLibrary** library) {
    using namespace dungeon::c;
    return guarded([&] {
        DungeonLibrary*& result = cleared(library, "library");
        result = new DungeonLibrary{std::make_shared<const SharedLibrary>(dungeon::parseLibrary(
            {&required(text, "text"), bytes}, name == nullptr ? "library" : name))};
    });
}

void dungeonFreeLibrary(DungeonLibrary* library) {
    delete library;
}

int32_t dungeonRecipeCount(const DungeonLibrary* library) {
    return library == nullptr ? 0 : static_cast<int32_t>(library->shared->model().recipes.size());
}

const char* dungeonRecipeId(const DungeonLibrary* library, int32_t index) {
    if (index < 0 || index >= dungeonRecipeCount(library)) {
        return nullptr;
    }
    return library->shared->model().recipes[index].id.c_str();
}

int32_t dungeonIsWalkable(const DungeonLibrary* library, char cell) {
    return library != nullptr &&
           (cell == dungeon::doorCell || library->shared->model().isWalkable(cell));
}

DungeonError* dungeonAudit(const DungeonLibrary* library, const char* recipe,
                           DungeonAudit** audit) {
    using namespace dungeon::c;
    return guarded([&] {
        DungeonAudit*& result = cleared(audit, "audit");
        auto made = std::make_unique<DungeonAudit>(required(library, "library").shared);
        const dungeon::Library& model = made->library->model();
        made->report.findings = dungeon::audit(
            model, recipe == nullptr ? dungeon::noIndex : made->library->recipeNamed(recipe));
        for (const dungeon::Finding& finding : made->report.findings) {
            made->findings.push_back(plainFinding(model, finding));
        }
        std::ostringstream json;
        json.exceptions(std::ios::badbit);
        dungeon::writeAudit(json, model, made->report);
        made->json = std::move(json).str();
        result = made.release();
    });
}

int32_t dungeonFindingCount(const DungeonAudit* audit) {
    return audit == nullptr ? 0 : static_cast<int32_t>(audit->findings.size());
}

const DungeonFinding* dungeonFindings(const DungeonAudit* audit) {
    return audit == nullptr ? nullptr : audit->findings.data();
}

const char* dungeonAuditJson(const DungeonAudit* audit) {
    return audit == nullptr ? nullptr : audit->json.c_str();
}

void dungeonFreeAudit(DungeonAudit* audit) {
    delete audit;
}

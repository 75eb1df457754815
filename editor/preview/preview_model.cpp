#include "preview/preview_model.h"

#include <dungeon/maxima.h>

namespace dungeon::editor {

namespace {

Recipe withoutNotes(Recipe recipe) {
    recipe.favourites.clear();
    if (auto* graph = std::get_if<GraphMethod>(&recipe.method)) {
        for (Node& node : graph->nodes) {
            node.position.reset();
        }
    }
    return recipe;
}

} // namespace

PreviewModel::PreviewModel(Document& document, Selection& selection, QObject* parent)
    : QObject(parent), m_document(document), m_selection(selection) {
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.opened) {
            m_scene.reset();
            m_seed = 1;
            emit seedChanged();
        }
        if (bearsOnFloor(change)) {
            replan();
        }
    });
    connect(&selection, &Selection::recipeChanged, this, &PreviewModel::replan);
    replan();
}

bool PreviewModel::bearsOnFloor(const Change& change) const {
    return change.roomList || change.settings || !change.rooms.empty() || m_recipe == noIndex ||
           m_recipe != m_selection.recipe() ||
           withoutNotes(m_library->recipes[m_recipe]) != withoutNotes(*m_selection.currentRecipe());
}

void PreviewModel::replan() {
    m_library = m_document.snapshot();
    m_recipe = m_selection.recipe();
    m_plan.reset();
    solve();
    emit planChanged();
}

void PreviewModel::setSeed(Seed seed) {
    if (std::exchange(m_seed, seed) != seed) {
        solve();
        emit seedChanged();
    }
}

void PreviewModel::stepSeed(int by) {
    setSeed(std::clamp<std::int64_t>(static_cast<std::int64_t>(m_seed) + by, 0, maxima::seed));
}

bool PreviewModel::isFavourite(Seed seed) const {
    const Recipe* recipe = m_selection.currentRecipe();
    return recipe != nullptr && std::ranges::contains(recipe->favourites, seed);
}

void PreviewModel::toggleFavourite() {
    const QString text = isFavourite(m_seed) ? "Unstar Seed %1" : "Star Seed %1";
    m_document.editRecipe(m_selection.recipe(), text.arg(m_seed), [this](Recipe& recipe) {
        if (std::erase(recipe.favourites, m_seed) == 0) {
            recipe.favourites.push_back(m_seed);
        }
    });
}

void PreviewModel::solve() {
    if (m_recipe == noIndex) {
        m_worker.cancel();
        m_scene.reset();
        emit solved();
        return;
    }
    m_worker.run(
        [library = m_library, recipe = m_recipe, compiled = m_plan,
         seed = m_seed](const LatestWorker::Cancelled& cancelled) {
            const Plan plan = compiled ? *compiled : Plan(library, recipe);
            Solver solver(plan);
            auto scene = std::make_shared<const FloorScene>(plan, solver, seed, cancelled);
            if (!cancelled) {
                scene->look(); // Here, rather than on the window's thread.
            }
            return scene;
        },
        [this](std::shared_ptr<const FloorScene> scene) {
            m_plan = scene->plan();
            auto spent = std::exchange(m_scene, std::move(scene));
            emit solved();
            // Freeing a large plan and its library takes longer than making the edit did.
            m_disposer.run(
                [spent = std::move(spent)](const auto& /*cancelled*/) mutable {
                    spent.reset();
                    return true;
                },
                [](bool /*freed*/) {});
        });
    emit outdated();
}

} // namespace dungeon::editor

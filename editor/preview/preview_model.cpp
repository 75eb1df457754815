#include "preview/preview_model.h"

#include <dungeon/maxima.h>

namespace dungeon::editor {

PreviewModel::PreviewModel(Document& document, Selection& selection, QObject* parent)
    : QObject(parent), m_document(document), m_selection(selection) {
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.opened) {
            const bool reloaded = !m_file.isEmpty() && m_file == m_document.file();
            m_scene.reset();
            m_seed = reloaded ? m_seed : 1;
            emit seedChanged();
        }
        solve();
    });
    connect(&document, &Document::stateChanged, this, [this] { m_file = m_document.file(); });
    connect(&selection, &Selection::recipeChanged, this, &PreviewModel::solve);
    solve();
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
    const QString text = isFavourite(m_seed) ? tr("Unstar Seed %1") : tr("Star Seed %1");
    m_document.editRecipe(m_selection.recipe(), text.arg(m_seed), [this](Recipe& recipe) {
        if (std::erase(recipe.favourites, m_seed) == 0) {
            recipe.favourites.push_back(m_seed);
        }
    });
}

void PreviewModel::solve() {
    const int recipe = m_selection.recipe();
    if (recipe == noIndex) {
        m_worker.cancel();
        m_scene.reset();
        emit solved();
        return;
    }
    const Snapshot library = m_document.snapshot();
    std::optional<Plan> compiled;
    if (m_scene && &m_scene->library() == library.get() && m_scene->plan().recipe() == recipe) {
        compiled = m_scene->plan();
    }
    m_worker.run(
        [library, recipe, compiled, seed = m_seed](const LatestWorker::Cancelled& cancelled) {
            const Plan plan = compiled ? *compiled : Plan(library, recipe);
            Solver solver(plan);
            auto scene = std::make_shared<const FloorScene>(plan, solver, seed, cancelled);
            scene->look(); // Here, rather than on the window's thread.
            return scene;
        },
        [this](std::shared_ptr<const FloorScene> scene) {
            m_scene = std::move(scene);
            emit solved();
        });
    emit outdated();
}

} // namespace dungeon::editor

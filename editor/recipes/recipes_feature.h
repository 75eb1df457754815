#pragma once

#include <functional>

class QAction;
class QString;

namespace dungeon::editor {

class Workbench;

struct RecipesFeature {
    QAction* newRecipe = nullptr;
    /// Marks a node of the current graph as where the search gave up. `noIndex` marks none.
    std::function<void(int node, const QString& reason)> markStuck;
};

/// The recipes page and its commands.
RecipesFeature addRecipes(Workbench& bench);

} // namespace dungeon::editor

#include "recipes/recipes_feature.h"

#include "recipes/graph_page.h"
#include "recipes/node_canvas.h"
#include "recipes/recipe_page.h"
#include "widgets/workbench.h"

namespace dungeon::editor {

RecipesFeature addRecipes(Workbench& bench) {
    auto* page = new RecipePage(bench);
    bench.addPage("recipes", "Recipes", "recipe", page);
    return {page->newRecipeAction(),
            std::bind_front(&GraphView::setStuck, &page->graphPage().canvas())};
}

} // namespace dungeon::editor

#include "shell/features.h"

#include "audit/audit_feature.h"
#include "import/import_feature.h"
#include "preview/preview_feature.h"
#include "recipes/recipes_feature.h"
#include "rooms/rooms_feature.h"

namespace dungeon::editor {

void addFeatures(Workbench& bench) {
    addRooms(bench);
    addImport(bench);
    const RecipesFeature recipes = addRecipes(bench);
    QAction* showFindings = addAudit(bench);
    addPreview(bench, {recipes.newRecipe, showFindings, recipes.markStuck});
}

} // namespace dungeon::editor

#include "shell/features.h"

#include "audit/audit_feature.h"
#include "import/import_feature.h"
#include "preview/preview_feature.h"
#include "recipes/recipe_page.h"
#include "rooms/rooms_feature.h"

namespace dungeon::editor {

void addFeatures(Workbench& bench) {
    addRooms(bench);
    addImport(bench);
    addRecipes(bench);
    addAudit(bench);
    addPreview(bench);
}

} // namespace dungeon::editor

#pragma once

#include "recipes/form_view.h"

namespace dungeon::editor {

/// Every key of a recipe but its nodes and edges.
FormPlan recipeForm();

/// The selected nodes, or else the selected edges. An edit goes to all of them.
FormPlan graphItemForm(const Selection& selection);

} // namespace dungeon::editor

#include "widgets/recipe_box.h"

#include "widgets/icons.h"

namespace dungeon::editor {

RecipeBox::RecipeBox(Document& document, Selection& selection) {
    setAccessibleName("Recipe");
    setToolTip("Recipe");
    setPlaceholderText("No recipe");
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    const auto showCurrent = [this, &selection] { setCurrentIndex(selection.recipe()); };
    const auto fill = [this, &document, showCurrent] {
        clear();
        for (const Recipe& recipe : document.library().recipes) {
            addItem(icon(recipe.graph() != nullptr ? "graph" : "floor"), qt(recipe.id));
        }
        showCurrent();
    };
    connect(&document, &Document::changed, this, [fill](const Change& change) {
        if (change.recipes) {
            fill();
        }
    });
    connect(&selection, &Selection::recipeChanged, this, showCurrent);
    connect(this, &QComboBox::activated, &selection, &Selection::setRecipe);
    fill();
}

} // namespace dungeon::editor

#pragma once

#include "document/selection.h"

#include <QComboBox>

namespace dungeon::editor {

/// Shows and chooses the current recipe.
class RecipeBox : public QComboBox {
    Q_OBJECT

public:
    RecipeBox(Document& document, Selection& selection);
};

} // namespace dungeon::editor

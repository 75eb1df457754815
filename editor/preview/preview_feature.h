#pragma once

#include <functional>

class QAction;
class QString;

namespace dungeon::editor {

class Workbench;

/// Where the preview sends the designer when there is no floor.
struct PreviewRemedies {
    QAction* newRecipe = nullptr;
    QAction* showFindings = nullptr;
    std::function<void(int node, const QString& reason)> markStuckNode;
};

/// The preview dock, the sweep page and the export commands, which share one recipe and seed.
void addPreview(Workbench& bench, const PreviewRemedies& remedies);

} // namespace dungeon::editor

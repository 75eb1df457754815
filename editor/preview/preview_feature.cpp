#include "preview/preview_feature.h"

#include "document/text.h"
#include "preview/bookmark.h"
#include "preview/export/export_controller.h"
#include "preview/preview_model.h"
#include "preview/preview_panel.h"
#include "preview/sweep/sweep_page.h"
#include "widgets/workbench.h"

namespace dungeon::editor {

void addPreview(Workbench& bench, const PreviewRemedies& remedies) {
    auto* model = new PreviewModel(bench.document(), bench.selection(), bench.dialogParent());
    auto* panel = new PreviewPanel(bench, *model, remedies.newRecipe, remedies.showFindings);
    bench.addDock("preview", "Preview", panel, Workbench::Side::Right);
    auto* sweep = new SweepPage(bench, *model);
    bench.addPage("sweep", "Sweep", "chart", sweep);
    QObject::connect(sweep, &SweepPage::floorChosen, panel, &PreviewPanel::showFloor);
    new ExportController(bench, *model);
    keepBookmark(bench.settings(), *model);

    const auto mark = remedies.markStuckNode;
    QObject::connect(model, &PreviewModel::outdated, panel, [mark] { mark(noIndex, {}); });
    QObject::connect(model, &PreviewModel::solved, panel, [mark, model] {
        if (const auto scene = model->scene();
            scene && scene->failure() && !scene->plan().obstacle()) {
            mark(scene->failure()->node, qt(scene->failure()->message()));
        }
    });
}

} // namespace dungeon::editor

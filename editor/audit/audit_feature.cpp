#include "audit/audit_feature.h"

#include "audit/coverage_page.h"
#include "audit/findings_panel.h"
#include "audit/tally_button.h"
#include "widgets/workbench.h"

namespace dungeon::editor {

QAction* addAudit(Workbench& bench) {
    auto* findings = new FindingsPanel(bench);
    bench.addDock("findings", "Findings", findings, Workbench::Side::Bottom);
    bench.addPage("coverage", "Coverage", "door", new CoveragePage(bench));
    auto* tally = new TallyButton(bench.audit());
    QObject::connect(tally, &TallyButton::clicked, findings, &FindingsPanel::present);
    bench.addStatusWidget(tally);
    return findings->presentAction();
}

} // namespace dungeon::editor

#include "audit/coverage_page.h"

#include "audit/coverage_card.h"
#include "audit/coverage_details.h"
#include "document/live_audit.h"
#include "widgets/controls.h"
#include "widgets/empty_state.h"
#include "widgets/recipe_box.h"
#include "widgets/tile_grid.h"
#include "widgets/workbench.h"

#include <QCheckBox>
#include <QEvent>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace dungeon::editor {
namespace {

/// Keeps the suggestions that bring a partner for the chosen doors, or makes one up.
void focusOnGap(CoverageReport& report, int recipe) {
    const DoorNeed& asking = *report.chosen;
    const auto answers = [&](const DoorNeed& door) {
        return door.facing == opposite(asking.facing) &&
               kindsMatch(*report.library, asking.kind, door.kind);
    };
    std::erase_if(report.suggestions, [&](const Suggestion& suggestion) {
        return std::ranges::none_of(suggestion.doors, answers);
    });
    if (report.suggestions.empty() && report.cell.cover < Cover::Answered) {
        report.suggestions.push_back(suggestRoom(*report.library, recipe, asking));
    }
}

CoverageReport surveyCoverage(const Snapshot& library, std::vector<Finding> findings, int recipe,
                              const std::optional<DoorNeed>& chosen) {
    CoverageReport report{library, coverage(*library, recipe)};
    std::erase_if(findings, [&](const Finding& finding) {
        return recipe != noIndex && !std::ranges::contains(finding.recipes, recipe);
    });
    report.suggestions = suggestRooms(*library, findings);
    for (const CoverageRow& row : report.rows) {
        if (chosen && row.kind == chosen->kind) {
            report.chosen = chosen;
            report.cell = row.sides[static_cast<std::size_t>(chosen->facing)];
            focusOnGap(report, recipe);
        }
    }
    return report;
}

} // namespace

CoveragePage::CoveragePage(Workbench& bench)
    : m_bench(bench), m_wholeLibrary(new QCheckBox("All rooms, whatever the recipe")),
      m_pages(new QStackedWidget), m_grid(new TileGrid(CoverageCard::leastSize)),
      m_details(new CoverageDetails(bench)), m_worker(bench.document()) {
    setObjectName("coveragePage");
    m_wholeLibrary->setObjectName("coverageOfAll");
    auto* recipes = new RecipeBox(bench.document(), bench.selection());
    m_details->setFixedWidth(250);
    auto* table = new QWidget;
    table->setLayout(rowOf({m_grid, m_details}));
    m_pages->addWidget(table);
    m_pages->addWidget(new EmptyState("door",
                                      "No drawn room with a door is used here. Once one is, "
                                      "this page shows which doors have partners."));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(rowOf({recipes, m_wholeLibrary}, {8, 8, 8, 0}));
    layout->addWidget(m_pages, 1);
    layout->addWidget(CoverageCard::makeLegend());
    setFocusProxy(recipes);

    connect(m_wholeLibrary, &QCheckBox::toggled, this, &CoveragePage::survey);
    connect(&bench.audit(), &LiveAudit::changed, this, &CoveragePage::survey);
    connect(&bench.selection(), &Selection::recipeChanged, this, &CoveragePage::survey);
}

bool CoveragePage::event(QEvent* event) {
    if (event->type() == QEvent::Show) {
        m_bench.showHint(
            "Click a side to see which doors ask for a partner there, and which room to draw.");
    } else if (event->type() == QEvent::Hide) {
        m_bench.showHint({});
    }
    if (event->type() == QEvent::Show || event->type() == QEvent::PaletteChange) {
        survey();
    }
    return QWidget::event(event);
}

void CoveragePage::survey() {
    const LiveAudit& audit = m_bench.audit();
    if (!isVisible() || !audit.isCurrent()) {
        return;
    }
    m_worker.run(
        [library = audit.library(), findings = audit.findings(), chosen = m_chosen,
         recipe = m_wholeLibrary->isChecked() ? noIndex : m_bench.selection().recipe()](
            const LatestWorker::Cancelled&) {
            return surveyCoverage(library, findings, recipe, chosen);
        },
        [this](const CoverageReport& report) { showReport(report); });
}

void CoveragePage::showReport(const CoverageReport& report) {
    if (m_cards.size() > report.rows.size()) {
        m_grid->clear();
        m_cards.clear();
    }
    m_chosen = report.chosen;
    m_kinds.clear();
    for (const CoverageRow& row : report.rows) {
        const std::size_t index = m_kinds.size();
        m_kinds.push_back(row.kind);
        if (index == m_cards.size()) {
            m_cards.push_back(new CoverageCard);
            m_grid->add(m_cards.back());
            connect(m_cards.back(), &CoverageCard::chosen, this, [this, index](Facing facing) {
                const DoorNeed clicked{facing, m_kinds[index]};
                m_chosen = m_chosen == clicked ? std::nullopt : std::optional(clicked);
                survey();
            });
        }
        m_cards[index]->setRow(row, m_chosen && m_chosen->kind == row.kind
                                        ? std::optional(m_chosen->facing)
                                        : std::nullopt);
    }
    m_details->setReport(report);
    m_pages->setCurrentIndex(report.rows.empty() ? 1 : 0);
}

} // namespace dungeon::editor

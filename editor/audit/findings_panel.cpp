#include "audit/findings_panel.h"

#include "audit/findings_list.h"
#include "document/live_audit.h"
#include "document/selection.h"
#include "widgets/controls.h"
#include "widgets/icons.h"
#include "widgets/tooltips.h"
#include "widgets/workbench.h"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMenu>
#include <QToolButton>
#include <QVBoxLayout>

namespace dungeon::editor {

FindingsPanel::FindingsPanel(Workbench& bench)
    : m_bench(bench), m_list(new FindingsList), m_filter(new QLineEdit),
      m_showIntended(new QCheckBox), m_fixer(bench.document()) {
    addCommands();
    m_filter->setObjectName("findingsFilter");
    m_filter->setPlaceholderText("Filter");
    m_filter->setAccessibleName("Filter the findings");
    m_filter->setClearButtonEnabled(true);
    m_filter->addAction(icon("search", &Theme::dimText), QLineEdit::LeadingPosition);
    m_showIntended->setObjectName("showIntended");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(
        rowOf({m_filter, m_showIntended, toolButton(m_intend, true), toolButton(m_fixAll, true)},
              {8, 2, 4, 4}));
    layout->addWidget(m_list);
    setFocusProxy(m_list);

    connect(&bench.audit(), &LiveAudit::changed, this, &FindingsPanel::refresh);
    connect(&bench.document(), &Document::changed, this, [this](const Change& change) {
        if (std::exchange(m_isHinting, false)) {
            m_bench.showHint({});
        }
        if (!m_fixer.isBusy()) {
            return;
        }
        if (change.opened || m_bench.document().isTravelling()) {
            m_fixer.cancel();
            m_bench.showToast("Fix All was stopped before it changed anything.");
        } else {
            applyAllFixes(); // Its answer would take back this edit.
        }
    });
    connect(m_filter, &QLineEdit::textChanged, this, &FindingsPanel::refresh);
    connect(m_showIntended, &QCheckBox::toggled, this, &FindingsPanel::refresh);
    connect(m_list, &FindingsList::visited, this, &FindingsPanel::visit);
    connect(m_list, &FindingsList::fixWanted, this, [this] { applyFix(0); });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &FindingsPanel::updateActions);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QWidget::customContextMenuRequested, this, &FindingsPanel::showMenu);
    refresh();
}

void FindingsPanel::addCommands() {
    m_present = m_bench.addCommand({"audit.show", "Show Findings", Menu::Audit, "warning"},
                                   [this] { present(); });
    m_bench.addCommand({"audit.next", "Next Finding", Menu::Audit, "down", {Qt::Key_F8}},
                       [this] { visitNext(1); });
    m_bench.addCommand(
        {"audit.previous", "Previous Finding", Menu::Audit, "up", {Qt::SHIFT | Qt::Key_F8}},
        [this] { visitNext(-1); });
    m_fix = m_bench.addCommand({.id = "audit.fix",
                                .text = "Fix This Finding",
                                .menu = Menu::Audit,
                                .icon = "fix",
                                .keys = {Qt::CTRL | Qt::Key_Period},
                                .startsGroup = true},
                               [this] { applyFix(0); });
    m_fixAll =
        m_bench.addCommand({"audit.fixAll",
                            "Fix All",
                            Menu::Audit,
                            "fix",
                            {Qt::CTRL | Qt::SHIFT | Qt::Key_F},
                            "Applies every fix that has one right answer, as one undo step."},
                           [this] { applyAllFixes(); });
    m_intend = m_bench.addCommand(
        {"audit.intend",
         "Mark as Intended…",
         Menu::Audit,
         "check",
         {},
         "Silences a warning that you want, and keeps your reason in the library."},
        [this] { toggleIntended(); });
}

void FindingsPanel::present() {
    m_bench.bringForward(this);
    m_list->setFocus();
}

void FindingsPanel::refresh() {
    const std::vector<Finding>& all = m_bench.audit().findings();
    const QString filter = m_filter->text().trimmed();
    std::vector<Finding> shown;
    std::ranges::copy_if(all, std::back_inserter(shown), [&](const Finding& finding) {
        return (!finding.intended || m_showIntended->isChecked()) &&
               (filter.isEmpty() || qt(finding.message).contains(filter, Qt::CaseInsensitive) ||
                qt(finding.code).contains(filter, Qt::CaseInsensitive));
    });
    m_list->setFindings(std::move(shown));
    m_list->setEmptyText(filter.isEmpty()
                             ? "No findings. Faults in rooms and recipes appear here as you work."
                             : "No finding matches the filter.");
    const Tally counts = tally(all);
    m_showIntended->setText(QString("Show %L1 intended").arg(counts.intended));
    m_showIntended->setVisible(counts.intended > 0);
    m_fixAll->setEnabled(counts.fixable > 0);
    m_fixAll->setIconText(counts.fixable > 0 ? QString("Fix All (%L1)").arg(counts.fixable)
                                             : "Fix All");
    updateActions();
}

void FindingsPanel::updateActions() {
    const Finding* finding = m_list->current();
    m_fix->setEnabled(finding != nullptr && !finding->fixes.empty());
    m_intend->setEnabled(finding != nullptr && !finding->isError());
    m_intend->setText(finding != nullptr && finding->intended ? "Warn Again" : "Mark as Intended…");
}

/// A finding names its room by index, which means something only in the library that was audited.
bool FindingsPanel::isCaughtUp() {
    if (!m_bench.audit().isCurrent()) {
        m_bench.showToast("The findings are catching up with your last edit. Try again.");
    }
    return m_bench.audit().isCurrent();
}

void FindingsPanel::visit() {
    if (m_list->current() == nullptr || !isCaughtUp()) {
        return;
    }
    const Finding finding = *m_list->current();
    Selection& selection = m_bench.selection();
    const bool inCurrentRecipe = std::ranges::contains(finding.recipes, selection.recipe());
    if (finding.room != noIndex && finding.nodes.empty()) {
        if (!inCurrentRecipe) {
            selection.setRecipe(finding.recipe());
        }
        selection.revealRoom(finding.room, finding.door, finding.cells);
        if (finding.marker != noIndex) {
            selection.setItems({}, {finding.marker});
        }
    } else if (finding.recipe() != noIndex) {
        selection.revealRecipe(finding.recipe(), finding.nodes, finding.edges);
    }
    if (std::exchange(m_isHinting, finding.fixes.size() > 1)) {
        m_bench.showHint({});
    }
    if (m_isHinting) {
        m_bench.showHint(
            QString("There are %1 ways to fix this. Right-click the finding to choose one.")
                .arg(finding.fixes.size()));
    }
}

void FindingsPanel::visitNext(int by) {
    const int count = static_cast<int>(m_list->findings().size());
    if (count == 0) {
        m_bench.showToast("There are no findings.");
        return;
    }
    const int from = m_list->current() != nullptr ? m_list->currentIndex().row() : std::min(-by, 0);
    m_bench.bringForward(this);
    m_list->setCurrentIndex(m_list->model()->index((from + by + count) % count, 0));
    visit();
}

void FindingsPanel::applyFix(std::size_t index) {
    const Finding* finding = m_list->current();
    if (finding == nullptr || index >= finding->fixes.size() || !isCaughtUp()) {
        return;
    }
    const Fix fix = finding->fixes[index];
    const auto rooms = std::ssize(m_bench.document().library().rooms);
    if (m_bench.document().edit(qt(fix.label).simplified(),
                                [&](Library& library) { fix.apply(library); }) &&
        std::ssize(m_bench.document().library().rooms) > rooms) {
        m_bench.selection().revealRoom(static_cast<int>(rooms));
    }
}

void FindingsPanel::applyAllFixes() {
    struct Fixed {
        Library library;
        std::vector<std::string> changes;
    };
    m_isHinting = true;
    m_bench.showHint("Fixing…");
    m_fixer.run(
        [before = m_bench.document().snapshot()](const auto& /*cancelled*/) {
            Fixed fixed{*before, {}};
            fixed.changes = fixAll(fixed.library);
            return fixed;
        },
        [this](Fixed fixed) {
            m_bench.showHint({});
            const std::size_t count = fixed.changes.size();
            if (count > 0 && m_bench.document().replace("Fix All", std::move(fixed.library))) {
                m_bench.showToast(
                    count == 1
                        ? qt(fixed.changes.front())
                        : QString("Made %L1 fixes. One undo takes them all back.").arg(count));
            }
        });
}

void FindingsPanel::toggleIntended() {
    if (m_list->current() == nullptr || !isCaughtUp()) {
        return;
    }
    const Finding finding = *m_list->current();
    Document& document = m_bench.document();
    if (finding.intended) {
        document.edit("Warn Again", [&](Library& library) { unmarkIntended(library, finding); });
        return;
    }
    const Snapshot audited = document.snapshot();
    QInputDialog dialog(this);
    dialog.setWindowTitle("Mark as Intended");
    dialog.setLabelText("Why is this wanted? The reason is kept in the library.");
    dialog.setOkButtonText("Mark");
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    // Marks name things by id, so they hold even if the library has changed meanwhile.
    const QString reason = dialog.textValue().trimmed();
    Library marked = *audited;
    marked.intended.clear();
    markIntended(marked, finding, reason.isEmpty() ? "on purpose" : reason.toStdString());
    document.edit("Mark as Intended",
                  [&](Library& library) { library.intended.append_range(marked.intended); });
}

void FindingsPanel::showMenu(QPoint at) {
    const Finding* finding = m_list->current();
    if (finding == nullptr) {
        return;
    }
    QMenu menu;
    for (std::size_t index = 0; index < finding->fixes.size(); ++index) {
        menu.addAction(icon("fix"), withoutMnemonics(qt(finding->fixes[index].label)), this,
                       [this, index] { applyFix(index); });
    }
    menu.addSeparator();
    menu.addAction(m_intend);
    menu.addAction(icon("copy"), "Copy Message", this,
                   [text = qt(finding->message)] { QGuiApplication::clipboard()->setText(text); });
    connect(&m_bench.audit(), &LiveAudit::changed, &menu, &QMenu::close);
    menu.exec(m_list->viewport()->mapToGlobal(at));
}

} // namespace dungeon::editor

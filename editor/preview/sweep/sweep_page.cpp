#include "preview/sweep/sweep_page.h"

#include "preview/preview_model.h"
#include "preview/seed_box.h"
#include "preview/sweep/sweep_results.h"
#include "widgets/controls.h"
#include "widgets/empty_state.h"
#include "widgets/icons.h"
#include "widgets/recipe_box.h"
#include "widgets/workbench.h"

#include <QAction>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QStackedWidget>
#include <QVBoxLayout>

#include <cmath>

namespace dungeon::editor {

SweepPage::SweepPage(Workbench& bench, PreviewModel& model)
    : m_bench(bench), m_model(model), m_first(new SeedBox("sweepFirst", 1)),
      m_last(new SeedBox("sweepLast", 1000)), m_conditions(new QLineEdit),
      m_button(new QPushButton), m_bar(new QProgressBar), m_summary(plainLabel()),
      m_outdated(plainLabel()), m_pages(new QStackedWidget), m_results(new SweepResults),
      m_worker([this](const QString& reason) {
          setRunning(false);
          m_bench.showProblem(reason);
      }) {
    QAction* run = bench.addCommand({.id = "floor.sweep",
                                     .text = "Sweep Seeds",
                                     .menu = Menu::Floor,
                                     .icon = "chart",
                                     .keys = {Qt::Key_F9},
                                     .help = "Solves many seeds, and charts what the recipe gives.",
                                     .startsGroup = true},
                                    [this] { start(); });
    buildLayout(run);
    connect(m_button, &QPushButton::clicked, this, [this] {
        if (m_worker.isBusy()) {
            stop();
        } else {
            start();
        }
    });
    connect(m_conditions, &QLineEdit::returnPressed, this, &SweepPage::start);
    m_ticker.setInterval(50);
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        m_bar->setValue(static_cast<int>(m_progress->done));
        m_bar->show();
    });
    connect(m_results, &SweepResults::seedChosen, this, &SweepPage::openSeed);
    connect(m_results, &SweepResults::roomChosen, this, [this](const QString& id) {
        if (const int room = indexOf(m_model.document().library().rooms, id.toStdString());
            room != noIndex) {
            m_model.selection().revealRoom(room);
        }
    });
    connect(&model.document(), &Document::changed, this, [this](const Change& change) {
        if (change.opened) {
            stop();
            m_worker.cancel();
            setRunning(false);
            m_recipe.clear();
            m_summary->hide();
            m_pages->setCurrentIndex(0);
        }
        checkCurrent();
    });
    setRunning(false);
}

SweepPage::~SweepPage() {
    stop();
}

void SweepPage::buildLayout(QAction* run) {
    m_first->setAccessibleName("First seed");
    m_last->setAccessibleName("Last seed");
    m_button->setObjectName("sweepButton");
    m_conditions->setObjectName("sweepConditions");
    m_conditions->setAccessibleName("Conditions");
    m_conditions->setClearButtonEnabled(true);
    m_conditions->setPlaceholderText(
        "List the seeds that match, such as: loops>=2, main_path=10, rooms=8..12");
    QStringList measures;
    for (const Measure measure : allMeasures) {
        measures << qt(nameOf(measure));
    }
    m_conditions->setToolTip(QString("Conditions may name: %1").arg(measures.join(", ")));
    m_bar->setObjectName("sweepProgress");
    m_bar->setFormat("%v of %m seeds");
    m_summary->setObjectName("sweepSummary");
    m_summary->setFont(boldFont(font()));
    m_outdated->setObjectName("sweepOutdated");
    m_outdated->setText("Out of date: the recipe or its rooms have changed since this sweep.");
    m_outdated->setBackgroundRole(QPalette::Button);
    m_outdated->setAutoFillBackground(true);
    m_outdated->setMargin(6);
    m_pages->addWidget(new EmptyState("chart",
                                      "A sweep solves many seeds, to show how often a recipe "
                                      "fails and what its floors are like.",
                                      run));
    m_pages->addWidget(m_results);

    auto* top = new QVBoxLayout;
    top->setContentsMargins(8, 8, 8, 0);
    top->setSpacing(6);
    top->addLayout(rowOf({new RecipeBox(m_model.document(), m_model.selection()),
                          new QLabel(" Seeds"), m_first, new QLabel("to"), m_last, m_button}));
    top->addWidget(m_conditions);
    top->addWidget(m_bar);
    top->addWidget(m_summary);
    top->addWidget(m_outdated);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(m_pages, 1);
    m_summary->hide();
    m_outdated->hide();
    setFocusProxy(m_button);
}

std::optional<SweepOptions> SweepPage::readOptions() {
    m_first->interpretText();
    m_last->interpretText();
    SweepOptions options{.first = m_first->seed(), .last = m_last->seed()};
    if (m_model.selection().recipe() == noIndex) {
        m_bench.showProblem("There is nothing to sweep. Add a recipe first.");
    } else if (options.last < options.first) {
        m_bench.showProblem("The range of seeds ends before it begins.");
    } else if (options.last - options.first >= SweepOptions::mostSeeds) {
        m_bench.showProblem(
            QString("A sweep takes at most %L1 seeds.").arg(SweepOptions::mostSeeds));
    } else {
        try {
            if (const QString text = m_conditions->text().trimmed(); !text.isEmpty()) {
                options.where = parseConditions(text.toStdString());
            }
            return options;
        } catch (const std::invalid_argument& error) {
            m_bench.showProblem(qt(error.what()));
            m_conditions->setFocus();
        }
    }
    return std::nullopt;
}

void SweepPage::start() {
    m_bench.bringForward(this);
    std::optional<SweepOptions> options = readOptions();
    if (!options) {
        return;
    }
    stop();
    m_progress = std::make_shared<Progress>();
    options->cancel = &m_progress->stop;
    options->progress = [progress = m_progress](std::int64_t done) { progress->done = done; };
    m_bar->setRange(0, static_cast<int>(options->last - options->first + 1));
    m_worker.run(
        [library = m_model.document().snapshot(), recipe = m_model.selection().recipe(),
         options](const LatestWorker::Cancelled&) {
            const Plan plan(library, recipe);
            return std::pair(plan, sweep(plan, *options));
        },
        [this,
         hadConditions = !options->where.empty()](const std::pair<Plan, SweepReport>& answer) {
            setRunning(false);
            showReport(answer.first, answer.second, hadConditions);
        });
    setRunning(true);
}

/// The seeds done so far are still reported.
void SweepPage::stop() {
    m_progress->stop = true;
}

void SweepPage::setRunning(bool running) {
    m_button->setText(running ? "Cancel" : "Sweep");
    m_button->setIcon(icon(running ? "stop" : "play"));
    m_bar->hide();
    m_pages->widget(0)->setEnabled(!running);
    if (running) {
        m_ticker.start();
    } else {
        m_ticker.stop();
    }
}

void SweepPage::showReport(const Plan& plan, const SweepReport& report, bool hadConditions) {
    m_recipe = plan.library().recipes[plan.recipe()].id;
    m_fingerprint = fingerprint(plan.library(), plan.recipe());
    // Rounded down, so that only a sweep with no failure says 100%.
    const double percent =
        std::floor(1000.0 * static_cast<double>(report.succeeded) /
                   static_cast<double>(std::max<std::int64_t>(report.seeds, 1))) /
        10;
    QString figures = QString("%L1 of %L2 seeds gave a floor (%L3%) · %L4 different · %L5 s")
                          .arg(report.succeeded)
                          .arg(report.seeds)
                          .arg(percent)
                          .arg(report.distinct)
                          .arg(report.seconds, 0, 'f', 2);
    if (report.effort.tries > 0) {
        const auto mean = [&](std::int64_t total) {
            return static_cast<double>(total) /
                   static_cast<double>(std::max<std::int64_t>(report.seeds, 1));
        };
        figures += QString(" · %L1 of %L2 tries a seed thrown away")
                       .arg(mean(report.effort.rejected), 0, 'f', 1)
                       .arg(mean(report.effort.tries), 0, 'f', 1);
    }
    m_summary->setText(
        QString(report.cancelled ? "%1, cancelled: %2" : "%1: %2").arg(qt(m_recipe), figures));
    m_summary->show();
    m_results->setReport(plan.library(), report, hadConditions);
    m_pages->setCurrentWidget(m_results);
    checkCurrent();
}

void SweepPage::showEvent(QShowEvent*) {
    checkCurrent();
    m_bench.showHint("Click a bar or a seed to see that floor in the preview.");
}

void SweepPage::hideEvent(QHideEvent*) {
    m_bench.showHint({});
}

void SweepPage::checkCurrent() {
    if (isVisible()) {
        const Library& library = m_model.document().library();
        const int recipe = indexOf(library.recipes, m_recipe);
        m_outdated->setVisible(
            !m_recipe.empty() &&
            (recipe == noIndex || fingerprint(library, recipe) != m_fingerprint));
    }
}

void SweepPage::openSeed(Seed seed) {
    const int recipe = indexOf(m_model.document().library().recipes, m_recipe);
    if (recipe == noIndex) {
        m_bench.showProblem(
            QString("There is no recipe “%1” any more. Sweep again.").arg(qt(m_recipe)));
        return;
    }
    m_model.selection().setRecipe(recipe);
    m_model.setSeed(seed);
    emit floorChosen();
}

} // namespace dungeon::editor

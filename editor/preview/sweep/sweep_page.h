#pragma once

#include "document/latest_worker.h"

#include <dungeon/sweep.h>

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QStackedWidget;

namespace dungeon::editor {

class PreviewModel;
class SeedBox;
class SweepResults;
class Workbench;

/// Solves a range of seeds in the background, and shows what the recipe tends to give.
class SweepPage : public QWidget {
    Q_OBJECT

public:
    SweepPage(Workbench& bench, PreviewModel& model);
    ~SweepPage() override;

signals:
    /// The preview has been set to a seed of the report.
    void floorChosen();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// What the sweep's thread and this one share.
    struct Progress {
        std::atomic<bool> stop = false;
        std::atomic<std::int64_t> done = 0;
    };

    void buildLayout(QAction* run);
    std::optional<SweepOptions> readOptions();
    void start();
    void stop();
    void setRunning(bool running);
    void showReport(const Plan& plan, const SweepReport& report, bool hadConditions);
    void checkCurrent();
    void openSeed(Seed seed);

    Workbench& m_bench;
    PreviewModel& m_model;
    SeedBox* m_first;
    SeedBox* m_last;
    QLineEdit* m_conditions;
    QPushButton* m_button;
    QProgressBar* m_bar;
    QLabel* m_summary;
    QLabel* m_outdated;
    QStackedWidget* m_pages;
    SweepResults* m_results;
    std::string m_recipe; ///< The id of the recipe that the report is of; empty with no report.
    std::uint64_t m_fingerprint = 0;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    QTimer m_ticker;
    LatestWorker m_worker;
};

} // namespace dungeon::editor

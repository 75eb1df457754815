#pragma once

#include "api/registry.h"
#include "document/latest_worker.h"
#include "preview/export/export_job.h"

#include <QTimer>

class QProgressBar;

namespace dungeon::editor {

class PreviewModel;
class Workbench;

/// The export commands. Each recipe of each library remembers its last export, for Ctrl+E.
class ExportController : public QObject {
    Q_OBJECT

public:
    ExportController(Workbench& bench, PreviewModel& model);

protected:
    bool eventFilter(QObject* window, QEvent* event) override;

private:
    bool canExport();
    QString settingsKey() const;
    QVariantMap lastRequest() const;
    void remember(const QString& recipe, const ExportRequest& request);
    ExportRequest firstRequest() const;
    void repeat();
    void ask();
    void start(const Recipe& recipe, ExportRequest request);
    void launch(const ExportJob& job);
    void stop();
    void report(const ExportOutcome& outcome);

    Workbench& m_bench;
    PreviewModel& m_model;
    plugins::Registry m_registry;
    QVariantMap m_lastRequests;                            ///< By recipe id.
    std::function<void(const QDateTime& began)> m_noteEnd; ///< Remembers when the export ran.
    QDateTime m_began;
    QWidget* m_status;
    QProgressBar* m_progress;
    QTimer m_ticker;
    std::shared_ptr<std::atomic<int>> m_done;
    LatestWorker m_worker;
};

} // namespace dungeon::editor

#include "preview/export/export_controller.h"

#include "preview/bookmark.h"
#include "preview/export/export_dialog.h"
#include "preview/preview_model.h"
#include "widgets/controls.h"
#include "widgets/workbench.h"

#include <QDir>
#include <QEvent>
#include <QHBoxLayout>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>
#include <QToolButton>

namespace dungeon::editor {
namespace {

bool mayReplace(QWidget* parent, const QStringList& files) {
    const QString text = files.size() == 1
                             ? files.first() + " may hold work of your own. Replace it?"
                             : QString("%1 and %2 more may hold work of your own. Replace them?")
                                   .arg(files.first(), QString::number(files.size() - 1));
    QMessageBox question(QMessageBox::Warning, "Export", text, QMessageBox::Cancel, parent);
    question.setTextFormat(Qt::PlainText);
    const QPushButton* replace = question.addButton("&Replace", QMessageBox::DestructiveRole);
    question.setDefaultButton(QMessageBox::Cancel);
    question.exec();
    return question.clickedButton() == replace;
}

} // namespace

ExportController::ExportController(Workbench& bench, PreviewModel& model)
    : QObject(&model), m_bench(bench), m_model(model), m_status(new QWidget),
      m_progress(new QProgressBar), m_worker([this](const QString& reason) {
          stop();
          m_bench.showProblem(reason);
      }) {
    bench.addCommand({.id = "file.export",
                      .text = "Export",
                      .menu = Menu::File,
                      .icon = "export",
                      .keys = {Qt::CTRL | Qt::Key_E},
                      .help = "Exports the previewed floor as last time, or asks how.",
                      .startsGroup = true},
                     [this] { repeat(); });
    bench.addCommand({.id = "file.exportAs",
                      .text = "Export As…",
                      .menu = Menu::File,
                      .icon = "export",
                      .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_E},
                      .help = "Asks for a format, a file and the seeds.",
                      .onToolBar = true},
                     [this] { ask(); });

    QToolButton* cancel = iconButton("close", "Stop exporting");
    cancel->setObjectName("exportCancel");
    connect(cancel, &QToolButton::clicked, this, [this] {
        stop();
        m_bench.showToast("Export stopped. The files written so far are whole.");
    });
    m_progress->setFormat("Exporting %v of %m");
    m_progress->setFixedWidth(180);
    m_status->setLayout(rowOf({m_progress, cancel}));
    bench.addStatusWidget(m_status);
    m_status->hide();
    bench.dialogParent()->installEventFilter(this);
    m_ticker.setInterval(100);
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        m_progress->setValue(*m_done);
        m_status->show();
    });

    connect(&model.document(), &Document::changed, this, [this](const Change& change) {
        if (change.opened) {
            m_noteEnd = nullptr;
            m_lastRequests = settingsKey().isEmpty()
                                 ? QVariantMap()
                                 : m_bench.settings().value(settingsKey()).toMap();
        }
    });
    if (!m_registry.problems().isEmpty()) {
        QTimer::singleShot(0, this,
                           [this] { m_bench.showProblem(m_registry.problems().join(u'\n')); });
    }
}

bool ExportController::eventFilter(QObject* /*window*/, QEvent* event) {
    if (event->type() != QEvent::Close || !m_worker.isBusy() ||
        QMessageBox::question(m_bench.dialogParent(), "Export",
                              "An export is still running. Stop it, and quit?") ==
            QMessageBox::Yes) {
        return false;
    }
    event->ignore();
    return true;
}

bool ExportController::canExport() {
    QString objection;
    if (m_worker.isBusy()) {
        objection = "The last export is still running.";
    } else if (m_model.selection().recipe() == noIndex) {
        objection = "There is no floor to export. Add a recipe first.";
    } else if (m_registry.formats().empty()) {
        objection =
            (QStringList{"No export format is installed."} + m_registry.problems()).join(u'\n');
    } else if (m_model.isCurrent() && m_model.scene()->plan().obstacle()) {
        objection =
            QString("There is no floor to export: %1").arg(qt(m_model.scene()->failure()->reason));
    } else {
        return true;
    }
    m_bench.showProblem(objection);
    return false;
}

/// Empty for untitled work.
QString ExportController::settingsKey() const {
    return settingsKeyOf("export/last", m_model.document());
}

QVariantMap ExportController::lastRequest() const {
    return m_lastRequests.value(qt(m_model.selection().currentRecipe()->id)).toMap();
}

void ExportController::remember(const QString& recipe, const ExportRequest& request) {
    m_lastRequests[recipe] = request.toMap();
    QSettings& settings = m_bench.settings();
    settings.setValue("export/format", request.format);
    settings.setValue("export/folder", QFileInfo(request.pattern).path());
    if (!settingsKey().isEmpty()) {
        settings.setValue(settingsKey(), m_lastRequests);
    }
}

ExportRequest ExportController::firstRequest() const {
    const QSettings& settings = m_bench.settings();
    const plugins::Format* format =
        m_registry.named(settings.value("export/format", "json").toString());
    format = format != nullptr ? format : &m_registry.formats().front();
    const QString file = m_model.document().file();
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    const QDir folder(file.isEmpty() ? settings.value("export/folder", documents).toString()
                                     : QFileInfo(file).path());
    static const QRegularExpression unsafe("[^\\p{L}\\p{N}_-]+");
    const QString name = qt(m_model.selection().currentRecipe()->id).replace(unsafe, "-") +
                         "-{seed}." + format->endings.first();
    return {.format = format->name,
            .pattern = (folder.exists() ? folder : QDir::home()).absoluteFilePath(name)};
}

void ExportController::repeat() {
    if (!canExport()) {
        return;
    }
    const ExportRequest request = ExportRequest::fromMap(lastRequest());
    if (m_registry.named(request.format) == nullptr) {
        ask();
        return;
    }
    start(*m_model.selection().currentRecipe(), request);
}

void ExportController::ask() {
    if (!canExport()) {
        return;
    }
    const Recipe recipe = *m_model.selection().currentRecipe();
    ExportDialog dialog(m_registry, m_bench.settings(), recipe, m_model.seed(),
                        lastRequest().isEmpty() ? firstRequest()
                                                : ExportRequest::fromMap(lastRequest()),
                        m_bench.dialogParent());
    if (dialog.exec() == QDialog::Accepted) {
        start(recipe, dialog.request());
    }
}

void ExportController::start(const Recipe& recipe, ExportRequest request) {
    // The file may have been reloaded while a dialog was open.
    if (const Recipe* now = m_model.selection().currentRecipe();
        now == nullptr || now->id != recipe.id) {
        m_bench.showProblem("Nothing was exported: the library changed meanwhile.");
        return;
    }
    request.times = ExportRequest::fromMap(lastRequest()).times;
    remember(qt(recipe.id), request);
    m_noteEnd = [this, id = qt(recipe.id), ended = request](const QDateTime& began) mutable {
        ended.times.add(began);
        remember(id, ended);
    };
    const plugins::Format& format = *m_registry.named(request.format);
    launch({m_model.document().snapshot(),
            m_model.selection().recipe(),
            request.seeds(*m_model.selection().currentRecipe(), m_model.seed()),
            m_registry,
            format,
            {request.pattern, m_model.document().file(), acceptedOptions(format, request.options)},
            request.times});
}

void ExportController::launch(const ExportJob& job) {
    m_done = std::make_shared<std::atomic<int>>(0);
    m_progress->setRange(0, static_cast<int>(job.seeds.size()));
    m_ticker.start();
    m_began = QDateTime::currentDateTimeUtc();
    m_worker.run(
        [job, done = m_done](const LatestWorker::Cancelled& cancelled) {
            return job.run(cancelled, *done);
        },
        [this, job](const ExportOutcome& outcome) {
            if (outcome.atStake.isEmpty()) {
                stop();
                report(outcome);
                return;
            }
            auto noteEnd = std::exchange(m_noteEnd, nullptr);
            stop();
            if (mayReplace(m_bench.dialogParent(), outcome.atStake)) {
                ExportJob agreed = job;
                agreed.target.replacesWork = true;
                m_noteEnd = std::move(noteEnd);
                launch(agreed);
            }
        });
}

void ExportController::stop() {
    m_worker.cancel();
    if (const auto noteEnd = std::exchange(m_noteEnd, nullptr)) {
        noteEnd(m_began);
    }
    m_ticker.stop();
    m_status->hide();
}

void ExportController::report(const ExportOutcome& outcome) {
    const QFileInfo last(outcome.lastFile);
    QStringList lines;
    if (outcome.written == 0) {
        lines << "Nothing was exported.";
    } else if (outcome.written == 1) {
        lines << QString("Exported %1").arg(QDir::toNativeSeparators(last.filePath()));
    } else {
        lines << QString("Exported %1 floors to %2")
                     .arg(QLocale().toString(outcome.written),
                          QDir::toNativeSeparators(last.path()));
    }
    if (const auto failed = std::ssize(outcome.failedSeeds); failed > 0) {
        const QString first = QString::number(outcome.failedSeeds.front());
        lines << (failed == 1 ? QString("Seed %1 gave no floor: %2").arg(first, outcome.failure)
                              : QString("%1 seeds gave no floor. The first was %2: %3")
                                    .arg(QString::number(failed), first, outcome.failure));
    }
    if (!outcome.error.isEmpty()) {
        lines << outcome.error;
    }
    if (!outcome.sourceProblems.isEmpty()) {
        lines << QString("Some rooms are as they were last read: %1")
                     .arg(outcome.sourceProblems.first());
    }
    if (lines.size() == 1 && outcome.written > 0) {
        m_bench.showToast(lines.first());
    } else {
        m_bench.showProblem(lines.join(u'\n'));
    }
}

} // namespace dungeon::editor

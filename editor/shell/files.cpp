#include "shell/files.h"

#include "edits/library_edits.h"
#include "shell/banner.h"
#include "shell/commands.h"

#include <dungeon/io.h>
#include <dungeon/maxima.h>

#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace dungeon::editor {
namespace {

constexpr auto libraryEnding = ".dungeon.json";
constexpr auto recentKey = "files/recent";

QString fileFilter() {
    return "Room libraries (*.dungeon.json);;All files (*)";
}

QMessageBox::StandardButton warn(QWidget* parent, const QString& text, const QString& more,
                                 QMessageBox::StandardButtons buttons) {
    QMessageBox box(QMessageBox::Warning, {}, {}, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(text + "\n\n" + more);
    box.setDefaultButton(buttons.testFlag(QMessageBox::Save) ? QMessageBox::Save
                                                             : QMessageBox::Cancel);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

struct SavedLibrary {
    Library library;
    DiskWatch::Stamp stamp;
};

SavedLibrary readSaved(const QString& file) {
    const std::string text = readFile(pathOf(file), maxima::libraryBytes);
    return {loadLibrary(pathOf(file), text), DiskWatch::stampOf(text)};
}

} // namespace

Files::Files(Workbench& bench, const QString& recoveryFolder)
    : m_bench(bench), m_document(bench.document()), m_watch(m_document),
      m_recovery(m_document, m_watch, recoveryFolder), m_orphans(m_recovery.orphans()),
      m_diskBanner(new Banner("diskBanner")), m_recoveryBanner(new Banner("recoveryBanner")) {
    connect(&m_watch, &DiskWatch::changed, this, &Files::answerDiskChange);
    connect(&m_watch, &DiskWatch::removed, this, [this] {
        keepLastGood();
        m_diskBanner->ask(QString("%1 is no longer on disk.").arg(m_document.name()),
                          {{"Save It Again", [this] { save(); }}, {"Later", {}}});
    });
    connect(&m_document, &Document::changed, this, [this](const Change& change) {
        if (change.opened) {
            m_diskBanner->hide();
        }
    });
    connect(&m_recovery, &Recovery::failed, this, [this](const QString& reason) {
        m_bench.showProblem(QString("No recovery copy is being kept. %1").arg(reason));
    });
    QMetaObject::invokeMethod(this, &Files::offerRecovery, Qt::QueuedConnection);
}

void Files::create() {
    if (mayDiscard()) {
        m_document.open(newLibrary());
    }
}

void Files::open(const QString& file) {
    const QString path = QFileInfo(file).absoluteFilePath();
    try {
        // Read before asking, so that a bad file costs no question, and again after the wait.
        SavedLibrary saved = readSaved(path);
        commitTyping(*m_bench.dialogParent());
        const bool asks = m_document.isModified();
        if (mayDiscard()) {
            saved = asks ? readSaved(path) : std::move(saved);
            m_document.open(std::move(saved.library), path);
            m_watch.accept(saved.stamp);
            setRecent(path, true);
        }
    } catch (const FileError& error) {
        if (!QFile::exists(path)) {
            setRecent(path, false);
        }
        showFailure("The library could not be opened.", qt(error.what()));
    }
}

void Files::chooseAndOpen() {
    const QString file = QFileDialog::getOpenFileName(m_bench.dialogParent(), "Open Library",
                                                      startFolder(), fileFilter());
    if (!file.isEmpty()) {
        open(file);
    }
}

QStringList Files::samples() {
    return QDir(":/samples").entryList().replaceInStrings(libraryEnding, QString());
}

Library Files::sample(const QString& name) {
    QFile file(":/samples/" + name + libraryEnding);
    return parseLibrary(file.open(QFile::ReadOnly) ? file.readAll().toStdString() : "",
                        name.toStdString());
}

void Files::openSample(const QString& name) {
    if (mayDiscard()) {
        m_document.open(sample(name), {}, name);
    }
}

bool Files::save() {
    if (m_document.file().isEmpty()) {
        return saveAs();
    }
    if (m_watch.differs() && warn(m_bench.dialogParent(),
                                  QString("Another program has changed %1.").arg(m_document.name()),
                                  "Save over its changes?",
                                  QMessageBox::Yes | QMessageBox::Cancel) != QMessageBox::Yes) {
        return false;
    }
    return saveTo(m_document.file());
}

bool Files::saveAs() {
    QFileDialog dialog(m_bench.dialogParent(), "Save Library", startFolder(), fileFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(libraryEnding);
    dialog.selectFile(m_document.name() + libraryEnding);
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().first());
}

bool Files::saveTo(const QString& file) {
    DiskWatch::Stamp stamp;
    try {
        stamp = DiskWatch::stampOf(saveLibrary(m_document.library(), pathOf(file)));
    } catch (const FileError& error) {
        showFailure("The library was not saved. Your work is still open: try Save As.",
                    qt(error.what()));
        return false;
    }
    m_document.markSaved(file);
    m_watch.accept(stamp);
    m_diskBanner->hide();
    setRecent(file, true);
    m_bench.showToast(QString("Saved %1").arg(QFileInfo(file).fileName()));
    return true;
}

void Files::close() {
    if (mayDiscard()) {
        m_document.open({});
        emit closed();
    }
}

bool Files::mayDiscard() {
    commitTyping(*m_bench.dialogParent());
    if (!m_document.isModified()) {
        return true;
    }
    const auto answer =
        warn(m_bench.dialogParent(), QString("%1 has unsaved changes.").arg(m_document.name()),
             "Save them first?", QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void Files::showFailure(const QString& what, const QString& why) const {
    warn(m_bench.dialogParent(), what, why, QMessageBox::Ok);
}

QStringList Files::recent() const {
    return m_bench.settings().value(recentKey).toStringList();
}

void Files::setRecent(const QString& file, bool listed) {
    QStringList files = recent();
    files.removeAll(file);
    if (listed) {
        files.prepend(file);
    }
    m_bench.settings().setValue(recentKey, files.mid(0, 8));
    emit recentChanged();
}

QString Files::startFolder() const {
    const QString file = m_document.file().isEmpty() ? recent().value(0) : m_document.file();
    return file.isEmpty() ? QDir::homePath() : QFileInfo(file).absolutePath();
}

bool Files::hasOwnWork() const {
    return m_document.isModified() && m_document.snapshot() != m_lastGood.lock();
}

void Files::keepLastGood() {
    if (!hasOwnWork()) {
        m_lastGood = m_document.snapshot();
    }
    m_document.markUnsaved();
}

void Files::keepMine() {
    m_watch.accept();
    m_lastGood.reset();
}

void Files::answerDiskChange() {
    commitTyping(*m_bench.dialogParent());
    if (!m_watch.differs()) {
        m_diskBanner->hide();
    } else if (!hasOwnWork()) {
        reload();
    } else {
        m_document.markUnsaved();
        m_diskBanner->ask(
            QString("Another program has changed %1, and you have unsaved changes.")
                .arg(m_document.name()),
            {{"Reload", [this] { reload(); }}, {"Keep Mine", [this] { keepMine(); }}});
    }
}

/// As an edit, so that the selection stays and Undo brings back what was there.
void Files::reload() {
    try {
        SavedLibrary saved = readSaved(m_document.file());
        if (m_document.edit("Reload",
                            [&](Library& library) { library = std::move(saved.library); })) {
            m_watch.accept(saved.stamp);
            m_document.markSaved(m_document.file());
            m_diskBanner->hide();
            m_bench.showToast(QString("Reloaded %1, which changed on disk").arg(m_document.name()));
        }
    } catch (const FileError& error) {
        keepLastGood();
        m_diskBanner->ask(
            QString("The file changed on disk, and cannot be read. %1").arg(qt(error.what())),
            {{"Keep Mine", [this] { keepMine(); }}});
    }
}

void Files::offerRecovery() {
    if (m_orphans.empty()) {
        return;
    }
    const auto next = [this] {
        m_orphans.erase(m_orphans.begin());
        offerRecovery();
    };
    const auto restore = [this, next] {
        if (!mayDiscard()) {
            offerRecovery();
            return;
        }
        try {
            m_recovery.restore(m_orphans.front());
        } catch (const FileError& error) {
            showFailure("The work could not be recovered.", qt(error.what()));
        }
        next();
    };
    const auto discard = [this, next] {
        Recovery::discard(m_orphans.front());
        next();
    };
    const Recovery::Orphan& orphan = m_orphans.front();
    m_recoveryBanner->ask(
        QString("The editor stopped with unsaved work on %1, from %2.")
            .arg(orphan.name, QLocale().toString(orphan.time, QLocale::ShortFormat)),
        {{"Recover", restore}, {"Discard", discard}, {"Later", next}});
}

} // namespace dungeon::editor

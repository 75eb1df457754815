#include "shell/files/saver.h"

#include "shell/files/file_dialogs.h"
#include "shell/files/recent_files.h"
#include "widgets/workbench.h"

#include <dungeon/io.h>

#include <QFileDialog>
#include <QScopeGuard>

namespace dungeon::editor {

Saver::Saver(Workbench& bench, DiskWatch& watch, RecentFiles& recent)
    : m_bench(bench), m_document(bench.document()), m_watch(watch), m_recent(recent) {
    connect(this, &Saver::written, this, &Saver::finish, Qt::QueuedConnection);
}

bool Saver::start() {
    finish();
    if (m_document.file().isEmpty()) {
        return saveAs();
    }
    if (m_watch.differs() && warn(m_bench.dialogParent(),
                                  QString("Another program has changed %1.").arg(m_document.name()),
                                  "Save over its changes?",
                                  QMessageBox::Yes | QMessageBox::Cancel) != QMessageBox::Yes) {
        return false;
    }
    write(m_document.file());
    return true;
}

bool Saver::saveAs() {
    finish();
    QFileDialog dialog(m_bench.dialogParent(), "Save Library", m_recent.startFolder(m_document),
                       libraryFilter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(libraryEnding);
    dialog.selectFile(m_document.name() + libraryEnding);
    if (dialog.exec() != QDialog::Accepted) {
        return false;
    }
    write(dialog.selectedFiles().first());
    return finish();
}

void Saver::write(const QString& file) {
    m_file = file;
    m_library = m_document.snapshot();
    m_writing = std::async(std::launch::async, [this, library = m_library, path = pathOf(file)] {
        const QScopeGuard tell([this] { emit written(QPrivateSignal()); });
        return DiskWatch::stampOf(saveLibrary(*library, path));
    });
}

bool Saver::finish() {
    if (!m_writing.valid()) {
        return true;
    }
    const bool isCurrent = std::exchange(m_library, {}) == m_document.snapshot();
    DiskWatch::Stamp stamp;
    try {
        stamp = m_writing.get();
    } catch (const std::exception& error) {
        warn(m_bench.dialogParent(),
             "The library was not saved. Your work is still open: try Save As.", qt(error.what()));
        return false;
    }
    if (isCurrent) {
        m_document.markSaved(m_file);
    } else {
        m_document.markUnsaved();
    }
    m_watch.accept(stamp);
    m_recent.setListed(m_file, true);
    m_bench.showToast(QString("Saved %1").arg(QFileInfo(m_file).fileName()));
    emit saved();
    return true;
}

} // namespace dungeon::editor

#include "shell/files/files.h"

#include "edits/library_edits.h"
#include "shell/commands.h"
#include "shell/files/file_dialogs.h"
#include "shell/files/samples.h"

#include <dungeon/io.h>

#include <QFileDialog>

namespace dungeon::editor {

Files::Files(Workbench& bench, const QString& recoveryFolder)
    : m_bench(bench), m_document(bench.document()), m_watch(m_document), m_recent(bench.settings()),
      m_saver(bench, m_watch, m_recent), m_outsideChanges(bench, m_watch, m_saver),
      m_recoveryOffer(bench, m_watch, recoveryFolder, [this] { return mayDiscard(); }) {}

void Files::create() {
    if (mayDiscard()) {
        m_document.open(newLibrary());
    }
}

void Files::open(const QString& file) {
    m_saver.finish();
    const QString path = QFileInfo(file).absoluteFilePath();
    try {
        // Read before asking, so that a bad file costs no question, and again after the wait.
        DiskWatch::Reading saved = DiskWatch::read(path);
        commitTyping(*m_bench.dialogParent());
        const bool asks = m_document.isModified();
        if (mayDiscard()) {
            saved = asks ? DiskWatch::read(path) : std::move(saved);
            m_document.open(std::move(saved.library), path);
            m_watch.accept(saved.stamp);
            m_recent.setListed(path, true);
        }
    } catch (const FileError& error) {
        if (!QFile::exists(path)) {
            m_recent.setListed(path, false);
        }
        warn(m_bench.dialogParent(), "The library could not be opened.", qt(error.what()));
    }
}

void Files::chooseAndOpen() {
    const QString file = QFileDialog::getOpenFileName(
        m_bench.dialogParent(), "Open Library", m_recent.startFolder(m_document), libraryFilter);
    if (!file.isEmpty()) {
        open(file);
    }
}

void Files::openSample(const QString& name) {
    if (mayDiscard()) {
        m_document.open(sampleLibrary(name), {}, name);
    }
}

void Files::close() {
    if (mayDiscard()) {
        m_document.open({});
        emit closed();
    }
}

bool Files::mayDiscard() {
    m_saver.finish();
    commitTyping(*m_bench.dialogParent());
    if (!m_document.isModified()) {
        return true;
    }
    const auto answer =
        warn(m_bench.dialogParent(), QString("%1 has unsaved changes.").arg(m_document.name()),
             "Save them first?", QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && m_saver.save());
}

} // namespace dungeon::editor

#include "shell/files/outside_changes.h"

#include "shell/banner.h"
#include "shell/commands.h"
#include "shell/files/saver.h"

#include <dungeon/io.h>

namespace dungeon::editor {

OutsideChanges::OutsideChanges(Workbench& bench, DiskWatch& watch, Saver& saver)
    : m_bench(bench), m_document(bench.document()), m_watch(watch), m_saver(saver),
      m_banner(new Banner("diskBanner")) {
    connect(&saver, &Saver::saved, m_banner, &QWidget::hide);
    connect(&m_watch, &DiskWatch::changed, this, &OutsideChanges::answerChange);
    connect(&m_watch, &DiskWatch::removed, this, [this] {
        keepLastGood();
        m_banner->ask(QString("%1 is no longer on disk.").arg(m_document.name()),
                      {{"Save It Again", [this] { m_saver.save(); }}, {"Later", {}}});
    });
    connect(&m_document, &Document::changed, this, [this](const Change& change) {
        if (change.opened) {
            m_banner->hide();
        }
    });
}

bool OutsideChanges::hasOwnWork() const {
    return m_document.isModified() && m_document.snapshot() != m_lastGood.lock();
}

void OutsideChanges::keepLastGood() {
    if (!hasOwnWork()) {
        m_lastGood = m_document.snapshot();
    }
    m_document.markUnsaved();
}

void OutsideChanges::keepMine() {
    m_watch.accept();
    m_lastGood.reset();
}

void OutsideChanges::answerChange() {
    m_saver.finish(); // The change may be its own.
    commitTyping(*m_bench.dialogParent());
    if (!m_watch.differs()) {
        m_banner->hide();
    } else if (!hasOwnWork()) {
        reload();
    } else {
        m_document.markUnsaved();
        m_banner->ask(QString("Another program has changed %1, and you have unsaved changes.")
                          .arg(m_document.name()),
                      {{"Reload", [this] { reload(); }}, {"Keep Mine", [this] { keepMine(); }}});
    }
}

/// As an edit, so that the selection stays and Undo brings back what was there.
void OutsideChanges::reload() {
    m_saver.finish();
    try {
        DiskWatch::Reading saved = DiskWatch::read(m_document.file());
        if (m_document.replace("Reload", std::move(saved.library))) {
            m_watch.accept(saved.stamp);
            m_document.markSaved(m_document.file());
            m_banner->hide();
            m_bench.showToast(QString("Reloaded %1, which changed on disk").arg(m_document.name()));
        }
    } catch (const FileError& error) {
        keepLastGood();
        m_banner->ask(
            QString("The file changed on disk, and will be read again once it is mended. %1")
                .arg(qt(error.what())),
            {{"Later", {}}});
    }
}

} // namespace dungeon::editor

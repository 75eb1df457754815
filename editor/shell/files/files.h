#pragma once

#include "shell/files/outside_changes.h"
#include "shell/files/recent_files.h"
#include "shell/files/recovery_offer.h"
#include "shell/files/saver.h"

namespace dungeon::editor {

/// Opens and closes libraries, and asks before any work could be lost.
class Files : public QObject {
    Q_OBJECT

public:
    Files(Workbench& bench, const QString& recoveryFolder);

    Banner* diskBanner() const { return m_outsideChanges.banner(); }
    Banner* recoveryBanner() const { return m_recoveryOffer.banner(); }
    const RecentFiles& recent() const { return m_recent; }
    Saver& saver() { return m_saver; }

    void create();
    void open(const QString& file);
    void chooseAndOpen();
    /// As an untitled copy, so that a sample is never overwritten.
    void openSample(const QString& name);
    void close();
    /// True if there is no unsaved work, or the user has saved it or given it up.
    bool mayDiscard();

signals:
    void closed();

private:
    Workbench& m_bench;
    Document& m_document;
    DiskWatch m_watch;
    RecentFiles m_recent;
    Saver m_saver;
    OutsideChanges m_outsideChanges;
    RecoveryOffer m_recoveryOffer;
};

} // namespace dungeon::editor

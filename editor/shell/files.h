#pragma once

#include "document/disk_watch.h"
#include "document/recovery.h"

namespace dungeon::editor {

class Banner;
class Workbench;

/// Opens and saves libraries, and asks before any work could be lost.
class Files : public QObject {
    Q_OBJECT

public:
    Files(Workbench& bench, const QString& recoveryFolder);

    /// The window lays these out and owns them.
    Banner* diskBanner() const { return m_diskBanner; }
    Banner* recoveryBanner() const { return m_recoveryBanner; }

    void create();
    void open(const QString& file);
    void chooseAndOpen();
    /// As an untitled copy, so that a sample is never overwritten.
    void openSample(const QString& name);
    bool save();
    bool saveAs();
    void close();
    /// True if there is no unsaved work, or the user has saved it or given it up.
    bool mayDiscard();

    QStringList recent() const;
    static QStringList samples();
    static Library sample(const QString& name);

signals:
    void closed();
    void recentChanged();

private:
    bool saveTo(const QString& file);
    void setRecent(const QString& file, bool listed);
    QString startFolder() const;

    void showFailure(const QString& what, const QString& why) const;
    bool hasOwnWork() const;
    /// The file is gone or broken, so the open library is unsaved, but gives way to a mended file.
    void keepLastGood();
    void keepMine();
    void answerDiskChange();
    void reload();
    void offerRecovery();

    Workbench& m_bench;
    Document& m_document;
    DiskWatch m_watch;
    std::weak_ptr<const Library> m_lastGood;
    Recovery m_recovery;
    std::vector<Recovery::Orphan> m_orphans;
    Banner* m_diskBanner;
    Banner* m_recoveryBanner;
};

} // namespace dungeon::editor

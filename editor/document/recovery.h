#pragma once

#include "document/disk_watch.h"
#include "document/latest_worker.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

namespace dungeon::editor {

/// Keeps a copy of unsaved work, and finds the copies of editors that did not close.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// Held by its lock, so that no other editor offers it too.
    struct Orphan {
        QString copy;
        QString file; ///< Where the work belongs. Empty if it was untitled.
        QString name;
        DiskWatch::Stamp stamp; ///< Of the file that the work began from.
        QDateTime time;
        std::shared_ptr<QLockFile> lock;
    };

    Recovery(Document& document, DiskWatch& watch, QString folder);
    /// Removes the copy: whoever closes the editor has saved the work or given it up.
    ~Recovery() override;

    /// The newest first.
    std::vector<Orphan> orphans() const;
    /// Opens it as unsaved work. Throws FileError, and keeps the copy, if it cannot be read.
    void restore(const Orphan& orphan);
    static void discard(const Orphan& orphan);

signals:
    void failed(const QString& reason);

private:
    void follow();
    /// The job that writes the copy, on any thread. It gives the reason if that fails.
    std::function<QString()> writing();
    void noteWriting(const QString& failure);

    Document& m_document;
    DiskWatch& m_watch;
    QString m_folder;
    QString m_copy;
    QLockFile m_lock;
    QTimer m_timer;
    bool m_written = false;
    bool m_failing = false;
    LatestWorker m_worker{m_document};
};

} // namespace dungeon::editor

#pragma once

#include "document/disk_watch.h"

#include <future>

namespace dungeon::editor {

class RecentFiles;
class Workbench;

/// Writes the document to its file, on another thread, as a disk may take any time.
class Saver : public QObject {
    Q_OBJECT

public:
    Saver(Workbench& bench, DiskWatch& watch, RecentFiles& recent);

    /// Asks what it must, and returns while the file is written. False if the user gave up.
    bool start();
    /// Waits for a save that is under way, and tells the user how it went. False if it failed.
    bool finish();
    bool save() { return start() && finish(); }
    bool saveAs();

signals:
    void saved();
    void written(QPrivateSignal);

private:
    void write(const QString& file);

    Workbench& m_bench;
    Document& m_document;
    DiskWatch& m_watch;
    RecentFiles& m_recent;
    QString m_file;
    Snapshot m_library;
    std::future<DiskWatch::Stamp> m_writing;
};

} // namespace dungeon::editor

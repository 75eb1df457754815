#pragma once

#include "document/disk_watch.h"

namespace dungeon::editor {

class Banner;
class Saver;
class Workbench;

/// Reloads the file when another program changes it, or asks if work could be lost.
class OutsideChanges : public QObject {
public:
    OutsideChanges(Workbench& bench, DiskWatch& watch, Saver& saver);

    /// The window lays it out and owns it.
    Banner* banner() const { return m_banner; }

private:
    bool hasOwnWork() const;
    /// The file is gone or broken, so the open library is unsaved, but gives way to a mended file.
    void keepLastGood();
    void keepMine();
    void answerChange();
    void reload();

    Workbench& m_bench;
    Document& m_document;
    DiskWatch& m_watch;
    Saver& m_saver;
    std::weak_ptr<const Library> m_lastGood;
    Banner* m_banner;
};

} // namespace dungeon::editor

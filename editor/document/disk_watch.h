#pragma once

#include "document/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace dungeon::editor {

/// Notices when another program changes the document's file.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    explicit DiskWatch(Document& document);

    /// Takes the file as it is now to be known: call it after saving, or after asking the user.
    void accept() { accept(stampOf(m_document.file())); }
    /// Takes an earlier state to be known. Stamp a file before reading it, and a change that comes
    /// in between is still noticed.
    void accept(const QByteArray& stamp);
    /// A hash of the file's bytes. Empty for a file that cannot be read.
    static QByteArray stampOf(const QString& file);
    /// For work that began from an older state of the file than is on disk.
    void distrust() { m_known.clear(); }
    /// True if the file exists and is not as it was last known.
    bool differs() const;

signals:
    void changed();
    void removed();

private:
    void watch();
    void check();

    Document& m_document;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
    QByteArray m_known;
    QByteArray m_announced;
};

} // namespace dungeon::editor

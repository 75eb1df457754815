#pragma once

#include "document/document.h"
#include "document/file_watch.h"

namespace dungeon::editor {

/// Notices when another program changes the document's file.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    /// A hash of a file's bytes. Empty for a file that cannot be read.
    using Stamp = QByteArray;

    struct Reading {
        Library library;
        Stamp stamp;
    };

    explicit DiskWatch(Document& document);

    /// Throws FileError.
    static Reading read(const QString& file);
    static Stamp stampOf(std::string_view text);
    Stamp known() const { return m_known; }
    /// Takes that state of the file to be known. Stamp the very text that was read or written, and
    /// a change that has come since is still noticed.
    void accept(const Stamp& stamp);
    /// Takes the file as it is now to be known: call it after asking the user.
    void accept() { accept(stampOnDisk()); }
    /// True if the file exists and is not as it was last known.
    bool differs() const;

signals:
    void changed();
    void removed();

private:
    Stamp stampOnDisk() const;
    void check();

    Document& m_document;
    FileWatch m_watch;
    Stamp m_known;
    Stamp m_announced;
};

} // namespace dungeon::editor

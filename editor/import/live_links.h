#pragma once

#include "api/registry.h"
#include "document/document.h"
#include "document/file_watch.h"
#include "document/latest_worker.h"
#include "import/import.h"

namespace dungeon::editor {

/// Keeps each imported room as its source has it now: after opening, after the source is saved, and
/// after an undo brings back an older reading. Reads off the UI thread.
class LiveLinks : public QObject {
    Q_OBJECT

public:
    LiveLinks(Document& document, const plugins::Registry& registry);

    /// A sentence for each thing that is wrong with the sources as they are.
    QStringList problems() const;

signals:
    /// `saved` are the files whose change led to it, if any did.
    void followed(const dungeon::plugins::ImportReport& report, const QStringList& saved);

private:
    struct Reading {
        importing::SourceFiles files;
        Library library;
        plugins::ImportReport report;
    };

    void follow();
    void take(const Snapshot& base, Reading reading);
    void watchFiles(const QStringList& linked);
    bool isUpToDate(const Room& room) const;

    Document& m_document;
    const plugins::Registry& m_registry;
    QHash<QString, importing::SourceFile> m_files;
    FileWatch m_watch;
    QSet<QString> m_outdated; ///< Changed since they were read.
    QSet<QString> m_saved;    ///< Changed since the last `followed`.
    bool m_isAmending = false;
    LatestWorker m_worker{m_document};
};

} // namespace dungeon::editor

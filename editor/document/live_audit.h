#pragma once

#include "document/document.h"
#include "document/latest_worker.h"

#include <dungeon/audit.h>

namespace dungeon::editor {

/// The findings of all recipes, kept up with the document off the UI thread.
class LiveAudit : public QObject {
    Q_OBJECT

public:
    explicit LiveAudit(Document& document);

    /// Their indices are into `library()`, which trails the document for a moment after an edit.
    const std::vector<Finding>& findings() const { return m_findings; }
    const Snapshot& library() const { return m_library; }
    /// Only then may a finding's fix be applied to the document.
    bool isCurrent() const { return m_library == m_document.snapshot(); }

signals:
    void changed();

private:
    void start();

    Document& m_document;
    Snapshot m_library;
    std::vector<Finding> m_findings;
    Auditor m_auditor; ///< Only the worker's thread uses it.
    LatestWorker m_worker{m_document};
};

} // namespace dungeon::editor

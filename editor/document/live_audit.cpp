#include "document/live_audit.h"

namespace dungeon::editor {

LiveAudit::LiveAudit(Document& document) : m_document(document), m_library(document.snapshot()) {
    connect(&document, &Document::changed, this, &LiveAudit::start);
}

void LiveAudit::start() {
    const Snapshot library = m_document.snapshot();
    m_worker.run([this, library](const auto& /*cancelled*/) { return m_auditor.audit(*library); },
                 [this, library](std::vector<Finding> findings) {
                     m_library = library;
                     m_findings = std::move(findings);
                     emit changed();
                 });
}

} // namespace dungeon::editor

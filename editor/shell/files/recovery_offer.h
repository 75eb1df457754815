#pragma once

#include "document/recovery.h"

namespace dungeon::editor {

class Banner;
class Workbench;

/// Keeps a recovery copy, and offers those of editors that did not close, one after another.
class RecoveryOffer : public QObject {
public:
    RecoveryOffer(Workbench& bench, DiskWatch& watch, const QString& folder,
                  std::function<bool()> mayDiscard);

    /// The window lays it out and owns it.
    Banner* banner() const { return m_banner; }

private:
    void offer();

    Workbench& m_bench;
    std::function<bool()> m_mayDiscard;
    Recovery m_recovery;
    std::vector<Recovery::Orphan> m_orphans;
    Banner* m_banner;
};

} // namespace dungeon::editor

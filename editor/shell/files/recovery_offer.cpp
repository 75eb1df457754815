#include "shell/files/recovery_offer.h"

#include "shell/banner.h"
#include "shell/files/file_dialogs.h"
#include "widgets/workbench.h"

#include <dungeon/io.h>

namespace dungeon::editor {

RecoveryOffer::RecoveryOffer(Workbench& bench, DiskWatch& watch, const QString& folder,
                             std::function<bool()> mayDiscard)
    : m_bench(bench), m_mayDiscard(std::move(mayDiscard)),
      m_recovery(bench.document(), watch, folder), m_orphans(m_recovery.orphans()),
      m_banner(new Banner("recoveryBanner")) {
    connect(&m_recovery, &Recovery::failed, this, [this](const QString& reason) {
        m_bench.showProblem(QString("No recovery copy is being kept. %1").arg(reason));
    });
    QMetaObject::invokeMethod(this, &RecoveryOffer::offer, Qt::QueuedConnection);
}

void RecoveryOffer::offer() {
    if (m_orphans.empty()) {
        return;
    }
    const auto next = [this] {
        m_orphans.erase(m_orphans.begin());
        offer();
    };
    const auto restore = [this, next] {
        if (!m_mayDiscard()) {
            offer();
            return;
        }
        try {
            m_recovery.restore(m_orphans.front());
        } catch (const FileError& error) {
            warn(m_bench.dialogParent(), "The work could not be recovered.", qt(error.what()));
        }
        next();
    };
    const auto discard = [this, next] {
        Recovery::discard(m_orphans.front());
        next();
    };
    const Recovery::Orphan& orphan = m_orphans.front();
    m_banner->ask(QString("The editor stopped with unsaved work on %1, from %2.")
                      .arg(orphan.name, QLocale().toString(orphan.time, QLocale::ShortFormat)),
                  {{"Recover", restore}, {"Discard", discard}, {"Later", next}});
}

} // namespace dungeon::editor

#pragma once

#include "editor/harness.h"
#include "preview/preview_model.h"

#include <QApplication>

namespace support {

template <class Condition>
void runUntil(Condition done) {
    QApplication::processEvents();
    while (!done()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QApplication::processEvents();
}

/// Runs the event loop until the findings and the floor are in, and all of it is painted.
inline void settle(const Editor& editor, const dungeon::editor::PreviewModel& preview) {
    runUntil([&] { return editor.session.audit.isCurrent() && preview.isCurrent(); });
}

} // namespace support

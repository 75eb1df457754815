#pragma once

#include "document/live_audit.h"
#include "document/selection.h"

namespace dungeon::editor {

/// What every view of a window shares. It outlives the window.
struct Session {
    Document document;
    Selection selection{document};
    LiveAudit audit{document};
};

} // namespace dungeon::editor

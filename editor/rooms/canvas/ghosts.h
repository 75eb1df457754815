#pragma once

#include "document/latest_worker.h"
#include "document/selection.h"

#include <dungeon/coverage.h>

#include <QLine>

class QPainter;

namespace dungeon::editor {

class RoomLook;
struct Theme;

/// The rooms that could attach at the selected door, worked out off the UI thread.
class Ghosts : public QObject {
    Q_OBJECT

public:
    struct Ghost {
        Attachment attachment;
        Room room; ///< As it would be turned.
        QList<QLine> outline;
    };

    Ghosts(Document& document, Selection& selection);

    /// True once there is an answer for the one door that is selected.
    bool isActive() const { return m_active; }
    /// Those that fit come first.
    const std::vector<Ghost>& all() const { return m_ghosts; }
    /// The library that they were found in, which an edit may since have outdated.
    const Snapshot& library() const { return m_library; }
    /// False if there were more than are listed.
    bool isComplete() const { return m_complete; }
    void setEnabled(bool enabled);
    /// Which one is drawn in full.
    void setShown(int ghost);
    const Ghost* shown() const;

    /// In the current room's own cells.
    void paint(QPainter& painter, const Theme& theme, bool withArt) const;

signals:
    void changed();
    void shownChanged();

private:
    void start();

    Document& m_document;
    Selection& m_selection;
    Snapshot m_library;
    std::vector<Ghost> m_ghosts;
    /// That of the ghost last painted in full, with what it was made for.
    mutable std::shared_ptr<RoomLook> m_look;
    mutable std::tuple<int, const Theme*, bool> m_lookKey;
    int m_shown = 0;
    bool m_enabled = true;
    bool m_active = false;
    bool m_complete = true;
    LatestWorker m_worker{m_document};
};

} // namespace dungeon::editor

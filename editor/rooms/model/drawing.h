#pragma once

#include "document/selection.h"
#include "rooms/model/sheet.h"

namespace dungeon::editor {

/// What the tools put down.
struct ToolSettings {
    char kind = floorCell;
    int brushSize = 1;
    Walls walls = Walls::FollowFloor;
    std::string doorType = "default";
    int doorWidth = 1;
    std::string markerKind = "chest";
};

/// The current room as a sheet, and the way from a tool's gesture to one undo step.
/// A saved room starts at 0, 0. This keeps it still on the plane as it grows, and through undo.
class Drawing : public QObject {
    Q_OBJECT

public:
    Drawing(Document& document, Selection& selection);

    const Library& library() const { return m_document.library(); }
    Selection& selection() const { return m_selection; }
    bool isTravelling() const { return m_document.isTravelling(); }
    const Sheet& sheet() const { return m_sheet; }
    /// Where the room's own 0, 0 lies on the plane.
    Cell origin() const { return m_origin; }

    /// Counts the changes to `sheet()`.
    int revision() const { return m_revision; }

    /// Until `end`, each `apply` starts again from the room as it is now, and all are one step.
    void begin();
    void end();
    void cancel();
    bool apply(const QString& text, const std::function<void(Sheet&)>& change,
               const QString& mergeKey = {});
    /// The sheet that `apply` starts from.
    const Sheet& base() const { return m_gesture ? m_gesture->sheet : m_sheet; }

    /// Why a door cannot go there on `base()`. Empty if it can.
    QString doorRefusal(Door door, int replacing = noIndex) const;
    void refuse(const QString& reason) { emit m_document.refused(reason); }

    ToolSettings settings;

signals:
    void changed();
    /// Something other than `apply` changed the room, so what a tool remembers of it is void.
    void interrupted();
    /// After an undo or a redo, once the sheet lies where it lay at that step.
    void travelled();

private:
    struct Start {
        Sheet sheet;
        Room room;
        Cell origin;
        std::vector<IntendedFinding> intended;
    };

    Start now() const;
    bool commit(const QString& text, const Start& start, const Sheet& sheet, const QString& key);
    void reload();
    void interrupt();
    void followHistory(int step);
    void noteOrigin();

    Document& m_document;
    Selection& m_selection;
    Sheet m_sheet;
    Cell m_origin;
    std::optional<Start> m_gesture;
    std::map<std::string, std::map<int, Cell>> m_origins; ///< By room, and by step of the history.
    int m_revision = 0;
    bool m_applying = false;
    bool m_travelled = false;
};

} // namespace dungeon::editor

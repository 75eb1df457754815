#pragma once

#include "document/selection.h"
#include "rooms/list/room_list_model.h"

#include <QListView>
#include <QPointer>

namespace dungeon::editor {

/// Thumbnails of the rooms, in step with the selection.
class RoomListView : public QListView {
    Q_OBJECT

public:
    RoomListView(RoomListModel& rooms, Document& document, Selection& selection,
                 const LiveAudit& audit);

    /// In place. Afterwards the keyboard goes back to where it was.
    void renameCurrent();

signals:
    /// The selected rooms were dragged to just before that room.
    void moveAsked(int before);
    /// Rooms of another library were dropped there.
    void insertAsked(int before, const dungeon::Library& from);

protected:
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showSelection();
    void takeSelection();
    /// The row before which a drop at that point would go.
    int gapAt(QPoint point) const;

    RoomListModel& m_rooms;
    Document& m_document;
    Selection& m_selection;
    QPointer<QWidget> m_focusBeforeRenaming;
    bool m_syncing = false;
    std::optional<int> m_dropGap;
};

} // namespace dungeon::editor

#pragma once

#include "document/live_audit.h"

#include <QAbstractListModel>

namespace dungeon::editor {

struct RoomFilter {
    QString text; ///< Each word must be in the room's name or one of its tags.
    std::optional<std::string> tag;
    std::optional<Facing> side; ///< It has a door that faces this way, as drawn.
    bool withFindings = false;

    bool narrows() const { return tag || side || withFindings; }
};

/// The rooms that pass a filter, in the library's order.
class RoomListModel : public QAbstractListModel {
    Q_OBJECT

public:
    RoomListModel(Document& document, const LiveAudit& audit);

    const RoomFilter& filter() const { return m_filter; }
    void setFilter(RoomFilter filter);

    /// What the rows show. It trails the document only while a change is being announced.
    const Library& library() const { return *m_library; }
    int roomAt(int row) const { return m_rows[row]; }
    /// Invalid if the filter hides it.
    QModelIndex indexOfRoom(int room) const;
    Tally tallyOf(const Room& room) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Plain text with a room's name on each line, and the rooms themselves for another library.
    QMimeData* mimeData(const QModelIndexList& indexes) const override;

private:
    bool passes(const Room& room) const;
    void refilter();
    void countFindings(const LiveAudit& audit);

    Document& m_document;
    Snapshot m_library;
    RoomFilter m_filter;
    std::vector<int> m_rows;
    std::map<std::string, Tally> m_tallies;
};

} // namespace dungeon::editor

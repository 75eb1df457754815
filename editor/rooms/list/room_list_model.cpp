#include "rooms/list/room_list_model.h"

#include "edits/library_edits.h"
#include "rooms/list/clipboard.h"
#include "rooms/properties/forms.h"
#include "widgets/controls.h"
#include "widgets/tooltips.h"

namespace dungeon::editor {

RoomListModel::RoomListModel(Document& document, const LiveAudit& audit)
    : m_document(document), m_library(document.snapshot()) {
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.opened) {
            m_tallies.clear();
        }
        refilter();
    });
    connect(&audit, &LiveAudit::changed, this, [this, &audit] { countFindings(audit); });
}

void RoomListModel::setFilter(RoomFilter filter) {
    m_filter = std::move(filter);
    refilter();
}

void RoomListModel::countFindings(const LiveAudit& audit) {
    m_tallies.clear();
    for (const Finding& finding : audit.findings()) {
        if (finding.room != noIndex && !finding.intended && !finding.isNote()) {
            Tally& tally = m_tallies[audit.library()->rooms[finding.room].id];
            ++(finding.isError() ? tally.errors : tally.warnings);
        }
    }
    refilter();
}

Tally RoomListModel::tallyOf(const Room& room) const {
    const auto found = m_tallies.find(room.id);
    return found == m_tallies.end() ? Tally{} : found->second;
}

bool RoomListModel::passes(const Room& room) const {
    const auto hasWord = [&](const QString& word) {
        const auto holds = [&](const std::string& name) {
            return qt(name).contains(word, Qt::CaseInsensitive);
        };
        return holds(room.id) || std::ranges::any_of(room.tags, holds);
    };
    return (!m_filter.tag || std::ranges::contains(room.tags, *m_filter.tag)) &&
           (!m_filter.side || std::ranges::contains(room.doors, *m_filter.side, &Door::facing)) &&
           (!m_filter.withFindings || m_tallies.contains(room.id)) &&
           (m_filter.text.isEmpty() || std::ranges::all_of(m_filter.text.split(' '), hasWord));
}

void RoomListModel::refilter() {
    const Snapshot library = m_document.snapshot();
    std::vector<int> rows;
    for (int room = 0; room < std::ssize(library->rooms); ++room) {
        if (passes(library->rooms[room])) {
            rows.push_back(room);
        }
    }
    if (rows == m_rows) {
        m_library = library;
        return;
    }
    beginResetModel();
    m_library = library;
    m_rows = std::move(rows);
    endResetModel();
}

QModelIndex RoomListModel::indexOfRoom(int room) const {
    const auto found = std::ranges::lower_bound(m_rows, room);
    return found != m_rows.end() && *found == room ? index(static_cast<int>(found - m_rows.begin()))
                                                   : QModelIndex();
}

int RoomListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant RoomListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Room& room = m_library->rooms[roomAt(index.row())];
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        return qt(room.id);
    }
    if (role != Qt::ToolTipRole && role != Qt::AccessibleDescriptionRole) {
        return {};
    }
    QStringList lines{
        qt(room.id),
        QString("%1, doors: %2").arg(sizeText(footprintBox(room).size())).arg(room.doors.size())};
    for (const std::string& tag : room.tags) {
        lines.append("tag:" + qt(tag));
    }
    if (const Tally tally = tallyOf(room); tally != Tally{}) {
        lines.append(QString("Errors: %1, warnings: %2").arg(tally.errors).arg(tally.warnings));
    }
    return role == Qt::ToolTipRole ? plainTip(lines.join('\n')) : lines.join('\n');
}

bool RoomListModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    tryRenamingRoom(m_document, roomAt(index.row()), value.toString());
    return true;
}

Qt::ItemFlags RoomListModel::flags(const QModelIndex& index) const {
    return index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable |
                                 Qt::ItemIsDragEnabled
                           : Qt::ItemIsDropEnabled;
}

QMimeData* RoomListModel::mimeData(const QModelIndexList& indexes) const {
    std::vector<int> rooms;
    for (const QModelIndex& index : indexes) {
        rooms.push_back(roomAt(index.row()));
    }
    return packed(Parcel::Rooms, extractRooms(*m_library, rooms));
}

} // namespace dungeon::editor

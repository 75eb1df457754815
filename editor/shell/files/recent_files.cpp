#include "shell/files/recent_files.h"

#include "document/document.h"

#include <QDir>

namespace dungeon::editor {

namespace {

constexpr auto recentKey = "files/recent";

} // namespace

QStringList RecentFiles::list() const {
    return m_settings.value(recentKey).toStringList();
}

void RecentFiles::setListed(const QString& file, bool listed) {
    QStringList files = list();
    files.removeAll(file);
    if (listed) {
        files.prepend(file);
    }
    m_settings.setValue(recentKey, files.mid(0, 8));
    emit changed();
}

QString RecentFiles::startFolder(const Document& document) const {
    QString file = document.file();
    if (file.isEmpty()) {
        const std::vector<Room>& rooms = document.library().rooms;
        file = !rooms.empty() && rooms.front().source ? qt(rooms.front().source->file)
                                                      : list().value(0);
    }
    return file.isEmpty() ? QDir::homePath() : QFileInfo(file).absolutePath();
}

} // namespace dungeon::editor

#include "shell/files/recent_files.h"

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

QString RecentFiles::startFolder(const QString& openFile) const {
    const QString file = openFile.isEmpty() ? list().value(0) : openFile;
    return file.isEmpty() ? QDir::homePath() : QFileInfo(file).absolutePath();
}

} // namespace dungeon::editor

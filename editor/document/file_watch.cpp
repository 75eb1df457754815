#include "document/file_watch.h"

#include <QDateTime>
#include <QFileInfo>

namespace dungeon::editor {

FileWatch::FileWatch() {
    // Programs write in several steps, so wait for the rest.
    m_settle.setSingleShot(true);
    m_settle.setInterval(120);
    connect(&m_settle, &QTimer::timeout, this, &FileWatch::check);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this] { m_settle.start(); });
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_settle.isActive()) {
            m_settle.start();
        }
    });
}

FileWatch::State FileWatch::stateOf(const QString& file) {
    const QFileInfo info(file);
    return info.exists() ? State(info.lastModified().toMSecsSinceEpoch(), info.size())
                         : State(0, -1);
}

void FileWatch::setFiles(const QSet<QString>& files) {
    QHash<QString, State> states;
    for (const QString& file : files) {
        states.insert(file, m_states.contains(file) ? m_states[file] : stateOf(file));
    }
    if (states != m_states) {
        m_states = std::move(states);
        renewWatches();
    }
}

/// A file that is replaced loses its watch. The nearest folder tells of its coming back.
void FileWatch::renewWatches() {
    QSet<QString> wanted;
    for (const auto& [file, state] : m_states.asKeyValueRange()) {
        QString folder = QFileInfo(file).path();
        while (!wanted.contains(folder) && !QFileInfo::exists(folder) &&
               folder != QFileInfo(folder).path()) {
            folder = QFileInfo(folder).path();
        }
        wanted << folder << (state.second < 0 ? folder : file);
    }
    for (const QString& path : m_watcher.files() + m_watcher.directories()) {
        if (!wanted.remove(path)) {
            m_watcher.removePath(path);
        }
    }
    if (!wanted.empty()) {
        m_watcher.addPaths(wanted.values());
    }
}

void FileWatch::check() {
    QSet<QString> files;
    for (auto&& [file, state] : m_states.asKeyValueRange()) {
        if (const State now = stateOf(file); std::exchange(state, now) != now) {
            files << file;
            m_watcher.removePath(file);
        }
    }
    renewWatches();
    if (!files.empty()) {
        m_settle.start(); // For what was written while they had no watch.
        emit changed(files);
    }
}

} // namespace dungeon::editor

#pragma once

#include <QFileSystemWatcher>
#include <QSet>
#include <QTimer>

namespace dungeon::editor {

/// Notices when any of a set of files is saved, replaced, removed or made.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    /// Those that are new to it are taken as they are now.
    void setFiles(const QSet<QString>& files);

signals:
    void changed(const QSet<QString>& files);

private:
    /// When it was written, and its size.
    using State = std::pair<qint64, qint64>;

    static State stateOf(const QString& file);
    void renewWatches();
    void check();

    QFileSystemWatcher m_watcher;
    QTimer m_settle;
    QHash<QString, State> m_states;
};

} // namespace dungeon::editor

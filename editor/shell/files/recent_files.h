#pragma once

#include <QSettings>

namespace dungeon::editor {

class Document;

/// The libraries that were last opened or saved, the latest first.
class RecentFiles : public QObject {
    Q_OBJECT

public:
    explicit RecentFiles(QSettings& settings) : m_settings(settings) {}

    QStringList list() const;
    void setListed(const QString& file, bool listed);
    /// Where a file dialog starts: beside the open file or, for untitled work, beside the first
    /// room's source or the latest file.
    QString startFolder(const Document& document) const;

signals:
    void changed();

private:
    QSettings& m_settings;
};

} // namespace dungeon::editor

#pragma once

#include <QMap>
#include <QString>

namespace dungeon::plugins {

struct Picture;

/// Where an export goes, and the files that go beside it.
class Destination {
public:
    /// Without a file, as on standard output, paths start from the working folder.
    explicit Destination(const QString& file = {});

    /// Absolute, or empty.
    const QString& file() const { return m_file; }
    const QString& folder() const { return m_folder; }
    /// The path by which the export names that file, with forward slashes. Empty stays empty.
    QString relative(const QString& absolutePath) const;

    /// Has a file written beside the export if that succeeds, and gives its name: "walls.png"
    /// becomes "walls-1a2b3c4d.png". As the contents decide the name, exports share such files and
    /// never replace another's. Any name will do: only its ASCII letters and digits are kept.
    QString addFile(const QString& name, const QByteArray& contents);
    /// The relative path of the picture's file, which is added under `stem` if it has none.
    QString pathOf(const Picture& picture, const QString& stem);

    const QMap<QString, QByteArray>& addedFiles() const { return m_added; }

private:
    QString m_file;
    QString m_folder;
    QMap<QString, QByteArray> m_added;
};

} // namespace dungeon::plugins

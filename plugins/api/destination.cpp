#include "api/destination.h"

#include "api/art.h"

#include <QCryptographicHash>
#include <QDir>

namespace dungeon::plugins {
namespace {

/// With no dot, it is not hidden, and Windows cannot take it for a device once more follows it.
QString portable(const QString& name) {
    constexpr int longest = 60;
    QString safe;
    for (const QChar letter : name) {
        if (letter.unicode() < 128 && letter.isLetterOrNumber()) {
            safe += letter;
        } else if (!safe.isEmpty() && safe.back().isLetterOrNumber()) {
            safe += letter == u'-' ? u'-' : u'_';
        }
    }
    return safe.isEmpty() ? "file" : safe.left(longest);
}

} // namespace

Destination::Destination(const QString& file)
    : m_file(file.isEmpty() ? file : QDir::cleanPath(QFileInfo(file).absoluteFilePath())),
      m_folder(file.isEmpty() ? QDir::currentPath() : QFileInfo(m_file).path()) {}

QString Destination::relative(const QString& absolutePath) const {
    return absolutePath.isEmpty() ? absolutePath : QDir(m_folder).relativeFilePath(absolutePath);
}

QString Destination::addFile(const QString& name, const QByteArray& contents) {
    const QByteArray hash = QCryptographicHash::hash(contents, QCryptographicHash::Sha1).toHex();
    QString unique = portable(name.section('.', 0, -2)) + '-' + hash.left(8) + '.' +
                     portable(name.section('.', -1));
    m_added[unique] = contents;
    return unique;
}

QString Destination::pathOf(const Picture& picture, const QString& stem) {
    if (!picture.file.isEmpty()) {
        return relative(picture.file);
    }
    return picture.isNull() ? QString() : addFile(stem + ".png", picture.png);
}

} // namespace dungeon::plugins

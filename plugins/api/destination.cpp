#include "api/destination.h"

#include "api/art.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace dungeon::plugins {

Destination::Destination(const QString& file)
    : m_file(file.isEmpty() ? file : QDir::cleanPath(QFileInfo(file).absoluteFilePath())),
      m_folder(file.isEmpty() ? QDir::currentPath() : QFileInfo(m_file).path()) {}

QString Destination::relative(const QString& absolutePath) const {
    return QDir(m_folder).relativeFilePath(absolutePath);
}

QString Destination::addFile(const QString& name, const QByteArray& contents) {
    static const QRegularExpression unsafe(R"([^\w.-]+)");
    const QFileInfo wanted(QString(name).replace(unsafe, "_"));
    const QByteArray hash = QCryptographicHash::hash(contents, QCryptographicHash::Sha1).toHex();
    QString unique = wanted.completeBaseName() + '-' + hash.left(8) + '.' + wanted.suffix();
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

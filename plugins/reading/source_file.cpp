#include "reading/source_file.h"

#include <dungeon/maxima.h>

#include <QDir>
#include <QImageReader>

#include <format>

namespace dungeon::plugins {
namespace {

QString folded(const QString& name) {
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

} // namespace

bool fitsInRoom(const Box& cells) {
    return std::max(cells.size().width, cells.size().height) <= maxima::roomSide;
}

void checkObjectCount(std::size_t objects) {
    if (objects > SourceRoom::mostObjects) {
        throw Unsupported(
            std::format("the room has more than {} objects", SourceRoom::mostObjects));
    }
}

QByteArray readSource(const QString& file, int mostMegabytes) {
    const auto unreadable = [](const QString& cause) {
        return FileError(QString("cannot be read: %1").arg(cause).toStdString());
    };
    if (const QFileInfo info(file); info.exists() && !info.isFile()) {
        throw unreadable("it is a folder, a pipe or a device");
    }
    QFile in(file);
    if (!in.open(QIODevice::ReadOnly)) {
        throw unreadable(in.errorString());
    }
    if (in.size() > qint64{mostMegabytes} << 20U) {
        throw unreadable(QString("it is larger than %1 MB").arg(mostMegabytes));
    }
    const QByteArray text = in.read(in.size());
    if (in.error() != QFile::NoError) {
        throw unreadable(in.errorString());
    }
    if (text.isEmpty()) {
        throw FileError("the file is empty");
    }
    const std::string_view view(text.data(), text.size());
    constexpr std::string_view conflict = "<<<<<<< ";
    for (auto at = view.find(conflict); at != std::string_view::npos;
         at = view.find(conflict, at + 1)) {
        if (at == 0 || view[at - 1] == '\n') {
            throw FileError(onLine(std::ranges::count(view.substr(0, at), '\n') + 1,
                                   "a merge conflict is left in the file")
                                .toStdString());
        }
    }
    return text;
}

QSize pictureSize(const QString& file) {
    constexpr int mostSide = 32'768;
    const QSize size = QFileInfo(file).isFile() ? QImageReader(file).size() : QSize();
    return std::max(size.width(), size.height()) <= mostSide ? size : QSize();
}

QString onLine(qint64 line, const QString& cause) {
    return QString("line %1: %2").arg(QString::number(line), cause);
}

void setError(ImportedFile& result, const FileError& error) {
    result.rooms.clear();
    result.error = QString::fromUtf8(error.what());
    result.isUnsupported = dynamic_cast<const Unsupported*>(&error) != nullptr;
}

QString FileFinder::find(const QString& from, const QString& written) {
    constexpr int longestPath = 1024;
    const QString path = absoluteFrom(from, written);
    return path.size() > longestPath ? path : asOnDisk(path);
}

QString FileFinder::asOnDisk(const QString& path) {
    if (const auto known = m_found.constFind(path); known != m_found.cend()) {
        return *known;
    }
    const QFileInfo info(path);
    if (info.exists() || info.path().size() >= path.size()) {
        return m_found[path] = path;
    }
    const QDir folder(asOnDisk(info.path()));
    if (!m_folders.contains(folder.path())) {
        QMultiHash<QString, QString>& names = m_folders[folder.path()];
        for (const QString& name :
             folder.entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Unsorted)) {
            names.insert(folded(name), name);
        }
    }
    const QStringList alike = m_folders[folder.path()].values(folded(info.fileName()));
    return m_found[path] = folder.filePath(alike.size() == 1 ? alike.first() : info.fileName());
}

QString absoluteFrom(const QString& file, QString written) {
    return QDir::cleanPath(QFileInfo(file).dir().absoluteFilePath(written.replace('\\', '/')));
}

} // namespace dungeon::plugins

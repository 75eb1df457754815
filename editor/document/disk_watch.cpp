#include "document/disk_watch.h"

#include <dungeon/io.h>
#include <dungeon/maxima.h>

#include <QFileInfo>

namespace dungeon::editor {

DiskWatch::DiskWatch(Document& document) : m_document(document) {
    connect(&m_watch, &FileWatch::changed, this, &DiskWatch::check);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.opened) {
            accept();
        }
    });
}

DiskWatch::Reading DiskWatch::read(const QString& file) {
    const std::string text = readFile(pathOf(file), maxima::libraryBytes);
    return {loadLibrary(pathOf(file), text), stampOf(text)};
}

DiskWatch::Stamp DiskWatch::stampOf(std::string_view text) {
    return Stamp::number(qulonglong{std::hash<std::string_view>()(text)});
}

DiskWatch::Stamp DiskWatch::stampOnDisk() const {
    QFile file(m_document.file());
    if (!QFileInfo(file).isFile() || !file.open(QFile::ReadOnly)) {
        return {};
    }
    const QByteArray text = file.read(std::min<qint64>(file.size(), maxima::libraryBytes + 1));
    return stampOf({text.begin(), text.end()});
}

void DiskWatch::accept(const Stamp& stamp) {
    m_known = m_announced = stamp;
    const QString file = m_document.file();
    m_watch.setFiles(file.isEmpty() ? QSet<QString>() : QSet{QFileInfo(file).absoluteFilePath()});
    QMetaObject::invokeMethod(this, &DiskWatch::check, Qt::QueuedConnection);
}

bool DiskWatch::differs() const {
    const Stamp now = stampOnDisk();
    return !now.isEmpty() && now != m_known;
}

void DiskWatch::check() {
    const Stamp now = stampOnDisk();
    if (std::exchange(m_announced, now) == now) {
        return;
    }
    if (now.isEmpty()) {
        emit removed();
    } else {
        emit changed();
    }
}

} // namespace dungeon::editor

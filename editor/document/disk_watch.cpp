#include "document/disk_watch.h"

#include <QCryptographicHash>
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

DiskWatch::Stamp DiskWatch::stampOf(std::string_view text) {
    return QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Sha1);
}

DiskWatch::Stamp DiskWatch::stampOnDisk() const {
    QFile file(m_document.file());
    QCryptographicHash hash(QCryptographicHash::Sha1);
    return QFileInfo(file).isFile() && file.open(QFile::ReadOnly) && hash.addData(&file)
               ? hash.result()
               : Stamp();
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

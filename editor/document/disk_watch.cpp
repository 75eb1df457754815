#include "document/disk_watch.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace dungeon::editor {

QByteArray DiskWatch::stampOf(const QString& file) {
    QFile bytes(file);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    return QFileInfo(file).isFile() && bytes.open(QFile::ReadOnly) && hash.addData(&bytes)
               ? hash.result()
               : QByteArray();
}

DiskWatch::DiskWatch(Document& document) : m_document(document) {
    // Programs write in several steps, so wait until they are quiet.
    m_settle.setSingleShot(true);
    m_settle.setInterval(250);
    connect(&m_settle, &QTimer::timeout, this, &DiskWatch::check);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this] { m_settle.start(); });
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_settle.isActive() && m_watcher.files().isEmpty()) {
            m_settle.start();
        }
    });
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.opened) {
            accept();
        }
    });
}

void DiskWatch::accept(const QByteArray& stamp) {
    m_known = m_announced = stamp;
    m_settle.start();
    watch();
}

bool DiskWatch::differs() const {
    const QByteArray now = stampOf(m_document.file());
    return !now.isEmpty() && now != m_known;
}

/// A file that is replaced loses its watch. Its folder tells of its coming back.
void DiskWatch::watch() {
    for (const QString& path : m_watcher.files() + m_watcher.directories()) {
        m_watcher.removePath(path);
    }
    if (const QFileInfo file(m_document.file()); !m_document.file().isEmpty()) {
        m_watcher.addPaths({file.absoluteFilePath(), file.absolutePath()});
    }
}

void DiskWatch::check() {
    watch();
    const QByteArray now = stampOf(m_document.file());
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

#include "document/recovery.h"

#include <dungeon/io.h>

#include <QDir>
#include <QSettings>
#include <QUuid>

namespace dungeon::editor {
namespace {

/// A copy is an ordinary library file. A note beside it says whose it is.
QString noteOf(const QString& copy) {
    return copy + ".ini";
}

QString lockOf(const QString& copy) {
    return copy + ".lock";
}

void removeCopy(const QString& copy) {
    QFile::remove(copy);
    QFile::remove(noteOf(copy));
}

} // namespace

Recovery::Recovery(Document& document, DiskWatch& watch, QString folder)
    : m_document(document), m_watch(watch), m_folder(std::move(folder)),
      m_copy(QDir(m_folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + libraryEnding)),
      m_lock(lockOf(m_copy)) {
    m_timer.setSingleShot(true);
    m_timer.setInterval(1000);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_worker.run([write = writing()](const auto& /*cancelled*/) { return write(); },
                     [this](const QString& failure) { noteWriting(failure); });
    });
    connect(&document, &Document::changed, this, &Recovery::follow);
    connect(&document, &Document::stateChanged, this, &Recovery::follow);
}

Recovery::~Recovery() {
    m_worker.stop();
    removeCopy(m_copy);
}

void Recovery::follow() {
    if (!m_document.isModified()) {
        m_timer.stop();
        if (std::exchange(m_written, false)) {
            m_worker.run(
                [this](const auto& /*cancelled*/) {
                    removeCopy(m_copy);
                    return std::monostate();
                },
                [](std::monostate) {});
        }
    } else if (!m_timer.isActive()) {
        m_timer.start();
    }
}

std::function<QString()> Recovery::writing() {
    if (!m_lock.isLocked()) {
        QDir().mkpath(m_folder);
        m_lock.tryLock(0);
    }
    m_written = true;
    return [copy = m_copy, library = m_document.snapshot(), file = m_document.file(),
            name = m_document.name(), stamp = m_watch.known()] {
        try {
            QSettings note(noteOf(copy), QSettings::IniFormat);
            note.setValue("file", file);
            note.setValue("name", name);
            note.setValue("stamp", stamp);
            note.sync();
            saveLibrary(*library, pathOf(copy));
            return QString();
        } catch (const FileError& error) {
            return qt(error.what());
        }
    };
}

void Recovery::noteWriting(const QString& failure) {
    const bool wasFailing = std::exchange(m_failing, !failure.isEmpty());
    if (m_failing && !wasFailing) {
        emit failed(failure);
    }
}

std::vector<Recovery::Orphan> Recovery::orphans() const {
    std::vector<Orphan> found;
    for (const QFileInfo& copy :
         QDir(m_folder).entryInfoList({QString("*") + libraryEnding}, QDir::Files, QDir::Time)) {
        auto lock = std::make_shared<QLockFile>(lockOf(copy.filePath()));
        lock->setStaleLockTime(0); // Age means nothing: only that its editor has gone.
        if (lock->tryLock(0)) {
            const QSettings note(noteOf(copy.filePath()), QSettings::IniFormat);
            found.push_back({copy.filePath(), note.value("file").toString(),
                             note.value("name").toString(), note.value("stamp").toByteArray(),
                             copy.lastModified(), std::move(lock)});
        }
    }
    return found;
}

void Recovery::restore(const Orphan& orphan) {
    m_document.open(loadLibrary(pathOf(orphan.copy)), orphan.file, orphan.name);
    m_document.markUnsaved();
    m_watch.accept(orphan.stamp);
    m_worker.stop();
    noteWriting(writing()());
    if (!m_failing) {
        discard(orphan);
    }
}

void Recovery::discard(const Orphan& orphan) {
    removeCopy(orphan.copy);
}

} // namespace dungeon::editor

#include "import/live_links.h"

#include <QFileInfo>
#include <QScopedValueRollback>
#include <QUndoStack>

namespace dungeon::editor {

using importing::SourceFile;

LiveLinks::LiveLinks(Document& document, const plugins::Registry& registry)
    : m_document(document), m_registry(registry) {
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.opened) {
            m_worker.cancel();
            m_files.clear();
            m_saved.clear();
        }
        // A stroke is an edit for each move of the mouse, and seldom concerns a link.
        const auto isSettled = [this](int index) {
            const Room& room = m_document.library().rooms[index];
            return room.source && isUpToDate(room);
        };
        if (!m_isAmending && (change.roomList || !std::ranges::all_of(change.rooms, isSettled))) {
            follow();
        }
    });
    connect(&m_watch, &FileWatch::changed, this, [this](const QSet<QString>& files) {
        m_outdated += files;
        m_saved += files;
        follow();
    });
}

bool LiveLinks::isUpToDate(const Room& room) const {
    const auto file = m_files.constFind(qt(room.source->file));
    const importing::Survey* read =
        file == m_files.cend() ? nullptr : file->byPart.value(qt(room.source->part));
    return read != nullptr && room.source->art && room.source->art->source == read->sharedSource();
}

void LiveLinks::watchFiles(const QStringList& linked) {
    QSet<QString> files(linked.begin(), linked.end());
    m_files.removeIf([&](const auto& entry) { return !files.contains(entry.key()); });
    for (const SourceFile& file : std::as_const(m_files)) {
        for (const QString& path : file.filesRead) {
            files << path;
        }
    }
    m_watch.setFiles(files);
}

void LiveLinks::follow() {
    if (m_worker.isBusy()) {
        return; // Its answer leads back here.
    }
    const Snapshot library = m_document.snapshot();
    watchFiles(importing::linkedFiles(*library));
    m_files.removeIf([&](const auto& entry) {
        return std::ranges::any_of(entry.value().filesRead,
                                   [&](const QString& path) { return m_outdated.contains(path); });
    });
    m_outdated.clear();

    QSet<QString> seen;
    QStringList unread;
    importing::SourceFiles known;
    for (const Room& room : library->rooms) {
        const QString path = room.source && !isUpToDate(room) ? qt(room.source->file) : QString();
        if (path.isEmpty() || seen.contains(path)) {
            continue;
        }
        seen << path;
        if (!m_files.contains(path)) {
            unread << path;
        } else if (m_files[path].error.isEmpty()) {
            known.push_back(m_files[path]);
        }
    }
    if (unread.empty() && known.empty()) {
        return;
    }
    m_worker.run(
        [this, library, unread, known](const auto& cancelled) {
            Reading reading{importing::readLinked(unread, m_registry, &cancelled), *library};
            reading.files.append_range(known);
            reading.report = plugins::followSources(reading.library, reading.files);
            return reading;
        },
        [this, library](Reading reading) { take(library, std::move(reading)); });
}

void LiveLinks::take(const Snapshot& base, Reading reading) {
    for (SourceFile& file : reading.files) {
        const QString path = file.path;
        m_files[path] = std::move(file);
    }
    if (base != m_document.snapshot() || !m_outdated.empty()) {
        follow();
        return;
    }
    watchFiles(importing::linkedFiles(*base));
    {
        const QScopedValueRollback amending(m_isAmending, true);
        m_document.amend(std::move(reading.library));
    }
    // A game reads only the library's file, which is now behind its sources.
    if (!reading.report.changed.empty()) {
        m_document.markUnsaved();
    }
    QStringList saved = std::exchange(m_saved, {}).values();
    saved.sort();
    emit followed(reading.report, saved);
}

QStringList LiveLinks::problems() const {
    QStringList problems;
    for (const Room& room : m_document.library().rooms) {
        const auto file = room.source ? m_files.constFind(qt(room.source->file)) : m_files.cend();
        if (file == m_files.cend()) {
            continue;
        }
        QStringList causes = file->warnings;
        if (!file->error.isEmpty()) {
            causes = {file->error};
        } else if (!isUpToDate(room) && !m_worker.isBusy()) {
            causes << QString("it no longer gives the room “%1”").arg(qt(room.id));
        }
        for (const QString& cause : std::as_const(causes)) {
            problems << QFileInfo(file->path).fileName() + ": " + cause;
        }
    }
    problems.removeDuplicates();
    return problems;
}

} // namespace dungeon::editor

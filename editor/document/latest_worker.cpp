#include "document/latest_worker.h"

#include "document/document.h"

#include <QScopeGuard>

namespace dungeon::editor {

LatestWorker::LatestWorker(std::function<void(const QString&)> complain)
    : m_complain(std::move(complain)) {
    connect(this, &LatestWorker::ended, this, &LatestWorker::deliver, Qt::QueuedConnection);
}

LatestWorker::LatestWorker(Document& document)
    : LatestWorker([&document](const QString& reason) { emit document.refused(reason); }) {}

LatestWorker::~LatestWorker() {
    stop();
}

void LatestWorker::cancel() {
    m_waiting = nullptr;
    m_cancelled = true;
}

void LatestWorker::stop() {
    cancel();
    if (m_running.valid()) {
        m_running.wait();
    }
}

void LatestWorker::start(Job job) {
    cancel();
    m_waiting = std::move(job);
    if (!m_running.valid()) {
        startWaiting();
    }
}

void LatestWorker::startWaiting() {
    m_cancelled = false;
    m_running =
        std::async(std::launch::async, [this, job = std::exchange(m_waiting, nullptr)]() mutable {
            const auto announce = qScopeGuard([this] { emit ended({}); });
            return job(m_cancelled);
        });
}

void LatestWorker::deliver() {
    if (m_cancelled) {
        m_running = {};
        if (m_waiting) {
            startWaiting();
        }
        return;
    }
    Delivery delivery;
    try {
        delivery = m_running.get();
    } catch (const std::exception& error) {
        m_complain(QString("That could not be finished: %1").arg(error.what()));
        return;
    }
    delivery();
}

} // namespace dungeon::editor

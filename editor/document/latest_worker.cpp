#include "document/latest_worker.h"

namespace dungeon::editor {

LatestWorker::LatestWorker() {
    m_thread.setMaxThreadCount(1);
}

LatestWorker::~LatestWorker() {
    cancel();
    m_thread.waitForDone();
}

void LatestWorker::cancel() {
    if (const auto cancelled = std::exchange(m_cancelled, nullptr)) {
        *cancelled = true;
    }
    m_thread.clear();
}

void LatestWorker::start(std::function<std::function<void()>(const Cancelled&)> job) {
    cancel();
    m_cancelled = std::make_shared<Cancelled>(false);
    m_thread.start([this, job = std::move(job), cancelled = m_cancelled] {
        auto deliver = [this, cancelled, done = job(*cancelled)] {
            if (!*cancelled) {
                m_cancelled = nullptr;
                done();
            }
        };
        QMetaObject::invokeMethod(this, std::move(deliver), Qt::QueuedConnection);
    });
}

} // namespace dungeon::editor

#pragma once

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>

namespace dungeon::editor {

/// Runs jobs off the UI thread, one at a time, and delivers only the answer to the latest.
/// Declare it after any member that its jobs use: its destructor waits for them.
class LatestWorker : public QObject {
public:
    using Cancelled = std::atomic<bool>;

    LatestWorker();
    ~LatestWorker() override;

    /// Cancels what came before. `work(const Cancelled&)` runs on the worker's thread and must not
    /// throw; `done(answer)` runs on this object's.
    template <class Work, class Done>
    void run(Work work, Done done) {
        start([work = std::move(work), done = std::move(done)](const Cancelled& cancelled) mutable {
            auto answer = std::make_shared<decltype(work(cancelled))>(work(cancelled));
            return [done, answer]() mutable { done(std::move(*answer)); };
        });
    }

    void cancel();
    /// True from `run` until its answer is delivered.
    bool isBusy() const { return m_cancelled != nullptr; }

private:
    void start(std::function<std::function<void()>(const Cancelled&)> job);

    std::shared_ptr<Cancelled> m_cancelled;
    QThreadPool m_thread;
};

} // namespace dungeon::editor

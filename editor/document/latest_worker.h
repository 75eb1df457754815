#pragma once

#include <QObject>

#include <atomic>
#include <functional>
#include <future>
#include <memory>

namespace dungeon::editor {

class Document;

/// Runs jobs off the UI thread, one at a time, and delivers only the answer to the latest.
/// Declare it after any member that its jobs use: its destructor waits for them.
class LatestWorker : public QObject {
    Q_OBJECT

public:
    using Cancelled = std::atomic<bool>;

    /// `complain` hears why a job threw, in place of its answer.
    explicit LatestWorker(std::function<void(const QString&)> complain);
    /// Complains by the document's `refused`.
    explicit LatestWorker(Document& document);
    ~LatestWorker() override;

    /// Cancels what came before. `work(const Cancelled&)` runs on another thread, and
    /// `done(answer)` on this object's.
    template <class Work, class Done>
    void run(Work work, Done done) {
        start([work = std::move(work), done = std::move(done)](const Cancelled& cancelled) mutable {
            return [done = std::move(done), answer = work(cancelled)]() mutable {
                done(std::move(answer));
            };
        });
    }

    void cancel();
    /// Cancels, and returns once no job is running.
    void stop();
    /// True from `run` until its answer is delivered.
    bool isBusy() const { return m_waiting || (m_running.valid() && !m_cancelled); }

signals:
    void ended(QPrivateSignal);

private:
    using Delivery = std::move_only_function<void()>;
    using Job = std::move_only_function<Delivery(const Cancelled&)>;

    void start(Job job);
    void startWaiting();
    void deliver();

    std::function<void(const QString&)> m_complain;
    Job m_waiting;
    Cancelled m_cancelled = false;
    /// A future carries exceptions, and unlike Qt's thread pool, ThreadSanitizer can follow it.
    std::future<Delivery> m_running;
};

} // namespace dungeon::editor

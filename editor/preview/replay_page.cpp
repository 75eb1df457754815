#include "preview/replay_page.h"

#include "preview/preview_model.h"
#include "preview/replay_view.h"
#include "widgets/controls.h"
#include "widgets/icons.h"
#include "widgets/workbench.h"

#include <QAction>
#include <QSlider>
#include <QToolButton>
#include <QVBoxLayout>

namespace dungeon::editor {

ReplayPage::ReplayPage(Workbench& bench, PreviewModel& model)
    : m_model(model), m_view(new ReplayView), m_slider(new QSlider(Qt::Horizontal)),
      m_position(helpLabel()), m_sentence(plainLabel()), m_worker(model.document()) {
    m_slider->setObjectName("replaySlider");
    m_slider->setAccessibleName("Try");
    m_position->setWordWrap(false);
    m_sentence->setObjectName("replaySentence");
    m_sentence->setAlignment(Qt::AlignTop);
    m_sentence->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_sentence->setFixedHeight(4 * fontMetrics().lineSpacing() + 4);
    m_sentence->setContentsMargins(8, 2, 8, 0);

    const auto command = [&](const QString& id, const QString& text, const QString& iconName,
                             const QKeySequence& key, std::function<void()> run) {
        return bench.addCommand(
            {.id = id, .text = text, .icon = iconName, .keys = {key}, .scope = this},
            std::move(run));
    };
    const auto toSetback = [this](int direction) {
        return [this, direction] {
            goTo(m_replay ? m_replay->nextSetback(m_slider->value(), direction) : noIndex);
        };
    };
    QAction* lastSetback = command("replay.previousSetback", "Replay: Previous Rejected Try",
                                   "skip-back", Qt::SHIFT | Qt::Key_Left, toSetback(-1));
    QAction* back = command("replay.back", "Replay: Step Back", "previous", Qt::Key_Left,
                            [this] { goTo(m_slider->value() - 1); });
    m_play = command("replay.play", "Replay: Play or Pause", "play", Qt::Key_Return,
                     [this] { setPlaying(!m_ticker.isActive()); });
    QAction* on = command("replay.on", "Replay: Step On", "next", Qt::Key_Right,
                          [this] { goTo(m_slider->value() + 1); });
    QAction* nextSetback = command("replay.nextSetback", "Replay: Next Rejected Try", "skip-on",
                                   Qt::SHIFT | Qt::Key_Right, toSetback(1));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_view, 1);
    layout->addLayout(rowOf({m_slider}, {8, 4, 8, 0}));
    layout->addLayout(rowOf({toolButton(lastSetback), toolButton(back), toolButton(m_play),
                             toolButton(on), toolButton(nextSetback), nullptr, m_position},
                            {4, 0, 8, 0}));
    layout->addWidget(m_sentence);
    setFocusProxy(m_slider);

    // However long the search was, it plays in at most half a minute.
    m_ticker.setInterval(100);
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        m_slider->setValue(m_slider->value() + 1 + m_slider->maximum() / 300);
        if (m_slider->value() == m_slider->maximum()) {
            setPlaying(false);
        }
    });
    connect(m_slider, &QSlider::valueChanged, this, &ReplayPage::showStep);
    connect(m_slider, &QSlider::actionTriggered, this, [this] { setPlaying(false); });
    connect(&model, &PreviewModel::outdated, this, &ReplayPage::record);
    connect(&model, &PreviewModel::solved, this, &ReplayPage::record);
}

void ReplayPage::showEvent(QShowEvent*) {
    record();
}

void ReplayPage::hideEvent(QHideEvent*) {
    m_worker.cancel();
    setReplay(nullptr);
}

void ReplayPage::record() {
    m_worker.cancel();
    setReplay(nullptr);
    if (isVisible() && m_model.isCurrent() && m_model.scene()) {
        m_worker.run(
            [plan = m_model.scene()->plan(),
             seed = m_model.seed()](const LatestWorker::Cancelled& cancelled) {
                return std::make_shared<const Replay>(plan, seed, cancelled);
            },
            [this](std::shared_ptr<const Replay> replay) { setReplay(std::move(replay)); });
    }
}

void ReplayPage::setReplay(std::shared_ptr<const Replay> replay) {
    setPlaying(false);
    m_replay = std::move(replay);
    m_view->setReplay(m_replay);
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(0, m_replay ? std::max(m_replay->steps() - 1, 0) : 0);
    m_slider->setPageStep(std::max(m_slider->maximum() / 20, 1));
    m_slider->setValue(m_slider->maximum());
    showStep();
}

void ReplayPage::showStep() {
    const int step = m_slider->value();
    m_view->setStep(step);
    if (!m_replay || m_replay->steps() == 0) {
        m_position->clear();
        m_sentence->setText(
            !m_replay ? "Solving…"
            : m_replay->failure()
                ? QString("Nothing was tried: %1").arg(qt(m_replay->failure()->reason))
                : QString());
        return;
    }
    m_position->setText(QString("Try %L1 of %L2").arg(step + 1).arg(m_replay->steps()));
    QStringList lines{qt(describe(m_replay->library(), m_replay->trace(), step))};
    if (step == m_slider->maximum()) {
        if (m_replay->trace().truncated) {
            lines << "The recording is full here. The search went on.";
        }
        lines << (m_replay->failure() ? qt(m_replay->failure()->message())
                                      : "The search ended with a floor.");
    }
    m_sentence->setText(lines.join(u'\n'));
}

void ReplayPage::setPlaying(bool playing) {
    if (playing && m_slider->value() == m_slider->maximum()) {
        m_slider->setValue(0);
    }
    if (playing) {
        m_ticker.start();
    } else {
        m_ticker.stop();
    }
    m_play->setIcon(icon(playing ? "pause" : "play"));
}

void ReplayPage::goTo(int step) {
    setPlaying(false);
    if (step != noIndex) {
        m_slider->setValue(step);
    }
}

} // namespace dungeon::editor

#pragma once

#include "document/latest_worker.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QSlider;

namespace dungeon::editor {

class PreviewModel;
class Replay;
class ReplayView;
class Workbench;

/// Steps, plays and scrubs through the solver's tries for the current seed.
/// Nothing is recorded while it is hidden.
class ReplayPage : public QWidget {
    Q_OBJECT

public:
    ReplayPage(Workbench& bench, PreviewModel& model);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void record();
    void setReplay(std::shared_ptr<const Replay> replay);
    void showStep();
    void setPlaying(bool playing);
    void goTo(int step);

    PreviewModel& m_model;
    std::shared_ptr<const Replay> m_replay;
    ReplayView* m_view;
    QSlider* m_slider;
    QLabel* m_position;
    QLabel* m_sentence;
    QAction* m_play = nullptr;
    QTimer m_ticker;
    LatestWorker m_worker;
};

} // namespace dungeon::editor

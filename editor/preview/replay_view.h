#pragma once

#include "preview/replay.h"
#include "widgets/pan_zoom_view.h"

namespace dungeon::editor {

/// One moment of a search: the rooms kept so far, the room being tried, and what it hit.
class ReplayView : public PanZoomView {
    Q_OBJECT

public:
    ReplayView();

    void setReplay(std::shared_ptr<const Replay> replay);
    void setStep(int step);

protected:
    QRectF contentRect() const override;
    void paintEvent(QPaintEvent* event) override;

private:
    void paintRooms(QPainter& painter) const;
    void paintTry(QPainter& painter) const;
    QString verdictOf(const Try& attempt) const;

    std::shared_ptr<const Replay> m_replay;
    int m_step = 0;
};

} // namespace dungeon::editor

#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace dungeon::editor {

class ElidedLabel;
class FloorScene;
class FloorView;
class PreviewModel;
class Workbench;

/// The current seed's floor, or why it has none; a line of figures; and pinning.
class FloorPage : public QWidget {
    Q_OBJECT

public:
    FloorPage(Workbench& bench, PreviewModel& model);

    FloorView& view() const { return *m_view; }

signals:
    void replayWanted();
    void findingsWanted();

private:
    QWidget* makeBanner();
    void showScene();
    void showFailure(const FloorScene& scene);
    void showFigures();
    void pickSelectedNodes();
    void showMenu(QPoint at);
    void updatePinning();
    bool pickedArePinned() const;
    void togglePins();
    void openRoom(int room);

    Workbench& m_bench;
    PreviewModel& m_model;
    FloorView* m_view;
    ElidedLabel* m_figures;
    QLabel* m_verdict;
    QLabel* m_reason;
    QPushButton* m_remedy;
    QWidget* m_banner;
    QAction* m_pin;
    QAction* m_unpinAll;
    QTimer m_veilDelay;
};

} // namespace dungeon::editor

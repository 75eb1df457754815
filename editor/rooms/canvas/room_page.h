#pragma once

#include "rooms/canvas/ghosts.h"
#include "rooms/tools/select_tool.h"
#include "rooms/tools/tool_options.h"

#include <QStackedWidget>

namespace dungeon::editor {

class RoomCanvas;
class Workbench;

/// The canvas with its tools, their options and the strip beneath.
class RoomPage : public QStackedWidget {
    Q_OBJECT

public:
    RoomPage(Workbench& bench, QAction* newRoom, QAction* newKind);

    Drawing& drawing() { return m_drawing; }
    RoomCanvas& canvas() const { return *m_canvas; }
    ToolOptions& options() const { return *m_options; }
    SelectTool& selectTool() const { return *m_selectTool; }
    void chooseSelectTool();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addTools(QToolBar& bar);
    void addTurns(QToolBar& bar);
    void addViewToggles(QToolBar& bar);
    void addCanvasKeys();
    void showRoom();
    void enableLetterKeys(bool enabled);

    Workbench& m_bench;
    Drawing m_drawing;
    Ghosts m_ghosts;
    RoomCanvas* m_canvas;
    ToolOptions* m_options = nullptr;
    std::vector<std::unique_ptr<Tool>> m_tools;
    SelectTool* m_selectTool = nullptr;
    QActionGroup* m_toolActions;
    QList<QAction*> m_letterCommands;
    QAction* m_selectAction = nullptr;
    QAction* m_rectangleAction = nullptr;
    QAction* m_brushAction = nullptr;
    ToolOptions::Set m_optionSet = ToolOptions::Set::None;
};

} // namespace dungeon::editor

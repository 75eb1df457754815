#pragma once

#include <QWidget>

namespace dungeon::editor {

class NodeCanvas;
class Workbench;

/// The node editor: its commands and the library's tags, the canvas, and the selection's fields.
class GraphPage : public QWidget {
    Q_OBJECT

public:
    explicit GraphPage(Workbench& bench);

    NodeCanvas& canvas() const { return *m_canvas; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeButtons(Workbench& bench);

    NodeCanvas* m_canvas;
};

} // namespace dungeon::editor

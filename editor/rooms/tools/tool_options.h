#pragma once

#include "rooms/model/drawing.h"

#include <QToolBar>

class QActionGroup;
class QComboBox;
class QLabel;

namespace dungeon::editor {

/// The bar above the canvas: what the chosen tool puts down.
class ToolOptions : public QToolBar {
    Q_OBJECT

public:
    enum class Set : std::uint8_t { None, Cells, Brush, Eraser, Door, Marker };

    /// `walls` and `newKind` are shown with the kinds of cell.
    ToolOptions(Document& document, ToolSettings& settings, QAction* walls, QAction* newKind);

    void showSet(Set set);
    /// Does nothing for a character that is not a kind of cell.
    void chooseKind(char kind);
    /// From 0: floor, wall, and then the legend.
    void chooseKindAt(int place);
    void chooseNextKind();

signals:
    void kindChosen();
    /// Enter or Esc in a field: the keys should go back to the canvas.
    void finished();

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QList<QAction*> addField(const QString& label, QWidget* field);
    void listKinds();
    void listNames();

    Document& m_document;
    ToolSettings& m_settings;
    Set m_set = Set::None;
    QActionGroup* m_kinds;
    QLabel* m_kindName;
    QComboBox* m_doorType;
    QComboBox* m_markerKind;
    QAction* m_kindLabel;
    QAction* m_newKind;
    QAction* m_walls;
    QList<QAction*> m_sizeField;
    QList<QAction*> m_doorFields;
    QList<QAction*> m_markerField;
};

} // namespace dungeon::editor

#include "editor/drawing_editor.h"

#include "rooms/canvas/room_canvas.h"
#include "widgets/room_painter.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QLineEdit>
#include <QTest>
#include <QUndoStack>

namespace support {

using namespace dungeon;

Library hallLibrary() {
    return {.rooms = {{.id = "hall", .cells = {"#####", "#...#", "#...#", "#####"}}},
            .recipes = {{.id = "floor", .method = GrowMethod{}}}};
}

DrawingEditor::DrawingEditor(Library library) : Editor(std::move(library)) {
    canvas()->resetZoom();
}

editor::RoomCanvas* DrawingEditor::canvas() const {
    return find<editor::RoomCanvas>();
}

QString DrawingEditor::cells() const {
    QStringList rows;
    std::ranges::transform(room().cells, std::back_inserter(rows), editor::qt);
    return rows.join('/');
}

int DrawingEditor::undoSteps() {
    return document().undoStack().index();
}

QPoint DrawingEditor::pixelOf(Cell cell) const {
    return canvas()->fromScene(editor::centreOf(cell)).toPoint();
}

void DrawingEditor::stroke(std::initializer_list<Cell> path, Qt::MouseButton button,
                           Qt::KeyboardModifiers modifiers) const {
    QList<QPoint> pixels;
    for (const Cell cell : path) {
        pixels.append(pixelOf(cell));
    }
    drag(canvas(), pixels, button, modifiers);
}

void DrawingEditor::hover(Cell cell) const {
    QMouseEvent move(QEvent::MouseMove, pixelOf(cell), canvas()->mapToGlobal(pixelOf(cell)),
                     Qt::NoButton, Qt::NoButton, Qt::NoModifier);
    QApplication::sendEvent(canvas(), &move);
}

void DrawingEditor::drawRoom(const QString& name, Cell farCorner,
                             std::initializer_list<Cell> doors) {
    stroke({{1, 1}, farCorner});
    type(find("roomId"), name);
    press("Ctrl+1");
    press("D");
    for (const Cell door : doors) {
        stroke({door});
    }
}

void DrawingEditor::click(const QString& name) const {
    QApplication::processEvents();
    auto* button = find<QAbstractButton>(name);
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
}

void DrawingEditor::clickItem(const QString& view, int row, int column,
                              Qt::KeyboardModifiers modifiers) const {
    QApplication::processEvents();
    auto* items = find<QAbstractItemView>(view);
    const QRect item = items->visualRect(items->model()->index(row, column));
    QTest::mouseClick(items->viewport(), Qt::LeftButton, modifiers,
                      {item.left() + 10, item.center().y()});
}

void DrawingEditor::typeInCell(const QString& text) {
    QWidget* field = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    if (field == nullptr) {
        throw std::runtime_error("No cell is being edited");
    }
    type(field, text);
    QApplication::processEvents();
}

void DrawingEditor::typeInCell(const QString& view, int row, int column, const QString& text) {
    clickItem(view, row, column);
    press("F2");
    typeInCell(text);
}

void clickButton(QWidget* parent, const QString& text) {
    for (QAbstractButton* button : parent->findChildren<QAbstractButton*>()) {
        if (button->text().remove('&') == text) {
            QTest::mouseClick(button, Qt::LeftButton);
            return;
        }
    }
    throw std::runtime_error("There is no button " + text.toStdString());
}

void chooseFile(const QString& file) {
    onNextDialog([file](QWidget* dialog) {
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        name->setText(file);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

} // namespace support

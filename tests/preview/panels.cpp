#include "preview/panels.h"

#include "preview/preview_model.h"

#include <dungeon/io.h>

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QMimeData>
#include <QTest>

namespace support {

using namespace dungeon;

Room squareRoom(const std::string& id, const std::vector<Facing>& sides,
                std::vector<std::string> tags) {
    Room room{id, std::move(tags), {"#####", "#...#", "#...#", "#...#", "#####"}};
    for (const Facing side : sides) {
        room.doors.push_back({std::string(nameOf(side)), Cell{2, 2} + step(side) * 2, side});
    }
    return room;
}

Library squareLibrary() {
    return {.turns = {0, 90, 180, 270},
            .rooms = {squareRoom("cross", {allFacings.begin(), allFacings.end()}, {"hall"}),
                      squareRoom("nook", {Facing::North}, {"end"})},
            .recipes = {{"floor", GrowMethod{}}}};
}

Library triangleLibrary() {
    Library library = squareLibrary();
    library.recipes = {{"ring", GraphMethod{.nodes = {{"a"}, {"b"}, {"c"}},
                                            .edges = {{"a", "b"}, {"b", "c"}, {"c", "a"}}}}};
    return library;
}

std::shared_ptr<const editor::FloorScene> previewed(Editor& editor) {
    const auto* model = editor.find<editor::PreviewModel>();
    if (!QTest::qWaitFor([model] { return model->isCurrent(); }, 60'000)) {
        throw std::runtime_error("The preview did not answer");
    }
    QApplication::processEvents();
    return model->scene();
}

Floor solvedFloor(const Library& library, int recipe, Seed seed) {
    Solver solver(Plan(std::make_shared<Library>(library), recipe));
    if (!solver.solve(seed)) {
        throw std::runtime_error(solver.failure().message());
    }
    return solver.floor();
}

QWidget* shownWidget(Editor& editor, const QString& name) {
    QApplication::processEvents();
    for (QWidget* widget : editor.window.findChildren<QWidget*>(name)) {
        if (widget->isVisible()) {
            return widget;
        }
    }
    throw std::runtime_error("The window shows no " + name.toStdString());
}

void clickOn(Editor& editor, const QString& name) {
    QWidget* widget = shownWidget(editor, name);
    QTest::mouseClick(widget, Qt::LeftButton, {}, {7, widget->height() / 2});
}

void clickRow(QAbstractItemView* view, const QModelIndex& index) {
    view->scrollTo(index);
    const QRect row = view->visualRect(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, {row.left() + 12, row.center().y()});
}

void chooseRow(QWidget* comboBox, int row) {
    const int from = qobject_cast<QComboBox*>(comboBox)->currentIndex();
    comboBox->setFocus();
    for (int moves = std::abs(row - from); moves > 0; --moves) {
        QTest::keyClick(comboBox, row < from ? Qt::Key_Up : Qt::Key_Down);
    }
}

void tickChoices(QWidget* pickBox, const QStringList& choices) {
    QTest::mouseClick(pickBox, Qt::LeftButton);
    QWidget* search = QApplication::activePopupWidget()->focusWidget();
    for (const QString& choice : choices) {
        QTest::keyClicks(search, choice);
        QTest::keyClick(search, Qt::Key_Return);
    }
    QTest::keyClick(search, Qt::Key_Escape);
    pickBox->activateWindow();
    QApplication::processEvents();
}

void hoverAt(QWidget* widget, QPoint at) {
    QMouseEvent move(QEvent::MouseMove, at, widget->mapToGlobal(at), Qt::NoButton, {}, {});
    QApplication::sendEvent(widget, &move);
}

bool dropText(QWidget* widget, QPoint at, const QString& text) {
    QMimeData data;
    data.setText(text);
    QDragEnterEvent enter(support::DragPoint(at), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(widget, &enter);
    if (!enter.isAccepted()) {
        return false;
    }
    QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(widget, &drop);
    return drop.isAccepted();
}

} // namespace support

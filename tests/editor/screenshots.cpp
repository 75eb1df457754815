// Takes the manual's screenshots, by following the tutorial in the real window:
//     cmake --build build --target screenshots

#include "art/auto_tiles.h"
#include "art/builtin_sheets.h"
#include "audit/findings_list.h"
#include "editor/drawing_editor.h"
#include "import/room_files.h"
#include "preview/preview_model.h"
#include "rooms/canvas/room_canvas.h"
#include "widgets/room_painter.h"

#include <QApplication>
#include <QColorDialog>
#include <QDir>
#include <QPainter>
#include <QTest>

namespace {

using namespace dungeon;
using namespace dungeon::editor;

QString fileFor(const QString& name) {
    return QDir(QApplication::arguments().value(1)).filePath(name + ".png");
}

void shoot(support::DrawingEditor& editor, const QString& name) {
    editor.findings();
    const bool solved = QTest::qWaitFor([&] { return editor.find<PreviewModel>()->isCurrent(); });
    QTest::qWait(1000); // Flashes fade, and the strip catches up.
    editor.find("toast")->hide();
    const QString file = fileFor(name);
    if (!solved || !editor.window.grab().save(file, nullptr, 0)) {
        throw std::runtime_error("Could not take " + file.toStdString());
    }
}

void followTutorial() {
    support::DrawingEditor editor;
    editor.press("Ctrl+W");
    shoot(editor, "tutorial-start");

    editor.click("start.new");
    editor.drawRoom("hall", {7, 5}, {{4, 0}, {4, 6}, {0, 3}});
    editor.press("Esc");
    editor.press("Ctrl+/");
    editor.hover({9, 2});
    shoot(editor, "tutorial-doors");

    editor.press("Ctrl+T");
    editor.drawRoom("passage", {1, 5}, {{1, 0}, {1, 6}});
    editor.press("Y");
    editor.press("Ctrl+/");
    shoot(editor, "tutorial-findings");

    auto* findings = editor.find<FindingsList>();
    QTest::mouseClick(findings->viewport(), Qt::LeftButton, {}, findings->fixButtonOf(0).center());
    editor.press("Ctrl+T");
    editor.drawRoom("cell", {3, 3}, {{4, 2}});
    editor.press("Ctrl+/");
    shoot(editor, "tutorial-floor");

    editor.press("Ctrl+2");
    for (const char* turn : {"90°", "180°", "270°"}) {
        support::clickButton(editor.find("libraryTurns"), turn);
    }
    editor.trigger("library.newKind");
    editor.typeInCell("water");
    editor.clickItem("legend", 0, 3);
    support::onNextDialog([](QWidget* dialog) {
        qobject_cast<QColorDialog*>(dialog)->setCurrentColor(QColor(0x3d7ea6));
        support::clickButton(dialog, "OK");
    });
    editor.press("Return");
    editor.activate();
    editor.press("Ctrl+T");
    editor.press("P");
    for (const Cell corner : {Cell{0, -3}, {4, 0}, {4, 1}, {0, 4}, {-4, 1}, {-4, 0}}) {
        editor.stroke({corner});
    }
    editor.press("Return");
    editor.press("R");
    editor.press("3");
    editor.stroke({{-1, 0}, {1, 1}});
    editor.press("D");
    editor.stroke({{-5, 0}});
    editor.press("M");
    editor.stroke({{3, 0}, {1, 0}});
    editor.press("Esc");
    editor.type(editor.find("roomId"), "lair");
    editor.type(editor.find("roomTags"), "boss");
    editor.type(editor.find("roomMin"), "1");
    editor.type(editor.find("roomMax"), "1");
    editor.press("Ctrl+1");
    editor.press("S");
    editor.press("Ctrl+/");
    shoot(editor, "tutorial-lair");

    editor.press("Ctrl+3");
    QTest::mouseClick(editor.find("goal"), Qt::LeftButton);
    QWidget* search = editor.find("pickPopup")->focusWidget();
    QTest::keyClicks(search, "boss");
    QTest::keyClick(search, Qt::Key_Return);
    QTest::keyClick(search, Qt::Key_Escape);
    editor.activate();
    editor.type(editor.find("locks"), "1");
    shoot(editor, "tutorial-recipe");
}

void showSample() {
    support::DrawingEditor editor;
    editor.window.files().openSample("crypt");
    editor.selection().setRoom(indexOf(editor.library().rooms, "rotunda"));
    editor.press("D");
    editor.selection().setItems({1});
    QTest::qWait(200);
    editor.clickItem("roomStrip", 1);
    editor.press("Ctrl+1");
    shoot(editor, "editor");

    editor.selection().revealRecipe(indexOf(editor.library().recipes, "lich"), {2});
    shoot(editor, "node-editor");
    editor.trigger("floor.gallery");
    editor.trigger("floor.sweep");
    shoot(editor, "sweep");

    editor.trigger("floor.gallery");
    editor.window.files().openSample("faults");
    editor.trigger("page.coverage");
    shoot(editor, "coverage");
}

void showArt() {
    support::DrawingEditor editor;
    editor.window.files().openSample("crypt");
    editor.selection().setRoom(indexOf(editor.library().rooms, "cistern"));
    editor.press("Ctrl+2");
    QTest::keyClicks(editor.find("libraryTileset"), "stone");
    shoot(editor, "art");

    constexpr int zoom = 4;
    const QImage sheet = plugins::sheetOf(editor.library());
    if (!sheet.scaled(sheet.size() * zoom).save(fileFor("sheet"), nullptr, 0)) {
        throw std::runtime_error("Could not save the sheet");
    }
}

/// The crypt's rooms as a designer might keep them in Tiled.
void writeAsMaps(const Library& library, const room_files::Project& project) {
    namespace sheet = plugins::sheet;
    constexpr int side = sheet::builtInSide;
    const QImage stone = sheet::builtIn("stone", library);
    QImage tiles(4 * side, 2 * side, QImage::Format_ARGB32);
    tiles.fill(Qt::transparent);
    QPainter painter(&tiles);
    for (int id = 0; const Cell place : {sheet::floors[0], Cell{1, 2}, sheet::doorway}) {
        painter.drawImage(side * id++, 0, stone, place.x * side, place.y * side, side, side);
    }
    tiles.save(project.path("tiles.png"));
    for (const Room& room : library.rooms) {
        const Size size = footprintBox(room).size();
        room_files::TiledMap map{room_files::Rows(size.height, QByteArray(size.width, ' '))};
        footprintBox(room).forEachCell([&](Cell cell) {
            const char kind = room.cellAt(cell);
            map.rows[cell.y][cell.x] = kind == wallCell || kind == outsideCell ? kind : '.';
        });
        for (const Door& door : room.doors) {
            map.objects += room_files::object(R"(type="Exit")", rectOf(doorBox(door)));
        }
        map.objects +=
            room.id == "cistern" ? room_files::object(R"(type="Exit")", {7, 5, 1, 1}) : "";
        project.write(QString::fromStdString(room.id) + ".tmx", map.text());
    }
}

void showImport() {
    const QString file = QFileInfo(fileFor("import")).absoluteFilePath();
    support::DrawingEditor editor;
    editor.window.files().openSample("crypt");
    const room_files::Project project;
    writeAsMaps(editor.library(), project);
    editor.press("Ctrl+W");
    const QString folder = QDir::currentPath();
    QDir::setCurrent(project.path());
    bool saved = false;
    support::onNextDialog([&](QWidget* dialog) {
        const bool read = QTest::qWaitFor(
            [&] { return dialog->findChild<QWidget*>("importAccept")->isEnabled(); });
        QTest::keyClicks(dialog->findChild<QWidget*>("importRooms"), "cistern");
        saved = read && dialog->grab().save(file, nullptr, 0);
        dialog->close();
    });
    editor.window.take({project.path()});
    QDir::setCurrent(folder);
    if (!saved) {
        throw std::runtime_error("Could not take " + file.toStdString());
    }
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    followTutorial();
    showSample();
    showArt();
    showImport();
}

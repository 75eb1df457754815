#include "editor/drawing_editor.h"
#include "edits/library_edits.h"
#include "rooms/canvas/room_canvas.h"
#include "rooms/list/clipboard.h"
#include "rooms/list/room_list_view.h"
#include "support/suite.h"

#include <QApplication>
#include <QMenu>
#include <QMimeData>
#include <QTimer>

using namespace dungeon;
using namespace dungeon::editor;
using support::DrawingEditor;

class RoomListTest : public QObject {
    Q_OBJECT

    static Library threeRooms() {
        Library library = support::hallLibrary();
        library.rooms.resize(3, library.rooms[0]);
        library.rooms[0].doors = {{"0", {0, 1}, Facing::West}, {"1", {4, 1}, Facing::East}};
        library.rooms[1].id = "lair";
        library.rooms[1].tags = {"boss"};
        library.rooms[1].doors = {{"0", {0, 1}, Facing::West}};
        library.rooms[2].id = "vault";
        return library;
    }

    static QString listed(const DrawingEditor& editor) {
        const QAbstractItemModel* model = editor.find<RoomListView>()->model();
        QStringList names;
        for (int row = 0; row < model->rowCount(); ++row) {
            names.append(model->index(row, 0).data().toString());
        }
        return names.join(' ');
    }

    static void filterBy(DrawingEditor& editor, const QString& entry) {
        QApplication::processEvents();
        QTimer::singleShot(0, [entry] {
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            const QList<QAction*> actions = menu->actions();
            QAction* action = *std::ranges::find(actions, entry, &QAction::text);
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        });
        QTest::mouseClick(editor.find("roomFilter"), Qt::LeftButton);
        editor.activate();
    }

private slots:
    void searchAndFiltersNarrowTheList() {
        DrawingEditor editor(threeRooms());
        editor.press("Ctrl+F");
        editor.type(QApplication::focusWidget(), "BOS");
        QCOMPARE(listed(editor), "lair");
        QCOMPARE(editor.room().id, "lair");
        filterBy(editor, "Show All Rooms");
        filterBy(editor, "With a west door");
        QCOMPARE(listed(editor), "hall lair");
        filterBy(editor, "Tagged boss");
        QCOMPARE(listed(editor), "lair");
        filterBy(editor, "Show All Rooms");
        editor.findings();
        filterBy(editor, "With findings");
        QCOMPARE(listed(editor), "vault");

        editor.press("Ctrl+T");

        QCOMPARE(listed(editor), "hall lair vault room");
        QCOMPARE(editor.room().id, "room");
    }

    void duplicateReorderAndDelete() {
        DrawingEditor editor(threeRooms());
        editor.clickItem("roomList", 0);
        editor.press("Ctrl+D");
        editor.press("Ctrl+D");
        QCOMPARE(listed(editor), "hall hall-2 hall-3 lair vault");
        editor.clickItem("roomList", 0, 0, Qt::ControlModifier);
        editor.press("Alt+Down");
        QCOMPARE(listed(editor), "hall-2 lair hall hall-3 vault");
        editor.press("Delete");
        QCOMPARE(listed(editor), "hall-2 lair vault");
        QCOMPARE(editor.room().id, "vault");
        editor.press("Ctrl+A");
        editor.press("Delete");
        QVERIFY(editor.library().rooms.empty());
        editor.press("Ctrl+Z");
        QCOMPARE(listed(editor), "hall-2 lair vault");
    }

    void renamingUpdatesEveryRecipePinAndIntendedWarning() {
        const auto naming = [](const std::string& id) {
            Library library = threeRooms();
            const Selectors use{"hall", id};
            library.rooms[1].id = id;
            library.intended = {{"no-doors", id}};
            library.recipes = {{.id = "a",
                                .method = GrowMethod{.start = use,
                                                     .rules = {{.use = use, .notBeside = use}},
                                                     .goal = use},
                                .use = use,
                                .limits = {{use}},
                                .pins = {{id}}},
                               {.id = "b",
                                .method = GraphMethod{{{"lair", use}},
                                                      {{.from = "lair", .to = "lair", .use = use}},
                                                      use}}};
            return library;
        };
        DrawingEditor editor(naming("lair"));
        editor.typeInCell("roomList", 1, 0, " den ");
        QVERIFY(editor.library() == naming("den"));
        QCOMPARE(editor.room().id, "den");
        for (const char* bad : {"hall", "", "Tag: boss"}) {
            editor.typeInCell("roomList", 1, 0, bad);
            QVERIFY(editor.library() == naming("den"));
        }
    }

    void renamingFromTheCanvasGivesTheKeyboardBack() {
        DrawingEditor editor;
        editor.press("F2");
        editor.typeInCell("den");
        QCOMPARE(editor.room().id, "den");
        QVERIFY(editor.find("roomCanvas")->hasFocus());
    }

    void roomsCarryTheirKindsOfCellToAnotherLibrary() {
        Library source = support::hallLibrary();
        source.legend = {{'~', {"lava"}}, {'H', {"ladder", true}}, {'x', {"unused"}}};
        source.rooms[0].cells = {"#~H#"};
        DrawingEditor editor(source);
        editor.clickItem("roomList", 0);
        editor.press("Ctrl+C");

        Library target = support::hallLibrary();
        target.legend = {{'~', {"water"}}, {'L', {"ladder", true}}};
        editor.document().open(target);
        editor.press("Ctrl+V");
        QCOMPARE(listed(editor), "hall hall-2");
        QCOMPARE(editor.cells(), "#}L#");
        QCOMPARE(editor.library().legend.size(), 3U);
        QCOMPARE(editor.library().legend.at('}').name, "lava");
    }

    void roomsDroppedFromAnotherWindowGoWhereTheyFall() {
        const DrawingEditor editor(threeRooms());
        auto* view = editor.find<RoomListView>();
        const std::unique_ptr<QMimeData> data(
            view->model()->mimeData({view->model()->index(2, 0)}));
        QCOMPARE(data->text(), "vault");
        const QPoint at = view->visualRect(view->model()->index(1, 0)).topLeft() + QPoint(5, 20);
        QDragEnterEvent enter(support::DragPoint(at), Qt::CopyAction, data.get(), Qt::LeftButton,
                              {});
        QDropEvent drop(at, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QApplication::sendEvent(view->viewport(), &enter);
        QApplication::sendEvent(view->viewport(), &drop);
        QCOMPARE(listed(editor), "hall vault-2 lair vault");
    }

    void undoShowsTheRoomThatItChanged() {
        DrawingEditor editor(threeRooms());
        editor.press("X");
        editor.press("Ctrl+PgUp");
        QCOMPARE(editor.room().id, "vault");
        editor.press("Ctrl+Z");
        QCOMPARE(editor.room().id, "hall");
    }

    void undoAndRedoPastANewRoomKeepTheToolAndTheView() {
        DrawingEditor editor;
        const auto view = [&] {
            const RoomCanvas& canvas = *editor.canvas();
            return std::tuple(canvas.zoom(), canvas.fromScene(QPointF()).toPoint(), editor.cells());
        };
        editor.canvas()->panBy({40, 10});
        const auto hall = view();
        editor.trigger("room.new");
        editor.stroke({{-3, -2}, {1, 1}});
        editor.canvas()->zoomBy(1.25);
        editor.press("D");
        const auto drawn = view();

        editor.press("Ctrl+Z");
        editor.press("Ctrl+Z");
        QVERIFY(view() == hall);
        editor.press("Ctrl+Y");
        editor.press("Ctrl+Y");
        QVERIFY(view() == drawn);
        QVERIFY(editor.find<QAction>("tool.door")->isChecked());
        // The room lies where it was drawn, so the same place is still its west wall.
        editor.stroke({{-4, 0}});
        QCOMPARE(editor.room().doors.at(0).facing, Facing::West);
    }

    void copiedRoomsReachAnotherProgramAsALibrary() {
        const std::unique_ptr<QMimeData> own(packed(Parcel::Rooms, threeRooms()));
        QMimeData carried;
        for (const QString& format : own->formats()) {
            carried.setData(format, own->data(format));
        }
        QCOMPARE(carried.text(), "hall\nlair\nvault");
        QVERIFY(unpacked(&carried, Parcel::Rooms) == threeRooms());
    }

    void namesStayTextInTooltips() {
        Library library = support::hallLibrary();
        library.rooms[0].id = "<img src=x>";
        const DrawingEditor editor(library);
        const QModelIndex first = editor.find<RoomListView>()->model()->index(0, 0);
        QVERIFY(first.data(Qt::ToolTipRole).toString().contains("&lt;img src=x&gt;"));
    }

    void aRoomTakesItsPinsAndThoseThatHangFromThem() {
        Library library = threeRooms();
        library.recipes[0].pins = {{.room = "hall"},
                                   {.room = "lair", .doorways = {{0}}},
                                   {.room = "vault", .doorways = {{1}}},
                                   {.room = "vault", .doorways = {{0}}}};
        const std::vector kept{library.recipes[0].pins[0], library.recipes[0].pins[3]};
        removeRooms(library, {1});
        QVERIFY(library.recipes[0].pins == kept);
    }
};

TEST_SUITE(RoomListTest, QApplication);
#include "room_list_test.moc"

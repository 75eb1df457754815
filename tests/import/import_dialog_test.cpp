#include "editor/harness.h"
#include "import/room_files.h"
#include "import/source_view.h"
#include "preview/preview_model.h"
#include "support/suite.h"

#include <dungeon/io.h>

#include <QFile>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QSaveFile>
#include <QTimer>
#include <QToolButton>

using namespace dungeon;
using namespace room_files;
using support::Editor;

namespace {

QByteArray passageMap(int width = 9) {
    return TiledMap{closedRoom(width, 7), object(R"(name="exit")", {0, 3, 1, 1}) +
                                              object(R"(name="exit")", {width - 1.0, 3, 1, 1}) +
                                              object(R"(name="hatch")", {4, 6, 1, 1})}
        .text();
}

void waitFor(const std::function<bool()>& isSo) {
    if (!QTest::qWaitFor(isSo, 20'000)) {
        throw std::runtime_error("It did not happen");
    }
}

/// The import dialog, as a user works it.
struct ShownDialog {
    QWidget* widget;

    QPushButton* accept() const { return widget->findChild<QPushButton*>("importAccept"); }
    QListWidget* list(const QString& name) const { return widget->findChild<QListWidget*>(name); }
    void settle() const {
        waitFor([this] { return accept()->isEnabled(); });
    }

    QString texts(const QString& name) const {
        QStringList all;
        for (int row = 0; row < list(name)->count(); ++row) {
            all << list(name)->item(row)->text().simplified();
        }
        return all.join("; ");
    }

    void tick(const QString& name, const QString& text) const {
        QListWidgetItem* item = list(name)->findItems(text, Qt::MatchContains).value(0);
        list(name)->scrollToItem(item);
        const QRect row = list(name)->visualItemRect(item);
        QTest::mouseClick(list(name)->viewport(), Qt::LeftButton, {},
                          {row.left() + 10, row.center().y()});
        settle();
    }

    void finish() const {
        QTest::mouseClick(accept(), Qt::LeftButton);
        waitFor([this] { return !widget->isVisible(); });
    }
};

/// Runs `open`, then `use` on the dialog that it leads to, and returns once that has closed.
void inDialog(Editor& editor, const std::function<void()>& open,
              const std::function<void(const ShownDialog&)>& use) {
    bool used = false;
    QTimer look;
    QObject::connect(&look, &QTimer::timeout, [&] {
        if (QWidget* shown = QApplication::activeModalWidget();
            shown && shown->objectName() == "importDialog") {
            look.stop();
            use({shown});
            shown->close();
            used = true;
        }
    });
    look.start(5);
    open();
    waitFor([&] { return used; });
    editor.activate();
}

void dropOn(Editor& editor, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter(support::DragPoint(600, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&editor.window, &enter);
    QApplication::sendEvent(&editor.window, &drop);
}

/// Opens a saved library with one imported room, and waits for its art.
void openLinked(Editor& editor, Project& project) {
    project.write("room.tmx", passageMap());
    project.import();
    saveLibrary(project.library, project.path("out.dungeon.json").toStdU16String());
    editor.window.files().open(project.path("out.dungeon.json"));
    waitFor([&] { return editor.library().rooms[0].source->art != nullptr; });
}

/// As Tiled does: a new file takes the old one's place.
void saveAtomically(const QString& path, const QByteArray& text) {
    QSaveFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write(text) > 0 && file.commit());
}

} // namespace

class ImportDialogTest : public QObject {
    Q_OBJECT

private slots:
    void aDroppedFolderMakesALibrary() {
        Project project;
        for (const char* name : {"a.tmx", "b.tmx", "c.tmx"}) {
            project.write(name, passageMap());
        }
        project.write("slanted.tmx", passageMap().replace("orthogonal", "isometric"));
        Editor editor;
        inDialog(
            editor, [&] { dropOn(editor, project.path()); },
            [](const ShownDialog& dialog) {
                dialog.settle();
                QCOMPARE(dialog.texts("importRooms"), "a · 2 doors; b · 2 doors; c · 2 doors");
                QVERIFY(dialog.texts("importMessages").contains("isometric"));
                dialog.tick("importRooms", "b ");
                dialog.tick("importDoors", "hatch");
                QCOMPARE(dialog.texts("importRooms"), "a · 3 doors; b · 3 doors; c · 3 doors");
                dialog.finish();
            });
        QVERIFY(editor.window.hasLibrary() && editor.document().isModified());
        QCOMPARE(editor.toast(), "Imported 2 rooms");
        QVERIFY(editor.find<QAction>("tool.select")->isChecked());
        QVERIFY(editor.window.files().recent().startFolder(editor.document()) ==
                QDir::cleanPath(project.path()));
        QCOMPARE(editor.library().rooms[1].id, "c");
        QCOMPARE(doorsOf(editor.library().rooms[1]), "east 8,3; south 4,6; west 0,3");
        QVERIFY(std::ranges::contains(editor.library().import.doors, "object:hatch"));
        editor.press("Ctrl+Z");
        QVERIFY(editor.library().rooms.empty() && editor.library().import.doors.empty());
    }

    void theKeyAsksForFilesAndCancelChangesNothing() {
        Project project;
        const QString file = project.write("room.tmx", passageMap());
        Editor editor;
        support::onNextDialog([&](QWidget* chooser) {
            auto* name = chooser->findChild<QLineEdit*>("fileNameEdit");
            name->setText(file);
            QTest::keyClick(name, Qt::Key_Return);
        });
        inDialog(
            editor, [&] { editor.press("Ctrl+I"); },
            [](const ShownDialog& dialog) {
                dialog.settle();
                QCOMPARE(dialog.texts("importRooms"), "room · 2 doors");
                QTest::keyClick(dialog.widget, Qt::Key_Escape);
            });
        QVERIFY(!editor.window.hasLibrary());
    }

    void aClickOnTheArtCorrectsRoomsThatWereImportedBefore() {
        Project project;
        Editor editor;
        openLinked(editor, project);
        const auto open = [&] { QTest::mouseClick(editor.find("sourceStatus"), Qt::LeftButton); };
        inDialog(editor, open, [](const ShownDialog& dialog) {
            dialog.settle();
            dialog.tick("importDoors", "exit");
            QCOMPARE(dialog.texts("importRooms"), "room · no doors");
            auto* view = dialog.widget->findChild<editor::SourceView*>();
            QTest::mouseClick(view, Qt::LeftButton, {},
                              view->fromScene(QPointF(4.5, 6.5)).toPoint());
            auto* menu = dialog.widget->findChild<QMenu*>("importClues");
            QCOMPARE(menu->actions().first()->text(), "Doors are objects called “hatch”");
            QTest::mouseClick(menu, Qt::LeftButton, {},
                              menu->actionGeometry(menu->actions().first()).center());
            dialog.settle();
            dialog.finish();
        });
        QCOMPARE(doorsOf(editor.library().rooms[0]), "south 4,6");
        inDialog(editor, open, [](const ShownDialog& dialog) {
            dialog.settle();
            QTest::mouseClick(dialog.widget->findChild<QPushButton*>("importGuess"),
                              Qt::LeftButton);
            dialog.settle();
            dialog.finish();
        });
        QCOMPARE(doorsOf(editor.library().rooms[0]), "east 8,3; west 0,3");
    }

    void savingTheSourceUpdatesRoomAuditAndPreview() {
        Project project;
        Editor editor;
        openLinked(editor, project);
        QVERIFY(!editor.document().isModified());
        editor.document().editRoom(0, "Tag", [](Room& room) {
            room.tags = {"mine"};
            room.doors[0].type = room.doors[1].type = "iron";
        });
        const auto* preview = editor.find<editor::PreviewModel>();
        for (const int width : {11, 13}) {
            saveAtomically(project.path("room.tmx"), passageMap(width));
            QTRY_VERIFY(preview->scene() && preview->scene()->floor().size.width == 12 * width);
            QCOMPARE(editor.toast(), "Updated from room.tmx");
            QVERIFY(editor.library().rooms[0].tags == Selectors{"mine"});
            QCOMPARE(editor.library().rooms[0].doors[0].type, "iron");
        }
        QVERIFY(editor.findings().empty());

        // Undo takes back what was done here, and not what the source has become.
        editor.press("Ctrl+Z");
        QTRY_COMPARE(doorsOf(editor.library().rooms[0]), "east 12,3; west 0,3");
        QVERIFY(editor.library().rooms[0].tags.empty() && editor.document().isModified());

        project.write("room.tmx", TiledMap{closedRoom(9, 7)}.text());
        QTRY_VERIFY(editor.library().rooms[0].doors.empty());
        QVERIFY(std::ranges::contains(editor.findings(), codes::noDoors, &Finding::code));
    }

    void aMissingImageOrBrokenSourceIsShownUntilItIsMended() {
        Project project;
        Editor editor;
        openLinked(editor, project);
        const auto* status = editor.find<QToolButton>("sourceStatus");
        QCOMPARE(status->text(), "1 linked");
        QFile::rename(project.path("tiles.png"), project.path("away.png"));
        QTRY_VERIFY(status->toolTip().contains("tiles.png is missing"));
        QFile::rename(project.path("away.png"), project.path("tiles.png"));
        QTRY_COMPARE(status->text(), "1 linked");
        QVERIFY(!editor.document().isModified());

        project.write("room.tmx", passageMap().left(300));
        QTRY_COMPARE(status->text(), "1 problem with a source");
        QCOMPARE(doorsOf(editor.library().rooms[0]), "east 8,3; west 0,3");
        project.write("room.tmx", passageMap(10));
        QTRY_COMPARE(status->text(), "1 linked");
        QCOMPARE(doorsOf(editor.library().rooms[0]), "east 9,3; west 0,3");
        QVERIFY(editor.document().isModified());
    }

    void aLinkedRoomIsNotTurnedFromUnderItsArt() {
        Project project;
        Editor editor;
        openLinked(editor, project);
        editor.find("roomCanvas")->setFocus();
        editor.press("Z");
        QVERIFY(!editor.document().isModified());
        editor.trigger("import.unlink");
        editor.press("Z");
        QCOMPARE(editor.library().rooms[0].cells.size(), 9);
    }
};

TEST_SUITE(ImportDialogTest, QApplication);

#include "import_dialog_test.moc"

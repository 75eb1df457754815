#include "editor/drawing_editor.h"
#include "shell/files/samples.h"
#include "support/suite.h"

#include <dungeon/io.h>

#include <QApplication>
#include <QMessageBox>
#include <QMimeData>
#include <QProcess>

#include <fstream>

using namespace dungeon;
using namespace dungeon::editor;
using support::DrawingEditor;

class SavingTest : public QObject {
    Q_OBJECT

    static QString openSaved(DrawingEditor& editor) {
        QString file = editor.folder.filePath("crypt é.dungeon.json");
        saveLibrary(support::hallLibrary(), pathOf(file));
        editor.window.files().open(file);
        return file;
    }

    static void saveWithTag(const QString& file, const std::string& tag) {
        Library library = support::hallLibrary();
        library.rooms[0].tags = {tag};
        saveLibrary(library, pathOf(file));
    }

    /// Answers the next message box, and keeps what it said.
    void answer(const QString& button) {
        m_said.clear();
        support::onNextDialog([this, button](QWidget* dialog) {
            m_said = qobject_cast<QMessageBox*>(dialog)->text();
            support::clickButton(dialog, button);
        });
    }

    QString m_said;

private slots:
    void aSampleOpensAsAnUntitledCopyAndIsSavedUnderANewName() {
        DrawingEditor editor;
        editor.press("Ctrl+W");
        QVERIFY(editor.find("startPage")->isVisible());
        editor.click("sample.crypt");
        QVERIFY(editor.library() == sampleLibrary("crypt"));
        QCOMPARE(editor.document().file(), "");

        support::chooseFile(editor.folder.filePath("mine"));
        editor.press("Ctrl+S");
        const QString file = editor.folder.filePath("mine.dungeon.json");
        QVERIFY(loadLibrary(pathOf(file)) == editor.library());
        QVERIFY(editor.window.windowTitle().startsWith("mine.dungeon.json"));
        editor.trigger("file.close");
        editor.click("recent.mine.dungeon.json");
        QCOMPARE(editor.document().file(), file);
    }

    void unsavedWorkIsAskedAbout() {
        DrawingEditor editor;
        const QString file = openSaved(editor);
        editor.press("Z");
        QVERIFY(editor.window.isWindowModified());
        answer("Cancel");
        QVERIFY(!editor.window.close());
        const Library turned = editor.library();
        answer("Save");
        editor.trigger("file.new");
        QVERIFY(loadLibrary(pathOf(file)) == turned);
        QVERIFY(editor.library().recipes.at(0).grow()->rooms == (Count{12, 12}));

        editor.stroke({{0, 0}});
        answer("Discard");
        editor.window.files().open(file);
        QVERIFY(editor.library() == turned);
    }

    void savingTakesWhatIsStillBeingTyped() {
        DrawingEditor editor;
        const QString file = openSaved(editor);
        editor.find("roomTags")->setFocus();
        QTest::keyClicks(editor.find("roomTags"), "boss");
        editor.press("Ctrl+S");
        QTRY_VERIFY(loadLibrary(pathOf(file)).rooms[0].tags == Selectors{"boss"});
    }

    void workDoneDuringASaveStaysUnsaved() {
        DrawingEditor editor;
        const QString file = openSaved(editor);
        editor.press("Z");
        const Library saved = editor.library();
        QVERIFY(editor.window.files().saver().start());
        editor.document().edit("Weigh", [](Library& library) { library.rooms[0].weight = 2; });
        QTRY_VERIFY(editor.toast().startsWith("Saved"));
        QVERIFY(loadLibrary(pathOf(file)) == saved);
        QVERIFY(editor.document().isModified());
        // The file is no longer as it was opened, either.
        editor.trigger("edit.undo");
        editor.trigger("edit.undo");
        QVERIFY(editor.document().isModified());
    }

    void closingWaitsForASaveAndAsksNothing() {
        DrawingEditor editor;
        const QString file = openSaved(editor);
        editor.press("Z");
        QVERIFY(editor.window.files().saver().start());
        QVERIFY(editor.window.close());
        QVERIFY(loadLibrary(pathOf(file)) == editor.library());
    }

    void aFailedSaveOrOpenSaysWhyAndKeepsTheDocument() {
        DrawingEditor editor;
        editor.document().open(support::hallLibrary(), editor.folder.filePath("gone/a.json"));
        editor.press("Z");
        const Snapshot work = editor.document().snapshot();
        answer("OK");
        editor.press("Ctrl+S");
        QTRY_VERIFY2(m_said.contains("its folder does not exist"), qPrintable(m_said));

        const QString bad = editor.folder.filePath("bad.json");
        std::ofstream(pathOf(bad)) << "{\n  oops";
        answer("OK");
        editor.window.files().open(bad);
        QVERIFY2(m_said.contains("bad.json:2"), qPrintable(m_said));
        QCOMPARE(editor.document().snapshot(), work);
        QVERIFY(editor.document().isModified());
    }

    void aDroppedFileOpens() {
        DrawingEditor editor;
        const QString file = editor.folder.filePath("dropped.dungeon.json");
        saveWithTag(file, "dropped");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(file)});
        QDragEnterEvent enter(support::DragPoint(600, 300), Qt::CopyAction, &data, Qt::LeftButton,
                              {});
        QDropEvent drop({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&editor.window, &enter);
        QApplication::sendEvent(&editor.window, &drop);
        QTRY_COMPARE(editor.document().file(), file);
    }

    void aCleanFileReloadsEachTimeItChanges() {
        DrawingEditor editor;
        const QString file = openSaved(editor);
        for (const std::string tag : {"first", "second"}) {
            saveWithTag(file, tag);
            QTRY_VERIFY(editor.room().tags == Selectors{tag});
            QVERIFY(!editor.document().isModified());
        }
    }

    void anEditedFileAsksAndIsNotSavedOverUnasked() {
        DrawingEditor editor;
        const QString file = openSaved(editor);
        editor.press("Z");
        const Library mine = editor.library();
        saveWithTag(file, "theirs");
        QTRY_VERIFY(editor.find("diskBanner")->isVisible());
        QVERIFY(editor.library() == mine);
        answer("Cancel");
        editor.press("Ctrl+S");
        support::clickButton(editor.find("diskBanner"), "Reload");
        QVERIFY(editor.room().tags == Selectors{"theirs"});
        editor.trigger("edit.undo");
        QVERIFY(editor.library() == mine);
    }

    void aFileThatBreaksOrVanishesLeavesTheWorkOpen() {
        DrawingEditor editor;
        const QString file = openSaved(editor);
        std::ofstream(pathOf(file)) << "<<<<<<<";
        QTRY_VERIFY(editor.find("diskBanner")->isVisible());
        support::clickButton(editor.find("diskBanner"), "Later");
        QVERIFY(editor.document().isModified());
        QFile::remove(file);
        QTRY_VERIFY(editor.find("diskBanner")->isVisible());
        support::clickButton(editor.find("diskBanner"), "Save It Again");
        QVERIFY(loadLibrary(pathOf(file)) == support::hallLibrary());
    }

    void aBrokenFileCountsAsUnsavedUntilItIsMended() {
        DrawingEditor editor;
        const QString file = openSaved(editor);
        std::ofstream(pathOf(file)) << "{";
        QTRY_VERIFY(editor.document().isModified());
        saveWithTag(file, "mended");
        QTRY_VERIFY(editor.room().tags == Selectors{"mended"});
        QVERIFY(!editor.document().isModified() && !editor.find("diskBanner")->isVisible());
    }

    void aChangeOnDiskDoesNotTakeWhatIsBeingTyped() {
        DrawingEditor editor;
        const QString file = openSaved(editor);
        editor.find("roomTags")->setFocus();
        QTest::keyClicks(editor.find("roomTags"), "mine");
        saveWithTag(file, "theirs");
        QTRY_VERIFY(editor.find("diskBanner")->isVisible());
        QVERIFY(editor.room().tags == Selectors{"mine"});
    }

    void aSecondEditorAsksEvenBeforeItHasHeardOfTheFirstsSave() {
        DrawingEditor editor;
        const QString file = openSaved(editor);
        Session session;
        MainWindow second(session, editor.settings, editor.folder.filePath("second"));
        second.files().open(file);
        session.document.edit("Weigh", [](Library& library) { library.rooms[0].weight = 2; });
        editor.document().edit("Weigh", [](Library& library) { library.rooms[0].weight = 3; });
        QVERIFY(editor.window.files().saver().save());
        answer("Cancel");
        QVERIFY(!second.files().saver().save());
        QVERIFY2(m_said.contains("Another program has changed"), qPrintable(m_said));
        QCOMPARE(loadLibrary(pathOf(file)).rooms[0].weight, 3);
    }

    void commentsSurviveEditsAndUndo() {
        DrawingEditor editor;
        const std::string text = readFile(PROJECT_SOURCE_DIR "/tests/io/commented.jsonc", 1 << 20);
        const QString file = editor.folder.filePath("commented.dungeon.json");
        std::ofstream(pathOf(file)) << text;
        editor.window.files().open(file);
        editor.press("Z");
        editor.press("Ctrl+S");
        QTRY_VERIFY(!editor.document().isModified());
        const std::string turned = readFile(pathOf(file), 1 << 20);
        QVERIFY(turned.contains("\"facing\": \"west\"} // Down."));
        QCOMPARE(std::ranges::count(turned, '/'), std::ranges::count(text, '/'));
        editor.trigger("edit.undo");
        editor.press("Ctrl+S");
        QTRY_COMPARE(readFile(pathOf(file), 1 << 20), text);
    }

    void recoveredWorkIsNotSavedOverANewerFileUnasked() {
        DrawingEditor editor;
        const QString file = openSaved(editor);
        editor.press("Z");
        saveWithTag(file, "newer");
        const QDir copies(editor.folder.filePath("data/recovery"));
        QTRY_COMPARE(copies.entryList({"*.dungeon.json"}).size(), 1);
        const QDir left(editor.folder.filePath("left/recovery"));
        QVERIFY(left.mkpath("."));
        for (const QString& name : QDir(copies.path()).entryList({"*.json", "*.ini"})) {
            QVERIFY(QFile::copy(copies.filePath(name), left.filePath(name)));
        }

        Session session;
        MainWindow window(session, editor.settings, editor.folder.filePath("left"));
        window.show();
        QApplication::processEvents();
        support::clickButton(window.findChild<QWidget*>("recoveryBanner"), "Recover");
        QCOMPARE(session.document.file(), file);
        answer("Cancel");
        QVERIFY(!window.files().saver().save());
        QVERIFY(loadLibrary(pathOf(file)).rooms[0].tags == Selectors{"newer"});
    }

    void untitledWorkSurvivesAKill() {
        const QTemporaryDir data;
        const QDir copies(data.filePath("recovery"));
        const auto copyCount = [&] { return copies.entryList({"*.dungeon.json"}).size(); };
        QProcess doomed;
        doomed.start(DOOMED_EDITOR, {data.path()});
        QTRY_COMPARE_WITH_TIMEOUT(copyCount(), 1, 60'000);

        QSettings settings(data.filePath("settings.ini"), QSettings::IniFormat);
        const auto start = [&](const std::function<void(MainWindow&, QWidget*)>& use) {
            Session session;
            MainWindow window(session, settings, data.path());
            window.show();
            QApplication::processEvents();
            use(window, window.findChild<QWidget*>("recoveryBanner"));
        };
        start([](MainWindow&, QWidget* banner) { QVERIFY(!banner->isVisible()); });
        doomed.kill();
        QVERIFY(doomed.waitForFinished());
        start([](MainWindow&, QWidget* banner) { support::clickButton(banner, "Later"); });
        start([&](MainWindow& window, QWidget* banner) {
            QVERIFY(banner->isVisible());
            support::clickButton(banner, "Recover");
            QVERIFY(window.document().library().rooms.at(0).cells ==
                    support::hallLibrary().rooms[0].cells);
            QVERIFY(window.document().isModified() && window.document().file().isEmpty());
            QCOMPARE(copyCount(), 1);
        });
        QCOMPARE(copyCount(), 0);
    }
};

TEST_SUITE(SavingTest, QApplication);
#include "saving_test.moc"

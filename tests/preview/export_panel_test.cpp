#include "preview/panels.h"
#include "preview/preview_model.h"
#include "support/suite.h"

#include <dungeon/io.h>

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QScopeGuard>

#include <sstream>

using namespace dungeon;
using namespace dungeon::editor;
using namespace support;

namespace {

void fillIn(QWidget* dialog, const QString& name, const QString& text) {
    auto* field = dialog->findChild<QWidget*>(name);
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
}

/// Runs the dialog with `fill`, presses Enter in it, and waits for the verdict.
QString exportWith(Editor& editor, const QString& command,
                   const std::function<void(QWidget*)>& fill = nullptr) {
    editor.find<QLabel>("toast")->clear();
    if (fill) {
        onNextDialog([&](QWidget* dialog) {
            fill(dialog);
            QTest::keyClick(dialog->findChild<QWidget*>("exportFile"), Qt::Key_Return);
        });
    }
    editor.window.activateWindow();
    QApplication::processEvents();
    editor.press(command);
    return QTest::qWaitFor([&] { return !editor.toast().isEmpty(); }, 60'000) ? editor.toast()
                                                                              : QString();
}

std::string floorText(const Library& library, Seed seed, bool withCells) {
    std::ostringstream text;
    writeFloor(text, library, solvedFloor(library, 0, seed), withCells);
    return text.str();
}

std::string writtenText(const Editor& editor, const QString& name) {
    return readFile(pathOf(editor.folder.filePath(name)), 1U << 24U);
}

QStringList writtenFiles(const Editor& editor) {
    return QDir(editor.folder.path()).entryList({"out*"}, QDir::Files);
}

} // namespace

class ExportPanelTest : public QObject {
    Q_OBJECT

private slots:
    void asksOnceThenRepeatsWithTheLatestEdit() {
        Editor editor(squareLibrary());
        QVERIFY(exportWith(editor, "Ctrl+E", [&](QWidget* dialog) {
                    fillIn(dialog, "exportFile", editor.folder.filePath("out"));
                    QTest::keyClick(dialog->findChild<QWidget*>("option.cells"), Qt::Key_Space);
                }).startsWith("Exported"));
        QCOMPARE(writtenText(editor, "out.json"), floorText(editor.library(), 1, false));

        editor.document().editRecipe(0, "rooms",
                                     [](Recipe& recipe) { recipe.method = GrowMethod{{20, 20}}; });
        editor.find<PreviewModel>()->setSeed(9);
        editor.find<QLabel>("toast")->clear();
        editor.trigger("file.export");
        QTRY_VERIFY(editor.toast().startsWith("Exported"));
        QCOMPARE(writtenText(editor, "out.json"), floorText(editor.library(), 9, false));
    }

    void optionsOutliveTheLibraryButTheFileDoesNot() {
        Editor editor(squareLibrary());
        exportWith(editor, "Ctrl+E", [&](QWidget* dialog) {
            fillIn(dialog, "exportFile", editor.folder.filePath("out-a.json"));
            QTest::keyClick(dialog->findChild<QWidget*>("option.cells"), Qt::Key_Space);
        });
        editor.document().open(squareLibrary());
        exportWith(editor, "Ctrl+E", [&](QWidget* dialog) {
            fillIn(dialog, "exportFile", editor.folder.filePath("out-b.json"));
        });
        QCOMPARE(writtenText(editor, "out-b.json"), floorText(editor.library(), 1, false));
    }

    void theEndingChoosesTheFormat() {
        Editor editor(squareLibrary());
        exportWith(editor, "Ctrl+Shift+E", [&](QWidget* dialog) {
            fillIn(dialog, "exportFile", editor.folder.filePath("out.PNG"));
        });
        QVERIFY(!QImage(editor.folder.filePath("out.PNG"), "png").isNull());
    }

    void aRangeWritesAFileForEachSeed() {
        Editor editor(squareLibrary());
        const QString verdict = exportWith(editor, "Ctrl+Shift+E", [&](QWidget* dialog) {
            fillIn(dialog, "exportFile", editor.folder.filePath("out.json"));
            chooseRow(dialog->findChild<QWidget*>("exportSeeds"), 1);
            fillIn(dialog, "exportLastSeed", "3");
        });
        QVERIFY2(verdict.startsWith("Exported 3 floors"), qPrintable(verdict));
        QCOMPARE(writtenFiles(editor), (QStringList{"out-1.json", "out-2.json", "out-3.json"}));
        QCOMPARE(writtenText(editor, "out-3.json"), floorText(editor.library(), 3, true));
    }

    void starredSeedsAreExportedTogether() {
        Library library = squareLibrary();
        library.recipes[0].favourites = {70, 5};
        Editor editor(library);
        exportWith(editor, "Ctrl+Shift+E", [&](QWidget* dialog) {
            fillIn(dialog, "exportFile", editor.folder.filePath("out{seed}.txt"));
            chooseRow(dialog->findChild<QWidget*>("exportSeeds"), 2);
        });
        QCOMPARE(writtenFiles(editor), (QStringList{"out5.txt", "out70.txt"}));
    }

    void aPartialFloorIsNeverWritten() {
        Editor editor(triangleLibrary());
        QVERIFY(!previewed(editor)->floor().rooms.empty());
        QVERIFY(exportWith(editor, "Ctrl+E", [&](QWidget* dialog) {
                    fillIn(dialog, "exportFile", editor.folder.filePath("out.json"));
                }).startsWith("Nothing was exported.\nSeed 1 gave no floor: gave up"));
        QVERIFY(writtenFiles(editor).isEmpty());
    }

    void neverReplacesTheLibrary() {
        Editor editor;
        const QString file = editor.folder.filePath("out.dungeon.json");
        saveLibrary(squareLibrary(), pathOf(file));
        editor.document().open(squareLibrary(), file);
        const QString verdict = exportWith(
            editor, "Ctrl+E", [&](QWidget* dialog) { fillIn(dialog, "exportFile", file); });
        QVERIFY(verdict.startsWith("Nothing was exported"));
        QVERIFY(loadLibrary(pathOf(file)) == squareLibrary());
    }

    void asksOnlyBeforeItReplacesAFloorThatWasEdited_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("secondsLater");
        QTest::newRow("by its seal, however old") << "out.tmx" << -3600;
        QTest::newRow("by its time") << "out.json" << 5;
        QTest::newRow("by its time, though an export came after") << "out.csv" << -3600;
    }

    void asksOnlyBeforeItReplacesAFloorThatWasEdited() {
        QFETCH(QString, name);
        QFETCH(int, secondsLater);
        Editor editor(squareLibrary());
        QFile file(editor.folder.filePath(name));
        const auto chooseFile = [&](QWidget* dialog) {
            fillIn(dialog, "exportFile", file.fileName());
        };
        QVERIFY(exportWith(editor, "Ctrl+E", chooseFile).startsWith("Exported"));
        QVERIFY(exportWith(editor, "Ctrl+Shift+E", chooseFile).startsWith("Exported"));
        const std::string exported = writtenText(editor, name);
        QVERIFY(file.open(QIODevice::Append) && file.write("edited") > 0 && file.flush());
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(secondsLater),
                                 QFile::FileModificationTime));

        QString question;
        onNextDialog([&](QWidget* box) {
            question = qobject_cast<QMessageBox*>(box)->text();
            QTest::keyClick(box, Qt::Key_Return);
        });
        editor.trigger("file.export");
        QTRY_COMPARE(question, name + " may hold work of your own. Replace it?");
        QCOMPARE(writtenText(editor, name), exported + "edited");

        onNextDialog([](QWidget* box) {
            for (QPushButton* button : box->findChildren<QPushButton*>()) {
                if (button->text() == "&Replace") {
                    button->click();
                }
            }
        });
        QVERIFY(exportWith(editor, "Ctrl+E").startsWith("Exported"));
        QCOMPARE(writtenText(editor, name), exported);
    }

    void quittingAsksAndLeavesOnlyWholeFiles() {
        const QTemporaryDir out;
        {
            Editor editor(squareLibrary());
            onNextDialog([&](QWidget* dialog) {
                fillIn(dialog, "exportFile", out.filePath("{seed}.json"));
                chooseRow(dialog->findChild<QWidget*>("exportSeeds"), 1);
                fillIn(dialog, "exportLastSeed", "10000");
                QTest::keyClick(dialog->findChild<QWidget*>("exportFile"), Qt::Key_Return);
            });
            editor.trigger("file.exportAs");
            QTRY_VERIFY(QFile::exists(out.filePath("2.json")));
            for (const auto answer : {QMessageBox::No, QMessageBox::Yes}) {
                onNextDialog([=](QWidget* box) {
                    qobject_cast<QMessageBox*>(box)->button(answer)->click();
                });
                QCOMPARE(editor.window.close(), answer == QMessageBox::Yes);
            }
        }
        const QFileInfoList files = QDir(out.path()).entryInfoList(QDir::Files | QDir::Hidden);
        QVERIFY(files.size() < 10'000);
        for (const QFileInfo& file : files) {
            const std::string text = readFile(pathOf(file.filePath()), 1U << 24U);
            QVERIFY2(file.suffix() == u"json" && text.ends_with("\n}\n"),
                     qPrintable(file.fileName()));
        }
    }

    void aSourceThatCannotBeReadIsReported() {
        Library library = squareLibrary();
        library.rooms[0].source = RoomSource{.file = "/no/such/hall.tmx"};
        Editor editor(library);
        const QString verdict = exportWith(editor, "Ctrl+E", [&](QWidget* dialog) {
            fillIn(dialog, "exportFile", editor.folder.filePath("out.json"));
        });
        QTRY_VERIFY2(editor.toast().startsWith("Exported") && editor.toast().contains("hall.tmx"),
                     qPrintable(verdict));
    }

    void aBrokenPluginIsReportedAndTheRestWork() {
        const QTemporaryDir plugins;
        QFile broken(plugins.filePath("broken.so"));
        QVERIFY(broken.open(QIODevice::WriteOnly) && broken.write("not a plugin") > 0);
        broken.close();
        qputenv("DUNGEON_PLUGIN_PATH", QFile::encodeName(plugins.path()));
        const auto restore = qScopeGuard([] { qunsetenv("DUNGEON_PLUGIN_PATH"); });
        Editor editor(squareLibrary());
        QTRY_VERIFY(editor.toast().contains("broken.so"));
        exportWith(editor, "Ctrl+E", [&](QWidget* dialog) {
            fillIn(dialog, "exportFile", editor.folder.filePath("out.json"));
        });
        QCOMPARE(writtenText(editor, "out.json"), floorText(editor.library(), 1, true));
    }
};

TEST_SUITE(ExportPanelTest, QApplication);
#include "export_panel_test.moc"

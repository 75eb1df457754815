#include "editor/drawing_editor.h"
#include "rooms/canvas/room_canvas.h"
#include "shell/files/samples.h"
#include "shell/workspace.h"
#include "support/suite.h"
#include "widgets/theme.h"

#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QShortcut>

#include <cmath>

using namespace dungeon;
using namespace dungeon::editor;
using support::DrawingEditor;

class ShellTest : public QObject {
    Q_OBJECT

    static double luminance(const QColor& colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF());
    }

private slots:
    void noTwoShortcutsClash_data() {
        QTest::addColumn<QString>("page");
        const DrawingEditor editor;
        for (const auto& [command, action] : editor.window.commands().entries()) {
            if (command.id.startsWith("page.")) {
                QTest::newRow(qPrintable(command.id)) << command.id;
            }
        }
    }

    void noTwoShortcutsClash() {
        QFETCH(QString, page);
        DrawingEditor editor;
        editor.trigger(page);
        std::multimap<QKeySequence, const QWidget*> bound;
        const auto bind = [&](const QKeySequence& keys, const QWidget* scope) {
            const QWidget* current = editor.find<Workspace>()->currentPage();
            if (current->parentWidget()->isAncestorOf(scope) && !current->isAncestorOf(scope)) {
                return;
            }
            for (const auto& [other, place] : bound) {
                QVERIFY2(other != keys ||
                             !(place->isAncestorOf(scope) || scope->isAncestorOf(place)),
                         qPrintable(keys.toString()));
            }
            bound.emplace(keys, scope);
        };
        QList<QWidget*> widgets = editor.window.findChildren<QWidget*>();
        widgets.append(&editor.window);
        for (const QWidget* widget : widgets) {
            for (const QAction* action : widget->actions()) {
                if (page != "page.room" && !action->isEnabled() &&
                    action->objectName().contains(QRegularExpression("^(tool|view|room)"))) {
                    continue; // The room tools give up their letters.
                }
                const bool scoped = action->shortcutContext() != Qt::WindowShortcut;
                if (scoped ? !widget->inherits("QMenu") && !widget->inherits("QToolBar") &&
                                 !widget->inherits("QToolButton")
                           : widget == &editor.window) {
                    for (const QKeySequence& keys : action->shortcuts()) {
                        bind(keys, widget);
                    }
                }
            }
        }
        for (const QShortcut* shortcut : editor.window.findChildren<QShortcut*>()) {
            bind(shortcut->key(), qobject_cast<QWidget*>(shortcut->parent()));
        }
        QVERIFY(bound.size() > 30);
    }

    void everyCommandHasItsIconAndNamesItsKeys() {
        const DrawingEditor editor;
        QSet<QString> ids;
        for (const auto& [command, action] : editor.window.commands().entries()) {
            QVERIFY2(!ids.contains(command.id), qPrintable(command.id));
            ids.insert(command.id);
            QVERIFY2(command.icon.isEmpty() || QFile::exists(":/icons/" + command.icon + ".svg"),
                     qPrintable(command.icon));
            QVERIFY2(
                action->toolTip().contains(action->shortcut().toString(QKeySequence::NativeText)),
                qPrintable(command.id));
        }
    }

    void thePaletteRunsCommandsAndFindsRooms() {
        DrawingEditor editor;
        const auto ask = [&](const QString& text) {
            editor.press("Ctrl+K");
            editor.type(editor.find("commandPalette")->focusWidget(), text);
            QVERIFY(!editor.find("commandPalette")->isVisible());
            editor.activate();
        };
        ask("room new");
        QCOMPARE(editor.room().id, "room");
        ask("hall");
        QCOMPARE(editor.room().id, "hall");
    }

    void theHintFollowsTheTool() {
        DrawingEditor editor;
        editor.press("D");
        QVERIFY(editor.find<QLabel>("hint")->text().contains("add a door"));
    }

    void panelsAreReachedHiddenAndRememberedByKeyboard() {
        DrawingEditor editor;
        editor.press("F6");
        QVERIFY(editor.find("roomList")->hasFocus());
        editor.press("F6");
        QVERIFY(editor.find("roomId")->hasFocus());
        editor.press("Ctrl+1");
        editor.press("Tab");
        QVERIFY(!editor.find("rooms")->isVisible());
        editor.press("Tab");
        QVERIFY(editor.find("rooms")->isVisible());

        editor.find("properties")->close();
        const int width = editor.find("rooms")->width();
        QVERIFY(editor.window.close());
        Session session;
        MainWindow again(session, editor.settings, editor.folder.path());
        again.resize(editor.window.size()); // The test screen is smaller than the window.
        again.show();
        again.files().create();
        QVERIFY(again.findChild<QWidget*>("rooms")->isVisible());
        QVERIFY(!again.findChild<QWidget*>("properties")->isVisible());
        QTRY_COMPARE(again.findChild<QWidget*>("rooms")->width(), width);
        again.findChild<QAction*>("view.resetPanels")->trigger();
        QVERIFY(again.findChild<QWidget*>("properties")->isVisible());
    }

    void everyPageFitsASmallScreenWithThePreviewBesideIt() {
        DrawingEditor editor(sampleLibrary("crypt"));
        for (const auto& [command, action] : editor.window.commands().entries()) {
            if (command.id.startsWith("page.") || command.id.startsWith("panel.")) {
                action->trigger();
                QApplication::processEvents();
                QCOMPARE(editor.window.size(), QSize(1366, 740));
            }
        }
        editor.trigger("page.room");
        QVERIFY(editor.canvas()->width() >= 560 && editor.canvas()->height() >= 320);
        QVERIFY(editor.find("preview")->isVisible());
    }

    void theThemeReachesTheCanvas() {
        const DrawingEditor editor;
        editor.find<QAction>("view.grid")->toggle();
        for (const Theme* theme : {&Theme::light(), &Theme::dark()}) {
            editor.trigger("view.light");
            QApplication::processEvents();
            QCOMPARE(editor.canvas()->grab().toImage().pixel(editor.pixelOf({0, 0})),
                     theme->wall.rgb());
        }
    }

    void textIsReadableInBothThemes() {
        for (const Theme& theme : {Theme::dark(), Theme::light()}) {
            for (const QColor& ink : {theme.text, theme.dimText, theme.accent, theme.error,
                                      theme.warning, theme.good}) {
                for (const QColor& ground : {theme.panel, theme.field, theme.canvas}) {
                    const double ratio = (luminance(ink) + 0.05) / (luminance(ground) + 0.05);
                    QVERIFY2(std::max(ratio, 1 / ratio) >= 4.5, qPrintable(ink.name()));
                }
            }
        }
    }

    /// Qt asks a model for its current row even when there is none.
    void copyingFromAnEmptyListIsHarmless() {
        const support::Editor editor{dungeon::Library()};
        for (const char* name : {"findingsList", "roomList", "gallery"}) {
            auto* list = editor.find<QAbstractItemView>(name);
            QKeyEvent copy(QEvent::KeyPress, Qt::Key_C, Qt::ControlModifier);
            QApplication::sendEvent(list, &copy);
            QVERIFY(!list->model()->data({}).isValid());
        }
    }
};

TEST_SUITE(ShellTest, QApplication);
#include "shell_test.moc"

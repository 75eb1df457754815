#include "editor/drawing_editor.h"
#include "preview/floor_view.h"
#include "preview/preview_model.h"
#include "recipes/node_canvas.h"
#include "rooms/canvas/room_canvas.h"
#include "support/suite.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QTabBar>
#include <QTextDocument>
#include <QToolTip>

using namespace dungeon;
using namespace dungeon::editor;

namespace {

/// Whatever shows its first word must show all of it.
const QString awkward = "=zq<i>R&D</i> &amp; \"it's\" %1 %2 [*] ../a\n\tend";

std::string awkwardName(const char* what) {
    return awkward.toStdString() + what;
}

/// It grows, has a graph, and has a warning, an error with a fix, and a room that nothing answers.
Library awkwardLibrary() {
    const std::string type = awkwardName("type");
    const std::string tag = awkwardName("tag");
    Room room{awkwardName("room"), {tag}, {"#####", "#~..#", "#...#", "#...#", "#####"}};
    for (const Facing side : allFacings) {
        room.doors.push_back({.id = awkwardName(nameOf(side).data()),
                              .at = Cell{2, 2} + step(side) * 2,
                              .facing = side,
                              .type = type});
    }
    room.markers = {{.kind = awkwardName("marker"), .at = {2, 2}}};
    room.properties[awkwardName("key")] = true;
    Room odd = room;
    odd.id = awkwardName("odd");
    odd.doors.resize(1);
    odd.doors[0].type = awkwardName("an unanswered type");
    Room draft = odd;
    draft.id = awkwardName("draft");
    draft.max = 0;
    draft.doors[0].facing = Facing::South;

    const std::string lock = awkwardName("lock");
    const GraphMethod graph{
        .nodes = {{.id = awkwardName("a"), .use = Selectors{"tag:" + tag}, .keys = {lock}},
                  {awkwardName("b")}},
        .edges = {{awkwardName("a"), awkwardName("b"), false, type, lock}}};
    return {.legend = {{'~', {awkwardName("kind"), true}}},
            .rooms = {room, odd, draft},
            .recipes = {{awkwardName("grow"), GrowMethod{.rooms = {4, 4}}},
                        {awkwardName("graph"), graph},
                        {.id = awkwardName("refused"), .use = Selectors{odd.id}}}};
}

} // namespace

/// Reads every text of a window as Qt would show it.
class Proofreader {
public:
    void read(const QWidget& window) {
        QString title = window.windowTitle();
        check("title", title.replace("[*][*]", "\1").remove("[*]").replace("\1", "[*]"));
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            readWidget(*widget);
        }
        for (const QAction* action : window.findChildren<QAction*>()) {
            check("command", asMenuText(action->text()));
            // Only a button shows a command's tooltip.
            if (action->toolTip() != action->iconText()) {
                check("tooltip", asAutoText(action->toolTip()));
            }
        }
    }

    void readTipAt(QWidget* widget, QPoint at) {
        QHelpEvent help(QEvent::ToolTip, at, widget->mapToGlobal(at));
        QApplication::sendEvent(widget, &help);
        check(widget->objectName(), asAutoText(QToolTip::text()));
    }

    QSet<QString> places;
    QStringList garbled;

private:
    static QString asAutoText(const QString& text) {
        QTextDocument document;
        document.setHtml(text);
        return Qt::mightBeRichText(text) ? document.toPlainText() : text;
    }

    static QString asMenuText(const QString& text) {
        return text.section('\t', 0, 0).replace("&&", "\1").remove('&').replace("\1", "&");
    }

    void readWidget(QWidget& widget) {
        check("tooltip", asAutoText(widget.toolTip()));
        if (const auto* label = qobject_cast<QLabel*>(&widget)) {
            const bool isPlain = label->textFormat() == Qt::PlainText;
            // Qt guesses by the first line, so a label that guesses is taken to guess wrong.
            const QString text = isPlain ? label->text() : asAutoText("<qt>" + label->text());
            check("label", label->buddy() != nullptr ? asMenuText(text) : text);
        } else if (const auto* button = qobject_cast<QAbstractButton*>(&widget)) {
            check("button", asMenuText(button->text()));
        } else if (const auto* tabs = qobject_cast<QTabBar*>(&widget)) {
            for (int tab = 0; tab < tabs->count(); ++tab) {
                check("tab", asMenuText(tabs->tabText(tab)));
            }
        } else if (auto* menu = qobject_cast<QMenu*>(&widget)) {
            emit menu->aboutToShow();
        } else if (const auto* view = qobject_cast<QAbstractItemView*>(&widget)) {
            const QAbstractItemModel& model = *view->model();
            for (int row = 0; row < model.rowCount(); ++row) {
                for (QModelIndex cell = model.index(row, 0); cell.isValid();
                     cell = cell.siblingAtColumn(cell.column() + 1)) {
                    check("row", cell.data().toString());
                    check("row's tooltip", asAutoText(cell.data(Qt::ToolTipRole).toString()));
                }
            }
        }
    }

    void check(const QString& place, const QString& shown) {
        const QString text = shown.simplified();
        const bool isElided = text.endsWith(u'…') && text.size() < awkward.size();
        if (text.contains("=zq") && !isElided) {
            places << place;
            if (text.count("=zq") != text.count(awkward.simplified())) {
                garbled << place + ": " + text;
            }
        }
    }
};

class NamesTest : public QObject {
    Q_OBJECT

private slots:
    void namesStayTextEverywhere() {
        support::DrawingEditor editor;
        editor.document().open(awkwardLibrary(), {}, awkward);
        Proofreader reader;
        const auto read = [&] {
            editor.findings();
            QTRY_VERIFY(editor.find<PreviewModel>()->isCurrent());
            QApplication::processEvents();
            reader.read(editor.window);
        };
        const auto readDialogOf = [&](const QString& command) {
            support::onNextDialog([&](QWidget* dialog) {
                reader.read(editor.window);
                dialog->close();
            });
            editor.trigger(command);
            editor.activate();
        };

        for (const char* tool : {"tool.brush", "tool.door", "tool.marker"}) {
            editor.trigger(tool);
            editor.selection().setItems({0}, {0});
            read();
        }
        editor.selection().revealRoom(1);
        reader.readTipAt(editor.canvas(), editor.pixelOf({2, 0}));
        auto* floor = editor.find<FloorView>();
        reader.readTipAt(floor, floor->placeOf(0));
        editor.trigger("floor.sweep");
        QTRY_VERIFY_WITH_TIMEOUT(editor.find("sweepSummary")->isVisible(), 60'000);
        editor.trigger("floor.replay");
        for (const char* page : {"page.library", "page.coverage", "page.recipes"}) {
            editor.trigger(page);
            for (const int recipe : {2, 0, 1}) {
                editor.selection().setRecipe(recipe);
                read();
            }
        }
        auto* nodes = editor.find<NodeCanvas>();
        reader.readTipAt(nodes, nodes->fromScene(nodes->diagram().boxOf(0).center()).toPoint());
        editor.selection().setGraphItems({}, {0});
        read();

        editor.trigger("recipe.delete");
        editor.trigger("audit.fixAll");
        read();
        // A fix's label, which may hold names, becomes the name of an undo step.
        editor.document().editRoom(0, awkward.simplified(), [](Room& room) { room.weight = 2; });
        read();
        editor.selection().setRecipe(0);
        readDialogOf("file.exportAs");
        readDialogOf("file.close");
        editor.trigger("help.commands");
        read();

        QVERIFY2(reader.garbled.isEmpty(), qPrintable(reader.garbled.join('\n')));
        QCOMPARE(reader.places,
                 QSet<QString>({"title", "command", "tooltip", "label", "button", "row",
                                "row's tooltip", "roomCanvas", "floorView", "nodeCanvas"}));
    }
};

TEST_SUITE(NamesTest, QApplication);
#include "names_test.moc"

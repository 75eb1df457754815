#include "document/session.h"
#include "editor/drawing_editor.h"
#include "rooms/canvas/room_canvas.h"
#include "support/dice.h"
#include "support/random_library.h"
#include "support/suite.h"

#include <dungeon/io.h>

#include <QApplication>
#include <QSemaphore>
#include <QSignalSpy>
#include <QUndoStack>

using namespace dungeon;
using namespace dungeon::editor;

class DocumentTest : public QObject {
    Q_OBJECT

    static void setWeight(Document& document, double weight, const QString& mergeKey) {
        document.editRoom(0, "Weigh", [=](Room& room) { room.weight = weight; }, mergeKey);
    }

    /// Something that a designer's hands might do.
    static void fidget(support::DrawingEditor& editor, support::Dice& dice) {
        const auto somewhere = [&] { return Cell{dice.between(-2, 11), dice.between(-2, 9)}; };
        const int roll = dice.between(0, 23);
        editor.press("Ctrl+1");
        if (editor.library().rooms.size() < 3) {
            editor.trigger("room.new");
        } else if (roll < 10) {
            editor.press(
                dice.pick(QStringList{"B", "E", "L", "R", "F", "P", "D", "D", "M", "S", "S"}));
            editor.stroke({somewhere(), somewhere(), somewhere()},
                          dice.oneIn(6) ? Qt::RightButton : Qt::LeftButton,
                          dice.oneIn(5) ? Qt::ShiftModifier : Qt::NoModifier);
        } else if (roll < 15) {
            editor.press(dice.pick(QStringList{"Z", "X", "Y", "W", "1", "2", "3", "Return", "Esc",
                                               "Ctrl+C", "Ctrl+X", "Ctrl+V", "Ctrl+D", "Ctrl+A",
                                               "Delete", "Ctrl+Left", "Ctrl+PgDown", "K"}));
        } else if (roll < 17) {
            editor.trigger(dice.pick(QStringList{"room.new", "room.duplicate", "room.delete",
                                                 "room.earlier", "room.later"}));
        } else if (roll < 19) {
            QWidget* field =
                editor.find(dice.pick(QStringList{"roomId", "roomTags", "roomWeight", "roomMin",
                                                  "roomMax", "doorWidth", "doorType"}));
            if (field->isVisible()) {
                editor.type(field, QString::number(dice.between(0, 9)));
            }
        } else if (roll < 20) {
            editor.trigger(
                dice.pick(QStringList{"recipe.addGrow", "recipe.addGraph", "recipe.duplicate",
                                      "recipe.delete", "recipe.makeFirst", "floor.favourite"}));
        } else if (const Recipe* recipe = editor.selection().currentRecipe(); recipe == nullptr) {
            editor.trigger("recipe.addGraph");
        } else if (recipe->graph() != nullptr) {
            const int last = static_cast<int>(recipe->graph()->nodes.size()) - 1;
            editor.selection().setGraphItems(
                last > 0 ? std::vector{dice.between(0, last - 1), last} : std::vector<int>{}, {});
            editor.trigger(dice.pick(QStringList{"graph.addNode", "graph.link", "graph.nextEdge"}));
            editor.trigger(dice.pick(
                QStringList{"graph.oneWay", "graph.lock", "graph.delete", "graph.arrange"}));
        } else {
            editor.document().editRecipe(editor.selection().recipe(), "Gap",
                                         [&](Recipe& one) { one.gap = dice.between(0, 3); });
        }
    }

private slots:
    void stepsMergeAndDropOut() {
        Document document;
        document.open(support::hallLibrary());
        const Snapshot first = document.snapshot();
        setWeight(document, 1, {});
        QCOMPARE(document.snapshot(), first);
        setWeight(document, 2, "weight");
        setWeight(document, 3, "weight");
        QCOMPARE(document.undoStack().count(), 1);
        QCOMPARE(first->rooms[0].weight, 1);
        setWeight(document, 1, "weight");
        QCOMPARE(document.undoStack().count(), 0);
        QVERIFY(!document.isModified());
        setWeight(document, 2, "weight");
        document.endMerge();
        setWeight(document, 3, "weight");
        QCOMPARE(document.undoStack().count(), 2);
    }

    void aChangeSaysWhatChanged() {
        Document document;
        document.open(support::randomLibrary(1));
        Change last;
        connect(&document, &Document::changed, [&](const Change& change) { last = change; });
        document.editRoom(3, "Tag", [](Room& room) { room.tags.emplace_back("x"); });
        QVERIFY(last.rooms == std::vector{3} && !last.roomList && !last.recipes && !last.settings);
        document.edit("Mirror", [](Library& library) { library.mirror = true; });
        QVERIFY(last.rooms.empty() && last.settings);
        document.edit("Drop",
                      [](Library& library) { library.rooms.erase(library.rooms.begin() + 2); });
        document.undoStack().undo();
        QVERIFY(last.rooms == std::vector{2} && last.roomList);
    }

    void whatTheReaderWouldRefuseIsNeverMade() {
        Document document;
        document.open(support::randomLibrary(1));
        const QSignalSpy refusals(&document, &Document::refused);
        const std::vector<std::function<void(Library&)>> edits{
            [](Library& library) { library.rooms[1].id = library.rooms[0].id; },
            [](Library& library) { library.rooms[1].weight = 0; },
            [](Library& library) { library.rooms[1].cells[0] = "?"; },
            [](Library& library) { library.recipes[0].gap = -1; },
            [](Library& library) { library.turns.clear(); }};
        for (const auto& edit : edits) {
            QVERIFY(!document.edit("Break", edit));
        }
        QCOMPARE(refusals.count(), std::ssize(edits));
        QVERIFY(document.library() == support::randomLibrary(1));
    }

    void aKindOfCellCannotGoFromUnderARoom() {
        Library library = support::hallLibrary();
        library.legend['~'] = {"water", true};
        library.rooms[0].cells[1][1] = '~';
        Document document;
        document.open(library);
        QVERIFY(!document.edit("Forget", [](Library& next) { next.legend.clear(); }));
        library.rooms.push_back(library.rooms[0]);
        QVERIFY(!document.replace("Paste", library));
    }

    void roomsThatOnlyMoveAreNotSaidToDiffer() {
        const Library before = support::randomLibrary(1);
        Library after = before;
        std::ranges::rotate(after.rooms, after.rooms.begin() + 1);
        after.rooms[3].weight += 1;
        const Change change = Patch(before, after).changeTo(Patch::After);
        QVERIFY(change.roomList);
        QCOMPARE(change.rooms, std::vector{3});
    }

    void undoShowsTheRecipeThatItChanged() {
        Library library = support::hallLibrary();
        library.recipes.push_back({.id = "other", .method = GrowMethod{}});
        Session session;
        session.document.open(library);
        session.document.editRecipe(1, "Gap", [](Recipe& recipe) { recipe.gap = 1; });
        QCOMPARE(session.selection.recipe(), 0);
        session.document.undoStack().undo();
        QCOMPARE(session.selection.recipe(), 1);
    }

    void theSelectionFollowsItsThings() {
        Session session;
        session.document.open(support::randomLibrary(1));
        session.selection.setRoom(0);
        session.selection.setItems({2});
        const std::string door = session.selection.currentRoom()->doors[2].id;
        session.document.edit("Shuffle", [](Library& library) {
            library.rooms[0].doors.erase(library.rooms[0].doors.begin());
            std::swap(library.rooms[0], library.rooms[5]);
        });
        QCOMPARE(session.selection.room(), 5);
        QCOMPARE(session.selection.currentRoom()->doors[session.selection.doors().at(0)].id, door);
        session.document.edit("Empty", [](Library& library) { library = {}; });
        QCOMPARE(session.selection.currentRoom(), nullptr);
        QCOMPARE(session.selection.currentRecipe(), nullptr);
    }

    void onlyTheLatestAnswerIsDelivered() {
        QSemaphore started;
        QSemaphore go;
        std::vector<int> answers;
        LatestWorker worker([](const QString& reason) { QFAIL(qPrintable(reason)); });
        for (int job = 0; job < 3; ++job) {
            worker.run(
                [&, job](const auto& /*cancelled*/) {
                    started.release();
                    go.acquire();
                    return job;
                },
                [&](int answer) { answers.push_back(answer); });
            if (job == 0) {
                started.acquire();
            }
        }
        go.release(3);
        QTRY_VERIFY(!worker.isBusy());
        QVERIFY(answers == std::vector{2});
    }

    void aJobThatThrowsIsToldAndTheNextOneRuns() {
        QStringList heard;
        const auto hear = [&](const QString& words) { heard << words; };
        LatestWorker worker(hear);
        worker.run([](const auto&) -> QString { throw std::length_error("too large"); }, hear);
        QTRY_VERIFY(!worker.isBusy());
        worker.run([](const auto&) { return QString("an answer"); }, hear);
        QTRY_COMPARE(heard, QStringList({"That could not be finished: too large", "an answer"}));
    }

    void anythingMayHappenInTheMiddleOfADrag() {
        support::DrawingEditor editor(support::randomLibrary(3, support::everyTrait(6)));
        support::Dice dice(2);
        const auto somewhere = [&] { return Cell{dice.between(-1, 8), dice.between(-1, 8)}; };
        for (int round = 0; round < 600; ++round) {
            fidget(editor, dice);
            editor.press("Ctrl+1");
            editor.press(dice.pick(QStringList{"S", "S", "D", "D", "M", "B", "R", "P"}));
            const Room* room = editor.selection().currentRoom();
            const bool onDoor = room != nullptr && !room->doors.empty() && dice.oneIn(2);
            QTest::mousePress(editor.canvas(), Qt::LeftButton, {},
                              editor.pixelOf(onDoor ? dice.pick(room->doors).at : somewhere()));
            editor.hover(somewhere());
            editor.press(
                dice.pick(QStringList{"Ctrl+Z", "Ctrl+Y", "Ctrl+PgDown", "Ctrl+T", "Delete", "Esc",
                                      "Z", "E", "Ctrl+V", "Ctrl+2", "F8", "Ctrl+."}));
            editor.hover(somewhere());
            editor.canvas()->repaint();
            QTest::mouseRelease(editor.canvas(), Qt::LeftButton);
            QApplication::processEvents();
        }
        editor.document().undoStack().setIndex(0);
        QVERIFY(editor.library() == support::randomLibrary(3, support::everyTrait(6)));
    }

    void aThousandEditsUndoToTheFirstFileAndRedoToTheLast() {
        Library library = support::randomLibrary(7, support::everyTrait(12));
        library.legend['~'] = {"water", true};
        support::DrawingEditor editor(library);
        support::Dice dice(1);
        while (editor.undoSteps() < 1000) {
            fidget(editor, dice);
            if (dice.oneIn(20)) {
                QApplication::processEvents();
                editor.canvas()->repaint();
            }
        }
        const std::string last = libraryText(editor.library());
        QCOMPARE(libraryText(parseLibrary(last, "last")), last);
        const int steps = editor.undoSteps();
        editor.press("Ctrl+1");
        for (int step = 0; step < steps; ++step) {
            editor.press("Ctrl+Z");
        }
        QCOMPARE(libraryText(editor.library()), libraryText(library));
        QVERIFY(!editor.document().isModified());
        for (int step = 0; step < steps; ++step) {
            editor.press("Ctrl+Y");
        }
        QCOMPARE(libraryText(editor.library()), last);
    }
};

TEST_SUITE(DocumentTest, QApplication);
#include "document_test.moc"

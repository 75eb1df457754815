#include "preview/panels.h"
#include "support/suite.h"
#include "widgets/count_box.h"

#include <dungeon/io.h>
#include <dungeon/maxima.h>

#include <QApplication>
#include <QPointer>
#include <QSignalSpy>
#include <QTabBar>
#include <QUndoStack>

using namespace dungeon;
using namespace dungeon::editor;
using namespace support;

namespace {

void renameRecipeTo(Editor& editor, const QString& name) {
    onNextDialog([name](QWidget* dialog) {
        QTest::keyClicks(dialog->focusWidget(), name);
        QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
    });
    clickOn(editor, "recipe.rename");
}

} // namespace

class RecipePageTest : public QObject {
    Q_OBJECT

private slots:
    void countsAreTypedAsSpoken_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<int>("min");
        QTest::addColumn<int>("max");
        QTest::newRow("number") << " 7 " << 7 << 7;
        QTest::newRow("dash") << "8-14" << 8 << 14;
        QTest::newRow("words") << "8 to 14" << 8 << 14;
        QTest::newRow("dots") << "8..14" << 8 << 14;
        QTest::newRow("backwards") << "14 - 8" << 8 << 14;
        QTest::newRow("plus") << "3+" << 3 << unlimited;
        QTest::newRow("or more") << "3 or More" << 3 << unlimited;
        QTest::newRow("too few") << "0" << 1 << 1;
        QTest::newRow("too many") << "99999999999999999999" << maxima::roomsInFloor
                                  << maxima::roomsInFloor;
        QTest::newRow("thousands are no range") << "1,000" << 12 << 12;
        QTest::newRow("an exponent is no range") << "1e3" << 12 << 12;
        QTest::newRow("or less") << "3 or less" << 12 << 12;
        QTest::newRow("negative") << "-3" << 12 << 12;
        QTest::newRow("empty") << "" << 12 << 12;
    }

    void countsAreTypedAsSpoken() {
        QFETCH(const QString, typed);
        QFETCH(const int, min);
        QFETCH(const int, max);
        CountBox box({1, unlimited});
        box.setValue(Count{12, 12});
        box.selectAll();
        QTest::keyClick(&box, Qt::Key_Delete);
        QTest::keyClicks(&box, typed);
        QTest::keyClick(&box, Qt::Key_Return);
        QCOMPARE(box.value()->min, min);
        QCOMPARE(box.value()->max, max);
    }

    void noCountTakesWhatTheLibraryWouldRefuse() {
        Library library = squareLibrary();
        const GrowMethod course{.rules = {{.use = {"nook"}}}};
        library.recipes = {
            {.id = "grow", .method = course, .limits = {{{"nook"}}}, .markers = {{"chest"}}},
            {"graph", GraphMethod{.nodes = {{"a"}, {"b"}}, .edges = {{"a", "b"}}}},
            {"rolled", CarvedMethod{.size = Size{30, 30}, .roomSize = Count{3, 6}}}};
        Editor editor(library);
        editor.trigger("page.recipes");
        const QSignalSpy refusals(&editor.document(), &Document::refused);
        QSet<QString> tried;
        for (int recipe = 0; recipe < std::ssize(library.recipes); ++recipe) {
            editor.selection().setRecipe(recipe);
            editor.selection().setGraphItems({}, recipe == 1 ? std::vector{0} : std::vector<int>());
            QApplication::processEvents();
            const QList<CountBox*> boxes = editor.window.findChildren<CountBox*>();
            for (const QPointer<CountBox>& box :
                 QList<QPointer<CountBox>>(boxes.begin(), boxes.end())) {
                for (const char* text : {"2+", "99999999999", "0"}) {
                    if (box && box->isVisible() && box->isEnabled()) {
                        tried << box->objectName();
                        editor.type(box, text);
                    }
                }
            }
        }
        QVERIFY2(refusals.empty(), qPrintable(refusals.value(0).value(0).toString()));
        for (const char* name : {"roomCount", "rooms", "locks", "roomSize", "edge.chain"}) {
            QVERIFY2(tried.contains(name), name);
        }
    }

    void everyKeyOfAGrowRecipeCanBeSet() {
        Editor editor(squareLibrary());
        editor.trigger("page.recipes");
        for (const char* button : {"addRule", "addRule", "addLimit", "addMarkerCount", "noRepeat",
                                   "bounds.on", "rule0.deadEnd", "rule1.farthest"}) {
            clickOn(editor, button);
        }
        for (const auto& [name, text] : {std::pair{"rooms", "20-30"},
                                         {"loops", "1+"},
                                         {"mainPath", "6"},
                                         {"branches", "2-4"},
                                         {"branchLength", "1-5"},
                                         {"locks", "99"},
                                         {"bounds.width", "70"},
                                         {"bounds.height", "50"},
                                         {"gap", "2"},
                                         {"rule0.depth", "3+"},
                                         {"limit0.count", "2"},
                                         {"limit0.weight", "0.5"},
                                         {"markers0.kind", " spawn "},
                                         {"markers0.count", "1"}}) {
            editor.type(shownWidget(editor, name), text);
        }
        for (const auto& [name, choice] : {std::pair{"use", "tag:hall"},
                                           {"start", "cross"},
                                           {"goal", "nook"},
                                           {"rule0.use", "tag:end"},
                                           {"rule0.notBeside", "nook"},
                                           {"rule1.use", "nook"},
                                           {"limit0.use", "cross"}}) {
            tickChoices(shownWidget(editor, name), {choice});
        }
        chooseRow(shownWidget(editor, "order"), 2);
        chooseRow(shownWidget(editor, "rule0.mainPath"), 2);

        const Recipe wanted{.id = "floor",
                            .method = GrowMethod{.rooms = {20, 30},
                                                 .start = Selectors{"cross"},
                                                 .order = GrowOrder::Newest,
                                                 .loops = Count{1},
                                                 .rules = {{.use = {"tag:end"},
                                                            .depth = Count{3},
                                                            .deadEnd = true,
                                                            .mainPath = false,
                                                            .notBeside = {"nook"}},
                                                           {.use = {"nook"}, .farthest = true}},
                                                 .noRepeat = true,
                                                 .goal = Selectors{"nook"},
                                                 .mainPath = Count{6, 6},
                                                 .branches = Count{2, 4},
                                                 .branchLength = Count{1, 5},
                                                 .locks = Count{maxima::locks, maxima::locks}},
                            .use = Selectors{"tag:hall"},
                            .bounds = Size{70, 50},
                            .gap = 2,
                            .limits = {{{"cross"}, Count{2, 2}, 0.5}},
                            .markers = {{"spawn", {1, 1}}}};
        Library expected = squareLibrary();
        expected.recipes = {wanted};
        QCOMPARE(libraryText(editor.library()), libraryText(expected));
        QVERIFY(parseLibrary(libraryText(editor.library()), "saved") == expected);

        clickOn(editor, "rule0.remove");
        QCOMPARE(editor.library().recipes[0].grow()->rules.at(0).use, Selectors{"nook"});
        editor.type(shownWidget(editor, "loops"), "");
        tickChoices(shownWidget(editor, "use"), {"tag:hall"});
        QVERIFY(!editor.library().recipes[0].grow()->loops && !editor.library().recipes[0].use);

        editor.document().undoStack().setIndex(0);
        QVERIFY(editor.library() == squareLibrary());
        QCOMPARE(qobject_cast<CountBox*>(shownWidget(editor, "rooms"))->text(), "12");
    }

    void lookingAtEveryFieldChangesNothing() {
        Library library = sampleLibrary("crypt");
        library.recipes[1].limits[0].weight = 1e-9;
        Editor editor(library);
        editor.trigger("page.recipes");
        for (int recipe = 0; recipe < std::ssize(library.recipes); ++recipe) {
            editor.selection().setRecipe(recipe);
            editor.selection().setGraphItems({}, {0, 1, 2, 3, 4, 5});
            QApplication::processEvents();
            for (int stop = 0; stop < 150; ++stop) {
                QTest::keyClick(&editor.window, Qt::Key_Tab);
            }
        }
        QCOMPARE(editor.document().undoStack().count(), 0);
    }

    void recipesAreAddedRenamedDuplicatedAndDeleted() {
        Library library = squareLibrary();
        library.intended = {{.code = "door-unanswered", .recipe = "floor", .reason = "later"}};
        Editor editor(library);
        editor.trigger("page.recipes");
        clickOn(editor, "recipe.duplicate");
        QCOMPARE(editor.selection().currentRecipe()->id, "floor-2");
        renameRecipeTo(editor, " floor ");
        QCOMPARE(editor.selection().currentRecipe()->id, "floor-2");
        QVERIFY(editor.toast().contains("already"));

        chooseRow(editor.find("recipeList"), 0);
        renameRecipeTo(editor, "cellar");
        QCOMPARE(editor.library().intended.at(0).recipe, "cellar");
        clickOn(editor, "recipe.delete");
        QVERIFY(editor.library().intended.empty());
        clickOn(editor, "recipe.delete");
        QVERIFY(editor.library().recipes.empty());
        editor.trigger("recipe.addGraph");
        QCOMPARE(previewed(editor)->floor().rooms.size(), 3U);
    }

    void everyKeyOfACarvedRecipeCanBeSet() {
        Editor editor(Library{});
        editor.trigger("page.recipes");
        editor.trigger("recipe.addCarved");
        QVERIFY(!previewed(editor)->failure());
        for (const auto& [name, text] : {std::pair("rooms", "6-8"),
                                         {"roomSize", "3-5"},
                                         {"size.width", "70"},
                                         {"padding", "4"},
                                         {"tries", "9"},
                                         {"corridorWidth", "2"},
                                         {"loops", "1"},
                                         {"mainPath", "4+"},
                                         {"locks", "1"}}) {
            editor.type(shownWidget(editor, name), text);
        }
        chooseRow(shownWidget(editor, "corridorStyle"), 2);
        for (const char* button : {"largeFirst", "junctions", "addMarkerCount"}) {
            clickOn(editor, button);
        }
        const CarvedMethod wanted{.course = {.rooms = {6, 8},
                                             .loops = Count{1, 1},
                                             .mainPath = Count{4},
                                             .locks = Count{1, 1}},
                                  .size = Size{70, 42},
                                  .roomSize = Count{3, 5},
                                  .padding = 4,
                                  .tries = 9,
                                  .largeFirst = true,
                                  .corridorWidth = 2,
                                  .corridorStyle = CorridorStyle::Winding,
                                  .junctions = true};
        QCOMPARE(
            libraryText(editor.library()),
            libraryText(
                {.recipes = {{.id = "carved", .method = wanted, .markers = {{"chest", {3, 3}}}}}}));
        QCOMPARE(previewed(editor)->floor().markers.size(), 3U);
        chooseRow(editor.find("recipeMethod"), 5);
        QVERIFY(editor.library().recipes[0].carved()->size == wanted.size);
        editor.type(shownWidget(editor, "slots.width"), "3");
        QCOMPARE(editor.library().recipes[0].carved()->grid.width, 3);
    }

    void eachCarvedMethodGivesAFloorAtOnce() {
        Editor editor(sampleLibrary("crypt"));
        editor.trigger("page.recipes");
        const auto check = [&](bool isRolled) {
            const auto scene = previewed(editor);
            QVERIFY2(!scene->failure(), scene->failure() ? scene->failure()->reason.c_str() : "");
            QCOMPARE(scene->floor().rooms.front().isRolled(), isRolled);
            QVERIFY(parseLibrary(libraryText(editor.library()), "saved") == editor.library());
        };
        for (int method = 2; method < 6; ++method) {
            chooseRow(editor.find("recipeMethod"), method);
            check(false);
        }
        chooseRow(shownWidget(editor, "rolled"), 0);
        check(true);
    }

    void theStartAndGoalRoomsPassThroughAGraph() {
        Library library = sampleLibrary("crypt");
        auto& grow = std::get<GrowMethod>(library.recipes[0].method);
        grow.goal = {"tag:treasure"};
        Editor editor(library);
        editor.trigger("page.recipes");
        chooseRow(editor.find("recipeMethod"), 1);
        QCOMPARE(previewed(editor)->templateOf(0).id, "entrance");
        chooseRow(editor.find("recipeMethod"), 0);
        QVERIFY(editor.library().recipes[0].grow()->start == grow.start);
        QVERIFY(editor.library().recipes[0].grow()->goal == grow.goal);
    }

    void theMethodChangesAndKeepsSharedKeys() {
        Editor editor(squareLibrary());
        editor.trigger("page.recipes");
        QVERIFY(dropText(shownWidget(editor, "use"), {5, 5}, "cross\nno-such-room"));
        chooseRow(editor.find("recipeMethod"), 1);
        QVERIFY(editor.find("nodeCanvas")->isVisible());
        auto* tabs = editor.find<QTabBar>("recipeTabs");
        QApplication::processEvents();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
        tickChoices(shownWidget(editor, "corridors"), {"tag:hall"});
        QCOMPARE(editor.library().recipes[0].graph()->corridors, Selectors{"tag:hall"});
        QCOMPARE(*editor.library().recipes[0].use, Selectors{"cross"});
    }
};

TEST_SUITE(RecipePageTest, QApplication);
#include "recipe_page_test.moc"

#include "io/fixtures.h"
#include "support/dice.h"
#include "support/random_library.h"
#include "support/suite.h"

#include <dungeon/solve.h>

#include <rapidcheck.h>

#include <sstream>

using namespace dungeon;
using namespace fixtures;

namespace {

std::string everyKeyText() {
    return readFile(PROJECT_SOURCE_DIR "/tests/io/every_key.dungeon.json", maxima::libraryBytes);
}

Library everyKey() {
    return parseLibrary(everyKeyText(), "every");
}

} // namespace

class LibraryFileTest : public QObject {
    Q_OBJECT

private slots:
    void savesEveryKeyAsItWasRead() { QCOMPARE(libraryText(everyKey()), everyKeyText()); }

    void theFixtureHasEveryKnownKey() {
        const std::string text = everyKeyText();
        for (int kind = 0; kind <= static_cast<int>(ObjectKind::ImportChoices); ++kind) {
            for (const std::string_view key : knownKeys(static_cast<ObjectKind>(kind))) {
                VERIFY_HAS(text, '"' + std::string(key) + "\": ");
            }
        }
    }

    void givesEachKeyItsMeaning() {
        const Library library = everyKey();
        const Room& hall = library.rooms.at(0);
        QCOMPARE(hall.doors.at(0), (Door{"top",
                                         {1, 0},
                                         Facing::North,
                                         2,
                                         2,
                                         4,
                                         "plug",
                                         Flow::Out,
                                         true,
                                         {{{"x", {"\"door\""}}}}}));
        QCOMPARE(hall.doors.at(1), (Door{"1", {0, 2}, Facing::West}));
        QCOMPARE(hall.properties.at("gold"), Property(std::int64_t{3}));
        QCOMPARE(hall.properties.at("light"), Property(2.0));
        const GrowMethod& grow = *library.recipes.at(0).grow();
        QCOMPARE(grow.loops, (Count{1, unlimited}));
        QCOMPARE(grow.order, GrowOrder::Newest);
        QVERIFY(grow.rules.at(1).farthest);
        QCOMPARE(library.recipes[0].favourites.at(1), maxima::seed);
        QVERIFY(library.recipes.at(1).graph()->edges.at(1).oneWay);
        QCOMPARE(library.recipes.at(2).carved()->roomSize, (Count{3, 6}));
    }

    void randomLibrariesComeBackTheSame() {
        QVERIFY(rc::check([](Seed seed) {
            const Library library = support::randomLibrary(seed, support::randomTraits(seed));
            RC_ASSERT(parseLibrary(libraryText(library), "random") == library);
        }));
    }

    void anyTextAndNumberComesBackTheSame() {
        QVERIFY(rc::check([](const std::string& bytes, std::int64_t whole, double real) {
            const std::string text =
                QString::fromLatin1(bytes.data(), std::ssize(bytes)).toStdString();
            Library library = pairLibrary();
            library.rooms[0].id = "<" + text + ">";
            library.rooms[0].properties = {{text, text}, {text + "1", whole}, {text + "2", real}};
            RC_ASSERT(parseLibrary(libraryText(library), "text") == library);
        }));
    }

    void readsFilesAsPeopleTypeThem_data() {
        QTest::addColumn<QByteArray>("clean");
        QTest::addColumn<QByteArray>("typed");
        const auto row = [](const char* name, const char* clean, const char* typed) {
            QTest::newRow(name) << QByteArray(clean) << QByteArray(typed);
        };
        row("byte order mark", "{\n  \"format", "\xEF\xBB\xBF{\n  \"format");
        row("CRLF", "\n", "\r\n");
        row("empty lines", "\n", "\n\t\n");
        row("capital facing", "\"north\"", "\"North\"");
        row("capital method", "\"grow\",\n      \"rooms", "\" GROW\",\n      \"rooms");
        row("capital key", "\"facing\"", "\"Facing\"");
        row("space in a key", "\"width\"", "\"width \"");
        row("space round a name", "\"hall\"", "\" hall \"");
        row("tag selector", "tag:wet", "Tag: wet");
        row("whole number with a point", "[1, 0]", "[1.0, 0e0]");
        row("lone selector", "[\"hall\"]", "\"hall\"");
        row("null for a default", "\"west\"", "\"west\", \"type\": null");
        row("number as an id", "{\"at\": [0, 2]", "{\"id\": 1, \"at\": [0, 2]");
        row("bare node", "{\"id\": \"b\"}", "\"b\"");
        row("null for another method's key", "\"locks\": 1", "\"locks\": 1, \"nodes\": null");
        row("no version", "\"version\": 1,", "");
    }

    void readsFilesAsPeopleTypeThem() {
        QFETCH(QByteArray, clean);
        QFETCH(QByteArray, typed);
        QByteArray text = QByteArray::fromStdString(everyKeyText());
        QVERIFY(text.contains(clean));
        QCOMPARE(parseLibrary(text.replace(clean, typed).toStdString(), "typed"), everyKey());
    }

    void keepsUnfinishedWork() {
        const Library library{
            .rooms = {{.id = "empty"},
                      {.id = "odd",
                       .cells = {"", " ## ", ""},
                       .doors = {{"0", {-3, 40}, Facing::East}},
                       .markers = {{"", {99, -1}}},
                       .min = 2,
                       .max = 0}},
            .recipes = {{.id = "none", .method = GraphMethod{}, .use = Selectors{}},
                        {.id = "loose",
                         .method = GraphMethod{.edges = {{"no", "where"}}, .goal = "gone"},
                         .limits = {{}},
                         .pins = {{"gone"}}}}};
        QCOMPARE(parseLibrary(libraryText(library), "unfinished"), library);
        QCOMPARE(parseLibrary(libraryText({}), "new"), Library{});
    }

    void leavesADoorCellWithoutADoorToTheAudit() {
        Library library = everyKey();
        library.rooms[0].doors[0].at.x = 2;
        QCOMPARE(parseLibrary(libraryText(library), "moved"), library);
    }

    void emptyRowsAndTrailingSpacesGiveTheSameFloor() {
        const auto floorOf = [](const std::string& text) {
            const auto library = std::make_shared<Library>(parseLibrary(text, "crypt"));
            Solver solver(Plan(library, 0));
            std::ostringstream out;
            if (solver.solve(1)) {
                writeFloor(out, *library, solver.floor(), true);
            }
            return out.str();
        };
        const std::string clean = readFile(
            PROJECT_SOURCE_DIR "/resources/samples/crypt.dungeon.json", maxima::libraryBytes);
        QByteArray typed = QByteArray::fromStdString(clean);
        typed.replace("#\",", "#  \",").replace("#\"\n", "#\", \"\", \"   \"\n");
        QVERIFY(typed.size() > std::ssize(clean) && !floorOf(clean).empty());
        QCOMPARE(floorOf(typed.toStdString()), floorOf(clean));
    }

    void pathsAreRelativeToTheFileBehindALink() {
        const Scratch folder;
        std::filesystem::create_directory(folder / "地下");
        std::filesystem::create_symlink(folder / "地下/real.json", folder / "link.json");
        Library library = pairLibrary();
        library.rooms[0].id = "крипта";
        library.rooms[0].source = {pathText(folder / "地下/salle é.tmx")};
        VERIFY_HAS(saveLibrary(library, folder / "link.json"), "\"file\": \"salle é.tmx\"");
        QCOMPARE(loadLibrary(folder / "link.json"), library);
        QCOMPARE(loadLibrary(folder / "地下/real.json"), library);
    }

    void neverSavesWhatItCouldNotOpen() {
        const Scratch folder;
        Library library = pairLibrary();
        saveLibrary(library, folder / "grüße.json");
        library.rooms[1].id = "hall";
        VERIFY_HAS(
            errorOf([&] { saveLibrary(library, folder / "grüße.json"); }),
            "grüße.json: not saved, as it could not be opened again: room 'hall': two rooms");
        QCOMPARE(loadLibrary(folder / "grüße.json"), pairLibrary());
    }

    void damagedTextIsRefusedOrSavesStably() {
        const std::string clean = everyKeyText();
        constexpr std::string_view typos = "{}[]\",:-019e.+# nx";
        support::Dice dice(1);
        int accepted = 0;
        for (int round = 0; round < 3000; ++round) {
            std::string text = clean;
            text.replace(dice.indexInto(text), dice.between(0, 2), 1, dice.pick(typos));
            std::optional<Library> library;
            const std::string error = errorOf([&] { library = parseLibrary(text, "damaged"); });
            if (library) {
                ++accepted;
                QCOMPARE(parseLibrary(libraryText(*library), "saved"), *library);
            } else {
                QVERIFY2(error.starts_with("damaged:"), error.c_str());
            }
        }
        QVERIFY(accepted > 100);
    }

    void mapsPointersToLines() {
        const SourceMap map(everyKeyText(), "every");
        QCOMPARE(map.lineOf(""), 1);
        QCOMPARE(map.lineOf("/legend/~0"), 7);
        QCOMPARE(map.lineOf("/rooms/0"), 14);
        QCOMPARE(map.lineOf("/rooms/0/cells/2"), 28);
        QCOMPARE(map.lineOf("/rooms/0/doors/1"), 33);
        QCOMPARE(map.lineOf("/rooms/0/doors/1/width"), 33);
        QCOMPARE(map.lineOf("/rooms/5/doors/0"), 13);
        const SourceMap longList("[\n" + QByteArray("0,\n").repeated(99).toStdString() + "0]", "");
        QCOMPARE(longList.lineOf("/70"), 72);
        QCOMPARE(longList.lineOf("/100"), 1);
    }
};

TEST_SUITE(LibraryFileTest, QCoreApplication);
#include "library_file_test.moc"

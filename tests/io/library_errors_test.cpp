#include "io/fixtures.h"
#include "support/suite.h"

using namespace dungeon;
using namespace fixtures;

namespace {

std::string refusalOf(std::string_view text) {
    return errorOf([&] { parseLibrary(text, "my.json"); });
}

/// Single quotes stand for double ones, to keep the cases readable.
std::string doubleQuoted(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return text;
}

const std::string soundLibrary =
    "{'format': 'dungeon-library', 'version': 1, 'turns': [0],\n"
    " 'rooms': [{'id': 'hall', 'cells': ['###', '+.#', '###'],\n"
    "            'doors': [{'at': [0, 1], 'facing': 'west'}, {'at': [2, 1], 'facing': 'east'}]}],\n"
    " 'recipes': [{'id': 'floor', 'method': 'grow', 'rooms': 8}]}\n";

std::string refusalWith(std::string_view part, std::string_view by) {
    return refusalOf(doubleQuoted(replaced(soundLibrary, part, by)));
}

} // namespace

class LibraryErrorsTest : public QObject {
    Q_OBJECT

private slots:
    void namesFileLineColumnPlaceAndCause() {
        QCOMPARE(refusalOf(doubleQuoted(soundLibrary)), "no error");
        QCOMPARE(refusalWith("'east'", "'up'"),
                 "my.json:3:82: room 'hall', door 1, \"facing\": expected \"north\", \"east\", "
                 "\"south\" or \"west\", but found \"up\"");
    }

    void countsColumnsInCharacters() {
        VERIFY_HAS(refusalOf("\xEF\xBB\xBF{\"é\": 1, \"format\": 2}"), "my.json:1:20:");
    }

    void refuses_data() {
        QTest::addColumn<QString>("part");
        QTest::addColumn<QString>("by");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* part, const char* by, const char* message) {
            QTest::newRow(*by != 0 ? by : part) << part << by << message;
        };
        row("'format': 'dungeon-library',", "", "not a dungeon-library file");
        row("dungeon-library", "dungeon-floor", "but found \"dungeon-floor\"");
        row("'version': 1", "'version': 2", "newer Dungeon Editor");
        row("[0],", "[45],", "\"turns\": expected a turn of 0, 90, 180 or 270, but found 45");
        row("[0],", "[],", "at least one turn");
        row("[0],", "[0], 'turns': [90],", "1:68: the key \"turns\" is given twice");
        row("[0],", "[0], 'Turns': [90],", "the key \"turns\" is given twice");
        row("[0],", "[0], 'mirror': 'yes',", "expected true or false");
        row("[0],", "[0], 'legend': {'ab': {}},", "one printable ASCII character");
        row("[0],", "[0], 'legend': {'.': {}},", "fixed meanings");
        row("[0],", "[0], 'legend': {'~': {'colour': 'red'}},", "expected a colour");
        row("[0],", "[0], 'joins': [['a']],", "two door types");
        row("[0],", "[0,],", "JSON allows no comma before ]. Remove it");
        row("[0],", "[0]", "my.json:2:2: a comma is missing");
        row("'west'", "west", "this is not valid JSON: expected a number, true");
        row("'west'", "'west']", "this is not valid JSON: unexpected");
        row("[0],", "[1e999],", "number overflow");
        row(" 'rooms': [", "<<<<<<< HEAD\n 'rooms': [", "2:1: the file has an unresolved merge");
        row("8}]}", "8}]", "the file ends too early");
        row("'id': 'hall', ", "", "room 0: \"id\" is missing");
        row("'hall'", "' '", "room 0: the id is empty");
        row("{'id': 'hall'", "{'id': 'hall', 'cells': []}, {'id': 'hall'", "two rooms have the id");
        row("'hall'", "'hall', 'weight': -1", "room 'hall', \"weight\": expected a number above 0");
        row("'hall'", "'hall', 'max': 1.5", "expected a whole number");
        row("'+.#'", "'+x#'", "room 'hall', row 1: the cell at x = 1 is 'x'");
        row("'+.#'", "'+é#'", "not a printable ASCII character");
        row("'west'", "'west', 'id': '1'", "two doors have the id '1'");
        row("'west'", "'west', 'width': 0", "from 1 to 1024, but found 0");
        row("'west'", "'west', 'width': 3, 'span': 2", "\"span\": expected a whole number from 3");
        row("'west'", "'west', 'depth': 2147483647", "from 1 to 32");
        row("'west'", "'west', 'flow': 'up'", "\"both\", \"in\" or \"out\"");
        row("[0, 1]", "[0, 4294967297]", "from -2048 to 2048, but found 4294967297");
        row("[0, 1]", "[0]", "door 0, \"at\": expected [x, y], but found [0]");
        row("'grow'", "'maze'", "recipe 'floor', \"method\": expected \"grow\", \"graph\"");
        row(", 'rooms': 8", "", "recipe 'floor': \"rooms\" is missing");
        row("8}", "[0, 5]}", "recipe 'floor', \"rooms\": expected a whole number from 1");
        row("8}", "[9, 3]}", "the smaller number first");
        row("8}", "[9, null]}", "from 1 to 500000, but found null");
        row("8}", "8, 'padding': 2}", "\"padding\": a grow recipe cannot have this key");
        row("'grow'", "'graph'", "\"rooms\": a graph recipe cannot have this key");
        row("8}", "8, 'favourites': [9007199254740992]}", "expected a seed");
        row("8}", "8, 'rules': [{'use': 'hall', 'depth': 'far'}]}", "rule 0, \"depth\"");
        row("8}", "8, 'pins': [{'template': 'a', 'at': [0, 0], 'doorways': [{}]}]}", "earlier pin");
        row("8}", "8, 'pins': [{'template': 'a', 'at': [600000000, 0]}]}", "to 100000000, but");
        row("8}", "8}, {'id': 'floor', 'method': 'graph'}", "two recipes have the id 'floor'");
        row("'grow', 'rooms': 8", "'graph', 'nodes': ['a', 'a']", "two nodes have the id 'a'");
        row("'grow', 'rooms': 8", "'graph', 'edges': [['a']]", "edge 0: expected two nodes");
    }

    void refuses() {
        QFETCH(QString, part);
        QFETCH(QString, by);
        QFETCH(QString, message);
        VERIFY_HAS(refusalWith(part.toStdString(), by.toStdString()), message.toStdString());
    }

    void refusesWhatIsNotALibraryAtAll() {
        VERIFY_HAS(refusalOf(" \n"), "the file is empty");
        VERIFY_HAS(refusalOf("[]"), "expected an object");
        VERIFY_HAS(refusalOf(std::string("\xFF\xFE{\0}\0", 6)), "not UTF-8");
        VERIFY_HAS(refusalWith("hall", "h\xE4ll"), "not UTF-8");
        VERIFY_HAS(refusalOf(doubleQuoted(soundLibrary) + '\0' + "more"), "goes on after the end");
    }

    void aFileCutAnywhereIsRefusedWithItsPlace() {
        const std::string whole = doubleQuoted(soundLibrary);
        for (std::size_t size = 1; size + 1 < whole.size(); ++size) {
            VERIFY_HAS(refusalOf(whole.substr(0, size)), ": the file ends too early");
        }
    }

    void refusesMoreThanTheMaxima() {
        VERIFY_HAS(refusalOf(std::string(100'000, '[')), "nested more than 64 deep");
        VERIFY_HAS(refusalOf(std::string(maxima::libraryBytes + 1, ' ')), "at most 64 MB");
        VERIFY_HAS(refusalWith("###", std::string(maxima::roomSide + 1, '#')), "the most is 1024");
        const auto repeated = [](const char* item, std::size_t times) {
            return QByteArray(item).repeated(static_cast<qsizetype>(times)).toStdString();
        };
        VERIFY_HAS(refusalOf("[" + repeated("0,", maxima::libraryValues)),
                   "my.json: the file holds more than the most that can be read, 8000000 values");
        VERIFY_HAS(refusalOf(repeated("//\n", maxima::comments + 1)), "1000000 comments");
        VERIFY_HAS(refusalWith("'rooms': [", "'rooms': [" + repeated("0,", maxima::roomsInLibrary)),
                   "20001 items, and the most is 20000");
        VERIFY_HAS(refusalWith("'grow', 'rooms': 8",
                               "'graph', 'nodes': [" + repeated("0,", maxima::nodes) + "0]"),
                   "\"nodes\": the list has 20001 items");
        for (const std::string key : {"rules", "markers"}) {
            VERIFY_HAS(refusalWith("'rooms': 8", "'rooms': 8, '" + key + "': [" +
                                                     repeated("0,", maxima::settings) + "0]"),
                       "1001 items, and the most is 1000");
        }
        const std::string doors = repeated("{}, ", maxima::doorsInRoom);
        VERIFY_HAS(refusalWith("'doors': [", "'doors': [" + doors), "66 items, and the most is 64");
    }
};

TEST_SUITE(LibraryErrorsTest, QCoreApplication);
#include "library_errors_test.moc"

#include "io/fixtures.h"
#include "support/dice.h"
#include "support/suite.h"

#include <dungeon/solve.h>

using namespace dungeon;
using namespace fixtures;

namespace {

/// Laid out as it is saved.
std::string commentedText() {
    return readFile(PROJECT_SOURCE_DIR "/tests/io/commented.jsonc", maxima::libraryBytes);
}

Library commented() {
    return parseLibrary(commentedText(), "commented");
}

/// Where a token may start.
std::vector<std::size_t> gapsOf(std::string_view text) {
    std::vector<std::size_t> gaps{text.size()};
    bool quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!quoted && std::string_view("\"{}[],: \n").contains(text[at])) {
            gaps.push_back(at);
        }
        quoted = quoted != (text[at] == '"');
    }
    return gaps;
}

} // namespace

class CommentsTest : public QObject {
    Q_OBJECT

private slots:
    void areSavedWhereTheyStood() { QCOMPARE(libraryText(commented()), commentedText()); }

    void areTheSameWithWindowsLineEnds() {
        const QByteArray text = QByteArray::fromStdString(commentedText()).replace("\n", "\r\n");
        QCOMPARE(parseLibrary("\xEF\xBB\xBF" + text.toStdString(), "windows"), commented());
    }

    void followWhatTheyAreAbout() {
        Library library = commented();
        std::ranges::reverse(library.rooms);
        Room& hall = library.rooms.back();
        hall.id = "nave";
        hall.doors.erase(hall.doors.begin());
        hall.weight = 3;
        std::ranges::reverse(std::get<GraphMethod>(library.recipes[1].method).edges);
        const std::string text = libraryText(library);
        VERIFY_HAS(text, "// The first room.\n    { // Opens it.\n      \"id\": \"nave\"");
        VERIFY_HAS(text, "\"weight\": 3, // A default, with a reason.");
        VERIFY_HAS(text, "\"facing\": \"south\"} // Down.");
        VERIFY_HAS(text, "[\"b\", \"a\"],\n        [\"a\", \"b\"] // A pair.");
        QVERIFY(!text.contains("To the cell."));
    }

    void stayWithTheirName() {
        const auto with = [](std::vector<std::string> tags) {
            Library library = commented();
            library.rooms[0].tags = std::move(tags);
            return libraryText(library);
        };
        VERIFY_HAS(with({"new", "big", "wet"}), "\"big\", // A tag.");
        VERIFY_HAS(with({"wet", "big"}), "\"big\" // A tag.");
        VERIFY_HAS(with({"large", "wet"}), "\"large\", // A tag.");
        VERIFY_HAS(with({"wet"}), "\"wet\"\n        // A tag.");
        VERIFY_HAS(with({"wet", "cold"}), "\"cold\"\n        // A tag.");
    }

    void stayWithANameThatIsSavedAnotherWay() {
        Library library = parseLibrary(
            replaced(commentedText(), "\"method\": \"grow\",",
                     "\"method\": \"grow\", \"use\": [\"x\", 7 /* 7 */, \"Tag: big\" /* big */],"),
            "typed");
        library.recipes[0].use->erase(library.recipes[0].use->begin());
        VERIFY_HAS(libraryText(library), "\"7\", /* 7 */\n        \"tag:big\" /* big */");
    }

    void stayWithTheirRow() {
        Library library = commented();
        Room& hall = library.rooms[0];
        hall.cells.insert(hall.cells.begin(), "#######");
        moveRowComments(hall, 1);
        VERIFY_HAS(libraryText(library), "\"#.....#\", // A row.");
        moveRowComments(hall, 0, 0);
        VERIFY_HAS(libraryText(library), "\"#######\"\n        // A row.");
    }

    void outliveTheirKey() {
        Library library = commented();
        library.recipes[0].bounds.reset();
        library.recipes[0].method = CarvedMethod{.size = Size{40, 40}};
        library.rooms[0].tags.clear();
        const std::string text = libraryText(library);
        QCOMPARE(whyUnreadable(library), "");
        for (const char* comment : {"// Wide.", "// In order.", "// No gap.", "// A tag."}) {
            VERIFY_HAS(text, comment);
        }
    }

    void anywhereTheyAreKeptAndChangeNoFloor() {
        const std::string clean =
            readFile(PROJECT_SOURCE_DIR "/tests/io/every_key.dungeon.json", maxima::libraryBytes);
        const Library plain = parseLibrary(clean, "clean");
        const std::vector<std::size_t> gaps = gapsOf(clean);
        support::Dice dice(1);
        for (int round = 0; round < 100; ++round) {
            std::map<std::size_t, std::string, std::greater<>> comments;
            for (int number = 0; number < 1 + 3 * round; ++number) {
                const std::string words = "<" + std::to_string(number) + "> \"], é";
                const std::array forms{"// " + words + "\n", "/* " + words + " */",
                                       "\n/* " + words + "\n*/"};
                comments[dice.pick(gaps)] += dice.pick(forms);
            }
            std::string text = clean;
            for (const auto& [at, comment] : comments) {
                text.insert(at, comment);
            }
            const std::string saved = libraryText(parseLibrary(text, "typed"));
            QCOMPARE(std::ranges::count(saved, '<'), 1 + 3 * round);
            const Library again = parseLibrary(saved, "saved");
            QCOMPARE(libraryText(again), saved);
            QCOMPARE(again.rooms[0].properties, plain.rooms[0].properties);
            QCOMPARE(again.extras.unknown, plain.extras.unknown);
            QCOMPARE(fingerprint(again, round % 4), fingerprint(plain, round % 4));
        }
    }

    void leaveErrorsInTheirPlace() {
        const auto refusal = [](std::string_view part, std::string_view by) {
            return errorOf([&] { parseLibrary(replaced(commentedText(), part, by), "my"); });
        };
        VERIFY_HAS(refusal("\"weight\": 1", "\"weight\": /* é */ -1"), "my:21:25: room 'hall'");
        VERIFY_HAS(refusal("} // Down.", "}, // Down."), "my:32:53: JSON allows no comma before ]");
        VERIFY_HAS(refusal("\"wet\"", "\"wet\" /* a, b */ \"dry\""), "a comma is missing");
        VERIFY_HAS(refusal("\"wet\"", "\"wet\" // a,\n,"), "my:20:1: JSON allows no comma");
        VERIFY_HAS(refusal("// The end.", "/* The end."), "never closed");
    }
};

TEST_SUITE(CommentsTest, QCoreApplication);
#include "comments_test.moc"

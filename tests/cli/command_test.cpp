#include "io/fixtures.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

#include <future>

#include <sys/stat.h>

using namespace dungeon;
using namespace fixtures;

namespace {

struct CommandRun {
    int status = 0;
    std::string out;
    std::string errors;

    QJsonDocument json() const { return QJsonDocument::fromJson(out.c_str()); }
};

} // namespace

/// Runs the real program, with no display, in a folder that holds "pair.json".
class CommandTest : public QObject {
    Q_OBJECT

    CommandRun run(const QString& arguments, const QString& pluginPath = {}) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name :
             {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "CLICOLOR_FORCE"}) {
            environment.remove(name);
        }
        environment.insert("DUNGEON_PLUGIN_PATH", pluginPath);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder->qtPath());
        process.start(QCoreApplication::applicationDirPath() + "/dungeon",
                      QProcess::splitCommand(arguments));
        const bool ended =
            process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
                process.readAllStandardError().toStdString()};
    }

    std::optional<Scratch> m_folder;

private slots:
    void init() { m_folder.emplace().write("pair.json", libraryText(pairLibrary())); }

    void helpShowsExamples() {
        for (const QString command : {"", "generate", "audit", "sweep", "verify", "formats"}) {
            const CommandRun help = run(command + " --help");
            QCOMPARE(help.status, 0);
            VERIFY_HAS(help.out, "Examples:\n  dungeon " + command.toStdString());
        }
        QVERIFY(run("--version").out.starts_with("dungeon 0."));
        VERIFY_HAS(run("formats").out, "theme=light");
    }

    void printsTheSameFloorForTheSameSeed() {
        const CommandRun first = run("generate pair.json --seed 9007199254740991");
        QCOMPARE(first.status, 0);
        QCOMPARE(first.errors, "");
        QCOMPARE(first.json()["seed"].toInteger(), 9007199254740991);
        QCOMPARE(first.json()["rooms"].toArray().size(), 2);
        QCOMPARE(run("generate pair.json --recipe pair --seed 9007199254740991").out, first.out);
        QVERIFY(first.json()["cells"].isArray());
        const QJsonDocument bare = run("generate pair.json --no-cells").json();
        QVERIFY(bare["rooms"].isArray() && bare["cells"].isUndefined());
    }

    void choosesTheFormatByEndingOrName() {
        const std::map<std::string, std::string> starts{{"a.json", "{"},
                                                        {"a.PNG", "\x89PNG"},
                                                        {"a.svg", "<?xml"},
                                                        {"a.csv", "1,"},
                                                        {"é.txt", "#"}};
        for (const auto& [file, start] : starts) {
            const CommandRun result = run("generate pair.json -o " + QString::fromStdString(file));
            QCOMPARE(result.errors + result.out, "");
            QCOMPARE(result.status, 0);
            QVERIFY2(m_folder->read(file).starts_with(start), file.c_str());
        }
        QCOMPARE(run("generate pair.json --format text").out, m_folder->read("é.txt"));
        QCOMPARE(run("generate --option values=names pair.json -o b.png --format csv").status, 0);
        QVERIFY(m_folder->read("b.png").starts_with("wall,"));
    }

    void writesAFileForEachSeed() {
        QCOMPARE(run("generate pair.json --seeds 4..6 -o f{seed}.json").status, 0);
        QCOMPARE(m_folder->fileCount(), 4);
        QCOMPARE(m_folder->read("f5.json"), run("generate pair.json --seed 5").out);
        QCOMPARE(run("verify pair.json f4.json f6.json").out, "f4.json: valid\nf6.json: valid\n");
    }

    void takesAnotherRoomCount() {
        const QString crypt = "\"" PROJECT_SOURCE_DIR "/resources/samples/crypt.dungeon.json\"";
        const CommandRun result = run("generate " + crypt + " --rooms 41");
        QCOMPARE(result.json()["rooms"].toArray().size(), 41);
        m_folder->write("floor.json", result.out);
        QCOMPARE(run("verify " + crypt + " floor.json").status, 0);
        m_folder->write("floor.json", replaced(result.out, "\"room_count\": 41,", ""));
        QCOMPARE(run("verify " + crypt + " floor.json").status, 1);
    }

    void explainsEachTry() {
        const CommandRun result = run("generate pair.json --explain");
        QCOMPARE(result.status, 0);
        VERIFY_HAS(result.out, "hall");
        VERIFY_HAS(result.out, "  kept\n");
        QVERIFY(!result.out.contains("dungeon-floor"));
    }

    void writesNothingWhenThereIsNoFloor() {
        Library library = pairLibrary();
        library.rooms[0].id = "\x1b[2J";
        library.rooms[0].doors[0].facing = Facing::West;
        m_folder->write("inward.json", libraryText(library));
        m_folder->write("floor.json", "old");
        const CommandRun refused = run("generate inward.json -o floor.json");
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.errors.starts_with("refused:"));
        VERIFY_HAS(refused.errors, "\\x1b[2J");
        const CommandRun tooMany = run("generate pair.json --rooms 9");
        QCOMPARE(tooMany.status, 1);
        QCOMPARE(tooMany.out, "");
        QCOMPARE(m_folder->read("floor.json"), "old");
    }

    void aBrokenLibraryIsNamedAndLeftAlone() {
        const std::string sound = m_folder->read("pair.json");
        m_folder->write("room.tmx", "");
        for (const std::string& broken :
             {std::string(), sound.substr(0, 200), replaced(sound, "  \"rooms", "<<<<<<< a\n"),
              replaced(sound, "[6, 1]", "[2147483647, 1]")}) {
            m_folder->write("pair.json", broken);
            for (const char* command : {"generate pair.json -o a.json", "audit pair.json --fix",
                                        "import room.tmx -o pair.json"}) {
                const CommandRun result = run(command);
                QCOMPARE(result.status, 2);
                QVERIFY2(result.errors.starts_with("error: pair.json:"), result.errors.c_str());
            }
            QCOMPARE(m_folder->read("pair.json"), broken);
            QCOMPARE(m_folder->fileCount(), 2);
        }
    }

    void namesTheLineOfASlip() {
        m_folder->write("pair.json", replaced(m_folder->read("pair.json"), "\"rooms\": 2",
                                              "\"rooms\": 2, \"lokcs\": 1, \"start\": \"hal\""));
        for (const char* command : {"generate pair.json", "sweep pair.json --seeds 1"}) {
            const std::string errors = run(command).errors;
            VERIFY_HAS(errors, "pair.json:42: ");
            VERIFY_HAS(errors, "Did you mean \"locks\"?");
            VERIFY_HAS(errors, "\"hal\" matches no room");
            VERIFY_HAS(errors, "refused: mend the error above");
        }
    }

    void fixingKeepsComments() {
        const std::string sound =
            readFile(PROJECT_SOURCE_DIR "/tests/io/commented.jsonc", maxima::libraryBytes);
        m_folder->write("pair.json", replaced(sound, "south", "north"));
        VERIFY_HAS(run("audit pair.json --fix --recipe pair").out, "fixed: hall");
        QCOMPARE(m_folder->read("pair.json"), sound);
    }

    /// The library comes through a pipe, so that the other save falls between reading and saving.
    void fixingLeavesWhatAnEditorSavedMeanwhile() {
        const std::string theirs = m_folder->read("pair.json");
        QCOMPARE(mkfifo((*m_folder / "shared.json").c_str(), 0600), 0);
        const auto editor = std::async(std::launch::async, [&] {
            std::ofstream pipe(*m_folder / "shared.json");
            std::filesystem::rename(*m_folder / "pair.json", *m_folder / "shared.json");
            pipe << replaced(theirs, "south", "north");
        });
        const CommandRun result = run("audit shared.json --fix");
        editor.wait();
        QCOMPARE(result.status, 2);
        VERIFY_HAS(result.errors, "shared.json: not saved, as another program has changed it");
        QCOMPARE(m_folder->read("shared.json"), theirs);
    }

    void namesStayText() {
        const std::string name = "<b onclick='x'>\"../=1\n\x1b[2J\u009b";
        Library library = pairLibrary();
        library.rooms[0].id = library.recipes[0].id = library.rooms[0].markers[0].kind = name;
        library.rooms[0].doors[1].type = library.legend['~'].name = name;
        library.intended = {{.code = "door-unanswered", .reason = name}};
        m_folder->write("pair.json", libraryText(library));
        for (const char* command :
             {"audit pair.json --html page.html --seeds 1..2", "sweep pair.json --seeds 1..2",
              "generate pair.json --explain", "generate pair.json --recipe none"}) {
            const CommandRun result = run(command);
            const std::string printed = result.out + result.errors;
            VERIFY_HAS(printed, "../=1\\x0a\\x1b[2J\\u009b");
            QVERIFY(!printed.contains('\x1b') && !printed.contains("=1\n"));
        }
        const std::string page = m_folder->read("page.html");
        VERIFY_HAS(page, "&lt;b onclick=&#39;x&#39;&gt;&quot;");
        QVERIFY(!page.contains("onclick='") && !page.contains('\x1b'));
        QCOMPARE(run("generate pair.json --seeds 1..2 -o {seed}.json").status, 0);
        QCOMPARE(m_folder->fileCount(), 4);
    }

    void verifyAnswersNoOnceARoomIsGone() {
        QCOMPARE(run("generate pair.json -o floor.json").status, 0);
        m_folder->write("pair.json", replaced(m_folder->read("pair.json"), "cell\"", "nook\""));
        const CommandRun result = run("verify pair.json floor.json");
        QCOMPARE(result.status, 1);
        QCOMPARE(result.out, "floor.json: invalid: the library has no room 'cell'\n");
    }

    void warnsOfABrokenPluginAndCarriesOn() {
        m_folder->write("broken.so", "no library");
        const CommandRun result = run("generate pair.json", m_folder->qtPath());
        QCOMPARE(result.status, 0);
        VERIFY_HAS(result.errors, "broken.so cannot be used");
        QCOMPARE(run("generate pair.json", ".").errors, "");
    }

    void failsWithStatusTwo_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("") << "Usage";
        QTest::newRow("dig") << "no command 'dig'";
        QTest::newRow("generate") << "LIBRARY is required";
        QTest::newRow("generate gone.json") << "gone.json: cannot be read";
        QTest::newRow("generate pair.json --fast") << "--fast";
        QTest::newRow("generate pair.json --recipe x") << "no recipe 'x'. It has: pair";
        QTest::newRow("generate pair.json --seed -1") << "from 0 to 9007199254740991";
        QTest::newRow("generate pair.json --seed 9007199254740992") << "but found";
        QTest::newRow("generate pair.json --seed 1x") << "but found '1x'";
        QTest::newRow("generate pair.json --seeds 1..3 -o a.json") << "needs {seed}";
        QTest::newRow("generate pair.json --seeds 3..1 -o {seed}.json") << "runs backwards";
        QTest::newRow("generate pair.json --seeds 1..2 --seed 1") << "cannot go with";
        QTest::newRow("generate pair.json --rooms 0") << "from 1 to 500000";
        QTest::newRow("generate pair.json -o a.gif") << "no format has this ending";
        QTest::newRow("generate pair.json --format gif") << "There are: csv, godot, json";
        QTest::newRow("generate pair.json --option cells") << "KEY=VALUE";
        QTest::newRow("generate pair.json --option theme=dark") << "json format has no option";
        QTest::newRow("generate pair.json -o no/a.json") << "its folder does not exist";
        QTest::newRow("generate pair.json -o ./pair.json") << "the library itself";
        QTest::newRow("verify pair.json") << "FLOOR is required";
        QTest::newRow("verify pair.json pair.json") << "pair.json:2:13:";
    }

    void failsWithStatusTwo() {
        QFETCH(QString, message);
        const CommandRun result = run(QTest::currentDataTag());
        QCOMPARE(result.status, 2);
        QCOMPARE(result.out, "");
        VERIFY_HAS(result.errors, message.toStdString());
        QCOMPARE(m_folder->fileCount(), 1);
        QCOMPARE(m_folder->read("pair.json"), libraryText(pairLibrary()));
    }
};

TEST_SUITE(CommandTest, QCoreApplication);
#include "command_test.moc"

#include "audit/sketch.h"
#include "io/fixtures.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

using namespace dungeon;
using namespace sketch;

/// Runs the real program in a folder that holds "lib.json".
class AuditCommandTest : public QObject {
    Q_OBJECT

    int run(const QString& arguments) {
        QProcess process;
        process.setWorkingDirectory(m_folder->qtPath());
        process.start(QCoreApplication::applicationDirPath() + "/dungeon",
                      QProcess::splitCommand(arguments));
        const bool ended =
            process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
        m_out = process.readAllStandardOutput().toStdString();
        return ended ? process.exitCode() : -1;
    }
    QJsonDocument json() const { return QJsonDocument::fromJson(m_out.c_str()); }
    void save() const { m_folder->write("lib.json", libraryText(m_library)); }

    std::optional<fixtures::Scratch> m_folder;
    Library m_library;
    std::string m_out;

private slots:
    void init() {
        qunsetenv("CLICOLOR_FORCE");
        m_folder.emplace();
        m_library = fixedRooms({square("tee", "NSE")}, grow("'rooms':3"));
        save();
    }

    void failsOnWarningsOnlyWhenStrict() {
        QCOMPARE(run("audit lib.json"), 0);
        VERIFY_HAS(m_out, "Draw a room with a west door");
        VERIFY_HAS(m_out, "facing east: no answer");
        QCOMPARE(run("audit lib.json --strict"), 1);
        markIntended(m_library, audit(m_library)[0], "a window");
        save();
        QCOMPARE(run("audit lib.json --strict"), 0);
        VERIFY_HAS(m_out, "a window");
        QCOMPARE(run("audit lib.json --recipe other"), 2);
    }

    void printsTheLineOfTheCause() {
        const std::string text = m_folder->read("lib.json");
        const std::string before = text.substr(0, text.find("east"));
        run("audit lib.json");
        VERIFY_HAS(m_out, "lib.json:" + std::to_string(std::ranges::count(before, '\n') + 1) +
                              ": warning: tee");
    }

    void listsFindingsInTheOrderOfTheirLines() {
        m_folder->write("lib.json",
                        "{\"format\": \"dungeon-library\", \"recipes\": [{\"id\": \"r\", "
                        "\"method\": \"grow\", \"rooms\": 1, \"start\": \"x\",\n"
                        "\"use\": [\"hall\",\n\"y\"]}],\n"
                        "\"rooms\": [{\"id\": \"hall\", \"cells\": []}]}");
        QCOMPARE(run("audit lib.json --fix"), 1);
        QVERIFY(m_out.starts_with("lib.json:1: error: Recipe r: \"x\""));
        QVERIFY(m_out.find("lib.json:3: error: Recipe r: \"y\"") < m_out.find("lib.json:4: "));
        VERIFY_HAS(m_out, "lib.json:4: error: hall");
        VERIFY_HAS(m_out, "--fix changed nothing");
    }

    void aNoteFailsNothing() {
        m_library = turningRooms({square("hall", "NESW"), square("new", "NS")},
                                 grow("'rooms':3,'use':['hall']"));
        save();
        QCOMPARE(run("audit lib.json --strict"), 0);
        VERIFY_HAS(m_out, "note: new: no recipe uses it");
    }

    void writesAFindingForEachRecipeInJson() {
        m_library.recipes.push_back(m_library.recipes[0]);
        m_library.recipes[1].id = "other";
        save();
        QCOMPARE(run("audit lib.json --json --coverage"), 0);
        QCOMPARE(json()["findings"].toArray().size(), 2);
        const QJsonValue finding = json()["findings"][1];
        QCOMPARE(finding["recipe"].toString(), "other");
        QCOMPARE(finding["door"].toInt(), 2);
        QCOMPARE(finding["needs"]["facing"].toString(), "west");
        QCOMPARE(json()["coverage"][0]["doors"][1]["cover"].toString(), "no answer");
        QCOMPARE(json()["suggestions"][0]["clears"][0].toInt(-1), 0);
    }

    void fixesAndSaysWhat() {
        const std::string sound = m_folder->read("lib.json");
        m_library.rooms[0].doors[0].facing = Facing::South;
        save();
        QCOMPARE(run("audit lib.json"), 1);
        QCOMPARE(run("audit lib.json --fix"), 0);
        VERIFY_HAS(m_out, "fixed: tee, door at 3, 0: Turn the door to face north.");
        QCOMPARE(m_folder->read("lib.json"), sound);
        m_folder->write("lib.json", sound + "\n\n");
        run("audit lib.json --fix");
        QCOMPARE(m_folder->read("lib.json"), sound + "\n\n");
    }

    void keepsNamesAsTextOnThePage() {
        m_library.rooms[0].id = m_library.recipes[0].id = m_library.rooms[0].doors[2].type =
            "<script x='";
        save();
        QCOMPARE(run("audit lib.json --html page.html"), 0);
        const std::string page = m_folder->read("page.html");
        VERIFY_HAS(page, "&lt;script x=&#39;");
        VERIFY_HAS(page, "500 of 500 seeds");
        QVERIFY(!page.contains("<script") && !page.contains("http"));
        QCOMPARE(run("audit lib.json --html ./lib.json"), 2);
        QCOMPARE(m_folder->read("lib.json"), libraryText(m_library));
    }

    void replacesOnlyAPageThatNobodyEdited() {
        const QString command = "audit lib.json --seeds 1..2 --html page.html";
        QCOMPARE(run(command), 0);
        QCOMPARE(run(command), 0);
        const std::string edited = "<p>Mine</p>" + m_folder->read("page.html");
        m_folder->write("page.html", edited);
        QCOMPARE(run(command), 2);
        QCOMPARE(m_folder->read("page.html"), edited);
    }

    void sweeps() {
        QCOMPARE(run("sweep lib.json --seeds 1..50 --json --where rooms=3"), 0);
        QCOMPARE(json()["succeeded"].toInt(), 50);
        QCOMPARE(json()["usage"]["tee"].toInt(), 150);
        QCOMPARE(json()["matching"].toArray().size(), 50);
        QCOMPARE(run("sweep lib.json --seeds 1..50"), 0);
        VERIFY_HAS(m_out, "Never joined: tee (east door)");
        QCOMPARE(run("sweep lib.json --where colour=3"), 2);
        m_library.rooms[0].max = 2;
        save();
        QCOMPARE(run("sweep lib.json --seeds 4..5 --json"), 1);
        QCOMPARE(json()["failed"].toArray(), (QJsonArray{4, 5}));
    }
};

TEST_SUITE(AuditCommandTest, QCoreApplication);
#include "audit_command_test.moc"

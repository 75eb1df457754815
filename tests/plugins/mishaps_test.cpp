#include "api/batch.h"
#include "api/registry.h"
#include "io/fixtures.h"
#include "support/suite.h"

#include <QImage>
#include <QProcess>
#include <QRegularExpression>

#ifdef Q_OS_LINUX
#include <csignal>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#endif

using namespace dungeon;
using namespace dungeon::plugins;
using namespace fixtures;

namespace {

std::map<std::string, std::string> contentsOf(const Scratch& folder) {
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder.path())) {
        const std::string name = pathText(entry.path().filename());
        files[name] = folder.read(name);
    }
    return files;
}

void prepare(QProcess& process, const QString& program, const Scratch& folder,
             const QStringList& arguments) {
    process.setProgram(QCoreApplication::applicationDirPath() + '/' + program);
    process.setArguments(arguments);
    process.setWorkingDirectory(folder.qtPath());
    process.setProcessChannelMode(QProcess::MergedChannels);
    qputenv("LSAN_OPTIONS", "detect_leaks=0"); // Fontconfig keeps some memory to the end.
}

/// The status of the command, for the folder's "library.json".
int generate(const Scratch& folder, const QStringList& arguments) {
    QProcess command;
    prepare(command, "dungeon", folder, QStringList{"generate", "library.json"} + arguments);
    command.start();
    return command.waitForFinished(60'000) ? command.exitCode() : -1;
}

} // namespace

/// Exports that go wrong, or are aimed at the wrong file.
class MishapsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAnUntouchedExportIsReplacedUnasked_data() {
        QTest::addColumn<QString>("ending");
        QTest::addColumn<bool>("hasSeal");
        for (const char* ending : {"tmx", "tmj", "ldtk", "tscn", "png", "svg"}) {
            QTest::newRow(ending) << ending << true;
        }
        for (const char* ending : {"json", "csv", "txt"}) {
            QTest::newRow(ending) << ending << false;
        }
    }

    void onlyAnUntouchedExportIsReplacedUnasked() {
        QFETCH(QString, ending);
        QFETCH(bool, hasSeal);
        const Scratch folder;
        const std::string name = "a." + ending.toStdString();
        const QString file = folder.qtPath() + "/a." + ending;
        folder.write("library.json", libraryText(pairLibrary()));
        folder.write(name, "");
        QCOMPARE(generate(folder, {"-o", file}), 0);
        const std::string first = folder.read(name);
        const auto oldFile = [&](const std::string& contents) {
            folder.write(name, contents);
            return oldFileAt(file, *Registry().forFile(file));
        };
        const OldFile untouched = hasSeal ? OldFile::Spare : OldFile::Unsealed;
        QCOMPARE(oldFile(first), untouched);
        if (ending != u"png") {
            QByteArray checkedOut = QByteArray::fromStdString(first).replace("\n", "\r\n");
            QCOMPARE(oldFile(checkedOut.toStdString()), untouched);
        }
        if (hasSeal) {
            std::string edited = first;
            ++edited[edited.size() / 2];
            QCOMPARE(oldFile(edited), OldFile::Work);
            QCOMPARE(oldFile(first + "x"), OldFile::Work);
            QCOMPARE(oldFile(first.substr(0, first.size() - 30)), OldFile::Work);
        }

        for (const char* other :
             {"item,kind,cost\ngate,door,40\n", "10,3,250\n11,1,1\n", "#####\n#...#\n##+##\n"}) {
            QCOMPARE(oldFile(other), OldFile::Work);
        }
        const std::string own = "## My notes\n1,1,wall\n";
        QCOMPARE(oldFile(own + own), OldFile::Work);
        QCOMPARE(generate(folder, {"-o", file}), 2);
        QCOMPARE(folder.read(name), own + own);
        QCOMPARE(generate(folder, {"-o", file, "--replace"}), 0);
        QCOMPARE(generate(folder, {"-o", file}), 0);
        QCOMPARE(folder.read(name), first);
    }

    void aBatchReportsInOrderAndStopsAtAFault() {
        const Scratch folder;
        const Plan plan(std::make_shared<const Library>(pairLibrary()), 0);
        std::vector<Seed> reported;
        const ExportBatch batch{50, [](std::uint64_t index) { return 100 - index; },
                                [&](Seed seed, const Failure* failure) {
                                    reported.push_back(failure == nullptr ? seed : 0);
                                }};
        const Format tiled = *Registry().named("tiled");
        QCOMPARE(batch.run(tiled, plan, {folder.qtPath("{seed}/a.tmx")}).error, "");
        QCOMPARE(reported.size(), 50);
        QVERIFY(std::ranges::is_sorted(reported, std::greater()) && reported.back() == 51);
        VERIFY_HAS(folder.read("51/a.tmx"), "name=\"seed\" value=\"51\"");

        reported.clear();
        folder.write("100/a.tmx", "own");
        VERIFY_HAS(batch.run(tiled, plan, {folder.qtPath("{seed}/a.tmx")}).error.toStdString(),
                   "100/a.tmx");
        QVERIFY(reported.empty());
    }

#ifdef Q_OS_LINUX
    void theOldFilesStayWhole_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("mishap");
        for (const char* file : {"a.json", "a.png", "a.tmx", "a.ldtk", "a.tscn"}) {
            for (const char* mishap : {"killed", "disk full", "read-only"}) {
                QTest::addRow("%s, %s", file, mishap) << file << mishap;
            }
        }
    }

    /// The second export has another tileset, so it would add a file.
    void theOldFilesStayWhole() {
        QFETCH(QString, file);
        QFETCH(QString, mishap);
        const Scratch folder;
        Library library = pairLibrary();
        folder.write("library.json", libraryText(library));
        QCOMPARE(generate(folder, {"-o", file}), 0);
        library.tileset = "sand";
        folder.write("library.json", libraryText(library));
        const auto before = contentsOf(folder);

        QProcess command;
        prepare(command, "dungeon", folder, {"generate", "library.json", "-o", file});
        const bool isReadOnly = mishap == u"read-only";
        if (isReadOnly) {
            using enum std::filesystem::perms;
            std::filesystem::permissions(folder.path(), owner_read | owner_exec);
        }
        command.setChildProcessModifier([&] {
            if (isReadOnly) {
                prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); // Or else root may write anywhere.
                return;
            }
            // Past this size a write fails, and the signal ends the process unless it is ignored.
            const rlimit size{400, 400};
            const rlimit noCore{};
            setrlimit(RLIMIT_FSIZE, &size);
            setrlimit(RLIMIT_CORE, &noCore);
            std::signal(SIGXFSZ, mishap == u"killed" ? SIG_DFL : SIG_IGN);
        });
        command.start();
        QVERIFY(command.waitForFinished(60'000));
        std::filesystem::permissions(folder.path(), std::filesystem::perms::owner_all);
        if (mishap != u"killed") {
            QCOMPARE(command.exitCode(), 2);
            VERIFY_HAS(command.readAll().toStdString(),
                       file.toStdString() + ": cannot be written: " +
                           (isReadOnly ? "its folder is read-only" : "File too large"));
        }
        QVERIFY(contentsOf(folder) == before);
    }

    void noCodeIsSoughtInTheWorkingOrTheLibrarysFolder_data() {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("command") << "dungeon"
                                 << QStringList{"generate", "a.dungeon.json", "-o", "a.png"};
        QTest::newRow("editor") << "dungeon-editor" << QStringList{"a.dungeon.json"};
    }

    /// Qt and the system's loader are asked to say each place in which they look.
    void noCodeIsSoughtInTheWorkingOrTheLibrarysFolder() {
        QFETCH(QString, program);
        QFETCH(QStringList, arguments);
        const Scratch folder;
        const Scratch home;
        Library library = pairLibrary();
        library.tileset = folder.qtPath("sheet.jpg").toStdString(); // It takes a plugin to read.
        QImage sheet(80, 48, QImage::Format_RGB32);
        sheet.fill(Qt::gray);
        QVERIFY(sheet.save(folder.qtPath("sheet.jpg")));
        folder.write("a.dungeon.json", libraryText(library));
        for (const char* name : {"qt.conf", "qt6.conf"}) {
            folder.write(name, "[Paths]\nPlugins=" + pathText(folder.path()));
        }
        for (const char* name :
             {"platforms", "platformthemes", "imageformats", "lib/dungeon/plugins"}) {
            QVERIFY(QDir().mkpath(folder.qtPath(name)));
            QVERIFY(QFile::copy(FAULTY_EXPORTER, folder.qtPath(name) + "/decoy.so"));
        }
        QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
            variables.insert(name, home.qtPath());
        }
        variables.remove("LD_LIBRARY_PATH");
        variables.insert("QT_QPA_PLATFORM", "offscreen");
        variables.insert("QT_DEBUG_PLUGINS", "1");
        variables.insert("LD_DEBUG", "libs");
        variables.insert("DUNGEON_PLUGIN_PATH", ":.:lib/dungeon/plugins");
        QProcess process;
        prepare(process, program, folder, arguments);
        process.setProcessEnvironment(variables);
        process.start();
        const QRegularExpression readsPictures("calling init: .*libqjpeg");
        QString log;
        while (!log.contains(readsPictures) && process.waitForReadyRead(60'000)) {
            log += process.readAll();
        }
        process.kill();
        process.waitForFinished();

        QVERIFY2(log.contains(readsPictures), qPrintable(log.right(2000)));
        QVERIFY(log.contains("checking directory path") && !log.contains("decoy"));
        const QRegularExpression sought("(?:trying file=|checking directory path \")(.+)\\n");
        for (const QRegularExpressionMatch& place : sought.globalMatch(log)) {
            QVERIFY2(place.captured(1).startsWith('/') &&
                         !place.captured(1).contains(folder.qtPath()),
                     qPrintable(place.captured()));
        }
    }
#endif
};

TEST_SUITE(MishapsTest, QCoreApplication);
#include "mishaps_test.moc"

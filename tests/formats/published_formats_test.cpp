#include "io/fixtures.h"
#include "support/suite.h"
#include "support/text.h"

#include <dungeon/audit.h>
#include <dungeon/solve.h>

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace dungeon;
using namespace fixtures;

namespace {

std::string contentsOf(const QString& file) {
    return readFile(QDir(PROJECT_SOURCE_DIR).filePath(file).toStdU16String(), maxima::floorBytes);
}

QJsonObject objectIn(const std::string& text) {
    return QJsonDocument::fromJson(text.c_str()).object();
}

QJsonObject schemaFor(const QString& format) {
    return objectIn(contentsOf("resources/schemas/" + format + ".schema.json"));
}

QStringList filesIn(const QString& folder, const QString& pattern) {
    QStringList files;
    for (QDirIterator each(PROJECT_SOURCE_DIR "/" + folder, {pattern}, QDir::Files,
                           QDirIterator::Subdirectories);
         each.hasNext();) {
        files << each.next();
    }
    return files;
}

/// A published schema allows keys that it does not list. This copy does not.
QJsonObject closed(QJsonObject schema) {
    QJsonObject definitions = schema["definitions"].toObject();
    for (const QString& name : definitions.keys()) {
        definitions[name] = closed(definitions[name].toObject());
    }
    schema["definitions"] = definitions;
    if (schema.contains("properties")) {
        schema["additionalProperties"] = false;
    }
    return schema;
}

struct ProgramRun {
    int status = 0;
    QString output;
};

ProgramRun runProgram(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    return {process.waitForFinished(-1) ? process.exitCode() : -1, process.readAll()};
}

/// The schema's complaints, a line each.
QStringList complaints(const QJsonObject& schema, const QStringList& files) {
    const Scratch folder;
    folder.write("schema.json", QJsonDocument(schema).toJson().toStdString());
    QStringList arguments{folder.qtPath("schema.json"), "--error-format",
                          "wrong: {error.json_path} {error.validator}\n"};
    for (const QString& file : files) {
        arguments << "--instance" << file;
    }
    const ProgramRun run = runProgram("jsonschema", arguments);
    const QStringList found = run.output.split('\n').filter("wrong: ");
    return run.status != 0 && found.empty() ? QStringList{"it failed: " + run.output} : found;
}

} // namespace

/// What others rely on: the schemas, the loader in the manual, and the files of version 1.
class PublishedFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void samplesAndTheirFloorsFitTheSchemas() {
        QStringList libraries = filesIn("resources/samples", "*.dungeon.json") +
                                filesIn("tests/pinned", "*.dungeon.json");
        const Scratch folder;
        QStringList floors;
        for (const QString& file : libraries) {
            const auto library = std::make_shared<Library>(parseLibrary(contentsOf(file), "file"));
            for (int recipe = 0; recipe < std::ssize(library->recipes); ++recipe) {
                if (Solver solver(Plan(library, recipe)); solver.solve(1)) {
                    floors << folder.qtPath(QString::number(floors.size()));
                    std::ofstream out(std::filesystem::path(floors.last().toStdU16String()));
                    writeFloor(out, *library, solver.floor(), recipe != 1);
                }
            }
        }
        QVERIFY(floors.size() > 10);
        libraries << filesIn("tests/formats/version-1", "*.dungeon.json");
        floors << filesIn("tests/formats/version-1", "*.floor.json");
        QCOMPARE(complaints(schemaFor("library"), libraries).join('\n'), "");
        QCOMPARE(complaints(closed(schemaFor("floor")), floors).join('\n'), "");
    }

    void theSchemaCatchesSlips() {
        QStringList found =
            complaints(schemaFor("library"), filesIn("tests/formats", "slips.json"));
        found.sort();
        QCOMPARE(found.replaceInStrings("wrong: $.", "").join(", "),
                 "legend pattern, recipes[0].rooms anyOf, recipes[1] required, "
                 "rooms[0].doors[0].at minItems, rooms[0].doors[0].facing enum, version const");
    }

    void theSchemaHasTheKeysThatTheReaderKnows() {
        const QJsonValue schema = schemaFor("library");
        const auto keysOf = [&](const QString& name) {
            const QJsonValue part = name == "library" ? schema : schema["definitions"][name];
            return part["properties"].toObject().keys();
        };
        // In the order of ObjectKind.
        const QStringList names{
            "library",     "cellKind",   "intendedFinding", "room",         "door",
            "marker",      "growRecipe", "graphRecipe",     "carvedRecipe", "limit",
            "markerCount", "pin",        "pinnedDoorway",   "rule",         "node",
            "edge",        "roomSource", "importChoices"};
        for (int kind = 0; kind < names.size(); ++kind) {
            QStringList listed = keysOf(names[kind]);
            if (names[kind].endsWith("Recipe")) {
                listed << keysOf("recipe");
            }
            QStringList known;
            for (const std::string_view key : knownKeys(static_cast<ObjectKind>(kind))) {
                known << QString::fromUtf8(key);
            }
            listed.sort();
            known.sort();
            QCOMPARE(listed.join(' '), known.join(' '));
        }
    }

    void aLibraryMayNameItsSchema() {
        const std::string text =
            replaced(libraryText(pairLibrary()), "{", R"({"$schema": "library.schema.json",)");
        const Library library = parseLibrary(text, "file");
        QCOMPARE(audit(library).size(), audit(pairLibrary()).size());
        QCOMPARE(objectIn(libraryText(library))["$schema"].toString(), "library.schema.json");
    }

    void theManualsLoaderReadsAFloor() {
        const Scratch folder;
        const QString page = QString::fromStdString(contentsOf("docs/formats.md"));
        const QString loader = page.section("```python\n", 1, 1).section("```", 0, 0);
        QCOMPARE(loader.count('\n'), 20);
        folder.write("load.py", loader.toStdString());
        Library library = pairLibrary();
        library.legend['~'].walkable = true;
        std::ostringstream floor;
        writeFloor(floor, library, pairFloor(), true);
        const auto load = [&](const std::string& text) {
            folder.write("floor.json", text);
            return runProgram("python3", {folder.qtPath("load.py"), folder.qtPath("floor.json")});
        };
        QCOMPARE(load(floor.str()).output, "hall at [0, 0], turned 0\ncell at [7, 0], turned 0\n"
                                           "chest at [5, 2]\n13 walkable cells; start at [1, 1]\n");
        QCOMPARE(load(replaced(floor.str(), "\"version\": 1", "\"version\": 2")).status, 1);
    }

    void librariesOfVersionOneOpenWhole() {
        const QStringList files = filesIn("tests/formats/version-1", "*.dungeon.json");
        QVERIFY(files.size() >= 4);
        for (const QString& file : files) {
            const std::string text = contentsOf(file);
            QJsonObject saved = objectIn(libraryText(parseLibrary(text, "file")));
            saved["version"] = 1;
            QVERIFY2(saved == objectIn(text), qPrintable(file));
        }
    }

    void floorsOfVersionOneAreStillValid() {
        const QStringList files = filesIn("tests/formats/version-1", "*.floor.json");
        QVERIFY(!files.empty());
        for (const QString& file : files) {
            const Library library =
                parseLibrary(contentsOf("tests/formats/version-1/" + QFileInfo(file).baseName() +
                                        ".dungeon.json"),
                             "library");
            const std::string text = contentsOf(file);
            QCOMPARE(support::lines(verifyFloorText(library, text, "floor")), "");
            VERIFY_HAS(errorOf([&] {
                           verifyFloorText(library,
                                           replaced(text, "\"version\": 1", "\"version\": 1000"),
                                           "floor");
                       }),
                       "Open it with a newer Dungeon Editor");
        }
    }
};

TEST_SUITE(PublishedFormatsTest, QCoreApplication);
#include "published_formats_test.moc"

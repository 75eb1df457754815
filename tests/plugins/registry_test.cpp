#include "api/art.h"
#include "api/export.h"
#include "api/registry.h"
#include "io/fixtures.h"
#include "support/suite.h"

#include <QPluginLoader>
#include <QScopeGuard>

using namespace dungeon;
using namespace dungeon::plugins;
using namespace fixtures;

namespace {

QStringList formatNames(const Registry& registry) {
    QStringList names;
    for (const Format& format : registry.formats()) {
        names << format.name;
    }
    return names;
}

/// Copies the faulty plugin into the folder, with one string in it changed.
void installFaulty(const Scratch& folder, std::string_view part = "", std::string_view by = "") {
    const std::filesystem::path built = FAULTY_EXPORTER;
    QByteArray bytes = QByteArray::fromStdString(readFile(built, maxima::floorBytes));
    bytes.replace(QByteArrayView(part), QByteArrayView(by));
    folder.write(pathText(built.filename()), bytes.toStdString());
}

std::string exportError(const Format& format, const ExportTarget& target) {
    return exportFloor(format, pairLibrary(), pairFloor(), target).error.toStdString();
}

} // namespace

class RegistryTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheFormatsWithoutLoadingThem() {
        const Registry registry;
        QCOMPARE(formatNames(registry),
                 (QStringList{"csv", "godot", "json", "ldtk", "png", "svg", "text", "tiled"}));
        QCOMPARE(registry.problems(), QStringList{});
        QCOMPARE(registry.forFile("my.floor.PNG"), registry.named("png"));
        QCOMPARE(registry.forFile("png"), nullptr);
        QCOMPARE(registry.named("text")->fileFilter(), "Plain text (*.txt)");
        QVERIFY(!QPluginLoader(registry.named("png")->pluginFile).isLoaded());
    }

    void reportsAPluginThatCannotBeUsedAndKeepsTheRest_data() {
        QTest::addColumn<QString>("part");
        QTest::addColumn<QString>("by");
        QTest::addColumn<QString>("problem");
        QTest::newRow("not a library") << "ELF" << "IMP" << "cannot be used";
        QTest::newRow("other version") << "Exporter/1" << "Exporter/0" << "Exporter/0, not";
        QTest::newRow("no endings") << "endings" << "endless" << "lacks a name, an ending";
    }

    void reportsAPluginThatCannotBeUsedAndKeepsTheRest() {
        QFETCH(QString, part);
        QFETCH(QString, by);
        QFETCH(QString, problem);
        const Scratch folder;
        installFaulty(folder, part.toStdString(), by.toStdString());
        const Registry registry(QStringList{folder.qtPath()} + Registry::standardFolders());
        QCOMPARE(registry.problems().size(), 1);
        VERIFY_HAS(registry.problems()[0].toStdString(), problem.toStdString());
        VERIFY_HAS(registry.problems()[0].toStdString(), "faulty_exporter");
        QCOMPARE(formatNames(registry), formatNames(Registry()));
    }

    void reportsAPluginThatFailsOnlyWhenLoaded() {
        const Scratch folder;
        installFaulty(folder, "libQt6Core", "libMissing");
        const Registry registry({folder.qtPath()});
        VERIFY_HAS(exportError(registry.formats().at(0), {folder.qtPath("a.bad")}),
                   "the faulty plugin failed to load");
    }

    void neverLooksInTheWorkingFolder() {
        const Scratch folder;
        installFaulty(folder);
        const auto goBack =
            qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QVERIFY(QDir::setCurrent(folder.qtPath()));
        QVERIFY(Registry({"", "."}).formats().empty());
        QCOMPARE(Registry().named("faulty"), nullptr);
    }

    void aFailedExportLeavesTheOldFileWhole() {
        const Scratch plugins;
        installFaulty(plugins);
        const Format faulty = Registry({plugins.qtPath()}).formats().at(0);
        const Scratch folder;
        folder.write("a.bad", "old");
        VERIFY_HAS(exportError(faulty, {folder.qtPath("a.bad"), "", {}, true}), "a.bad: returned");
        VERIFY_HAS(exportError(faulty, {folder.qtPath("a.bad"), "", {{"throws", true}}, true}),
                   "a.bad: thrown");
        QCOMPARE(folder.read("a.bad"), "old");
        QCOMPARE(folder.fileCount(), 1);
    }

    void neverOverwritesTheLibraryByAnyName() {
        const Scratch folder;
        folder.write("7.json", "library");
        std::filesystem::create_symlink("7.json", folder / "link.json");
        for (const char* name : {"7.json", "./7.json", "link.json", "{seed}.json"}) {
            VERIFY_HAS(exportError(*Registry().named("json"),
                                   {folder.qtPath(name), folder.qtPath("7.json")}),
                       "the library itself");
        }
        QCOMPARE(folder.read("7.json"), "library");
    }

    void neverReplacesWhatTheLibraryIsMadeFrom() {
        const Scratch folder;
        Library library = pairLibrary();
        library.tileset = folder.qtPath("sheet.png").toStdString();
        const RoomArt art{.files = {folder.qtPath("base.tscn"), folder.qtPath("atlas.png")}};
        library.rooms[0].source = RoomSource{.file = folder.qtPath("hall.tscn").toStdString(),
                                             .art = std::make_shared<const RoomArt>(art)};
        const auto errorFor = [&](const char* name) {
            folder.write(name, "own");
            return exportFloor(*Registry().named("text"), library, pairFloor(),
                               {.pattern = folder.qtPath(name), .replacesWork = true})
                .error.toStdString();
        };
        for (const char* name :
             {"sheet.png", "hall.tscn", "base.tscn", "atlas.png", "a.Dungeon.json"}) {
            VERIFY_HAS(errorFor(name), "Choose another name");
            QCOMPARE(folder.read(name), "own");
        }
        QCOMPARE(errorFor("other.png"), "");
    }

    void checksOptionsAndFillsInDefaults() {
        const Format png = *Registry().named("png");
        QVariantMap values{{"cell_size", " 8"}, {"theme", "Dark"}, {"labels", "no"}};
        QVERIFY(png.complete(values).ok());
        QCOMPARE(values["cell_size"], QVariant(8));
        QCOMPARE(values["theme"], QVariant("dark"));
        QCOMPARE(values["labels"], QVariant(false));
        QCOMPARE(values["caption"], QVariant(true));

        const auto refusal = [&](QVariantMap given) {
            return png.complete(given).error.toStdString();
        };
        VERIFY_HAS(refusal({{"cell_size", 999}}), "cannot be '999'. It takes: 0 to 128");
        VERIFY_HAS(refusal({{"theme", "pink"}}), "light, dark");
        VERIFY_HAS(refusal({{"labels", "maybe"}}), "true, false");
        VERIFY_HAS(refusal({{"size", 1}}), "has no option 'size'");
    }
};

TEST_SUITE(RegistryTest, QCoreApplication);
#include "registry_test.moc"

#include "ldtk/cave.h"
#include "support/suite.h"

using namespace ldtk_tests;

class LdtkReadTest : public QObject {
    Q_OBJECT

private slots:
    void readsLayersFromTheBottomUp() {
        const Cave cave;
        const ImportedFile file = cave.read();
        QCOMPARE(file.error, "");
        const SourceRoom& room = file.rooms.at(0);
        QCOMPARE(room.name + ' ' + room.part + ' ' + room.background, "Grotto grotto #102030");
        QCOMPARE(room.cellSize, QSize(8, 8));
        QVERIFY(room.bounds == Box::of({}, {4, 3}));
        QCOMPARE(room.tilesets.at(0)->picture.file, cave.atlas());
        QCOMPARE(room.tilesets.at(0)->factsOf(5)->kind, "Gem");

        QStringList layers;
        for (const Layer& layer : room.layers) {
            layers
                << QString("%1 %2,%3:").arg(layer.name).arg(layer.offset.x()).arg(layer.offset.y());
            for (const auto& [cell, tile, opacity] : layer.tiles) {
                layers.back() += QString::asprintf(" %d,%d=%d/%d/%g", cell.x, cell.y, tile.id,
                                                   tile.flips, opacity);
            }
        }
        QCOMPARE(layers, (QStringList{"Moss 2,0: 1,1=12/0/1",
                                      "Rock 0,0:", "Rock 0,0: 0,0=0/0/1 0,0=5/3/1 1,0=1/1/1",
                                      "Rock 3,2: 2,1=6/2/0.5", "Things 0,0:"}));
        QCOMPARE(room.layers[0].opacity, 0.75);
        QCOMPARE(room.layers[1].values.size(), 11U);
        QCOMPARE(room.layers[1].valueKinds.at(3).name, "stone");
    }

    void readsEntitiesAndFields() {
        const Cave cave;
        const SourceRoom room = cave.read().rooms.at(0);
        QCOMPARE(named(room.properties, "prize").typeName, "Loot");
        const ArtObject& chest = room.layers.back().objects.at(0);
        QCOMPARE(chest.bounds(), QRectF(8, 4, 8, 12));
        QCOMPARE(chest.aliases, QStringList{"prop"});
        QCOMPARE(valueOf(chest, "loot").toStringList(), (QStringList{"Gem", "Rope"}));
        QCOMPARE(valueOf(chest, "weight").typeId(), QMetaType::Double);
        QVERIFY(!valueOf(chest, "trap").isValid());
        const ArtObject& bat = room.layers.back().objects.at(1);
        QVERIFY(bat.shape == ArtObject::Shape::Tile && bat.tile.id == 3);
        QCOMPARE(valueOf(bat, "guards"), "chest");
        QCOMPARE(valueOf(bat, "patrol"), (QVariantList{QPointF(12, 4), QPointF(28, 20)}));
        QCOMPARE(valueOf(bat, "script"), cave.filePath("art/bat.lua"));
    }

    void readsExternalLevelsOfSeveralWorlds() {
        const Cave cave;
        QJsonObject project = QJsonDocument::fromJson(caveText()).object();
        QJsonObject level = project.value("levels")[0].toObject();
        const auto levels = [](const char* file) {
            return QJsonArray{QJsonObject{{"identifier", "Grotto"}, {"externalRelPath", file}}};
        };
        project["flags"] = QJsonArray{"MultiWorlds"};
        project["worlds"] =
            QJsonArray{QJsonObject{{"identifier", "Up"}, {"levels", levels("cave/Grotto.ldtkl")}},
                       QJsonObject{{"identifier", "Down"}, {"levels", levels("cave/Down.ldtkl")}}};
        const QByteArray text = QJsonDocument(project).toJson();

        const ImportedFile lost = cave.read(text);
        QVERIFY2(lost.error.startsWith("level 'Grotto': cave/Grotto.ldtkl: cannot be read"),
                 qPrintable(lost.error));
        QVERIFY(lost.filesRead.contains(cave.filePath("cave/Grotto.ldtkl")));

        const QString own = cave.write("cave/Grotto.ldtkl", QJsonDocument(level).toJson());
        level["iid"] = "down";
        cave.write("cave/Down.ldtkl", QJsonDocument(level).toJson());
        const ImportedFile file = cave.read(text);
        QCOMPARE(file.rooms.size(), 2U);
        QCOMPARE(file.rooms[0].name + ' ' + file.rooms[1].name, "Up_Grotto Down_Grotto");
        QCOMPARE(file.rooms[1].layers.size(), 5U);
        QVERIFY(ldtk().read({own}).at(0).isForeign);
    }

    void readsTextAsWindowsSavesIt() {
        const ImportedFile file = Cave().read("\xEF\xBB\xBF" + caveText().replace("\n", "\r\n"));
        QCOMPARE(file.error, "");
        QCOMPARE(file.rooms.at(0).layers.size(), 5U);
    }

    void namesThePlaceAndCause_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("error");
        const auto row = [](const char* from, const char* to, const char* error) {
            QTest::newRow(error) << from << to << error;
        };
        row(R"("defs": {)", R"("defs": {,)", "line 3: this is not valid JSON");
        row(R"("defs")", R"("other")", "this is not an LDtk project");
        row("[3, 3, 3, 3, 3, 0", "[3, 0",
            R"(level 'Grotto': layer 'Rock': "intGridCsv" has 8 values for 4 by 3 cells)");
        row("0, 1, 3", "0, -1, 3", "level 'Grotto': layer 'Rock': cell 2, 1 must be a whole");
        row(R"("f": 3)", R"("f": "3")", R"(level 'Grotto': layer 'Rock': tile 2: "f" must be 0)");
        row(R"("f": 3)", R"("f": 3}, 7, {"f": 3)",
            R"(level 'Grotto': layer 'Rock': tile 3: "src" must be two numbers)");
        row(R"("f": 3)", R"("f": 4)", R"(level 'Grotto': layer 'Rock': tile 2: "f" must be)");
        row(R"("defUid": 31)", R"("defUid": 9)",
            "level 'Grotto': layer 'Things': entity 2 (Bat): the project has no entity with uid 9");
        row(R"("tileGridSize": 8)", R"("tileGridSize": 0)",
            R"(tileset 'Cave': "tileGridSize" must be a whole number from 1)");
        row(R"("pxHei": 24)", R"("pxHei": 1e12)", R"(level 'Grotto': "pxHei" must be)");
    }

    void namesThePlaceAndCause() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, error);
        const ImportedFile file = Cave().read(caveText().replace(from.toUtf8(), to.toUtf8()));
        QCOMPARE(file.error.left(error.size()), error);
        QVERIFY(file.rooms.empty());
    }

    void readsOtherPeoplesProjects() {
        if (!QFileInfo::exists(sharedFile({}))) {
            QSKIP("../shared is not here");
        }
        QStringList results;
        for (const QString& name :
             QDir(sharedFile({})).entryList({"*.ldtk"}, QDir::Files, QDir::Name)) {
            const ImportedFile file = ldtk().read({sharedFile(name)}).at(0);
            QCOMPARE(file.warnings, QStringList());
            results << name + ": " +
                           (file.rooms.empty() ? file.error : QString::number(file.rooms.size()));
        }
        QCOMPARE(
            results,
            (QStringList{"SeparateLevelFiles.ldtk: 3", "Typical_2D_platformer_example.ldtk: 4",
                         "Typical_TopDown_example.ldtk: 3", "WorldMap_GridVania_layout.ldtk: 21",
                         "_empty.ldtk: the project has no layers, so its levels are empty",
                         "multiWorldsTest.ldtk: 13"}));
    }
};

TEST_SUITE(LdtkReadTest, QCoreApplication);
#include "ldtk_read_test.moc"

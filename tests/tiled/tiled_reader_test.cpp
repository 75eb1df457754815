#include "support/suite.h"
#include "tiled/tiled_files.h"

#include <QDirIterator>

using namespace fixtures;
using namespace tiled_files;

namespace {

const std::string xmlTileset = R"(<tileset name="set" tilewidth="8" tileheight="8">
<image source="set.png" width="32" height="16"/>
<tile id="1" type="Gate"><properties><property name="a" value="tile"/>
 <property name="b" value="tile"/><property name="c" value="tile"/></properties>
 <objectgroup><object x="1" y="2" width="4" height="3"/><object x="1" y="1"><point/></object>
 </objectgroup></tile></tileset>)";

/// What it holds starts on line 3.
std::string xmlMap(const std::string& inside) {
    return R"(<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">
<tileset firstgid="1" source="set.tsx"/>
)" + inside +
           "</map>";
}

std::string xmlCells(const std::string& attributes, const std::string& data) {
    return xmlMap(R"(<layer width="2" height="2"><data )" + attributes + '>' + data +
                  "</data></layer>");
}

/// Its layer is on line 3.
std::string jsonMap(const std::string& layer) {
    return R"({"type": "map", "orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 8,
"tileheight": 8, "tilesets": [{"firstgid": 1, "source": "set.tsx"}], "layers": [
)" + layer +
           "]}";
}

std::string jsonCells(const std::string& keys) {
    return jsonMap(R"({"type": "tilelayer", "width": 2, "height": 2, )" + keys + '}');
}

} // namespace

class TiledReaderTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_folder;

    ImportedFile read(const std::string& text) const {
        const char* name = text.starts_with('{') ? "room.tmj" : "room.tmx";
        m_folder->write(name, text);
        return readTiled(m_folder->qtPath(name));
    }

    static void row(const char* name, const std::string& text, const char* expected = "") {
        QTest::newRow(name) << QByteArray::fromStdString(text) << QString(expected);
    }

    static void columns() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
    }

private slots:
    void init() {
        m_folder = std::make_unique<Scratch>();
        m_folder->write("set.tsx", xmlTileset);
    }

    void readsEveryEncoding_data() {
        columns();
        const std::string csv = xmlCells("encoding='csv'", "\n1,0,\n2147483650,536870920\n");
        row("csv", csv);
        row("BOM and CRLF",
            "\xef\xbb\xbf" + QByteArray::fromStdString(csv).replace("\n", "\r\n").toStdString());
        row("a comma too few, and one too many",
            xmlCells("encoding=' CSV'", "1, 0\n\n2147483650,536870920,"));
        row("elements",
            xmlCells("", "<tile gid='1'/><tile/><tile gid='2147483650'/><tile gid='536870920'/>"));
        row("base64", xmlCells("encoding='base64'", "\n  AQAAAAAAAAACAACACAAAIA==\n"));
        row("zlib",
            xmlCells("encoding='base64' compression='zlib'", "eJxjZIAAJgaGBg4GBgUAAvAArA=="));
        row("gzip", xmlCells("encoding='base64' compression='gzip'",
                             "H4sIAAAAAAACA2NkgAAmBoYGDgYGBQAMZcpPEAAAAA=="));
        row("zstd", xmlCells("encoding='base64' compression='zstd'",
                             "KLUv/QRYgQAAAQAAAAAAAAACAACACAAAIDGujp8="));
        row("JSON list", jsonCells(R"("data": [1, 0, 2147483650, 536870920])"));
        row("JSON zlib",
            jsonCells(
                R"("encoding": "base64", "compression": "zlib", "data": "eJxjZIAAJgaGBg4GBgUAAvAArA==")"));
    }

    void readsEveryEncoding() {
        QFETCH(QByteArray, text);
        QCOMPARE(tilesOf(roomIn(read(text.toStdString())).layers.at(0)),
                 "0,0=0:0/0 0,1=0:1/1 1,1=0:7/4");
    }

    void refusesWithTheLineAndTheCause_data() {
        columns();
        const std::string empty = xmlMap("");
        row("isometric", replaced(empty, "orthogonal", "isometric"),
            "line 1: this map is isometric");
        row("hexagonal", replaced(empty, "orthogonal", "hexagonal"),
            "line 1: this map is hexagonal");
        row("staggered", replaced(empty, "orthogonal", "staggered"), "is staggered isometric");
        row("no text", "", "the file is empty");
        row("bad XML", xmlMap("<layer>"), "line 3: this is not valid XML");
        row("bad JSON", jsonMap("{]"), "line 3: this is not valid JSON");
        row("other XML", "<tmx/>", "this is not a Tiled map");
        row("a tileset", xmlTileset, "this is a Tiled tileset, not a map");
        row("no tileset", replaced(empty, "set.tsx", "gone.tsx"),
            "line 2: the tileset gone.tsx: cannot be read");
        row("map as tileset", replaced(empty, "set.tsx", "room.tmx"),
            "line 2: the tileset room.tmx: line 1: this is not a tileset");
        row("no template", xmlMap("<objectgroup><object template='a.tx'/></objectgroup>"),
            "line 3: the template a.tx: cannot be read");
        row("no tile size", replaced(empty, "tilewidth=\"8", "tilewidth=\"0"),
            "line 1: \"tilewidth\" must be a whole number from 1");
        row("far away", xmlMap("<objectgroup><object x='1e30'/></objectgroup>"), "line 3: \"x\"");
        row("too few", xmlCells("encoding='csv'", "1,2,3"), "4 cells, but the tile data holds 3");
        row("not a tile", jsonCells(R"("data": [1, -2, 3, 4])"),
            "line 3: value 2 of the tile data");
        row("stray tile", replaced(xmlCells("encoding='csv'", "1,2,3,4"), "gid=\"1", "gid=\"2"),
            "line 3: tile 1 belongs to no tileset");
        row("damaged",
            xmlCells("encoding='base64' compression='zstd'", "eJxjZIAAJgaGBg4GBgUAAvAArA=="),
            "does not unpack as zstd");
        row("unpacks to more",
            xmlCells("encoding='base64' compression='zlib'",
                     qCompress(QByteArray(1 << 20, '\0')).sliced(4).toBase64().toStdString()),
            "4 cells, but the tile data holds more");
        row("too large", xmlMap("<layer width='9000' height='9000'/>"), "more than 8388608 cells");
        row("too deep", xmlMap(QByteArray("<group>").repeated(100).toStdString()), "nested more");
    }

    void refusesWithTheLineAndTheCause() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const ImportedFile file = read(text.toStdString());
        VERIFY_HAS(file.error.toStdString(), expected.toStdString());
        QVERIFY(file.rooms.empty());
    }

    void passesOverOtherJsonButNotOverABadMap() {
        m_folder->write("a.json", R"({"format": "dungeon-library"})");
        m_folder->write("b.json", jsonCells(R"("data": [1])"));
        QVERIFY(readTiled(m_folder->qtPath("a.json")).isForeign);
        QVERIFY(!readTiled(m_folder->qtPath("b.json")).isForeign);
    }

    void readsChunksInRowOrder() {
        const SourceRoom room = roomIn(read(replaced(xmlMap(R"(<layer><data encoding="csv">
            <chunk x="0" y="-2" width="1" height="2">1,2</chunk>
            <chunk x="-2" y="-2" width="2" height="1">0,3</chunk></data></layer>
            <layer width="9" height="9"><data encoding="csv"/></layer>)"),
                                                     "<map", "<map infinite='1'")));
        QVERIFY(room.bounds.empty());
        QCOMPARE(tilesOf(room.layers.at(0)), "-1,-2=0:2/0 0,-2=0:0/0 0,-1=0:1/0");
        QCOMPARE(tilesOf(room.layers.at(1)), "");
    }

    void addsUpGroups() {
        const SourceRoom room = roomIn(read(xmlMap(R"(
            <group name="a" offsetx="3" opacity="0.5" tintcolor="ff0080" visible="0">
            <group name="b" offsetx="4" offsety="1" tintcolor="80ffff">
            <objectgroup name="c" opacity="0.5"><object x="1" y="1"/><object/></objectgroup>
            </group></group><objectgroup name="d"/>)")));
        const Layer& inner = room.layers.at(0);
        QCOMPARE(inner.groups, (QStringList{"a", "b"}));
        QCOMPARE(inner.opacity, 0.25);
        QCOMPARE(inner.tint, "#ff800080");
        QVERIFY(!inner.visible);
        QCOMPARE(inner.objects.at(0).position, QPointF(8, 2));
        QVERIFY(inner.objects.at(0).id != inner.objects.at(1).id);
        QVERIFY(room.layers.at(1).groups.empty() && room.layers.at(1).visible);
    }

    void inheritsFromTemplateTileAndProject() {
        m_folder->write("door.tx", R"(<template><tileset firstgid="5" source="set.tsx"/>
            <object name="door" gid="6" width="16" height="8" rotation="90"><properties>
            <property name="a" value="template"/><property name="b" value="template"/>
            </properties></object></template>)");
        m_folder->write("game.tiled-project", R"({"propertyTypes": [{"name": "Gate", "members": [
            {"name": "c", "type": "string", "value": "class"},
            {"name": "d", "type": "string", "value": "class"}]}]})");
        const ImportedFile file = read(xmlMap(R"(<objectgroup>
            <object id="7" template="door.tx" x="8" y="16"><properties>
            <property name="a" value="own"/></properties></object></objectgroup>)"));
        const ArtObject door = roomIn(file).layers.at(0).objects.at(0);
        QCOMPARE(door.name + door.kind + door.id, "doorGate7");
        QCOMPARE(door.tile, (Tile{0, 1}));
        QCOMPARE(door.bounds(), QRectF(8, 16, 8, 16));
        QStringList values;
        for (const char* name : {"a", "b", "c", "d"}) {
            values << valueOf(door.properties, name).toString();
        }
        QCOMPARE(values, (QStringList{"own", "template", "tile", "class"}));
        for (const char* name : {"door.tx", "set.tsx", "game.tiled-project"}) {
            QVERIFY(file.filesRead.contains(m_folder->qtPath(name)));
        }
    }

    void cutsTheAtlasByTheImageThatIsThere() {
        QCOMPARE(roomIn(read(xmlMap(""))).tilesets.at(0)->columns, 4);
        QVERIFY(speckled(48, 16).save(m_folder->qtPath("set.png")));
        const Tileset tileset = *roomIn(read(xmlMap(""))).tilesets.at(0);
        QCOMPARE(tileset.columns, 6);
        QCOMPARE(tileset.count, 12);
        QCOMPARE(tileset.tiles.at(1).collision,
                 (QList<QList<QPointF>>{{{1, 2}, {5, 2}, {5, 5}, {1, 5}}}));
    }

    void takesEqualEmbeddedTilesetsForOne() {
        const auto keyOf = [&](const std::string& tileset) {
            return roomIn(read(xmlMap(replaced(tileset, "<tileset", "<tileset firstgid='50'"))))
                .tilesets.at(1)
                ->key;
        };
        QCOMPARE(keyOf("\n\n" + xmlTileset), keyOf(xmlTileset));
        QVERIFY(keyOf(replaced(xmlTileset, "Gate", "Wall")) != keyOf(xmlTileset));
    }

    void readsOrNamesEverySample() {
        if (!QFileInfo::exists(samples)) {
            QSKIP("There are no samples.");
        }
        int maps = 0;
        QDirIterator files(QString(samples) + "tiled", {"*.t[ms]?", "*.tx", "*.json", "*.world"},
                           QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext()) {
            const ImportedFile file = readTiled(files.next());
            const QString name = files.fileName();
            const QString other = name.endsWith(".world")                           ? "world"
                                  : name.endsWith(".tx")                            ? "template"
                                  : name.endsWith(".tsx") || name == "tileset.json" ? "tileset"
                                                                                    : "";
            QCOMPARE(file.error.section(',', 0, 0),
                     other.isEmpty() ? other : "this is a Tiled " + other);
            maps += std::ssize(file.rooms);
        }
        QCOMPARE(maps, 19);
    }
};

TEST_SUITE(TiledReaderTest, QCoreApplication);

#include "tiled_reader_test.moc"

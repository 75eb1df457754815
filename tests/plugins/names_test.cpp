#include "api/export.h"
#include "api/registry.h"
#include "art/fixtures.h"
#include "io/fixtures.h"
#include "support/suite.h"

#include <QDirIterator>
#include <QGuiApplication>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace dungeon;
using namespace dungeon::plugins;
using namespace fixtures;

namespace {

QString hostileName(QRandomGenerator& random, bool withControls) {
    QStringList parts{"../",
                      "..\\",
                      "/tmp/",
                      ".",
                      "=1+1",
                      "@a",
                      "<b>",
                      "</text>",
                      "]]>",
                      "&amp;",
                      "\"",
                      "'",
                      "\\",
                      "\n",
                      "\r\n",
                      "\t",
                      ",",
                      "%1",
                      "{seed}",
                      "CON",
                      "nul.",
                      "C:",
                      "сундук",
                      "迷宮",
                      "🗝",
                      "\u202E",
                      " ",
                      "\n[node name=\"x\"]\n",
                      QString(300, 'x'),
                      "xlink:href=\"data:image/png;base64,"};
    if (withControls) {
        parts << "\x01" << "\x1b[2J" << QString(QChar(0xFFFF));
    }
    QString name;
    for (int count = random.bounded(1, 5); count > 0; --count) {
        name += parts[random.bounded(static_cast<int>(parts.size()))];
    }
    return name;
}

/// A drawn room and an imported one, in which everything that can be named has this name.
std::pair<Library, Floor> allNamed(const QString& name) {
    const std::string text = name.toStdString();
    Library library = pairLibrary();
    Floor floor = pairFloor();
    floor.keys = {{text, 0, {2, 1}}};
    floor.connections[0].lock = floor.rooms[0].node = 0;
    library.recipes[0] = {.id = text, .method = GraphMethod{.nodes = {{.id = text}}}};
    library.legend['~'].name = text;
    Room& hall = library.rooms[0];
    hall.id = hall.tags[0] = hall.doors[0].id = hall.doors[0].type = hall.markers[0].kind = text;
    hall.properties = hall.markers[0].properties = {{text, text}};

    SourceRoom source = art_fixtures::paintedSource(library.rooms[1]);
    source.tilesets = {art_fixtures::noiseTileset(name, source.cellSize)};
    source.layers[1].name = source.layers[2].valueKinds[1].name = name;
    source.layers[1].groups = {name};
    source.layers.push_back({.kind = Layer::Kind::Objects,
                             .name = "Things",
                             .properties = {{name, name}},
                             .objects = {{.id = "1",
                                          .name = name,
                                          .kind = name,
                                          .properties = {{name, name}},
                                          .shape = ArtObject::Shape::Text,
                                          .size = {8, 8},
                                          .text = name}}});
    art_fixtures::link(library.rooms[1], source);
    return {library, floor};
}

bool holdsText(const QJsonValue& json, const QString& text) {
    const QJsonObject object = json.toObject();
    const QJsonArray array = json.toArray();
    const auto holds = [&](const QJsonValue& inner) { return holdsText(inner, text); };
    return json == text || std::any_of(object.begin(), object.end(), holds) ||
           std::any_of(array.begin(), array.end(), holds);
}

QString xmlFault(const QByteArray& bytes, const QString& wanted) {
    QXmlStreamReader xml(bytes);
    bool isFound = wanted.isEmpty();
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"b") {
            return "a name became an element";
        }
        isFound = isFound || xml.attributes().value("value") == wanted;
    }
    return xml.hasError() ? xml.errorString() : isFound ? "" : "the name is lost";
}

QString sceneFault(const QString& scene, const QString& name) {
    static const QRegularExpression text("\"(?:[^\"\\\\\\n]|\\\\.)*+\"");
    static const QRegularExpression line(
        R"(^(\[\w+( \w+=[^=]+)*\]|[\w/:]+ = .+|; dungeon-seal-\w+|)$)");
    for (const QString& each : QString(scene).replace(text, "TEXT").split('\n')) {
        if (!line.match(each).hasMatch() || each.contains('"')) {
            return "a stray line: " + each;
        }
    }
    const QString spelt = QString(name)
                              .replace('\\', "\\\\")
                              .replace('"', "\\\"")
                              .replace('\n', R"(\n)")
                              .replace('\r', R"(\r)");
    return scene.contains("metadata/template = \"" + spelt + "\"\n") ? "" : "the name is lost";
}

QString csvFault(const QString& csv) {
    static const QRegularExpression quoted("\"(?:[^\"]|\"\")*+\"");
    static const QRegularExpression formula("(^|[,\n])[=+@\t\r-]");
    static const QRegularExpression grid("\\A(([^,\\n\"]*,){9}[^,\\n\"]*\\n){4}\\z");
    QString bare;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& field : quoted.globalMatch(csv)) {
        bare += csv.sliced(end, field.capturedStart() - end);
        bare += QString("=+@-\t\r").contains(field.captured()[1]) ? '=' : 'x';
        end = field.capturedEnd();
    }
    bare += csv.sliced(end);
    return bare.contains(formula) || !bare.contains(grid) ? "not a grid of text: " + bare : "";
}

/// Empty if the file is sound, and has the name as text.
QString faultIn(const QString& ending, const QByteArray& bytes, const QString& name) {
    if (ending == u"svg" || ending == u"tmx") {
        return xmlFault(bytes, ending == u"tmx" ? name : QString());
    }
    if (ending == u"tscn") {
        return sceneFault(bytes, name);
    }
    if (ending == u"csv") {
        return csvFault(bytes);
    }
    if (ending == u"png") {
        return QImage::fromData(bytes).isNull() ? "no picture" : "";
    }
    if (ending == u"txt") {
        return bytes.size() == 44 ? "" : "more than the cells";
    }
    static const QRegularExpression badIdentifier(
        "\"_*identifier\":\"(?![A-Za-z_][A-Za-z0-9_]*\")");
    if (QString(bytes).contains(badIdentifier)) {
        return "LDtk would refuse an identifier";
    }
    return holdsText(QJsonDocument::fromJson(bytes).object(), name) ? "" : "the name is lost";
}

} // namespace

class NamesTest : public QObject {
    Q_OBJECT

private slots:
    void stayTextAndSteerNoFile_data() {
        QTest::addColumn<QString>("ending");
        for (const Registry registry; const Format& format : registry.formats()) {
            for (const QString& ending : format.endings) {
                QTest::newRow(qPrintable(ending)) << ending;
            }
        }
    }

    void stayTextAndSteerNoFile() {
        QFETCH(QString, ending);
        const Format format = *Registry().forFile("." + ending);
        const QMap<QString, QVariantMap> options{{"csv", {{"values", "names"}}},
                                                 {"svg", {{"colour", "tag"}}}};
        const QRegularExpression portable(R"(\A[A-Za-z0-9][\w-]{0,60}-[0-9a-f]{8}\.png\z)");
        QRandomGenerator random(9);
        for (int round = 0; round < 40; ++round) {
            const QString name = hostileName(random, ending != u"tmx");
            const auto [library, floor] = allNamed(name);
            const Scratch folder;
            const QString out = folder.qtPath("a/b/c/d");
            QVERIFY(QDir().mkpath(out));
            const QString own = "\"<b>\n=迷宮." + ending;
            QCOMPARE(exportFloor(format, library, floor,
                                 {.pattern = out + '/' + own, .options = options[ending]})
                         .error,
                     "");
            const std::string text = folder.read("a/b/c/d/" + own.toStdString());
            QCOMPARE(faultIn(ending, QByteArray::fromStdString(text), name) + name, name);
            QVERIFY(!text.contains(folder.path().filename().string()));
            for (QDirIterator files(folder.qtPath(), QDir::Files | QDir::Hidden,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QFileInfo file = files.nextFileInfo();
                QCOMPARE(file.path(), out);
                QVERIFY2(file.fileName() == own || file.fileName().contains(portable),
                         qPrintable(file.fileName()));
            }
        }
    }

    void inOtherScriptsStayApartInLdtk() {
        const Scratch folder;
        const auto [library, floor] = allNamed("враг");
        QVERIFY(
            exportFloor(*Registry().named("ldtk"), library, floor, {folder.qtPath("a.ldtk")}).ok());
        VERIFY_HAS(folder.read("a.ldtk"), "\"__identifier\":\"u0432u0440u0430u0433\"");
        VERIFY_HAS(folder.read("a.ldtk"), "\"doc\":\"враг\"");
    }
};

TEST_SUITE(NamesTest, QGuiApplication);
#include "names_test.moc"

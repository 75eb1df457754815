#include "io/fixtures.h"
#include "support/suite.h"

#include <dungeon/audit.h>
#include <dungeon/dungeon.h>
#include <dungeon/solve.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <future>

using namespace dungeon;
using namespace fixtures;

namespace {

template <class Handle>
using Owned = std::unique_ptr<Handle, void (*)(Handle*)>;

struct Outcome {
    explicit Outcome(DungeonError* error)
        : code(dungeonErrorCode(error)), message(dungeonErrorMessage(error)) {
        dungeonFreeError(error);
    }

    DungeonErrorCode code;
    std::string message;
};

void succeed(DungeonError* error) {
    if (const Outcome outcome(error); outcome.code != DungeonOk) {
        throw std::runtime_error(outcome.message);
    }
}

std::string textOf(const std::string& file) {
    return readFile(PROJECT_SOURCE_DIR "/tests/" + file + ".dungeon.json", maxima::libraryBytes);
}

Owned<DungeonLibrary> load(const std::string& text) {
    DungeonLibrary* library = nullptr;
    succeed(dungeonLoadLibrary(text.data(), text.size(), nullptr, &library));
    return {library, dungeonFreeLibrary};
}

/// The library is freed at once, which its generator must not mind.
Owned<DungeonGenerator> generatorFor(const std::string& text, const char* recipe = nullptr) {
    DungeonGenerator* generator = nullptr;
    succeed(dungeonNewGenerator(load(text).get(), recipe, &generator));
    return {generator, dungeonFreeGenerator};
}

/// The lists of a floor file, made from the arrays, with null for what a file leaves out.
class ArraysAsJson {
public:
    static QJsonObject of(const DungeonFloor& floor) {
        return {{"size", QJsonArray{floor.width, floor.height}},
                {"start", QJsonArray{floor.startX, floor.startY}},
                {"goal", floor.goal},
                {"seed", static_cast<qint64>(floor.seed)},
                {"fingerprint", QString::number(floor.fingerprint, 16).rightJustified(16, '0')},
                {"rooms", list(floor.rooms, floor.roomCount)},
                {"doors", list(floor.doors, floor.doorCount)},
                {"connections", list(floor.connections, floor.connectionCount)},
                {"markers", list(floor.markers, floor.markerCount)},
                {"keys", list(floor.keys, floor.keyCount)}};
    }

private:
    static QJsonArray list(const auto* items, int count) {
        QJsonArray json;
        for (const auto& each : std::span(items, count)) {
            json << item(each);
        }
        return json;
    }
    static QJsonValue item(const char* text) { return text == nullptr ? QJsonValue() : text; }
    static QJsonValue index(int value) { return value < 0 ? QJsonValue() : value; }
    static QJsonValue facing(DungeonFacing value) {
        return item(
            std::array<const char*, 5>{nullptr, "north", "east", "south", "west"}[value + 1]);
    }
    static QJsonObject item(const DungeonRoom& room) {
        return {{"template", item(room.id)},
                {"node", item(room.node)},
                {"properties", QJsonDocument::fromJson(room.properties).object()},
                {"tags", list(room.tags, room.tagCount)},
                {"seed", static_cast<qint64>(room.seed)},
                {"at", QJsonArray{room.x, room.y}},
                {"size", QJsonArray{room.width, room.height}},
                {"turn", room.turn},
                {"mirror", room.mirror == 1},
                {"depth", room.depth},
                {"main_path", room.onMainPath == 1},
                {"corridor", room.isCorridor == 1 ? QJsonValue(true) : QJsonValue()}};
    }
    static QJsonObject item(const DungeonDoor& door) {
        return {{"id", item(*door.id == 0 ? nullptr : door.id)},
                {"type", door.type},
                {"room", door.room},
                {"at", QJsonArray{door.x, door.y}},
                {"facing", facing(door.facing)},
                {"width", door.width},
                {"depth", door.depth},
                {"flow", std::array{"both", "in", "out"}[door.flow]},
                {"connection", index(door.connection)}};
    }
    static QJsonObject item(const DungeonConnection& link) {
        return {{"rooms", QJsonArray{link.from, link.to}},
                {"lock", index(link.lock)},
                {"path", link.path == nullptr ? QJsonValue() : list(link.path, link.pathCount)}};
    }
    static QJsonValue item(const DungeonCell& cell) { return QJsonArray{cell.x, cell.y}; }
    static QJsonObject item(const DungeonMarker& marker) {
        return {{"kind", marker.kind},
                {"properties", QJsonDocument::fromJson(marker.properties).object()},
                {"room", marker.room},
                {"at", QJsonArray{marker.x, marker.y}},
                {"facing", facing(marker.facing)}};
    }
    static QJsonObject item(const DungeonKey& key) {
        return {{"name", key.name}, {"room", key.room}, {"at", QJsonArray{key.x, key.y}}};
    }
};

/// The place of the first value of `part` that `whole` lacks. Empty if there is none.
QString firstDifference(const QJsonValue& part, const QJsonValue& whole, const QString& place) {
    QString found;
    if (part.isObject() && !place.endsWith("/properties")) {
        for (const QString& key : part.toObject().keys()) {
            found =
                found.isEmpty() ? firstDifference(part[key], whole[key], place + '/' + key) : found;
        }
    } else if (part.isArray() && part.toArray().size() == whole.toArray().size()) {
        for (int index = 0; index < part.toArray().size() && found.isEmpty(); ++index) {
            found =
                firstDifference(part[index], whole[index], place + '/' + QString::number(index));
        }
    } else if (part != whole && !(part.isNull() && whole.isUndefined())) {
        found = place;
    }
    return found;
}

} // namespace

class CApiTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormIsTheFloorThatCppGives_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("crypt") << "formats/version-1/crypt";
        QTest::newRow("warren") << "formats/version-1/warren";
        QTest::newRow("methods") << "pinned/methods";
    }
    void everyFormIsTheFloorThatCppGives() {
        QFETCH(const QString, file);
        const std::string text = textOf(file.toStdString());
        const auto library = std::make_shared<const Library>(parseLibrary(text, "library"));
        for (int recipe = 0; recipe < std::ssize(library->recipes); ++recipe) {
            const auto generator = generatorFor(text, library->recipes[recipe].id.c_str());
            Solver solver(Plan(library, recipe));
            for (const Seed seed : {Seed{0}, maxima::seed}) {
                QVERIFY(solver.solve(seed));
                succeed(dungeonGenerate(generator.get(), seed, nullptr));
                const DungeonFloor* floor = nullptr;
                const char* cells = nullptr;
                std::array<const char*, 2> json{};
                succeed(dungeonGetFloor(generator.get(), &floor));
                succeed(dungeonGetCells(generator.get(), &cells));
                succeed(dungeonGetJson(generator.get(), 0, json.data()));
                succeed(dungeonGetJson(generator.get(), 1, &json[1]));

                for (const int withCells : {0, 1}) {
                    std::ostringstream expected;
                    writeFloor(expected, *library, solver.floor(), withCells == 1);
                    QCOMPARE(json[withCells], expected.str().c_str());
                }
                const QJsonObject whole = QJsonDocument::fromJson(json[1]).object();
                QCOMPARE(QString(cells), whole["cells"].toVariant().toStringList().join(""));
                QCOMPARE(firstDifference(ArraysAsJson::of(*floor), whole, "floor"), "");
            }
        }
    }

    void tellsOfTheLibrary() {
        Library model = pairLibrary();
        model.legend[','] = {"grass", true};
        const auto library = load(libraryText(model));
        QCOMPARE(dungeonRecipeCount(library.get()), 1);
        QCOMPARE(dungeonRecipeId(library.get(), 0), "pair");
        QCOMPARE(dungeonRecipeId(library.get(), 1), nullptr);
        QCOMPARE(dungeonRecipeId(library.get(), -1), nullptr);
        for (const char cell : std::string_view(".+,#~ ?\xff")) {
            QCOMPARE(dungeonIsWalkable(library.get(), cell) == 1,
                     std::string_view(".+,").contains(cell));
        }
    }

    void auditsAsCppDoes() {
        const std::string text = textOf("formats/version-1/faults");
        const Library library = parseLibrary(text, "faults");
        for (const int recipe : {noIndex, 1}) {
            const char* id = recipe == noIndex ? nullptr : library.recipes[recipe].id.c_str();
            DungeonAudit* made = nullptr;
            succeed(dungeonAudit(load(text).get(), id, &made));
            const Owned<DungeonAudit> owner(made, dungeonFreeAudit);
            const std::vector<Finding> expected = audit(library, recipe);
            QVERIFY(!expected.empty());
            QCOMPARE(dungeonFindingCount(made), std::ssize(expected));
            for (const DungeonFinding* found = dungeonFindings(made);
                 const Finding& finding : expected) {
                QCOMPARE(found->code, finding.code);
                QCOMPARE(found->message, finding.message);
                QCOMPARE(found->door, finding.door);
                QCOMPARE(found->isError == 1, finding.isError());
                QCOMPARE(found->room == nullptr ? noIndex : indexOf(library.rooms, found->room),
                         finding.room);
                ++found;
            }
            const auto json = QJsonDocument::fromJson(dungeonAuditJson(made));
            QCOMPARE(json["findings"][0]["message"].toString().toStdString(), expected[0].message);
        }
    }

    void badTextIsAnErrorThatNamesThePlace() {
        const std::string text = "{\"format\": \"dungeon-library\",\n\"turns\": [45]} and more";
        auto* library = reinterpret_cast<DungeonLibrary*>(this);
        const Outcome outcome(dungeonLoadLibrary(text.data(), text.size() - 9, "x.json", &library));
        QCOMPARE(outcome.code, DungeonBadLibrary);
        VERIFY_HAS(outcome.message, "x.json:2:11");
        QCOMPARE(library, nullptr);
    }

    void saysWhyThereIsNoFloor() {
        const auto library = load(textOf("formats/version-1/faults"));
        DungeonGenerator* generator = nullptr;
        const auto attempt = [&](const char* recipe) {
            return Outcome(dungeonNewGenerator(library.get(), recipe, &generator));
        };
        QCOMPARE(attempt("every-room").code, DungeonRefused);
        QCOMPARE(attempt("too-many-edges").code, DungeonImpossible);
        VERIFY_HAS(attempt("too-many-edges").message, "impossible: ");
        QCOMPARE(attempt("nope").code, DungeonBadArgument);
        VERIFY_HAS(attempt("nope").message, "It has: every-room");
        QCOMPARE(generator, nullptr);
    }

    void aFailureLeavesNoFloorToRead() {
        const auto generator = generatorFor(libraryText(pairLibrary()));
        const char* cells = nullptr;
        QCOMPARE(Outcome(dungeonGetCells(generator.get(), &cells)).code, DungeonBadArgument);
        succeed(dungeonGenerate(generator.get(), 1, nullptr));
        succeed(dungeonGetCells(generator.get(), &cells));
        QCOMPARE(Outcome(dungeonGenerate(generator.get(), maxima::seed + 1, nullptr)).code,
                 DungeonBadArgument);
        QCOMPARE(Outcome(dungeonGetCells(generator.get(), &cells)).code, DungeonBadArgument);
        QCOMPARE(cells, nullptr);
    }

    void nullIsAnError() {
        const auto library = load(libraryText(pairLibrary()));
        DungeonLibrary* loaded = nullptr;
        DungeonGenerator* generator = nullptr;
        DungeonAudit* audit = nullptr;
        const DungeonFloor* floor = nullptr;
        const char* text = nullptr;
        for (DungeonError* error :
             {dungeonLoadLibrary(nullptr, 0, "", &loaded), dungeonLoadLibrary("", 0, "", nullptr),
              dungeonNewGenerator(nullptr, nullptr, &generator),
              dungeonNewGenerator(library.get(), nullptr, nullptr),
              dungeonAudit(nullptr, nullptr, &audit), dungeonGenerate(nullptr, 1, nullptr),
              dungeonGetFloor(nullptr, &floor), dungeonGetCells(nullptr, &text),
              dungeonGetJson(nullptr, 1, &text), dungeonNewCancellation(nullptr)}) {
            const Outcome outcome(error);
            QCOMPARE(outcome.code, DungeonBadArgument);
            VERIFY_HAS(outcome.message, "is null");
        }
    }

    void anotherThreadCancelsAndTheGeneratorLivesOn() {
        const auto generator = generatorFor(textOf("formats/version-1/crypt"), "catacombs");
        DungeonCancellation* cancellation = nullptr;
        succeed(dungeonNewCancellation(&cancellation));
        const Owned<DungeonCancellation> owner(cancellation, dungeonFreeCancellation);
        succeed(dungeonGenerate(generator.get(), 1, cancellation));

        auto worker = std::async(std::launch::async, [&] {
            DungeonError* error = nullptr;
            while (error == nullptr) {
                error = dungeonGenerate(generator.get(), 1, cancellation);
            }
            return Outcome(error);
        });
        dungeonCancel(cancellation);
        QCOMPARE(worker.get().code, DungeonCancelled);
        QCOMPARE(Outcome(dungeonGenerate(generator.get(), 1, nullptr)).code, DungeonOk);
    }
};

TEST_SUITE(CApiTest, QCoreApplication);
#include "c_api_test.moc"

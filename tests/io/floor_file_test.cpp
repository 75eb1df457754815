#include "io/fixtures.h"
#include "support/suite.h"

#include <dungeon/solve.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <sstream>

using namespace dungeon;
using namespace fixtures;

namespace {

std::string floorText(const Library& library, const Floor& floor, bool withCells = true) {
    std::ostringstream out;
    writeFloor(out, library, floor, withCells);
    return out.str();
}

QJsonObject floorJson(const Library& library, const Floor& floor, bool withCells = true) {
    return QJsonDocument::fromJson(floorText(library, floor, withCells).c_str()).object();
}

/// With its keys in order, and no quotes.
QByteArray briefly(const QJsonValue& object) {
    return QJsonDocument(object.toObject()).toJson(QJsonDocument::Compact).replace("\"", "");
}

std::string faultsIn(const Library& library, std::string_view text) {
    std::string all;
    for (const std::string& fault : verifyFloorText(library, text, "floor.json")) {
        all += fault + '\n';
    }
    return all;
}

QJsonObject withOnly(const QJsonObject& object, const QStringList& keys) {
    QJsonObject kept;
    for (const QString& key : keys) {
        if (object.contains(key)) {
            kept[key] = object[key];
        }
    }
    return kept;
}

/// The floor as another program would write it, with nothing that can be worked out.
std::string bareFloorText(const Library& library, const Floor& floor) {
    QJsonObject json =
        withOnly(floorJson(library, floor),
                 {"format", "version", "recipe", "seed", "size", "start", "rooms", "connections"});
    QJsonArray rooms;
    for (const auto& room : json["rooms"].toArray()) {
        rooms << withOnly(room.toObject(), {"template", "at", "size", "turn", "mirror", "node"});
    }
    json["rooms"] = rooms;
    return QJsonDocument(json).toJson().toStdString();
}

} // namespace

class FloorFileTest : public QObject {
    Q_OBJECT

private slots:
    void givesAGameWhatItNeeds() {
        Floor floor = pairFloor();
        floor.keys = {{"gold", 0, {2, 1}}};
        floor.connections[0].lock = 0;
        const QJsonObject json = floorJson(pairLibrary(), floor);
        QCOMPARE(briefly(withOnly(json, {"fingerprint", "goal", "legend", "size", "start"})),
                 "{fingerprint:0000000000000abc,goal:1,legend:{~:{name:water,walkable:false}},"
                 "size:[10,4],start:[1,1]}");
        QCOMPARE(briefly(json["rooms"][0]),
                 "{at:[0,0],depth:0,main_path:true,mirror:false,properties:{music:drums},seed:11,"
                 "size:[7,4],tags:[big],template:hall,turn:0}");
        QCOMPARE(briefly(json["connections"][0]),
                 "{at:[6,1],doors:[e,w],facing:east,lock:0,locked:true,rooms:[0,1],width:1}");
        QCOMPARE(briefly(json["doors"][1]), "{at:[1,3],depth:1,facing:south,flow:both,id:s,"
                                            "joined:false,room:0,type:default,width:1}");
        QCOMPARE(briefly(json["doors"][2]), "{at:[7,1],connection:0,depth:1,facing:west,flow:both,"
                                            "id:w,joined:true,room:1,type:default,width:1}");
        QCOMPARE(briefly(json["markers"][0]),
                 "{at:[5,2],index:0,kind:chest,properties:{rich:true},room:0}");
        QCOMPARE(briefly(json["keys"][0]), "{at:[2,1],name:gold,room:0}");
        QCOMPARE(json["cells"][1].toString(), "#.....++.#");
        QVERIFY(!floorJson(pairLibrary(), floor, false).contains("cells"));
    }

    void everySampleFloorVerifiesOnceSaved() {
        for (const std::string name : {"crypt", "mine"}) {
            const auto library = std::make_shared<const Library>(
                loadLibrary(PROJECT_SOURCE_DIR "/resources/samples/" + name + ".dungeon.json"));
            for (int recipe = 0; recipe < std::ssize(library->recipes); ++recipe) {
                Solver solver(Plan(library, recipe));
                for (Seed seed = 1; seed <= 5; ++seed) {
                    QVERIFY2(solver.solve(seed), solver.failure().message().c_str());
                    QCOMPARE(faultsIn(*library, floorText(*library, solver.floor())), "");
                }
            }
        }
    }

    void aFloorWithoutDerivedKeysVerifies() {
        Library library = pairLibrary();
        library.rooms[0].markers.clear();
        Floor floor = pairFloor();
        floor.markers.clear();
        QCOMPARE(faultsIn(library, bareFloorText(library, floor)), "");

        library.recipes[0].method =
            GraphMethod{.nodes = {{"a"}, {"b"}}, .edges = {{"a", "b"}}, .corridors = {"tube"}};
        library.rooms.push_back(
            {.id = "tube",
             .cells = {"###", "#.#", "###"},
             .doors = {{"w", {0, 1}, Facing::West}, {"e", {2, 1}, Facing::East}}});
        Solver solver(Plan(std::make_shared<const Library>(library), 0));
        QVERIFY2(solver.solve(1), solver.failure().message().c_str());
        QCOMPARE(faultsIn(library, bareFloorText(library, solver.floor())), "");
    }

    void aFloorIsInvalidOnceTheLibraryChanges() {
        const std::string text = floorText(pairLibrary(), pairFloor());
        const auto after = [&](const auto& change) {
            Library library = pairLibrary();
            change(library);
            return faultsIn(library, text);
        };
        QCOMPARE(after([](Library& it) { std::swap(it.rooms[0], it.rooms[1]); }), "");
        QCOMPARE(after([](Library& it) { it.rooms.pop_back(); }),
                 "the library has no room 'cell'\n");
        QCOMPARE(after([](Library& it) { it.recipes.clear(); }),
                 "the library has no recipe 'pair'\n");
        QCOMPARE(after([](Library& it) { it.rooms[0].doors[0].id = "east"; }),
                 "room 'hall' has no door 'e'\n");
        QCOMPARE(after([](Library& it) { it.rooms[0].markers[0].kind = "trap"; }),
                 "room 'hall' has no marker 0 of kind 'chest'\n");
        QCOMPARE(after([](Library& it) { it.rooms[0].cells[2][3] = '.'; }),
                 "the cell at 3, 2 is not what the library's rooms give\n");
        QVERIFY(!after([](Library& it) { it.rooms[1].max = 0; }).empty());
        QVERIFY(!after([](Library& it) { it.rooms[1].cells.clear(); }).empty());
    }

    void aFloorThatWasAlteredIsInvalid() {
        const auto with = [](std::string_view part, std::string_view by) {
            return faultsIn(pairLibrary(),
                            replaced(floorText(pairLibrary(), pairFloor()), part, by));
        };
        QCOMPARE(with("####   ", "####"), "");
        VERIFY_HAS(with("\"rooms\": [0, 1]", "\"rooms\": [0, 9]"), "the floor has no room 9");
        VERIFY_HAS(with("\"goal\": 1", "\"goal\": 2"), "the floor has no room 2");
        VERIFY_HAS(with("\"width\": 1", "\"width\": 1, \"lock\": 0"), "the floor has no key 0");
        VERIFY_HAS(with("\"turn\": 0", "\"node\": \"a\""), "the recipe has no node 'a'");
        VERIFY_HAS(with("\"##########\",", ""), "its cells have 3 rows");
        VERIFY_HAS(with("[7, 0]", "[6, 0]"), "not at a door");
        VERIFY_HAS(with("\"joined\": true", "\"joined\": false"),
                   "the east door of room 0 at 6, 1 is not what the library's rooms give");
        VERIFY_HAS(with("\"doors\": [\n", "\"doors\": [], \"moved\": [\n"),
                   "is missing from the floor's doors");
        VERIFY_HAS(errorOf([&] { with("[7, 0]", "[7]"); }), "room 1, \"at\": expected [x, y]");
        VERIFY_HAS(errorOf([&] { with("dungeon-floor", "other"); }), "floor.json:2:13:");
    }

    void anyNumberInAnyPlaceGetsAnAnswer() {
        const std::string clean = floorText(pairLibrary(), pairFloor());
        const std::array numbers{"-1", "2", "90", "1000", "600000000", "-600000000", "2147483647"};
        int rejected = 0;
        for (auto at = clean.find_first_of("0123456789"); at != std::string::npos;
             at = clean.find_first_of("0123456789", at + 1)) {
            for (const char* number : numbers) {
                const std::string text = std::string(clean).replace(at, 1, number);
                errorOf([&] { rejected += faultsIn(pairLibrary(), text).empty() ? 0 : 1; });
            }
        }
        QVERIFY(rejected > 50);
    }
};

TEST_SUITE(FloorFileTest, QCoreApplication);
#include "floor_file_test.moc"

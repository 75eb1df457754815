#include "audit/sketch.h"
#include "io/fixtures.h"
#include "support/suite.h"

using namespace dungeon;
using namespace sketch;

namespace {

Room hall() {
    return square("hall", "NESW");
}

Room sealed(Room room) {
    for (Door& door : room.doors) {
        door.required = true;
    }
    return room;
}

Room appearing(Room room, int min, int max) {
    room.min = min;
    room.max = max;
    return room;
}

Room pitRoom() {
    return drawn("pit",
                 {"#######", "#..#..#", "#..#..#", "W..#..E", "#..#..#", "#..#..#", "#######"});
}

/// Its doors can be one-way or not, as any edge needs.
Room junction() {
    Room room = drawn(
        "junction", {"#N#N#N#", "W.....E", "#.....#", "W.....E", "#.....#", "W.....E", "#S#S#S#"});
    for (Door& door : room.doors) {
        const int along =
            door.facing == Facing::North || door.facing == Facing::South ? door.at.x : door.at.y;
        door.flow = std::array{Flow::In, Flow::Both, Flow::Out}[along / 2];
    }
    return room;
}

std::string growVerdict(std::string_view members) {
    return verdict(turningRooms({hall(), appearing(square("boss", "S"), 1, 1)}, grow(members)));
}

} // namespace

/// Beside each recipe that is disproved stands the nearest one that must not be.
class ProofsTest : public QObject {
    Q_OBJECT

private slots:
    void countsDoors() {
        const auto with = [](std::vector<Room> rooms, int count) {
            return verdict(fixedRooms(std::move(rooms),
                                      grow("'start':['s'],'rooms':" + std::to_string(count))));
        };
        const std::vector chain{appearing(square("s", "E"), 0, 1), square("bend", "WS"),
                                square("end", "N")};
        QCOMPARE(with(chain, 3), "possible");
        VERIFY_HAS(with(chain, 4),
                   "impossible: it asks for 4 rooms, but the doors run out after 3");
        const std::vector capped{appearing(square("s", "E"), 0, 1),
                                 appearing(square("way", "WE"), 0, 3), square("end", "W")};
        QCOMPARE(with(capped, 5), "possible");
        VERIFY_HAS(with(capped, 6), "run out after 5");
        VERIFY_HAS(with({square("s", "E"), square("far", "NS")}, 2),
                   "no room can be attached to s");
        VERIFY_HAS(with({appearing(square("s", "E"), 0, 1), pitRoom()}, 3), "run out after 2");
    }

    void countsEachDoorwayOfAStrip() {
        Library library = fixedRooms({square("s", "N"), drawn("cell", {"###", "#.#", "#S#"})},
                                     grow("'start':['s'],'use':['cell'],'rooms':3"));
        VERIFY_HAS(verdict(library), "impossible");
        library.rooms[0].doors[0] = {.id = "0", .at = {1, 0}, .span = 5};
        QCOMPARE(verdict(library), "possible");
    }

    void countsMaximumsAndLimits() {
        const auto with = [](std::string_view members) {
            return verdict(turningRooms(
                {appearing(hall(), 0, 3), appearing(square("way", "NS"), 2, 4)}, grow(members)));
        };
        QCOMPARE(with("'rooms':7"), "possible");
        VERIFY_HAS(with("'rooms':8"), "allow only 7");
        QCOMPARE(with("'rooms':8,'limits':[{'use':['hall','way'],'count':8}]"), "possible");
        VERIFY_HAS(with("'rooms':8,'limits':[{'use':['hall','way'],'count':[0,7]}]"),
                   "allow only 7");
        VERIFY_HAS(with("'rooms':2,'start':['hall']"), "way must appear twice");
        VERIFY_HAS(with("'rooms':3,'limits':[{'use':['hall'],'count':2}]"),
                   "2 of hall and 2 of way");
        VERIFY_HAS(verdict(turningRooms({hall(), appearing(square("draft", "N"), 0, 0)},
                                        grow("'rooms':3,'limits':[{'use':'draft','count':1}]"))),
                   "impossible: draft must appear once");
        VERIFY_HAS(with("'rooms':5,'limits':[{'use':['hall','way'],'count':[0,5]},{'use':['way'],'"
                        "count':3},{'use':['hall'],'count':3}]"),
                   "impossible");
    }

    void measuresBounds() {
        const auto with = [](std::string_view members) {
            return verdict(fixedRooms({hall()}, grow(members)));
        };
        QCOMPARE(with("'rooms':9,'bounds':[21,21]"), "possible");
        VERIFY_HAS(with("'rooms':10,'bounds':[21,21]"), "cover at least 490 cells");
        VERIFY_HAS(with("'rooms':5,'bounds':[20,20]"), "hold 4 at most");
        VERIFY_HAS(with("'rooms':1,'bounds':[6,90]"), "larger than the bounds");
        VERIFY_HAS(verdict(fixedRooms({hall()}, graph("ab bc", "'bounds':[14,7]"))), "impossible");
    }

    void answersRequiredDoors() {
        const auto around = [](int count) {
            return verdict(turningRooms(
                {sealed(hall()), square("way", "NS")},
                grow("'start':['hall'],'use':['way'],'rooms':" + std::to_string(count))));
        };
        QCOMPARE(around(5), "possible");
        VERIFY_HAS(around(4),
                   "hall has 4 required doors, but a floor of 4 rooms lets only 3 be joined");
        VERIFY_HAS(verdict(turningRooms({sealed(hall())}, grow("'rooms':20"))), "can never end");
        const std::vector odd{sealed(square("tee", "NES")), sealed(square("end", "S"))};
        QCOMPARE(verdict(turningRooms(odd, grow("'rooms':6"))), "possible");
        VERIFY_HAS(verdict(turningRooms(odd, grow("'rooms':7"))), "left over");
        VERIFY_HAS(
            verdict(fixedRooms({sealed(square("s", "NE")), square("end", "W")},
                               grow("'rooms':2,'start':['s']"))),
            "impossible: s must be the start, but nothing can attach to its required north door");
    }

    void letsOneRoomAnswerSeveralRequiredDoors() {
        const Room bridge = sealed(drawn("bridge", {"#######", "#.....#", "#S###S#"}));
        const auto below = [&](const std::string& top) {
            return verdict(
                fixedRooms({bridge, appearing(drawn("landing", {top, "#.....#", "#######"}), 0, 1)},
                           grow("'rooms':[2,3],'start':['bridge'],'use':['landing']")));
        };
        QCOMPARE(below("#N###N#"), "possible");
        VERIFY_HAS(below("#N##N##"), "let only 1 be joined");
    }

    void countsLoops() {
        QCOMPARE(verdict(turningRooms({square("bend", "NE")}, grow("'rooms':4,'loops':1"))),
                 "possible");
        VERIFY_HAS(verdict(turningRooms({square("bend", "NE")}, grow("'rooms':8,'loops':2"))),
                   "1 at most");
        VERIFY_HAS(verdict(turningRooms({hall()}, grow("'rooms':2,'loops':1"))), "impossible");
    }

    void needsTheRoomsThatMustAppearToBeLinked() {
        const Room shaft = appearing(square("shaft", "NS"), 1, 9);
        const Room gallery = appearing(square("gallery", "EW"), 1, 9);
        QCOMPARE(verdict(fixedRooms({shaft, gallery, hall()}, grow("'rooms':5"))), "possible");
        VERIFY_HAS(verdict(fixedRooms({shaft, gallery}, grow("'rooms':5"))),
                   "gallery must appear, but no chain of doors links it to shaft");
        const Room closed = appearing(square("closed", ""), 1, 1);
        QCOMPARE(verdict(fixedRooms({hall(), closed}, grow("'rooms':[1,5]"))), "possible");
        VERIFY_HAS(verdict(fixedRooms({hall(), closed}, grow("'rooms':5"))),
                   "impossible: closed must appear");
    }

    void countsDeadEnds() {
        const auto with = [](Room way, int ends) {
            return verdict(turningRooms({std::move(way), appearing(square("end", "S"), ends, 9)},
                                        grow("'rooms':6")));
        };
        QCOMPARE(with(square("bend", "NE"), 2), "possible");
        VERIFY_HAS(with(square("bend", "NE"), 3), "so many dead ends");
        QCOMPARE(with(square("tee", "NES"), 4), "possible");
        VERIFY_HAS(with(square("tee", "NES"), 5), "impossible");
    }

    void knowsThatStraightRoomsMakeALine() {
        const Room way = square("way", "WE");
        QCOMPARE(verdict(fixedRooms({way}, grow("'rooms':4,'bounds':[28,90]"))), "possible");
        VERIFY_HAS(verdict(fixedRooms({way}, grow("'rooms':5,'bounds':[28,90]"))),
                   "a line of at least 35 cells");
        QCOMPARE(verdict(turningRooms({way}, grow("'rooms':5,'bounds':[28,90]"))), "possible");
        VERIFY_HAS(verdict(turningRooms({way}, grow("'rooms':8,'loops':1"))), "no loop can close");
        const Recipe ring = graph("ab bc cd da de", "'corridors':['way']");
        QCOMPARE(verdict(turningRooms({hall(), way}, ring)), "possible");
        const Library flat = fixedRooms({hall(), way}, graph("ab bc cd da", "'corridors':['way']"));
        VERIFY_HAS(verdict(flat), "impossible: the doors that can be joined only lead straight on");
        QCOMPARE(audit(flat).front().edges, (std::vector{0, 1, 2, 3}));
        const Room ladder = drawn("ladder", {"###", "W.E", "#.#", "#.#", "W.E", "###"});
        QCOMPARE(verdict(fixedRooms({ladder}, grow("'rooms':4,'loops':1"))), "possible");
    }

    void namesTheNodeWithTooManyEdges() {
        Library library = fixedRooms({hall()}, graph("ab bc bd be bf"));
        const Finding finding = audit(library).front();
        QCOMPARE(finding.nodes, std::vector{1});
        VERIFY_HAS(finding.message, "node b has 5 edges, but hall has only 4 doors");
        graphOf(library).nodes[5].chance = 0.5;
        QCOMPARE(verdict(library), "possible");
        graphOf(library).nodes[5].chance = 1;
        library.rooms[0].doors[0].span = 2;
        QCOMPARE(verdict(library), "possible");
    }

    void findsEdgesThatNoDoorsServe() {
        Library library = fixedRooms(
            {square("east", "E"), square("way", "WE"), square("west", "W")}, graph("ab bc cd"));
        GraphMethod& method = graphOf(library);
        method.nodes[0].use = {"east"};
        method.nodes[3].use = {"west"};
        QCOMPARE(verdict(library), "possible");
        method.nodes[3].use = {"east"};
        VERIFY_HAS(verdict(library), "its neighbours can all join");
        method.nodes[3].use = {"west"};
        method.edges[1].oneWay = true;
        QCOMPARE(audit(library).front().edges, std::vector{1});
        method.edges[1] = {.from = "b", .to = "c", .type = "iron"};
        VERIFY_HAS(verdict(library),
                   "no pair of doors makes the edge from b to c with the type iron");
    }

    void followsCorridorsAndChains() {
        Library library = fixedRooms(
            {square("east", "E"), square("north", "N"), square("way", "WE"), square("bend", "WS")},
            graph("ab", "'corridors':['way']"));
        GraphMethod& method = graphOf(library);
        method.nodes[0].use = {"east"};
        method.nodes[1].use = {"north"};
        VERIFY_HAS(verdict(library), "no corridor makes the edge from a to b");
        method.corridors = {"way", "bend"};
        QCOMPARE(verdict(library), "possible");
        method.corridors.clear();
        method.edges[0].chain = Count{2, 3};
        QCOMPARE(verdict(library), "possible");
        method.edges[0].use = {"way"};
        VERIFY_HAS(verdict(library), "no chain of 2 to 3 rooms");
    }

    void countsAGraphsRooms() {
        const Room way = appearing(square("way", "NS"), 0, 2);
        QCOMPARE(verdict(turningRooms({hall(), way}, graph("ab bc", "'corridors':['way']"))),
                 "possible");
        VERIFY_HAS(verdict(turningRooms({hall(), way}, graph("ab bc cd", "'corridors':['way']"))),
                   "way may appear twice");
        VERIFY_HAS(
            verdict(turningRooms({appearing(hall(), 0, 1), square("end", "S")}, graph("ab bc cd"))),
            "hall may appear once");
        VERIFY_HAS(
            verdict(turningRooms({hall(), appearing(square("end", "S"), 3, 9)}, graph("ab bc"))),
            "only 2 places");
        VERIFY_HAS(verdict(turningRooms({sealed(hall())}, graph("ab"))), "4 required doors");
    }

    void usesACutOffRoomOnlyInALoop() {
        Library library = turningRooms({hall(), pitRoom()}, graph("ab bc"));
        graphOf(library).nodes[1].use = {"pit"};
        VERIFY_HAS(verdict(library), "that one can walk between");
        library.recipes[0] = graph("ab bc cd de ef fa");
        graphOf(library).nodes[1].use = {"pit"};
        QCOMPARE(verdict(library), "possible");
    }

    void findsPiecesAndTangles() {
        VERIFY_HAS(verdict(fixedRooms({hall()}, graph("ab cd"))),
                   "impossible: the graph is in pieces");
        VERIFY_HAS(verdict(fixedRooms({junction()}, graph("ab c>b"))),
                   "impossible: one cannot walk to node c");
        Library wells = fixedRooms({hall()}, graph("ax ay az bx by bz cx cy cm mz aq qr"));
        QCOMPARE(audit(wells).front().edges, (std::vector{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}));
        QCOMPARE(audit(wells).front().nodes.size(), 6U);
        VERIFY_HAS(verdict(wells), "impossible: the graph cannot lie flat");
        graphOf(wells).nodes[indexOf(graphOf(wells).nodes, "m")].chance = 0.5;
        VERIFY_HAS(verdict(wells), "refused: with its optional nodes");
        QCOMPARE(verdict(fixedRooms({hall()}, graph("ax ay az bx by bz cx cy"))), "possible");
    }

    void refusesMalformedGraphs() {
        const auto with = [](auto change) {
            Library library =
                fixedRooms({hall(), appearing(square("draft", "N"), 0, 0)}, graph("ab bc"));
            change(graphOf(library));
            return verdict(library);
        };
        VERIFY_HAS(with([](GraphMethod& method) { method = {}; }),
                   "refused: the graph has no nodes");
        VERIFY_HAS(with([](GraphMethod& method) { method.nodes[2].id = "a"; }), "two nodes");
        VERIFY_HAS(with([](GraphMethod& method) { method.edges[1].to = "z"; }), "not a node");
        VERIFY_HAS(with([](GraphMethod& method) { method.edges[1].to = "b"; }), "itself");
        VERIFY_HAS(with([](GraphMethod& method) { method.goal = "z"; }), "not a node");
        VERIFY_HAS(with([](GraphMethod& method) { method.nodes[1].use = {"draft"}; }),
                   "no room can stand for node b");
        VERIFY_HAS(with([](GraphMethod& method) { method.corridors = {"draft"}; }),
                   "the corridors");
        VERIFY_HAS(with([](GraphMethod& method) {
                       std::tie(method.goal, method.nodes[1].chance) = std::pair("c", 0.5);
                   }),
                   "optional node");
    }

    void refusesLocksThatDoNotWork() {
        const auto with = [](std::string_view edges, int locked, std::string_view key,
                             std::string goal) {
            Library library = turningRooms({junction()}, graph(edges));
            GraphMethod& method = graphOf(library);
            method.edges[locked].lock = "red";
            method.nodes[indexOf(method.nodes, key)].keys = {"red"};
            method.goal = std::move(goal);
            return verdict(library);
        };
        QCOMPARE(with("ab bc ak", 1, "k", "c"), "possible");
        VERIFY_HAS(with("ab bc ak kc", 1, "k", "c"), "refused: a loop goes round the lock \"red\"");
        QCOMPARE(with("ab bc ak c>k", 1, "k", "c"), "possible");
        VERIFY_HAS(with("ab bc ck", 1, "k", "c"), "behind its own lock");
        VERIFY_HAS(with("a>b bc ak", 1, "k", "c"), "can no longer get to the key \"red\"");
        VERIFY_HAS(with("ab bc ak b>p", 1, "k", "c"), "can no longer get to the goal");
        VERIFY_HAS(with("ab bc ak b>p", 1, "k", ""), "Choose the goal");
        QCOMPARE(with("ab bc ak c>k", 1, "k", ""), "possible");
    }

    void refusesRulesThatContradictEachOther() {
        QCOMPARE(growVerdict("'rooms':9,'rules':[{'use':['boss'],'depth':[2,4]},{'use':['boss'],'"
                             "depth':[4,6]}]"),
                 "possible");
        VERIFY_HAS(growVerdict("'rooms':9,'rules':[{'use':['boss'],'depth':[2,3]},{'use':['boss'],'"
                               "depth':[4,6]}]"),
                   "refused: boss must appear, but its rules ask for ranges of \"depth\"");
        VERIFY_HAS(growVerdict("'rooms':9,'rules':[{'use':['boss'],'main_path':true},{'use':['boss'"
                               "],'main_path':false}]"),
                   "another keeps it off");
        VERIFY_HAS(growVerdict("'rooms':9,'start':['hall'],'goal':['hall'],'use':['hall','boss'],'"
                               "rules':[{'use':['boss'],'main_path':true,'dead_end':true}]"),
                   "\"dead_end\" on the \"main_path\"");
        QCOMPARE(growVerdict("'rooms':9,'goal':['boss'],'rules':[{'use':['boss'],'main_path':true,'"
                             "dead_end':true}]"),
                 "possible");
        VERIFY_HAS(
            growVerdict(
                "'rooms':9,'goal':['boss'],'main_path':6,'rules':[{'use':['boss'],'depth':[1,4]}]"),
            "ends at depth 5");
        VERIFY_HAS(
            growVerdict("'rooms':9,'start':['hall'],'rules':[{'use':['hall'],'depth':[1,4]}]"),
            "the start's is 0");
        VERIFY_HAS(growVerdict("'rooms':9,'rules':[{'use':['boss'],'depth':9}]"), "never so deep");
    }

    void provesThatRulesCapTheCount() {
        const auto with = [](int rooms, const std::string& more) {
            return verdict(turningRooms({square("gate", "S"), hall()},
                                        grow("'start':['gate'],'use':['hall'],'rooms':" +
                                             std::to_string(rooms) + "," + more)));
        };
        const std::string shallow = "'rules':[{'use':['hall'],'depth':[1,2]}]";
        QCOMPARE(with(5, shallow), "possible");
        VERIFY_HAS(with(6, shallow), "leave places for 5 at most");
        const std::string ends = "'rules':[{'use':['hall'],'dead_end':true}]";
        QCOMPARE(with(2, ends), "possible");
        VERIFY_HAS(with(3, ends), "leave places for 2 at most");
        QCOMPARE(with(2, "'no_repeat':true"), "possible");
        VERIFY_HAS(with(3, "'no_repeat':true"), "drop \"no_repeat\"");
    }

    void refusesAnOptionalNodeThatIsTheOnlyWayBack() {
        Library library = turningRooms({junction()}, graph("ag a>p pr r>a"));
        GraphMethod& method = graphOf(library);
        method.goal = "g";
        QCOMPARE(verdict(library), "possible");
        method.nodes[indexOf(method.nodes, "r")].chance = 0.1;
        VERIFY_HAS(verdict(library), "node r is optional, but is the only way on from node p");

        // Nobody is stranded beyond a node that is left out, for nobody gets there.
        library = turningRooms({junction()}, graph("ag ar r>p pq q>r"));
        graphOf(library).goal = "g";
        graphOf(library).nodes[2].chance = 0.1;
        QCOMPARE(verdict(library), "possible");
    }

    void letsCorridorsRunRoundRoomsThatFillTheirSlots() {
        const auto slotted = [](Size size, Size grid, Room start) {
            const CarvedMethod method{.carving = Carving::Slots,
                                      .course = {.rooms = {2, 2}, .start = Selectors{"a"}},
                                      .size = size,
                                      .padding = 0,
                                      .grid = grid};
            return fixedRooms({sealed(std::move(start)), square("b", "N")},
                              {"r", method, Selectors{"b"}});
        };
        const Room start = square("a", "E");
        VERIFY_HAS(verdict(slotted({16, 9}, {2, 1}, start)), "impossible: a must be the start");

        const Library withEmptySlots = slotted({23, 23}, {3, 3}, start);
        QCOMPARE(verdict(withEmptySlots), "possible");
        QCOMPARE(summary(withEmptySlots),
                 "W door-unanswered a/0; W door-unanswered b/0; W room-unreachable b");
        QCOMPARE(verdict(slotted({17, 9}, {2, 1}, start)), "possible");
        Room notched = start;
        notched.cells[0][6] = outsideCell;
        QCOMPARE(verdict(slotted({16, 9}, {2, 1}, notched)), "possible");
    }

    void provesNothingFromThePaddingThatASlotKeeps() {
        const auto rolled = [](int side) {
            const CarvedMethod method{.carving = Carving::Slots,
                                      .course = {.rooms = {1, 1}},
                                      .size = Size{17, 17},
                                      .roomSize = Count{side, side},
                                      .grid = {3, 3}};
            return verdict(fixedRooms({}, {"r", method}));
        };
        QCOMPARE(rolled(4), "possible");
        VERIFY_HAS(rolled(5), "refused: a room is at least 5 by 5 cells, but a slot has space for");
        VERIFY_HAS(rolled(6), "impossible: a room is at least 6 by 6 cells, but a slot is 5 by 5");
    }

    void refusesNumbersThatDoNotAddUp() {
        VERIFY_HAS(growVerdict("'rooms':5,'main_path':6"), "refused: a main path of 6");
        QCOMPARE(growVerdict("'rooms':9,'main_path':4,'locks':3"), "possible");
        VERIFY_HAS(growVerdict("'rooms':9,'main_path':4,'locks':4"), "at most 3 doorways");
        QCOMPARE(growVerdict("'rooms':11,'main_path':5,'branches':[1,4],'branch_length':3"),
                 "possible");
        VERIFY_HAS(growVerdict("'rooms':12,'main_path':5,'branches':[1,4],'branch_length':3"),
                   "cannot add up to 12");
        VERIFY_HAS(growVerdict("'rooms':9,'markers':[{'kind':'chest','count':1}]"),
                   "can hold none");
    }

    void refusesPinsThatCannotHold() {
        const auto with = [](const std::string& second, const std::string& more = {}) {
            return verdict(fixedRooms(
                {hall()},
                grow(more + "'rooms':4,'pins':[{'template':'hall','at':[0,0]},{" + second + "}]")));
        };
        const std::string doorway = "'doorways':[{'to':0,'at':[7,3],'facing':'west'}]";
        QCOMPARE(with("'template':'hall','at':[7,0]," + doorway), "possible");
        VERIFY_HAS(with("'template':'hall','at':[7,1]," + doorway), "no longer has a door");
        VERIFY_HAS(with("'template':'hall','at':[6,0]"),
                   "refused: the pinned hall at 6, 0 overlaps");
        VERIFY_HAS(with("'template':'gone','at':[7,0]"), "not a room that the recipe may use");
        VERIFY_HAS(with("'template':'hall','at':[7,0],'turn':90"), "does not allow");
        VERIFY_HAS(with("'template':'hall','at':[8,0]", "'gap':2,"), "closer than the gap");
        VERIFY_HAS(with("'template':'hall','at':[21,0]", "'bounds':[27,27],"), "beyond bounds");
    }
};

TEST_SUITE(ProofsTest, QCoreApplication);
#include "proofs_test.moc"

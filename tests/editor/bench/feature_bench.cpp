// Each feature on a small and a large library. Real time runs from the command until the findings
// and the floor are in and painted. CPU time is the window's own thread, and
// `longestWait` is the longest that input would have waited, in milliseconds.

#include "audit/coverage_details.h"
#include "editor/bench/settle.h"
#include "edits/indices.h"
#include "edits/recipe_edits.h"
#include "import/room_files.h"
#include "recipes/node_canvas.h"
#include "rooms/properties/forms.h"
#include "support/random_library.h"

#include <dungeon/io.h>

#include <QAbstractItemView>
#include <QElapsedTimer>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QTest>
#include <QTimer>
#include <QUndoStack>

#include <benchmark/benchmark.h>

namespace {

using namespace dungeon;
using namespace dungeon::editor;
using support::Editor;

Library soundRooms(int rooms) {
    Library library = support::randomLibrary(7, {.rooms = rooms,
                                                 .mirroring = true,
                                                 .offRhythm = true,
                                                 .notches = true,
                                                 .holes = true,
                                                 .wideDoors = true,
                                                 .markers = true});
    library.recipes = {support::growRecipe(40)};
    return library;
}

/// A finding or more in each room.
Library faultyRooms(int rooms) {
    Library library = soundRooms(rooms);
    for (Room& room : library.rooms) {
        room.doors[0].facing = opposite(room.doors[0].facing);
    }
    return library;
}

Library graphOfNodes(int nodes) {
    Library library = soundRooms(60);
    library.recipes = {support::growRecipe(nodes)};
    Solver solver(Plan(std::make_shared<Library>(library), 0));
    if (!solver.solve(1)) {
        throw std::runtime_error(solver.failure().message());
    }
    library.recipes = {support::graphRecipe(library, solver.floor(), 1)};
    return library;
}

template <int Method>
Library floorOfRooms(int rooms) {
    Library library = soundRooms(60);
    Recipe recipe = support::growRecipe(rooms);
    changeMethod(library, recipe, Method);
    library.recipes = {recipe};
    return library;
}

using Deed = std::function<void(Editor&)>;

struct Feature {
    const char* name;
    Library (*library)(int size);
    std::vector<int> sizes;
    Deed timed;
    /// Before each timing, and not part of it.
    Deed prepare;
};

Deed command(const char* id) {
    return [id](Editor& editor) { editor.trigger(id); };
}

/// For work that ends on another thread.
Deed untilToast(const char* start, Deed deed) {
    return [start, deed = std::move(deed)](Editor& editor) {
        editor.find<QLabel>("toast")->clear();
        deed(editor);
        support::runUntil([&] { return !editor.toast().isEmpty(); });
        if (!editor.toast().startsWith(start)) {
            throw std::runtime_error(editor.toast().toStdString());
        }
    };
}

void undoAll(Editor& editor) {
    editor.document().undoStack().setIndex(0);
}

void changeWeight(Editor& editor) {
    editor.document().editRoom(0, "Weight", [](Room& room) { room.weight += 0.01; });
}

void selectAllRooms(Editor& editor) {
    undoAll(editor);
    editor.find("roomList")->setFocus();
    editor.selection().setRooms(indicesFrom(0, editor.library().rooms.size()));
}

Deed toggleFilter(const char* field) {
    return [field](Editor& editor) {
        auto* line = editor.find<QLineEdit>(field);
        QTest::keyClick(line, line->text().isEmpty() ? Qt::Key_1 : Qt::Key_Backspace);
    };
}

void showGraph(Editor& editor) {
    editor.selection().revealRecipe(0, {1});
}

void surveyCoverage(Editor& editor) {
    const auto* details = editor.find<CoverageDetails>();
    const QPointer<QWidget> before = details->widget();
    editor.trigger("page.coverage");
    support::runUntil([&] { return details->widget() != before; });
}

void sweepSeeds(Editor& editor) {
    QWidget* summary = editor.find("sweepSummary");
    summary->hide();
    editor.trigger("floor.sweep");
    support::runUntil([&] { return summary->isVisible(); });
}

/// As many Tiled maps as the library has rooms.
void writeMaps(Editor& editor) {
    using namespace room_files;
    undoAll(editor);
    if (!QDir(editor.folder.path()).mkdir("maps")) {
        return;
    }
    const Project withPicture;
    for (const QFileInfo& picture : QDir(withPicture.path()).entryInfoList({"*.png"})) {
        QFile::copy(picture.filePath(), editor.folder.filePath("maps/" + picture.fileName()));
    }
    for (int map = 0; map < std::ssize(editor.library().rooms); ++map) {
        const int width = 9 + map % 23;
        const QByteArray text = TiledMap{closedRoom(width, 7 + map % 17),
                                         object(R"(name="exit")", {0, 3, 1, 1}) +
                                             object(R"(name="exit")", {width - 1.0, 3, 1, 1})}
                                    .text();
        replaceFile(pathOf(editor.folder.filePath(QString("maps/%1.tmx").arg(map))),
                    [&](std::ostream& out) { out << text.constData(); });
    }
}

void importMaps(Editor& editor) {
    support::onNextDialog([](QWidget* dialog) {
        auto* accept = dialog->findChild<QPushButton*>("importAccept");
        support::runUntil([&] { return accept->isEnabled(); });
        accept->click();
    });
    editor.window.take({editor.folder.filePath("maps")});
}

Deed exportAs(const char* ending) {
    return untilToast("Exported", [ending](Editor& editor) {
        const QTemporaryDir empty(editor.folder.filePath("out"));
        support::onNextDialog([&](QWidget* dialog) {
            auto* file = dialog->findChild<QLineEdit*>("exportFile");
            file->selectAll();
            file->insert(empty.filePath("floor.") + ending);
            QTest::keyClick(file, Qt::Key_Return);
        });
        editor.trigger("file.exportAs");
        support::runUntil([&] { return !editor.toast().isEmpty(); });
    });
}

std::vector<Feature> features() {
    const std::vector rooms{50, 5000};
    const std::vector nodes{30, 1000};
    const Deed nextSeed = command("floor.nextSeed");
    return {
        {"save", soundRooms, rooms, untilToast("Saved", command("file.save")), changeWeight},
        {"edit", soundRooms, rooms, changeWeight},
        {"undo", soundRooms, rooms, command("edit.undo"), changeWeight},
        {"rename", soundRooms, rooms,
         [](Editor& editor) { tryRenamingRoom(editor.document(), 0, "renamed"); }, undoAll},
        {"changeSetting", soundRooms, rooms,
         [](Editor& editor) {
             editor.document().edit("Mirror",
                                    [](Library& library) { library.mirror = !library.mirror; });
         }},
        {"nextRoom", soundRooms, rooms, command("room.next")},
        {"pasteAllRooms", soundRooms, rooms, command("edit.paste"),
         [](Editor& editor) {
             selectAllRooms(editor);
             editor.trigger("edit.copy");
         }},
        {"deleteAllRooms", soundRooms, rooms, command("room.delete"), selectAllRooms},
        {"filterRooms", soundRooms, rooms, toggleFilter("roomSearch")},
        {"editWithFindings", faultyRooms, rooms, changeWeight},
        {"filterFindings", faultyRooms, rooms, toggleFilter("findingsFilter")},
        {"fixAll", faultyRooms, rooms, untilToast("Made", command("audit.fixAll")), undoAll},
        {"importTiled", soundRooms, {20, 2000}, untilToast("Imported", importMaps), writeMaps},
        {"exportJson", floorOfRooms<0>, nodes, exportAs("json")},
        {"exportPng", floorOfRooms<0>, nodes, exportAs("png")},
        {"exportTiled", floorOfRooms<0>, nodes, exportAs("tmx")},
        {"exportLdtk", floorOfRooms<0>, nodes, exportAs("ldtk")},
        {"exportGodot", floorOfRooms<0>, nodes, exportAs("tscn")},
        {"coverage", soundRooms, rooms, surveyCoverage, command("page.room")},
        {"sweep1000Seeds", soundRooms, rooms, sweepSeeds},
        {"moveNode", graphOfNodes, nodes,
         [](Editor& editor) { editor.find<NodeCanvas>()->editor().moveSelected({1, 0}); },
         showGraph},
        {"addNode", graphOfNodes, nodes, command("graph.addNode"), showGraph},
        {"paintGraph", graphOfNodes, nodes,
         [](Editor& editor) { editor.find<NodeCanvas>()->panBy({1, 0}); }, showGraph},
        {"previewGraph", graphOfNodes, nodes, nextSeed},
        {"previewGrow", floorOfRooms<0>, {30, 10'000}, nextSeed},
        {"previewScatter", floorOfRooms<firstCarvedMethod>, nodes, nextSeed},
        {"previewBsp", floorOfRooms<firstCarvedMethod + 1>, nodes, nextSeed},
        {"previewSeparate", floorOfRooms<firstCarvedMethod + 2>, nodes, nextSeed},
        {"previewSlots", floorOfRooms<firstCarvedMethod + 3>, nodes, nextSeed},
    };
}

void timeFeature(benchmark::State& state, const Feature& feature) {
    Editor editor;
    const QString file = editor.folder.filePath("bench.dungeon.json");
    saveLibrary(feature.library(static_cast<int>(state.range(0))), pathOf(file));
    editor.window.files().open(file);
    const auto& preview = *editor.find<PreviewModel>();
    QElapsedTimer sinceTick;
    qint64 longestWait = 0;
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout,
                     [&] { longestWait = std::max(longestWait, sinceTick.restart()); });
    for ([[maybe_unused]] const auto step : state) {
        state.PauseTiming();
        if (feature.prepare) {
            feature.prepare(editor);
        }
        support::settle(editor, preview);
        state.ResumeTiming();
        sinceTick.start();
        ticker.start(2);
        feature.timed(editor);
        support::settle(editor, preview);
        ticker.stop();
        longestWait = std::max(longestWait, sinceTick.elapsed());
    }
    state.counters["longestWait"] = static_cast<double>(longestWait);
    state.counters["findings"] = static_cast<double>(editor.findings().size());
    state.counters["floorRooms"] = static_cast<double>(preview.scene()->floor().rooms.size());
}

[[maybe_unused]] const bool featuresAreRegistered = [] {
    for (const Feature& feature : features()) {
        for (const int size : feature.sizes) {
            benchmark::RegisterBenchmark(feature.name, timeFeature, feature)
                ->Arg(size)
                ->Iterations(6)
                ->UseRealTime()
                ->Unit(benchmark::kMillisecond);
        }
    }
    return true;
}();

} // namespace

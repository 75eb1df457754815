#include "editor/monkey.h"
#include "edits/library_edits.h"
#include "import/room_files.h"
#include "shell/files/samples.h"
#include "support/suite.h"

#include <dungeon/io.h>

#include <QApplication>
#include <QDesktopServices>
#include <QRegularExpression>
#include <QUndoStack>

#include <set>

using namespace dungeon;
using namespace dungeon::editor;

namespace {

/// Less the art of linked rooms, which is never saved.
Library asSaved(Library library) {
    for (Room& room : library.rooms) {
        if (room.source) {
            room.source->art.reset();
        }
    }
    return library;
}

/// Empty if they are equal.
QString differenceBetween(const Library& expected, const Library& actual) {
    if (asSaved(expected) == asSaved(actual)) {
        return {};
    }
    const QStringList first = qt(libraryText(expected)).split('\n');
    const QStringList second = qt(libraryText(actual)).split('\n');
    const auto [a, b] = std::ranges::mismatch(first, second);
    if (a != first.end() && b != second.end()) {
        return *a + " became " + *b;
    }
    const Change change = Patch(expected, actual).changeTo(Patch::After);
    return change.rooms.empty() ? QString(change.recipes ? "a recipe differs" : "a setting differs")
                                : "room " + qt(actual.rooms[change.rooms.front()].id) + " differs";
}

} // namespace

/// Checks what must hold of a session whatever is done to it, and counts the edits by kind.
class Invariants : public QObject {
public:
    Invariants(Session& session, std::map<QString, int>& edits)
        : m_document(session.document), m_selection(session.selection) {
        connect(&m_document, &Document::changed, this, [this, &edits](const Change& change) {
            if (change.opened) {
                m_first = m_document.snapshot();
            }
            if (std::exchange(m_wasStepped, false)) {
                static const QRegularExpression particulars("^(\\w+( [A-Z]\\w*| [a-z]+)?).*");
                m_lastEdit = m_document.undoStack().undoText();
                ++edits[m_lastEdit.simplified().replace(particulars, "\\1")];
            }
            checkSelection();
        });
        // An edit moves the stack and then tells of the change. Undo and redo do the reverse.
        connect(&m_document, &Document::travelled, this, [this] { m_hasTravelled = true; });
        connect(&m_document.undoStack(), &QUndoStack::indexChanged, this, [this](int index) {
            m_wasStepped = !std::exchange(m_hasTravelled, false) && index > 0;
        });
    }

    /// The first that was broken, or empty.
    const QString& broken() const { return m_broken; }

    void checkSelection() {
        const auto check = [this](const std::vector<int>& indices, std::size_t count) {
            const std::set distinct(indices.begin(), indices.end());
            if (distinct.size() != indices.size() ||
                (!distinct.empty() &&
                 (*distinct.begin() < 0 || std::cmp_greater_equal(*distinct.rbegin(), count)))) {
                fail("The selection names a thing twice, or one that is not there");
            }
        };
        const Library& library = m_document.library();
        check(m_selection.rooms(), library.rooms.size());
        if (m_selection.rooms().empty() != library.rooms.empty() ||
            (m_selection.recipe() == noIndex) != library.recipes.empty()) {
            fail("There is no current room or recipe");
        }
        const Room* room = m_selection.currentRoom();
        check(m_selection.doors(), room != nullptr ? room->doors.size() : 0);
        check(m_selection.markers(), room != nullptr ? room->markers.size() : 0);
        const Recipe* recipe = m_selection.currentRecipe();
        const GraphMethod* graph = recipe != nullptr ? recipe->graph() : nullptr;
        check(m_selection.nodes(), graph != nullptr ? graph->nodes.size() : 0);
        check(m_selection.edges(), graph != nullptr ? graph->edges.size() : 0);
    }

    void checkReadsBack() {
        if (std::exchange(m_checked, m_document.snapshot()) != m_document.snapshot()) {
            try {
                expectSame("Reading back", *m_checked,
                           parseLibrary(libraryText(*m_checked), "library"));
            } catch (const FileError& error) {
                fail(error.what());
            }
        }
    }

    void checkSaves(const QString& file) {
        saveLibrary(m_document.library(), pathOf(file));
        expectSame("Saving", m_document.library(), loadLibrary(pathOf(file)));
    }

    void checkHistory() {
        const Snapshot last = m_document.snapshot();
        QUndoStack& stack = m_document.undoStack();
        const int steps = stack.index();
        stack.setIndex(0);
        expectSame("Undoing everything", *m_first, m_document.library());
        stack.setIndex(steps);
        expectSame("Redoing everything", *last, m_document.library());
    }

private:
    void expectSame(const QString& what, const Library& expected, const Library& actual) {
        if (const QString difference = differenceBetween(expected, actual); !difference.isEmpty()) {
            fail(what + ": " + difference);
        }
    }

    void fail(const QString& what) {
        if (m_broken.isEmpty()) {
            m_broken = what + ". The last edit was " + m_lastEdit;
        }
    }

    Document& m_document;
    const Selection& m_selection;
    Snapshot m_first;
    Snapshot m_checked;
    QString m_lastEdit;
    QString m_broken;
    bool m_wasStepped = false;
    bool m_hasTravelled = false;
};

/// MONKEY_EVENTS sets the length of the run, and MONKEY_SEED its first seed. Each session of a run
/// has the next seed. Workers answer when they do, so a seed may not play alike twice.
class MonkeyTest : public QObject {
    Q_OBJECT

    static int setting(const char* name, int byDefault) {
        return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : byDefault;
    }

    static Library libraryFor(int seed) {
        const QStringList samples = sampleNames();
        const qsizetype choice = seed % (samples.size() + 2);
        if (choice < samples.size()) {
            return sampleLibrary(samples[choice]);
        }
        return choice == samples.size() ? newLibrary() : Library();
    }

    QTemporaryDir m_home;

public slots:
    void openNothing(const QUrl& /*url*/) {}

private slots:
    /// Dialogs start in these folders, and keep settings of their own there.
    void initTestCase() {
        if (QGuiApplication::platformName() != "offscreen") {
            QSKIP("It would use the real clipboard. Set QT_QPA_PLATFORM=offscreen.");
        }
        for (const char* variable : {"HOME", "USERPROFILE", "XDG_CONFIG_HOME", "XDG_DATA_HOME"}) {
            qputenv(variable, QFile::encodeName(m_home.path()));
        }
        for (const auto format : {QSettings::NativeFormat, QSettings::IniFormat}) {
            QSettings::setPath(format, QSettings::UserScope, m_home.path());
        }
        QVERIFY(QDir::setCurrent(m_home.path()));
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        QApplication::setQuitOnLastWindowClosed(false);
        QDesktopServices::setUrlHandler("file", this, "openNothing");
    }

    void cleanupTestCase() { QDesktopServices::unsetUrlHandler("file"); }

    void randomInputBreaksNothing() {
        const int events = setting("MONKEY_EVENTS", 1200);
        const int eventsInSession = std::clamp(events / 6, 200, 1500);
        std::map<QString, int> edits;
        int sent = 0;
        for (int seed = setting("MONKEY_SEED", 1); sent < events; ++seed) {
            qInfo("Seed %d, after %d events", seed, sent);
            support::Editor editor;
            editor.settings.setValue("export/folder", editor.folder.path());
            QFile map(editor.folder.filePath("drawn.tmx"));
            QVERIFY(map.open(QFile::WriteOnly));
            map.write(room_files::TiledMap{{"##D##", "#...#", "#...#", "#####"}}.text());
            map.close();

            Invariants invariants(editor.session, edits);
            editor.document().open(libraryFor(seed));
            support::Monkey monkey(editor, seed, editor.folder.path());
            while (monkey.eventsSent() < eventsInSession && invariants.broken().isEmpty()) {
                monkey.run(std::min(eventsInSession, 300), [&] {
                    invariants.checkSelection();
                    invariants.checkReadsBack();
                });
                commitTyping(editor.window);
                invariants.checkSaves(editor.folder.filePath("check.json"));
                invariants.checkHistory();
            }
            QVERIFY2(invariants.broken().isEmpty(), qPrintable(invariants.broken()));
            sent += monkey.eventsSent();
        }
        QStringList counts;
        for (const auto& [kind, count] : edits) {
            counts << QString("%1 %2").arg(kind, QString::number(count));
        }
        qInfo("%d events made %d kinds of edit: %s", sent, static_cast<int>(counts.size()),
              qPrintable(counts.join(", ")));
        // A monkey that is stuck, as behind a dialog, would prove nothing.
        QVERIFY(counts.size() >= std::min(events / 150, 40));
    }
};

TEST_SUITE(MonkeyTest, QApplication);
#include "monkey_test.moc"

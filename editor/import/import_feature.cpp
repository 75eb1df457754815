#include "import/import_feature.h"

#include "document/selection.h"
#include "import/import_dialog.h"
#include "import/live_links.h"
#include "widgets/controls.h"
#include "widgets/icons.h"
#include "widgets/tooltips.h"
#include "widgets/workbench.h"

#include <QAction>
#include <QDesktopServices>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QSettings>
#include <QToolButton>

namespace dungeon::editor {
namespace {

constexpr auto importFolderKey = "import/folder";

class ImportCommands : public QObject {
public:
    explicit ImportCommands(Workbench& bench)
        : m_bench(bench), m_document(bench.document()), m_links(m_document, m_registry),
          m_status(new QToolButton) {
        // The status button goes with the window's other widgets, and takes this with it.
        setParent(m_status);
        addCommands();
        m_status->setObjectName("sourceStatus");
        m_status->setAutoRaise(true);
        m_status->setFocusPolicy(Qt::NoFocus);
        m_status->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        bench.addStatusWidget(m_status);
        bench.addFileTaker([this](const QStringList& paths) { return take(paths); });
        connect(m_status, &QToolButton::clicked, m_choices, &QAction::trigger);
        connect(&m_document, &Document::changed, this, &ImportCommands::refresh);
        connect(&bench.selection(), &Selection::roomChanged, this, &ImportCommands::refresh);
        connect(&m_links, &LiveLinks::followed, this, &ImportCommands::announce);
        refresh();
    }

private:
    void addCommands() {
        m_bench.addCommand({.id = "file.import",
                            .text = "&Import Rooms…",
                            .menu = Menu::File,
                            .icon = "import",
                            .keys = {Qt::CTRL | Qt::Key_I},
                            .help = "From Tiled, LDtk or Godot. They stay linked to their files.",
                            .startsGroup = true,
                            .needsLibrary = false,
                            .onStartPage = true},
                           [this] { chooseFiles(); });
        m_bench.addCommand({.id = "file.importFolder",
                            .text = "Import &Folder…",
                            .menu = Menu::File,
                            .needsLibrary = false},
                           [this] { chooseFolder(); });
        m_choices = m_bench.addCommand({.id = "import.choices",
                                        .text = "Imported Doors and &Walls…",
                                        .menu = Menu::Room,
                                        .icon = "walls",
                                        .startsGroup = true},
                                       [this] { importFrom({}); });
        m_openSource = m_bench.addCommand(
            {.id = "import.openSource", .text = "&Open Its Source", .menu = Menu::Room},
            [this] { openSource(); });
        m_unlink = m_bench.addCommand(
            {.id = "import.unlink", .text = "Unlin&k from Its Source", .menu = Menu::Room},
            [this] { unlink(); });
    }

    QString startFolder() const {
        return m_bench.settings().value(importFolderKey, QDir::homePath()).toString();
    }

    QStringList endings() const {
        QStringList all;
        for (const plugins::Format& format : m_registry.formats()) {
            all << format.imports;
        }
        return all;
    }

    void chooseFiles() {
        const QStringList files = QFileDialog::getOpenFileNames(
            m_bench.dialogParent(), "Import Rooms", startFolder(),
            QString("Rooms (*.%1);;All files (*)").arg(endings().join(" *.")));
        if (!files.empty()) {
            importFrom(files);
        }
    }

    void chooseFolder() {
        const QString folder = QFileDialog::getExistingDirectory(
            m_bench.dialogParent(), "Import a Folder of Rooms", startFolder());
        if (!folder.isEmpty()) {
            importFrom({folder});
        }
    }

    bool take(const QStringList& paths) {
        const auto holdsRooms = [&](const QString& path) {
            const QFileInfo file(path);
            // Libraries and Tiled's maps share this ending.
            if (file.isFile() && file.suffix().toLower() == "json") {
                return !path.endsWith(libraryEnding, Qt::CaseInsensitive) &&
                       !importing::readSources({path}, m_registry).front().isForeign;
            }
            return file.isDir() || endings().contains(file.suffix(), Qt::CaseInsensitive);
        };
        const bool takes = std::ranges::any_of(paths, holdsRooms);
        if (takes) {
            importFrom(paths);
        }
        return takes;
    }

    void importFrom(const QStringList& paths) {
        const QFileInfo first(QDir::cleanPath(paths.value(0)));
        if (!paths.empty()) {
            m_bench.settings().setValue(importFolderKey, first.absolutePath());
        }
        const bool isNew = !m_bench.hasLibrary();
        const auto blank = std::make_shared<const Library>(plugins::libraryForImport());
        ImportDialog dialog([&] { return isNew ? blank : m_document.snapshot(); }, paths,
                            m_registry, m_bench.dialogParent());
        plugins::ImportReport report;
        bool isMade = false;
        connect(&dialog, &ImportDialog::imported, this,
                [&](Library& library, const plugins::ImportReport& made) {
                    if (isNew) {
                        m_document.open(*blank, {},
                                        paths.size() == 1 ? first.completeBaseName()
                                                          : first.dir().dirName());
                    }
                    report = made;
                    isMade = m_document.replace(paths.empty() ? "Choose Doors and Walls"
                                                              : "Import Rooms",
                                                std::move(library));
                });
        dialog.exec();
        if (!isMade) {
            return;
        }
        if (report.added.empty()) {
            m_bench.showToast(QString("Rooms that changed: %L1").arg(report.changed.size()));
            return;
        }
        m_bench.selection().revealRoom(indexOf(m_document.library().rooms, report.added.front()));
        m_bench.showToast(report.added.size() == 1
                              ? QString("Imported %1").arg(qt(report.added.front()))
                              : QString("Imported %L1 rooms").arg(report.added.size()));
    }

    void openSource() {
        const QString file = qt(m_bench.selection().currentRoom()->source->file);
        if (!QFileInfo::exists(file) || !endings().contains(QFileInfo(file).suffix().toLower()) ||
            !QDesktopServices::openUrl(QUrl::fromLocalFile(file))) {
            m_bench.showProblem(
                QString("%1 could not be opened.").arg(QDir::toNativeSeparators(file)));
        }
    }

    void unlink() {
        m_document.edit("Unlink", [&](Library& library) {
            for (const int room : m_bench.selection().rooms()) {
                library.rooms[room].source.reset();
            }
        });
    }

    void announce(const plugins::ImportReport& report, const QStringList& saved) {
        refresh();
        if (saved.empty()) {
            return;
        }
        if (!report.errors.empty()) {
            m_bench.showProblem(report.errors.first());
            return;
        }
        const QString updated =
            saved.size() == 1 ? QString("Updated from %1").arg(QFileInfo(saved.first()).fileName())
                              : QString("Updated from %L1 files").arg(saved.size());
        m_bench.showToast((QStringList{updated} + report.warnings.mid(0, 1)).join(u'\n'));
    }

    void refresh() {
        const auto isLinked = [](const Room& room) { return room.source.has_value(); };
        const Room* current = m_bench.selection().currentRoom();
        const auto linked = std::ranges::count_if(m_document.library().rooms, isLinked);
        m_choices->setEnabled(linked > 0);
        m_openSource->setEnabled(current != nullptr && isLinked(*current));
        m_unlink->setEnabled(current != nullptr && isLinked(*current));
        m_status->setVisible(linked > 0);
        const QStringList problems = m_links.problems();
        if (problems.empty()) {
            m_status->setIcon(icon("import", &Theme::dimText));
            m_status->setText(QString("%L1 linked").arg(linked));
            m_status->setToolTip("These rooms follow their sources as those are saved.");
        } else {
            m_status->setIcon(icon("warning", &Theme::warning));
            m_status->setText(problems.size() == 1
                                  ? "1 problem with a source"
                                  : QString("%L1 problems with sources").arg(problems.size()));
            m_status->setToolTip(plainTip(problems.mid(0, 8).join('\n')));
        }
    }

    Workbench& m_bench;
    Document& m_document;
    plugins::Registry m_registry;
    LiveLinks m_links;
    QToolButton* m_status;
    QAction* m_choices = nullptr;
    QAction* m_openSource = nullptr;
    QAction* m_unlink = nullptr;
};

} // namespace

void addImport(Workbench& bench) {
    new ImportCommands(bench);
}

} // namespace dungeon::editor

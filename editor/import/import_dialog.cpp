#include "import/import_dialog.h"

#include "import/clue_list.h"
#include "import/found_room.h"
#include "import/source_view.h"
#include "widgets/controls.h"
#include "widgets/icons.h"
#include "widgets/tooltips.h"

#include <dungeon/io.h>

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>

#include <span>

namespace dungeon::editor {
namespace {

using importing::Role;

QLabel* headingFor(const QString& text, QWidget* field) {
    auto* label = new QLabel(text);
    label->setFont(boldFont(label->font()));
    label->setBuddy(field);
    return label;
}

QWidget* columnOf(std::initializer_list<QWidget*> widgets) {
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget);
    }
    return column;
}

QString doorCount(qsizetype count) {
    if (count == 0) {
        return "no doors";
    }
    return count == 1 ? "1 door" : QString("%L1 doors").arg(count);
}

const plugins::SourceRoom* sourceOf(const Room& room) {
    return room.source && room.source->art ? room.source->art->source.get() : nullptr;
}

} // namespace

ImportDialog::ImportDialog(std::function<Snapshot()> current, const QStringList& paths,
                           const plugins::Registry& registry, QWidget* parent)
    : QDialog(parent), m_current(std::move(current)), m_library(m_current()),
      m_rooms(new QListWidget), m_view(new SourceView), m_doors(new ClueList(Role::Doors)),
      m_walls(new ClueList(Role::Walls)), m_facing(new QComboBox), m_messages(new QListWidget),
      m_count(new ElidedLabel), m_choicePanel(makeChoicePanel()) {
    setObjectName("importDialog");
    setWindowTitle(paths.empty() ? "Doors and Walls of Imported Rooms" : "Import Rooms");
    m_rooms->setObjectName("importRooms");
    m_rooms->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_rooms->setTextElideMode(Qt::ElideMiddle);
    m_rooms->setIconSize({16, 16});
    m_rooms->setSpacing(2);
    m_rooms->setUniformItemSizes(true);
    m_messages->setIconSize({16, 16});
    m_messages->setObjectName("importMessages");
    m_messages->setAccessibleName("Warnings");
    m_messages->setWordWrap(true);
    m_messages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_messages->setFixedHeight(6 * fontMetrics().lineSpacing());
    m_count->setObjectName("importCount");
    auto* tint = new QCheckBox("&Tint the walls");
    tint->setChecked(true);
    QLabel* hint = helpLabel("Click the art to take what is there for a door or a wall.");
    hint->setWordWrap(false);
    auto* underView = new QWidget;
    underView->setLayout(rowOf({hint, nullptr, tint}));
    underView->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(10);
    splitter->addWidget(columnOf({headingFor("&Rooms", m_rooms), m_rooms}));
    splitter->addWidget(columnOf({m_view, underView}));
    splitter->addWidget(m_choicePanel);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({270, 600, 290});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(paths.empty() ? "Apply" : "Import", QDialogButtonBox::AcceptRole);
    m_accept->setObjectName("importAccept");
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_count, 1);
    foot->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(splitter, 1);
    layout->addWidget(m_messages);
    layout->addLayout(foot);
    m_accept->setDefault(true);
    resize(QSize(1240, 780).boundedTo(parent->size() - QSize(40, 40)));

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(tint, &QCheckBox::toggled, m_view, &SourceView::setWallsShown);
    connect(m_view, &SourceView::picked, this, &ImportDialog::offerCluesAt);
    connect(m_rooms, &QListWidget::currentRowChanged, this, &ImportDialog::showCurrentRoom);
    connect(m_rooms, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const auto* source = sourceOf(m_trial.library.rooms[item->data(Qt::UserRole).toInt()]);
        if (item->checkState() == Qt::Checked) {
            m_leftOut.erase(source);
        } else {
            m_leftOut.insert(source);
        }
        showCount();
    });

    m_view->showText("Reading…");
    m_messages->hide();
    m_choicePanel->setEnabled(false);
    m_accept->setEnabled(false);
    m_rooms->setFocus();
    m_worker.run(
        [before = m_library, paths, &registry](const auto& cancelled) {
            auto files = std::make_shared<const importing::SourceFiles>(
                plugins::readForImport(*before, paths, registry, &cancelled));
            return cancelled ? Trial() : tryOut(std::move(files), *before, {});
        },
        [this](Trial trial) { showTrial(std::move(trial), true); });
}

QWidget* ImportDialog::makeChoicePanel() {
    m_doors->setObjectName("importDoors");
    m_walls->setObjectName("importWalls");
    m_facing->setObjectName("importFacing");
    m_facing->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const importing::Habit habit : importing::allHabits()) {
        m_facing->addItem(habit.description(), qt(habit.text()));
    }
    auto* guess = new QPushButton("&Guess Again");
    guess->setObjectName("importGuess");
    guess->setAutoDefault(false);
    connect(guess, &QPushButton::clicked, this, [this] { retry(true); });
    connect(m_doors, &ClueList::edited, this, [this] { retry(false); });
    connect(m_walls, &ClueList::edited, this, [this] { retry(false); });
    connect(m_facing, &QComboBox::activated, this, [this] { retry(false); });
    return columnOf({headingFor("&Doors are", m_doors), m_doors, headingFor("&Walls are", m_walls),
                     m_walls, headingFor("A door &faces by", m_facing), m_facing, guess});
}

ImportDialog::Trial ImportDialog::tryOut(SharedFiles files, Library library,
                                         const ImportChoices& given) {
    for (Room& room : library.rooms) {
        if (room.source) {
            room.source->art.reset(); // So that only those which are read now are shown.
        }
    }
    plugins::ImportReport report = plugins::importRooms(library, *files, given);
    std::vector<std::vector<Finding>> findings;
    findings.reserve(library.rooms.size());
    for (const Room& room : library.rooms) {
        findings.push_back(sourceOf(room) != nullptr ? checkRoom(library, room)
                                                     : std::vector<Finding>());
    }
    const importing::Surveys surveys = importing::surveysOf(*files);
    return {std::move(files),
            std::move(library),
            std::move(report),
            std::move(findings),
            importing::possibleClues(surveys, Role::Doors),
            importing::possibleClues(surveys, Role::Walls)};
}

ImportChoices ImportDialog::choices() const {
    return {m_doors->chosen(), m_walls->chosen(), m_facing->currentData().toString().toStdString()};
}

void ImportDialog::retry(bool guess) {
    m_accept->setEnabled(false);
    m_worker.run(
        [files = m_trial.files, before = m_library, guess, given = choices()](const auto&) {
            Library library = *before;
            library.import = {.extras = library.import.extras};
            return tryOut(files, std::move(library), guess ? ImportChoices() : given);
        },
        [this, guess](Trial trial) { showTrial(std::move(trial), guess); });
}

void ImportDialog::accept() {
    struct Outcome {
        Library library;
        plugins::ImportReport report;
        std::string fault;
    };
    setWorking(true);
    m_count->setText("Importing…");
    const Snapshot before = m_current();
    m_worker.run(
        [before, files = m_trial.files, given = choices(), leftOut = m_leftOut](const auto&) {
            Outcome outcome{.library = *before};
            outcome.report = plugins::importRooms(outcome.library, *files, given, leftOut);
            outcome.fault = whyUnreadable(outcome.library);
            return outcome;
        },
        [this, before](Outcome outcome) {
            if (!isVisible()) {
                return; // It was cancelled meanwhile.
            }
            if (before != m_current()) {
                accept();
            } else if (outcome.fault.empty()) {
                emit imported(outcome.library, outcome.report);
                QDialog::accept();
            } else {
                setWorking(false);
                m_count->setText("A library cannot hold this: " + qt(outcome.fault));
            }
        });
}

void ImportDialog::setWorking(bool working) {
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_rooms, m_view, m_choicePanel, m_accept}) {
        part->setEnabled(!working);
    }
}

void ImportDialog::showTrial(Trial trial, bool withChoices) {
    const plugins::SourceRoom* shown =
        currentRoom() != nullptr ? sourceOf(*currentRoom()) : nullptr;
    m_trial = std::move(trial);
    if (withChoices) {
        showChoices();
    }
    showRooms(shown);
    showCurrentRoom();
    showMessages();
    showCount();
}

void ImportDialog::showChoices() {
    const ImportChoices& chosen = m_trial.library.import;
    m_doors->offer(m_trial.possibleDoors, chosen.doors);
    m_walls->offer(m_trial.possibleWalls, chosen.walls);
    const importing::Habit habit = importing::ParsedChoices(chosen).habit;
    m_facing->setCurrentIndex(m_facing->findData(qt(habit.text())));
    m_choicePanel->setEnabled(!importing::surveysOf(*m_trial.files).empty());
}

/// New rooms come first, and can be left out.
void ImportDialog::showRooms(const plugins::SourceRoom* current) {
    const QSignalBlocker quiet(m_rooms);
    m_rooms->clear();
    const std::vector<Room>& rooms = m_trial.library.rooms;
    const std::size_t known = m_library->rooms.size();
    for (std::size_t place = 0; place < rooms.size(); ++place) {
        const std::size_t index = (known + place) % rooms.size();
        const Room& room = rooms[index];
        if (sourceOf(room) == nullptr) {
            continue;
        }
        auto* item = new QListWidgetItem(qt(room.id) + "  ·  " + doorCount(std::ssize(room.doors)));
        item->setData(Qt::UserRole, static_cast<int>(index));
        QStringList tip{QDir::toNativeSeparators(qt(room.source->file))};
        const std::vector<Finding>& findings = m_trial.findings[index];
        for (const Finding& finding : findings) {
            tip << qt(finding.message);
        }
        item->setToolTip(plainTip(tip.mid(0, 6).join('\n')));
        const bool isFaulty = tally(findings).errors > 0;
        item->setIcon(isFaulty             ? icon("error", &Theme::error)
                      : room.doors.empty() ? icon("warning", &Theme::warning)
                                           : icon("room", &Theme::dimText));
        if (index >= known) {
            item->setCheckState(m_leftOut.contains(sourceOf(room)) ? Qt::Unchecked : Qt::Checked);
        }
        m_rooms->addItem(item);
        if (m_rooms->count() == 1 || sourceOf(room) == current) {
            m_rooms->setCurrentItem(item);
        }
    }
}

void ImportDialog::showMessages() {
    m_messages->clear();
    const auto add = [&](const QStringList& lines, const QIcon& picture) {
        for (const QString& line : lines) {
            m_messages->addItem(new QListWidgetItem(picture, line));
        }
    };
    add(m_trial.report.errors, icon("error", &Theme::error));
    add(m_trial.report.warnings, icon("warning", &Theme::warning));
    add(m_trial.report.passedOver, icon("info", &Theme::dimText));
    // Once it has shown it stays, so that the art does not jump with each tick.
    m_messages->setVisible(m_messages->count() > 0 || m_messages->isVisible());
}

void ImportDialog::showFailure(const QString& reason) {
    m_count->setText(reason);
}

void ImportDialog::showCount() {
    const auto& rooms = m_trial.library.rooms;
    const auto added = std::ranges::count_if(
        std::span(rooms).subspan(m_library->rooms.size()),
        [&](const Room& room) { return !m_leftOut.contains(sourceOf(room)); });
    const auto known = std::ssize(m_trial.report.read) - std::ssize(m_trial.report.added);
    QStringList parts;
    if (added > 0 || known == 0) {
        parts << (added == 1 ? "1 new room." : QString("%L1 new rooms.").arg(added));
    }
    if (known > 0) {
        parts << QString("Imported before: %L1, of which this changes %L2.")
                     .arg(known)
                     .arg(m_trial.report.changed.size());
    }
    m_count->setText(parts.join(' '));
    m_accept->setEnabled(added + known > 0 && !m_worker.isBusy());
}

const Room* ImportDialog::currentRoom() const {
    const QListWidgetItem* item = m_rooms->currentItem();
    return item != nullptr ? &m_trial.library.rooms[item->data(Qt::UserRole).toInt()] : nullptr;
}

const importing::Survey& ImportDialog::surveyOf(const Room& room) const {
    const importing::Surveys surveys = importing::surveysOf(*m_trial.files);
    return **std::ranges::find(surveys, sourceOf(room),
                               [](const auto* survey) { return &survey->source(); });
}

void ImportDialog::showCurrentRoom() {
    const Room* room = currentRoom();
    if (room == nullptr) {
        m_view->showText("No rooms were found. The list below says why.");
        return;
    }
    const importing::Survey& survey = surveyOf(*room);
    m_view->showRoom(
        *room, survey.box(),
        importing::findRoom(survey, importing::ParsedChoices(m_trial.library.import)).strays);
}

void ImportDialog::offerCluesAt(QPointF place) {
    const importing::Clues clues = importing::cluesAt(surveyOf(*currentRoom()), place);
    auto* menu = new QMenu(this);
    menu->setObjectName("importClues");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](ClueList* list, const importing::Clue& clue, const QString& text) {
        QAction* action = menu->addAction(withoutMnemonics(text.arg(clue.description())));
        action->setCheckable(true);
        action->setChecked(list->isChosen(clue));
        connect(action, &QAction::toggled, list,
                [list, clue](bool on) { list->setChosen(clue, on); });
    };
    for (const importing::Clue& clue : clues) {
        if (importing::parseClue(clue.text(), Role::Doors)) {
            offer(m_doors, clue, "Doors are %1");
        }
    }
    menu->addSeparator();
    for (const importing::Clue& clue : clues) {
        offer(m_walls, clue, "Walls are %1");
    }
    menu->addSeparator();
    for (const importing::Clue& clue : clues) {
        if (clue.kind == importing::Clue::Kind::Layer ||
            clue.kind == importing::Clue::Kind::Value) {
            offer(m_walls, {clue.kind, clue.name, true}, "Walls are %1");
        }
    }
    if (clues.empty()) {
        menu->addAction("Nothing is here")->setEnabled(false);
    }
    menu->popup(m_view->mapToGlobal(m_view->fromScene(place).toPoint()));
}

} // namespace dungeon::editor

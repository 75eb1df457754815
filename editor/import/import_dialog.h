#pragma once

#include "document/document.h"
#include "document/latest_worker.h"
#include "import/import.h"

#include <dungeon/audit.h>

#include <QDialog>

class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;

namespace dungeon::editor {

class ClueList;
class SourceView;

/// Shows what is taken for doors and walls in the rooms at these paths and in those that the
/// library has imported before, and lets the designer correct that for all of them.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// It works with the library that `current` gives, which may change while it is open.
    ImportDialog(std::function<Snapshot()> current, const QStringList& paths,
                 const plugins::Registry& registry, QWidget* parent);

    /// Makes the import that it shows, off the UI thread, and only then closes.
    void accept() override;

signals:
    /// The current library with the import made. It is readable, and the one receiver may take it.
    void imported(dungeon::Library& library, const dungeon::plugins::ImportReport& report);

private:
    using SharedFiles = std::shared_ptr<const importing::SourceFiles>;

    /// The import as it would be made.
    struct Trial {
        SharedFiles files;
        Library library;
        plugins::ImportReport report;
        std::vector<std::vector<Finding>> findings; ///< For each room.
        importing::Clues possibleDoors;
        importing::Clues possibleWalls;
    };

    static Trial tryOut(SharedFiles files, Library library, const ImportChoices& given);

    QWidget* makeChoicePanel();
    ImportChoices choices() const;
    void retry(bool guess);
    void setWorking(bool working);
    void showTrial(Trial trial, bool withChoices);
    void showChoices();
    void showRooms(const plugins::SourceRoom* current);
    void showMessages();
    void showCurrentRoom();
    void showCount();
    void showFailure(const QString& reason);
    void offerCluesAt(QPointF place);
    const Room* currentRoom() const;
    const importing::Survey& surveyOf(const Room& room) const;

    std::function<Snapshot()> m_current;
    Snapshot m_library; ///< What the trials start from.
    Trial m_trial;
    /// New rooms that the designer does not want, by their source, which outlasts each trial.
    plugins::LeftOut m_leftOut;
    QListWidget* m_rooms;
    SourceView* m_view;
    ClueList* m_doors;
    ClueList* m_walls;
    QComboBox* m_facing;
    QListWidget* m_messages;
    QLabel* m_count;
    QWidget* m_choicePanel;
    QPushButton* m_accept = nullptr;
    LatestWorker m_worker{[this](const QString& reason) { showFailure(reason); }};
};

} // namespace dungeon::editor

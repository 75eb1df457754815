#include "document/document.h"

#include <dungeon/io.h>

#include <QFileInfo>
#include <QScopedValueRollback>
#include <QUndoStack>

#include <ranges>

namespace dungeon::editor {

namespace {

/// These rooms, and as much else of the library as can show a fault that the change made.
Library partToCheck(const Library& library, const Change& change, std::span<const int> rooms) {
    Library part = settingsOf(library);
    for (int room = 0; room < std::ssize(library.rooms); ++room) {
        if (std::ranges::binary_search(rooms, room)) {
            part.rooms.push_back(library.rooms[room]);
        } else if (change.roomList) {
            part.rooms.push_back({.id = library.rooms[room].id});
        }
    }
    if (change.recipes) {
        part.recipes = library.recipes;
    }
    return part;
}

/// No other setting can make a room unreadable.
bool losesAKindOfCell(const Library& before, const Library& after) {
    return !std::ranges::includes(std::views::keys(after.legend), std::views::keys(before.legend));
}

} // namespace

class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& text, Patch patch, QString mergeKey)
        : QUndoCommand(text), m_document(document), m_patch(std::move(patch)),
          m_mergeKey(std::move(mergeKey)), m_mergeRun(document.m_mergeRun) {}

    int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }
    void undo() override { travel(Patch::Before); }

    void redo() override {
        // The stack redoes a step when it is pushed, and by then the edit has been made.
        if (std::exchange(m_pushed, true)) {
            travel(Patch::After);
        }
    }

    bool mergeWith(const QUndoCommand* command) override {
        const auto* next = dynamic_cast<const Step*>(command);
        if (next == nullptr || next->m_mergeKey != m_mergeKey || next->m_mergeRun != m_mergeRun) {
            return false;
        }
        Library before = m_document.library();
        next->m_patch.applyTo(before, Patch::Before);
        m_patch.applyTo(before, Patch::Before);
        m_patch = Patch(before, m_document.library());
        setObsolete(m_patch.empty());
        return true;
    }

private:
    void travel(Patch::Side side) {
        auto next = std::make_shared<Library>(m_document.library());
        m_patch.applyTo(*next, side);
        const Snapshot previous = std::exchange(m_document.m_library, std::move(next));
        m_document.endMerge();
        const QScopedValueRollback travelling(m_document.m_isTravelling, true);
        emit m_document.changed(m_patch.changeTo(side));
        emit m_document.travelled();
    }

    Document& m_document;
    Patch m_patch;
    QString m_mergeKey;
    int m_mergeRun;
    bool m_pushed = false;
};

Document::Document() : m_library(std::make_shared<Library>()), m_undoStack(new QUndoStack(this)) {
    connect(m_undoStack, &QUndoStack::cleanChanged, this, &Document::stateChanged);
}

bool Document::edit(const QString& text, const std::function<void(Library&)>& change,
                    const QString& mergeKey) {
    Library next = *m_library;
    change(next);
    return commit(text, std::move(next), mergeKey, Rooms::Unchecked);
}

bool Document::replace(const QString& text, Library next) {
    return commit(text, std::move(next), {}, Rooms::Readable);
}

bool Document::commit(const QString& text, Library next, const QString& mergeKey, Rooms rooms) {
    Patch patch(*m_library, next);
    if (patch.empty()) {
        return true;
    }
    const Change what = patch.changeTo(Patch::After);
    const auto doubtful =
        std::span(what.rooms).first(rooms == Rooms::Unchecked ? what.rooms.size() : 0);
    const std::string reason = rooms == Rooms::Unchecked && losesAKindOfCell(*m_library, next)
                                   ? whyUnreadable(next)
                                   : whyUnreadable(partToCheck(next, what, doubtful));
    if (!reason.empty()) {
        emit refused(QString("Not changed, as a library cannot hold this: %1").arg(qt(reason)));
        return false;
    }
    const Snapshot previous = std::exchange(m_library, std::make_shared<Library>(std::move(next)));
    m_undoStack->push(new Step(*this, text, std::move(patch), mergeKey));
    emit changed(what);
    return true;
}

bool Document::editRoom(int room, const QString& text, const std::function<void(Room&)>& change,
                        const QString& mergeKey) {
    return room >= 0 && room < std::ssize(m_library->rooms) &&
           edit(text, [&](Library& library) { change(library.rooms[room]); }, mergeKey);
}

bool Document::editRecipe(int recipe, const QString& text,
                          const std::function<void(Recipe&)>& change, const QString& mergeKey) {
    return recipe >= 0 && recipe < std::ssize(m_library->recipes) &&
           edit(text, [&](Library& library) { change(library.recipes[recipe]); }, mergeKey);
}

void Document::amend(Library library) {
    if (const Patch patch(*m_library, library); !patch.empty()) {
        const Snapshot previous =
            std::exchange(m_library, std::make_shared<Library>(std::move(library)));
        emit changed(patch.changeTo(Patch::After));
    }
}

void Document::open(Library library, const QString& file, const QString& name) {
    const Snapshot previous =
        std::exchange(m_library, std::make_shared<Library>(std::move(library)));
    m_file = file;
    m_name = name;
    m_undoStack->clear();
    emit changed({.opened = true, .roomList = true, .recipes = true, .settings = true});
    emit stateChanged();
}

void Document::markSaved(const QString& file) {
    m_file = file;
    m_undoStack->setClean();
    emit stateChanged();
}

void Document::markUnsaved() {
    m_undoStack->resetClean();
    emit stateChanged(); // The file is another now, even if there was unsaved work before.
}

QString Document::name() const {
    if (m_file.isEmpty()) {
        return m_name.isEmpty() ? "untitled" : m_name;
    }
    QString name = QFileInfo(m_file).completeBaseName();
    const QString kind = ".dungeon";
    return name.endsWith(kind, Qt::CaseInsensitive) ? name.chopped(kind.size()) : name;
}

bool Document::isModified() const {
    return !m_undoStack->isClean();
}

} // namespace dungeon::editor

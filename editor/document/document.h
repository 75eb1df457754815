#pragma once

#include "document/patch.h"
#include "document/text.h"

#include <QObject>

#include <functional>
#include <memory>

class QUndoStack;

namespace dungeon::editor {

/// A library that never changes, so any thread may keep and read it.
using Snapshot = std::shared_ptr<const Library>;

/// The open library and its history. Every edit makes a new snapshot.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    /// Valid until the next change. Keep a `snapshot()` to read across one.
    const Library& library() const { return *m_library; }
    Snapshot snapshot() const { return m_library; }

    /// Runs `change` on a copy, as one undo step called `text`. It joins the step before if both
    /// have the same `mergeKey`, and a step that changes nothing drops out. An edit that could not
    /// be saved and read back is not made: that gives false, and `refused`.
    bool edit(const QString& text, const std::function<void(Library&)>& change,
              const QString& mergeKey = {});
    /// One undo step to a library whose rooms are known to be readable, as those of a paste are.
    /// It spares the check of them, which is most of the time that `edit` takes for many.
    bool replace(const QString& text, Library next);
    /// These do nothing for an index that is out of range.
    bool editRoom(int room, const QString& text, const std::function<void(Room&)>& change,
                  const QString& mergeKey = {});
    bool editRecipe(int recipe, const QString& text, const std::function<void(Recipe&)>& change,
                    const QString& mergeKey = {});
    /// Takes in what follows from other files. That is no undo step and no unsaved work, and the
    /// rooms and recipes must keep their places. An undo may bring back what it replaced.
    void amend(Library library);
    /// Ends a drag: the next edit is a step of its own, whatever its key.
    void endMerge() { ++m_mergeRun; }

    /// Starts afresh, with no history. Untitled work has no `file`, and may have a `name`.
    void open(Library library, const QString& file = {}, const QString& name = {});
    void markSaved(const QString& file);
    /// For when the file no longer holds this library, though no edit was made.
    void markUnsaved();
    /// Empty for untitled work.
    QString file() const { return m_file; }
    /// "crypt" for crypt.dungeon.json.
    QString name() const;
    bool isModified() const;
    QUndoStack& undoStack() const { return *m_undoStack; }
    /// True while views hear of an undo or a redo, which should leave tools and cameras alone.
    bool isTravelling() const { return m_isTravelling; }

signals:
    void changed(const dungeon::editor::Change& change);
    /// Follows `changed` after an undo or a redo.
    void travelled();
    /// The file's name, or whether there is unsaved work.
    void stateChanged();
    void refused(const QString& reason);

private:
    class Step;
    enum class Rooms : std::uint8_t { Unchecked, Readable };

    bool commit(const QString& text, Library next, const QString& mergeKey, Rooms rooms);

    Snapshot m_library;
    QUndoStack* m_undoStack;
    QString m_file;
    QString m_name;
    int m_mergeRun = 0;
    bool m_isTravelling = false;
};

} // namespace dungeon::editor

#pragma once

#include "document/document.h"
#include "document/file_watch.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace dungeon::editor {

/// Chooses the tileset of rooms that were drawn here, and follows its picture on disk.
class TilesetPicker : public QWidget {
    Q_OBJECT

public:
    explicit TilesetPicker(Document& document);

    /// Writes the present sheet there to be painted over, and makes it the library's.
    void useCopyAt(const QString& file);

private:
    void choose(const QString& tileset);
    void askForPicture();
    void askWhereToCopy();
    void refresh();

    Document& m_document;
    QComboBox* m_choices;
    QLabel* m_sheet;
    QLabel* m_problem;
    FileWatch m_picture;
};

} // namespace dungeon::editor

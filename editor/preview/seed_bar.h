#pragma once

#include <QWidget>

class QMenu;

namespace dungeon::editor {

class PreviewModel;
class Workbench;

/// Chooses the seed: the next, the last, a typed one, a random one or a favourite.
class SeedBar : public QWidget {
    Q_OBJECT

public:
    SeedBar(Workbench& bench, PreviewModel& model);

private:
    void listFavourites(QMenu& menu, QAction* star);

    PreviewModel& m_model;
};

} // namespace dungeon::editor

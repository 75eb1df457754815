#pragma once

#include <QWidget>

class QStackedWidget;

namespace dungeon::editor {

class EmptyState;
class Gallery;
class PreviewModel;
class Workbench;

/// The dock beside the canvas: the recipe and seed, over the floor, the gallery or the replay.
class PreviewPanel : public QWidget {
    Q_OBJECT

public:
    PreviewPanel(Workbench& bench, PreviewModel& model, QAction* newRecipe, QAction* showFindings);

    /// Brings the panel forward, with the floor of the current seed. The focus stays put.
    void showFloor();

private:
    QWidget* makeRoomCount();
    QWidget* makeGalleryPage();
    QAction* addMode(const QString& id, const QString& text, const QString& iconName,
                     const QKeySequence& key, const QString& help, QWidget* page);
    void showPage(QWidget* page);
    QString whatToDrawFirst() const;
    void updatePage();

    Workbench& m_bench;
    PreviewModel& m_model;
    QStackedWidget* m_pages;
    Gallery* m_gallery;
    QWidget* m_floorPage = nullptr;
    QWidget* m_emptyPage = nullptr; ///< For a library with no recipe.
    EmptyState* m_blankPage = nullptr;
    QWidget* m_chosenPage = nullptr;
    std::vector<std::pair<QAction*, QWidget*>> m_modes;
};

} // namespace dungeon::editor

#pragma once

#include "document/latest_worker.h"
#include "preview/floor_painter.h"

#include <QAbstractListModel>
#include <QListView>

#include <map>

namespace dungeon::editor {

class PreviewModel;

/// A small picture of one seed's floor.
struct Thumbnail {
    QImage picture;
    QString failure; ///< Empty if the seed gave a floor.
    QString figures;
};

/// Many seeds side by side. Only those in view are solved, off the UI thread.
class Gallery : public QListView {
    Q_OBJECT

public:
    explicit Gallery(PreviewModel& model);

    void setFloorStyle(const FloorStyle& style);
    void setFavouritesOnly(bool only);
    /// Null until it has been drawn for the present library and recipe.
    const Thumbnail* thumbnail(Seed seed) const;
    /// Whether every seed in view has its picture.
    bool isComplete() const { return missingInView().empty(); }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    class Seeds;
    class Tile;

    void listSeeds();
    void forget();
    QSize pictureSize() const;
    std::vector<Seed> missingInView() const;
    void drawMissing();

    PreviewModel& m_model;
    Seeds* m_seeds;
    FloorStyle m_style;
    bool m_favouritesOnly = false;
    bool m_listing = false;
    std::map<Seed, Thumbnail> m_thumbnails;
    std::map<Seed, Thumbnail> m_faded; ///< Of an earlier library: shown faintly until replaced.
    LatestWorker m_worker;
};

} // namespace dungeon::editor

#include "preview/gallery.h"

#include "preview/preview_model.h"
#include "widgets/controls.h"
#include "widgets/icons.h"
#include "widgets/room_painter.h"
#include "widgets/tooltips.h"

#include <dungeon/maxima.h>

#include <QElapsedTimer>
#include <QEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyle>
#include <QStyledItemDelegate>

#include <numeric>

namespace dungeon::editor {
namespace {

constexpr Seed seedsInGallery = 1000;
constexpr std::size_t mostThumbnailsKept = 200;
constexpr int leastTileWidth = 120;
constexpr int captionHeight = 22;

Thumbnail drawThumbnail(const std::shared_ptr<const FloorScene>& scene, const FloorStyle& style,
                        QSize size, const Theme& theme) {
    Thumbnail thumbnail{QImage(size, QImage::Format_RGB32)};
    thumbnail.picture.fill(theme.canvas);
    const Floor& floor = scene->floor();
    if (!floor.rooms.empty()) {
        const QRectF box = rectOf(scene->bounds());
        const double scale =
            0.94 * std::min(size.width() / box.width(), size.height() / box.height());
        QPainter painter(&thumbnail.picture);
        painter.translate(QRectF(thumbnail.picture.rect()).center() - box.center() * scale);
        painter.scale(scale, scale);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 3);
        FloorPainter(scene, style, theme).paintCells(painter, box);
    }
    if (scene->failure()) {
        thumbnail.failure = qt(scene->failure()->message());
    } else {
        thumbnail.figures = sizeText(floor.size);
    }
    return thumbnail;
}

} // namespace

class Gallery::Seeds : public QAbstractListModel {
public:
    explicit Seeds(Gallery& gallery) : QAbstractListModel(&gallery), m_gallery(gallery) {}

    const std::vector<Seed>& all() const { return m_all; }

    void set(std::vector<Seed> seeds) {
        if (seeds != m_all) {
            beginResetModel();
            m_all = std::move(seeds);
            endResetModel();
        }
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_all.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) {
            return {};
        }
        const Seed seed = m_all[index.row()];
        const Thumbnail* thumbnail = m_gallery.thumbnail(seed);
        if (role == Qt::ToolTipRole && thumbnail != nullptr) {
            return plainTip(thumbnail->failure);
        }
        return role == Qt::DisplayRole ? QString::number(seed) : QVariant();
    }

private:
    Gallery& m_gallery;
    std::vector<Seed> m_all;
};

class Gallery::Tile : public QStyledItemDelegate {
public:
    explicit Tile(Gallery& gallery) : QStyledItemDelegate(&gallery), m_gallery(gallery) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
        return m_gallery.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = Theme::of(option.palette);
        const Seed seed = m_gallery.m_seeds->all()[index.row()];
        const QRect picture(option.rect.topLeft() + QPoint(4, 4), m_gallery.pictureSize());
        QRect caption(picture.left() + 2, picture.bottom() + 1, picture.width() - 4,
                      captionHeight - 4);
        const Thumbnail* thumbnail = m_gallery.thumbnail(seed);
        painter->save();
        painter->fillRect(picture, theme.canvas);
        if (thumbnail != nullptr) {
            painter->drawImage(picture, thumbnail->picture);
            const bool failed = !thumbnail->failure.isEmpty();
            painter->setPen(failed ? theme.error : theme.dimText);
            painter->drawText(caption, Qt::AlignRight | Qt::AlignVCenter,
                              failed ? "no floor" : thumbnail->figures);
            if (failed) {
                paintBadge(*painter, QRect(picture.topRight() + QPoint(-19, 4), QSize(16, 16)),
                           true, theme);
            }
        } else if (const auto faded = m_gallery.m_faded.find(seed);
                   faded != m_gallery.m_faded.end()) {
            painter->drawImage(picture, faded->second.picture);
            painter->fillRect(picture, withAlpha(theme.canvas, 190));
        }
        if (m_gallery.m_model.isFavourite(seed)) {
            paintIcon(*painter, "starred", QRect(caption.left(), caption.center().y() - 6, 13, 13),
                      theme.warning);
            caption.setLeft(caption.left() + 16);
        }
        painter->setPen(theme.text);
        painter->drawText(caption, Qt::AlignVCenter, QString::number(seed));
        if (seed == m_gallery.m_model.seed() || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(seed == m_gallery.m_model.seed() ? QPen(theme.accent, 2)
                                                             : QPen(theme.border, 2));
            painter->drawRoundedRect(option.rect.adjusted(2, 2, -2, -2), 4, 4);
        }
        painter->restore();
    }

private:
    Gallery& m_gallery;
};

Gallery::Gallery(PreviewModel& model)
    : m_model(model), m_seeds(new Seeds(*this)), m_worker(model.document()) {
    setObjectName("gallery");
    setAccessibleName("Gallery of seeds");
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setFrameShape(NoFrame);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFont(smallFont(font()));
    setModel(m_seeds);
    setItemDelegate(new Tile(*this));
    const auto follow = [this] {
        listSeeds();
        viewport()->update();
    };
    connect(&model, &PreviewModel::planChanged, this, &Gallery::forget);
    connect(&model.document(), &Document::changed, this, follow);
    connect(&model, &PreviewModel::outdated, this, follow);
    connect(&model, &PreviewModel::solved, this, follow);
    follow();
}

void Gallery::setFloorStyle(const FloorStyle& style) {
    m_style = style;
    forget();
}

void Gallery::setFavouritesOnly(bool only) {
    m_favouritesOnly = only;
    listSeeds();
}

const Thumbnail* Gallery::thumbnail(Seed seed) const {
    const auto found = m_thumbnails.find(seed);
    return found == m_thumbnails.end() ? nullptr : &found->second;
}

void Gallery::listSeeds() {
    const QScopedValueRollback listing(m_listing, true);
    const Seed current = m_model.seed();
    std::vector<Seed> seeds;
    if (const Recipe* recipe = m_model.selection().currentRecipe();
        recipe != nullptr && m_favouritesOnly) {
        seeds = recipe->favourites;
    } else if (recipe != nullptr) {
        const Seed first = current == 0 ? 0 : (current - 1) / seedsInGallery * seedsInGallery + 1;
        seeds.resize(std::min(seedsInGallery, maxima::seed - first + 1));
        std::iota(seeds.begin(), seeds.end(), first);
    }
    const auto row = std::ranges::find(seeds, current) - seeds.begin();
    m_seeds->set(std::move(seeds));
    setCurrentIndex(m_seeds->index(static_cast<int>(row)));
}

void Gallery::forget() {
    m_worker.cancel();
    if (!m_thumbnails.empty()) {
        m_faded = std::exchange(m_thumbnails, {});
    }
    viewport()->update();
}

QSize Gallery::pictureSize() const {
    return gridSize() - QSize(8, 4 + captionHeight);
}

std::vector<Seed> Gallery::missingInView() const {
    std::vector<Seed> missing;
    const int first = std::max(indexAt(QPoint(gridSize().width() / 2, 0)).row(), 0);
    for (int row = first; row < std::ssize(m_seeds->all()) &&
                          visualRect(m_seeds->index(row)).top() < viewport()->height();
         ++row) {
        if (!m_thumbnails.contains(m_seeds->all()[row])) {
            missing.push_back(m_seeds->all()[row]);
        }
    }
    return missing;
}

/// Each job draws for about a frame, so slow seeds appear one by one and scrolling is heeded.
void Gallery::drawMissing() {
    if (m_worker.isBusy() || !m_model.isCurrent() || !m_model.scene() || isComplete()) {
        return;
    }
    if (m_thumbnails.size() > mostThumbnailsKept) {
        const Seed near = missingInView().front();
        std::erase_if(m_thumbnails, [&](const auto& entry) {
            return !m_favouritesOnly &&
                   std::max(entry.first, near) - std::min(entry.first, near) > mostThumbnailsKept;
        });
    }
    m_worker.run(
        [plan = m_model.scene()->plan(), seeds = missingInView(), style = m_style,
         theme = &Theme::of(this),
         size = pictureSize() * devicePixelRatioF()](const LatestWorker::Cancelled& cancelled) {
            std::map<Seed, Thumbnail> drawn;
            Solver solver(plan);
            QElapsedTimer clock;
            clock.start();
            for (auto seed = seeds.begin();
                 seed != seeds.end() && !cancelled && (drawn.empty() || !clock.hasExpired(16));
                 ++seed) {
                drawn[*seed] =
                    drawThumbnail(std::make_shared<FloorScene>(plan, solver, *seed, cancelled),
                                  style, size, *theme);
            }
            return drawn;
        },
        [this](std::map<Seed, Thumbnail> drawn) {
            m_thumbnails.merge(drawn);
            viewport()->update();
        });
}

bool Gallery::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        forget();
    } else if (event->type() == QEvent::Hide) {
        m_worker.cancel();
    } else if (event->type() == QEvent::Show) {
        scrollTo(currentIndex());
    }
    return QListView::event(event);
}

void Gallery::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (m_seeds->all().empty()) {
        QPainter painter(viewport());
        painter.setPen(Theme::of(this).dimText);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         "Star a seed, and it will be kept here.");
    }
    drawMissing();
}

void Gallery::resizeEvent(QResizeEvent* event) {
    const int across = std::max(viewport()->width() - 2, leastTileWidth);
    const int side = across / (across / leastTileWidth);
    if (side != gridSize().width()) {
        setGridSize({side, side + captionHeight - 14});
        forget();
    }
    QListView::resizeEvent(event);
}

void Gallery::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (!m_listing && current.isValid()) {
        m_model.setSeed(m_seeds->all()[current.row()]);
    }
}

} // namespace dungeon::editor

#include "preview/sweep/sweep_results.h"

#include "document/text.h"
#include "preview/sweep/histogram.h"
#include "widgets/icons.h"
#include "widgets/tile_grid.h"
#include "widgets/tooltips.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace dungeon::editor {
namespace {

constexpr std::size_t mostSeedsListed = 1000;

enum UsageColumn : std::uint8_t { UsageRoom, UsageShare, UsageWeight, UsageBar, UsageNotes };

/// A bar for the room's share of the floors, and a tick for its share of the weights.
class ShareDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = Theme::of(option.palette);
        const QPointF shares = index.data(Qt::UserRole).toPointF();
        const QRectF track = option.rect.adjusted(4, 4, -6, -4);
        painter->fillRect(option.rect, theme.field);
        painter->fillRect(
            QRectF(track.topLeft(), QSizeF(track.width() * shares.x(), track.height())),
            theme.series[0]);
        painter->fillRect(QRectF(track.left() + track.width() * shares.y(), track.top() - 2, 2,
                                 track.height() + 4),
                          theme.text);
    }
};

} // namespace

SweepResults::SweepResults()
    : m_charts(new TileGrid(Histogram::leastSize)), m_usage(new QTreeWidget),
      m_failures(makeSeedTree("sweepFailures")), m_matches(makeSeedTree("sweepMatches")) {
    setObjectName("sweepResults");
    setDocumentMode(true);
    m_usage->setObjectName("sweepUsage");
    m_usage->setFrameShape(QFrame::NoFrame);
    m_usage->setRootIsDecorated(false);
    m_usage->setUniformRowHeights(true);
    m_usage->setHeaderLabels({"Room", "Placed, %", "Weight, %", "Placed against weight", "Notes"});
    m_usage->setItemDelegateForColumn(UsageBar, new ShareDelegate(this));
    m_usage->header()->resizeSection(UsageRoom, 130);
    for (const int column : {UsageShare, UsageWeight, UsageBar}) {
        m_usage->setColumnWidth(column, m_usage->header()->sectionSizeHint(column) + 16);
    }
    m_usage->sortByColumn(UsageShare, Qt::DescendingOrder);
    connect(m_usage, &QTreeWidget::itemActivated, this,
            [this](QTreeWidgetItem* item) { emit roomChosen(item->text(UsageRoom)); });
    addTab(m_charts, "Charts");
    addTab(m_usage, "Room Use");
    addTab(m_failures, {});
    addTab(m_matches, {});
}

QTreeWidget* SweepResults::makeSeedTree(const QString& name) {
    auto* tree = new QTreeWidget;
    tree->setObjectName(name);
    tree->setFrameShape(QFrame::NoFrame);
    tree->setHeaderHidden(true);
    tree->setUniformRowHeights(true);
    const auto open = [this](const QTreeWidgetItem* item) {
        if (item != nullptr && item->data(0, Qt::UserRole).isValid()) {
            emit seedChosen(item->data(0, Qt::UserRole).toULongLong());
        }
    };
    connect(tree, &QTreeWidget::currentItemChanged, this, open);
    connect(tree, &QTreeWidget::itemClicked, this, open);
    return tree;
}

void SweepResults::setReport(const Library& library, const SweepReport& report,
                             bool hadConditions) {
    m_charts->clear();
    for (const Spread& spread : report.spreads) {
        if (!spread.bars.empty()) {
            auto* chart = new Histogram(spread);
            connect(chart, &Histogram::seedChosen, this, &SweepResults::seedChosen);
            m_charts->add(chart);
        }
    }
    listUsage(library, report);

    const QSignalBlocker quietFailures(m_failures);
    const QSignalBlocker quietMatches(m_matches);
    m_failures->clear();
    for (const FailureGroup& group : report.failures) {
        listSeeds(*m_failures, QString("%L1 × %2").arg(group.seeds.size()).arg(qt(group.cause)),
                  qt(group.example), group.seeds);
    }
    m_matches->clear();
    listSeeds(*m_matches,
              report.matching.empty() ? "No floor meets the conditions"
                                      : "Floors that meet the conditions",
              {}, report.matching);
    setTabText(indexOf(m_failures),
               QString("Failed Seeds (%L1)").arg(report.seeds - report.succeeded));
    setTabText(indexOf(m_matches), QString("Matching Seeds (%L1)").arg(report.matching.size()));
    const int shown = currentIndex();
    setTabVisible(indexOf(m_charts), report.succeeded > 0);
    setTabVisible(indexOf(m_usage), report.succeeded > 0 && !report.usage.empty());
    setTabVisible(indexOf(m_failures), !report.failures.empty());
    setTabVisible(indexOf(m_matches), hadConditions);
    if (report.succeeded == 0 && !report.failures.empty()) {
        setCurrentWidget(m_failures);
    } else if (hadConditions) {
        setCurrentWidget(m_matches);
    } else {
        setCurrentIndex(isTabVisible(shown) ? shown : 0);
    }
}

void SweepResults::listUsage(const Library& library, const SweepReport& report) {
    double most = 1e-9;
    for (const RoomUse& use : report.usage) {
        most = std::max({most, use.share, use.weightShare});
    }
    std::map<int, QStringList> neverJoined;
    for (const DoorRef door : report.neverJoined) {
        neverJoined[door.room] << qt(nameOf(library.rooms[door.room].doors[door.door].facing));
    }
    m_usage->setSortingEnabled(false);
    m_usage->clear();
    for (const RoomUse& use : report.usage) {
        auto* item = new QTreeWidgetItem(m_usage, {qt(library.rooms[use.room].id)});
        item->setData(UsageShare, Qt::DisplayRole, qRound(use.share * 1e4) / 100.0);
        item->setData(UsageWeight, Qt::DisplayRole, qRound(use.weightShare * 1e4) / 100.0);
        item->setData(UsageBar, Qt::UserRole, QPointF(use.share, use.weightShare) / most);
        if (use.placed == 0 || neverJoined.contains(use.room)) {
            item->setIcon(UsageNotes, icon("warning", &Theme::warning));
            item->setText(
                UsageNotes,
                use.placed == 0
                    ? "never placed"
                    : QString("doors never joined: %1").arg(neverJoined[use.room].join(", ")));
            item->setToolTip(UsageNotes, plainTip(item->text(UsageNotes)));
        }
    }
    m_usage->setSortingEnabled(true);
}

void SweepResults::listSeeds(QTreeWidget& tree, const QString& heading, const QString& detail,
                             const std::vector<Seed>& seeds) {
    auto* group = new QTreeWidgetItem(&tree, {heading});
    group->setToolTip(0, plainTip(detail));
    for (std::size_t index = 0; index < std::min(seeds.size(), mostSeedsListed); ++index) {
        auto* item = new QTreeWidgetItem(group, {QString("Seed %1").arg(seeds[index])});
        item->setData(0, Qt::UserRole, qulonglong{seeds[index]});
    }
    if (seeds.size() > mostSeedsListed) {
        new QTreeWidgetItem(group, {QString("and %L1 more").arg(seeds.size() - mostSeedsListed)});
    }
    if (!seeds.empty()) {
        group->setData(0, Qt::UserRole, qulonglong{seeds.front()});
    }
    group->setExpanded(tree.topLevelItemCount() == 1);
}

} // namespace dungeon::editor

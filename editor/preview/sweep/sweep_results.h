#pragma once

#include <dungeon/sweep.h>

#include <QTabWidget>

class QTreeWidget;

namespace dungeon::editor {

class TileGrid;

/// A sweep's report: charts, each room's use, the seeds that failed and those that matched.
class SweepResults : public QTabWidget {
    Q_OBJECT

public:
    SweepResults();

    void setReport(const Library& library, const SweepReport& report, bool hadConditions);

signals:
    void seedChosen(dungeon::Seed seed);
    void roomChosen(const QString& id);

private:
    QTreeWidget* makeSeedTree(const QString& name);
    void listUsage(const Library& library, const SweepReport& report);
    void listSeeds(QTreeWidget& tree, const QString& heading, const QString& detail,
                   const std::vector<Seed>& seeds);

    TileGrid* m_charts;
    QTreeWidget* m_usage;
    QTreeWidget* m_failures;
    QTreeWidget* m_matches;
};

} // namespace dungeon::editor

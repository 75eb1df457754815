#pragma once

#include "document/latest_worker.h"

#include <dungeon/finding.h>

#include <QWidget>

class QCheckBox;
class QStackedWidget;

namespace dungeon::editor {

class CoverageCard;
class CoverageDetails;
struct CoverageReport;
class TileGrid;
class Workbench;

/// Which doors have partners, as a card for each kind of door. Nothing is worked out while hidden.
class CoveragePage : public QWidget {
    Q_OBJECT

public:
    explicit CoveragePage(Workbench& bench);

protected:
    bool event(QEvent* event) override;

private:
    void survey();
    void showReport(const CoverageReport& report);

    Workbench& m_bench;
    QCheckBox* m_wholeLibrary;
    QStackedWidget* m_pages;
    TileGrid* m_grid;
    CoverageDetails* m_details;
    std::vector<CoverageCard*> m_cards;
    std::vector<DoorKind> m_kinds; ///< For each card.
    std::optional<DoorNeed> m_chosen;
    LatestWorker m_worker;
};

} // namespace dungeon::editor

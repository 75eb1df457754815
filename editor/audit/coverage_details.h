#pragma once

#include "document/document.h"

#include <dungeon/coverage.h>

#include <QScrollArea>

class QVBoxLayout;

namespace dungeon::editor {

class Workbench;

/// What is known of one gap or of all of them. It is worked out off the UI thread.
struct CoverageReport {
    Snapshot library;
    std::vector<CoverageRow> rows;
    std::optional<DoorNeed> chosen; ///< The doors that ask.
    CoverageCell cell;              ///< Of `chosen`.
    std::vector<Suggestion> suggestions;
};

/// Who asks and who answers on the chosen side, and the rooms that would close the gap.
class CoverageDetails : public QScrollArea {
    Q_OBJECT

public:
    explicit CoverageDetails(Workbench& bench);

    void setReport(const CoverageReport& report);

private:
    void addHeading(const QString& text);
    void addVerdict(const DoorNeed& asking, const CoverageCell& cell);
    void addSuggestion(const Suggestion& suggestion);
    void addRooms(const QString& name, const QString& heading, const std::vector<DoorRef>& doors);
    void apply(const Fix& fix, int room);

    Workbench& m_bench;
    Snapshot m_library;
    QVBoxLayout* m_layout = nullptr;
};

} // namespace dungeon::editor

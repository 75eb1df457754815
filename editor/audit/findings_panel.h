#pragma once

#include "document/latest_worker.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace dungeon::editor {

class FindingsList;
class Workbench;

/// The live list of findings, with the commands that visit, fix and excuse them.
class FindingsPanel : public QWidget {
    Q_OBJECT

public:
    explicit FindingsPanel(Workbench& bench);

    /// Brings the list forward and gives it the focus.
    void present();
    QAction* presentAction() const { return m_present; }

private:
    void addCommands();
    void refresh();
    void updateActions();
    bool isCaughtUp();
    void visit();
    void visitNext(int by);
    void applyFix(std::size_t index);
    void applyAllFixes();
    void toggleIntended();
    void showMenu(QPoint at);

    Workbench& m_bench;
    FindingsList* m_list;
    QLineEdit* m_filter;
    QCheckBox* m_showIntended;
    QAction* m_present = nullptr;
    QAction* m_fix = nullptr;
    QAction* m_fixAll = nullptr;
    QAction* m_intend = nullptr;
    bool m_isHinting = false;
    LatestWorker m_fixer;
};

} // namespace dungeon::editor

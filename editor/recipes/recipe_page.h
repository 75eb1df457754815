#pragma once

#include <dungeon/recipe.h>

#include <QWidget>

class QComboBox;
class QStackedWidget;
class QTabBar;

namespace dungeon::editor {

class GraphPage;
class Workbench;

/// The library's recipes: the list, and the current one's form or graph.
class RecipePage : public QWidget {
    Q_OBJECT

public:
    explicit RecipePage(Workbench& bench);

    QAction* newRecipeAction() const { return m_adders.first(); }
    GraphPage& graphPage() const { return *m_graph; }

private:
    void addCommands();
    void add(Recipe recipe);
    void rename();
    void setMethod(int method);
    void follow();
    void reveal();

    Workbench& m_bench;
    QComboBox* m_method;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    QWidget* m_form = nullptr;
    QWidget* m_empty = nullptr;
    GraphPage* m_graph = nullptr;
    QList<QAction*> m_adders;
    QList<QAction*> m_changers; ///< These need a recipe.
};

} // namespace dungeon::editor

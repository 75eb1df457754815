#include "recipes/recipe_page.h"

#include "recipes/graph_page.h"
#include "recipes/node_canvas.h"
#include "recipes/recipe_box.h"
#include "recipes/recipe_edits.h"
#include "recipes/recipe_forms.h"
#include "widgets/controls.h"
#include "widgets/empty_state.h"
#include "widgets/icons.h"
#include "widgets/workbench.h"

#include <QInputDialog>
#include <QMenu>
#include <QRegularExpression>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace dungeon::editor {

RecipePage::RecipePage(Workbench& bench)
    : m_bench(bench), m_method(new QComboBox), m_tabs(new QTabBar), m_pages(new QStackedWidget) {
    addCommands();
    m_graph = new GraphPage(bench);
    m_form = new FormView(bench.document(), bench.selection(), recipeForm());
    m_form->setObjectName("recipeForm");
    m_empty = new EmptyState(
        "recipe", tr("A recipe says what kind of floor to make from the rooms."), m_adders.first());
    for (QWidget* page : std::initializer_list<QWidget*>{m_graph, m_form, m_empty}) {
        m_pages->addWidget(page);
    }

    auto* recipes = new RecipeBox(bench.document(), bench.selection());
    recipes->setObjectName("recipeList");
    QToolButton* adder = iconButton("add", tr("Add a recipe"));
    adder->setMenu(new QMenu(adder));
    adder->menu()->addActions(m_adders);
    adder->setObjectName("recipeAdd");
    adder->setPopupMode(QToolButton::InstantPopup);
    m_method->setObjectName("recipeMethod");
    m_method->setAccessibleName(tr("Method"));
    m_method->setToolTip(tr("Grow attaches rooms to open doors until there are enough. Graph gives "
                            "a room to each node that you draw."));
    m_method->setPlaceholderText(tr("Method"));
    m_method->addItems({tr("Grow"), tr("Graph")});
    m_tabs->setObjectName("recipeTabs");
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->addTab(tr("Nodes"));
    m_tabs->addTab(tr("Settings"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(rowOf({recipes, m_method, adder, toolButton(m_changers[0]),
                             toolButton(m_changers[1]), toolButton(m_changers[2]), nullptr, m_tabs},
                            {8, 6, 8, 0}));
    recipes->setFixedWidth(200);
    layout->addWidget(m_pages, 1);

    connect(m_method, &QComboBox::activated, this, &RecipePage::setMethod);
    connect(m_tabs, &QTabBar::currentChanged, this, &RecipePage::follow);
    connect(&bench.document(), &Document::changed, this, &RecipePage::follow);
    connect(&bench.selection(), &Selection::recipeChanged, this, &RecipePage::follow);
    connect(&bench.selection(), &Selection::recipeRevealed, this, &RecipePage::reveal);
    follow();
}

void RecipePage::addCommands() {
    m_adders << m_bench.addCommand({"recipe.addGrow", tr("New Grow Recipe"), Menu::Recipe, "floor"},
                                   [this] { add({"floor", GrowMethod{}}); });
    m_adders << m_bench.addCommand(
        {"recipe.addGraph", tr("New Graph Recipe"), Menu::Recipe, "graph"},
        [this] { add({"graph", starterGraph()}); });
    m_changers << m_bench.addCommand(
        {"recipe.rename", tr("Rename Recipe…"), Menu::Recipe, "rename"}, [this] { rename(); });
    m_changers << m_bench.addCommand(
        {"recipe.duplicate", tr("Duplicate Recipe"), Menu::Recipe, "duplicate"},
        [this] { add(*m_bench.selection().currentRecipe()); });
    m_changers << m_bench.addCommand(
        {"recipe.delete", tr("Delete Recipe"), Menu::Recipe, "delete"}, [this] {
            const QString id = qt(m_bench.selection().currentRecipe()->id);
            m_bench.document().edit(tr("Delete Recipe"), [&](Library& library) {
                removeRecipe(library, m_bench.selection().recipe());
            });
            m_bench.showToast(tr("Deleted the recipe “%1”. Undo brings it back.").arg(id));
        });
    m_changers << m_bench.addCommand(
        {"recipe.makeFirst", tr("Make This Recipe the Default"), Menu::Recipe, "up"}, [this] {
            m_bench.document().edit(tr("Make Recipe the Default"), [&](Library& library) {
                const auto chosen = library.recipes.begin() + m_bench.selection().recipe();
                std::rotate(library.recipes.begin(), chosen, chosen + 1);
            });
        });
}

void RecipePage::add(Recipe recipe) {
    static const QRegularExpression numbered("-\\d+$");
    const std::string stem = qt(recipe.id).remove(numbered).toStdString();
    const int index = static_cast<int>(m_bench.document().library().recipes.size());
    for (int number = 2; indexOf(m_bench.document().library().recipes, recipe.id) != noIndex;
         ++number) {
        recipe.id = stem + '-' + std::to_string(number);
    }
    if (m_bench.document().edit(tr("Add Recipe"),
                                [&](Library& library) { library.recipes.push_back(recipe); })) {
        m_bench.selection().revealRecipe(index);
    }
}

void RecipePage::rename() {
    const std::string old = m_bench.selection().currentRecipe()->id;
    const std::string id =
        QInputDialog::getText(this, tr("Rename Recipe"), tr("Name"), QLineEdit::Normal, qt(old))
            .trimmed()
            .toStdString();
    const std::vector<Recipe>& recipes = m_bench.document().library().recipes;
    const int recipe = indexOf(recipes, old);
    if (id.empty() || id == old || recipe == noIndex) {
        return;
    }
    if (indexOf(recipes, id) != noIndex) {
        m_bench.showProblem(tr("There is a recipe called “%1” already.").arg(qt(id)));
    } else {
        m_bench.document().edit(tr("Rename Recipe"),
                                [&](Library& library) { renameRecipe(library, recipe, id); });
    }
}

void RecipePage::setMethod(int method) {
    using Method = decltype(Recipe::method);
    const Method chosen = method == 0 ? Method(GrowMethod{}) : Method(starterGraph());
    if (chosen.index() != m_bench.selection().currentRecipe()->method.index()) {
        m_bench.document().editRecipe(m_bench.selection().recipe(), tr("Change Method"),
                                      [&](Recipe& recipe) { changeMethod(recipe, chosen); });
        m_graph->canvas().fit(false);
        m_bench.showToast(tr("The settings of the old method are gone. Undo brings them back."));
    }
}

void RecipePage::follow() {
    const Recipe* recipe = m_bench.selection().currentRecipe();
    const bool isGraph = recipe != nullptr && recipe->graph() != nullptr;
    for (QAction* action : m_changers) {
        action->setEnabled(recipe != nullptr);
    }
    m_method->setEnabled(recipe != nullptr);
    m_method->setCurrentIndex(recipe != nullptr &&
                                      static_cast<int>(recipe->method.index()) < m_method->count()
                                  ? static_cast<int>(recipe->method.index())
                                  : -1);
    m_tabs->setVisible(isGraph);
    QWidget* page = isGraph && m_tabs->currentIndex() == 0 ? m_graph : m_form;
    m_pages->setCurrentWidget(recipe == nullptr ? m_empty : page);
    setFocusProxy(m_pages->currentWidget());
}

void RecipePage::reveal() {
    m_tabs->setCurrentIndex(0);
    m_bench.bringForward(this);
    m_graph->canvas().showSelection();
}

void addRecipes(Workbench& bench) {
    bench.addPage("recipes", RecipePage::tr("Recipes"), "recipe", new RecipePage(bench));
}

} // namespace dungeon::editor

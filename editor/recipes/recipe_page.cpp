#include "recipes/recipe_page.h"

#include "edits/recipe_edits.h"
#include "recipes/graph_page.h"
#include "recipes/node_canvas.h"
#include "recipes/recipe_forms.h"
#include "widgets/controls.h"
#include "widgets/empty_state.h"
#include "widgets/icons.h"
#include "widgets/recipe_box.h"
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
    m_empty = new EmptyState("recipe", "A recipe says what kind of floor to make from the rooms.",
                             m_adders.first());
    for (QWidget* page : std::initializer_list<QWidget*>{m_graph, m_form, m_empty}) {
        m_pages->addWidget(page);
    }

    auto* recipes = new RecipeBox(bench.document(), bench.selection());
    recipes->setObjectName("recipeList");
    QToolButton* adder = iconButton("add", "Add a recipe");
    adder->setMenu(new QMenu(adder));
    adder->menu()->addActions(m_adders);
    adder->setObjectName("recipeAdd");
    adder->setPopupMode(QToolButton::InstantPopup);
    m_method->setObjectName("recipeMethod");
    m_method->setAccessibleName("Method");
    m_method->setToolTip("How the rooms find their places");
    m_method->setPlaceholderText("Method");
    for (const auto& [name, help] :
         {std::pair("Grow", "Attaches rooms to open doors until there are enough."),
          {"Graph", "Gives a room to each node that you draw."},
          {"Scatter", "Throws rooms into the rock at random, and joins them by corridors."},
          {"Split (BSP)", "Cuts the map into pieces, and puts a room in each."},
          {"Separate", "Drops rooms in a heap, and pushes them apart into a tight cluster."},
          {"Slots", "Fills a grid of slots, along a way from one side to the other."}}) {
        m_method->addItem(name);
        m_method->setItemData(m_method->count() - 1, help, Qt::ToolTipRole);
    }
    m_tabs->setObjectName("recipeTabs");
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->addTab("Nodes");
    m_tabs->addTab("Settings");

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
    m_adders << m_bench.addCommand({"recipe.addGrow", "New Grow Recipe", Menu::Recipe, "floor"},
                                   [this] { add({"floor", GrowMethod{}}); });
    m_adders << m_bench.addCommand({"recipe.addGraph", "New Graph Recipe", Menu::Recipe, "graph"},
                                   [this] { add({"graph", starterGraph()}); });
    m_adders << m_bench.addCommand(
        {"recipe.addCarved", "New Carved Recipe", Menu::Recipe, "floor"}, [this] {
            add({"carved", CarvedMethod{.course = {.rooms = {10, 14}, .loops = Count{1, 3}},
                                        .size = Size{56, 42},
                                        .roomSize = Count{4, 9},
                                        .padding = 3}});
        });
    m_changers << m_bench.addCommand({"recipe.rename", "Rename Recipe…", Menu::Recipe, "rename"},
                                     [this] { rename(); });
    m_changers << m_bench.addCommand(
        {"recipe.duplicate", "Duplicate Recipe", Menu::Recipe, "duplicate"},
        [this] { add(*m_bench.selection().currentRecipe()); });
    m_changers << m_bench.addCommand(
        {"recipe.delete", "Delete Recipe", Menu::Recipe, "delete"}, [this] {
            const QString id = qt(m_bench.selection().currentRecipe()->id);
            m_bench.document().edit("Delete Recipe", [&](Library& library) {
                removeRecipe(library, m_bench.selection().recipe());
            });
            m_bench.showToast(QString("Deleted the recipe “%1”. Undo brings it back.").arg(id));
        });
    m_changers << m_bench.addCommand(
        {"recipe.makeFirst", "Make This Recipe the Default", Menu::Recipe, "up"}, [this] {
            m_bench.document().edit("Make Recipe the Default", [&](Library& library) {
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
    if (m_bench.document().edit("Add Recipe",
                                [&](Library& library) { library.recipes.push_back(recipe); })) {
        m_bench.selection().revealRecipe(index);
    }
}

void RecipePage::rename() {
    const std::string old = m_bench.selection().currentRecipe()->id;
    const std::string id =
        QInputDialog::getText(this, "Rename Recipe", "Name", QLineEdit::Normal, qt(old))
            .trimmed()
            .toStdString();
    const std::vector<Recipe>& recipes = m_bench.document().library().recipes;
    const int recipe = indexOf(recipes, old);
    if (id.empty() || id == old || recipe == noIndex) {
        return;
    }
    if (indexOf(recipes, id) != noIndex) {
        m_bench.showProblem(QString("There is a recipe called “%1” already.").arg(qt(id)));
    } else {
        m_bench.document().edit("Rename Recipe",
                                [&](Library& library) { renameRecipe(library, recipe, id); });
    }
}

void RecipePage::setMethod(int method) {
    const Recipe& old = *m_bench.selection().currentRecipe();
    if (method == methodOf(old)) {
        return;
    }
    const bool staysCarved = old.carved() != nullptr && method >= firstCarvedMethod;
    const std::optional<Size> map = staysCarved ? old.carved()->size : std::nullopt;
    m_bench.document().editRecipe(
        m_bench.selection().recipe(), "Change Method",
        [&](Recipe& recipe) { changeMethod(m_bench.document().library(), recipe, method); });
    m_graph->canvas().fit(false);
    if (!staysCarved) {
        m_bench.showToast("Settings that only the old method has are gone. Undo brings them back.");
    } else if (map && map != m_bench.selection().currentRecipe()->carved()->size) {
        m_bench.showToast("The map was enlarged, so that a slot holds a room. Undo restores it.");
    }
}

void RecipePage::follow() {
    const Recipe* recipe = m_bench.selection().currentRecipe();
    const bool isGraph = recipe != nullptr && recipe->graph() != nullptr;
    for (QAction* action : m_changers) {
        action->setEnabled(recipe != nullptr);
    }
    m_method->setEnabled(recipe != nullptr);
    m_method->setCurrentIndex(recipe != nullptr ? methodOf(*recipe) : -1);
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

} // namespace dungeon::editor

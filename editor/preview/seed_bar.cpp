#include "preview/seed_bar.h"

#include "preview/preview_model.h"
#include "preview/seed_box.h"
#include "widgets/controls.h"
#include "widgets/icons.h"
#include "widgets/workbench.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QRandomGenerator>
#include <QToolButton>

namespace dungeon::editor {

SeedBar::SeedBar(Workbench& bench, PreviewModel& model) : m_model(model) {
    QAction* previous = bench.addCommand(
        {"floor.previousSeed", "Previous Seed", Menu::Floor, "previous", {Qt::Key_BracketLeft}},
        [&model] { model.stepSeed(-1); });
    QAction* next = bench.addCommand(
        {"floor.nextSeed", "Next Seed", Menu::Floor, "next", {Qt::Key_BracketRight}},
        [&model] { model.stepSeed(1); });
    QAction* random = bench.addCommand(
        {"floor.randomSeed", "Random Seed", Menu::Floor, "dice", {Qt::CTRL | Qt::Key_R}},
        [&model] { model.setSeed(QRandomGenerator::global()->bounded(1'000'000)); });
    QAction* star = bench.addCommand({"floor.favourite",
                                      "Star This Seed",
                                      Menu::Floor,
                                      "star",
                                      {Qt::CTRL | Qt::Key_B},
                                      "Keeps the seed among the recipe's favourites."},
                                     [&model] { model.toggleFavourite(); });
    star->setCheckable(true);

    auto* box = new SeedBox("seedBox");
    box->setAccessibleName("Seed");
    box->setToolTip("Seed: the same library, recipe and seed always give the same floor.");
    box->setPrefix("Seed ");
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(box, &SeedBox::valueChanged, this, [box, &model] { model.setSeed(box->seed()); });

    auto* favourites = new QMenu(this);
    connect(favourites, &QMenu::aboutToShow, this,
            [this, favourites, star] { listFavourites(*favourites, star); });
    QToolButton* starButton = toolButton(star);
    starButton->setMenu(favourites);
    starButton->setPopupMode(QToolButton::MenuButtonPopup);
    setLayout(rowOf({toolButton(previous), box, toolButton(next), toolButton(random), starButton}));
    layout()->setSpacing(0);

    const auto refresh = [=, &model] {
        box->setSeed(model.seed());
        star->setEnabled(model.selection().recipe() != noIndex);
        star->setChecked(model.isFavourite(model.seed()));
        star->setIcon(icon(star->isChecked() ? "starred" : "star"));
    };
    connect(&model, &PreviewModel::seedChanged, this, refresh);
    connect(&model.document(), &Document::changed, this, refresh);
    connect(&model.selection(), &Selection::recipeChanged, this, refresh);
    refresh();
}

void SeedBar::listFavourites(QMenu& menu, QAction* star) {
    menu.clear();
    menu.addAction(star);
    menu.addSeparator();
    if (const Recipe* recipe = m_model.selection().currentRecipe()) {
        for (const Seed seed : recipe->favourites) {
            menu.addAction(icon("starred"), QString("Seed %1").arg(seed), this,
                           [this, seed] { m_model.setSeed(seed); });
        }
    }
}

} // namespace dungeon::editor

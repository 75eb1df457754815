#include "preview/preview_panel.h"

#include "edits/recipe_edits.h"
#include "preview/floor_page.h"
#include "preview/floor_view.h"
#include "preview/gallery.h"
#include "preview/preview_model.h"
#include "preview/replay_page.h"
#include "preview/seed_bar.h"
#include "preview/style_menu.h"
#include "widgets/controls.h"
#include "widgets/count_box.h"
#include "widgets/empty_state.h"
#include "widgets/recipe_box.h"
#include "widgets/workbench.h"

#include <dungeon/maxima.h>

#include <QCheckBox>
#include <QStackedWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace dungeon::editor {

PreviewPanel::PreviewPanel(Workbench& bench, PreviewModel& model, QAction* newRecipe,
                           QAction* showFindings)
    : m_bench(bench), m_model(model), m_pages(new QStackedWidget), m_gallery(new Gallery(model)) {

    auto* seedBar = new SeedBar(bench, model);
    auto* replayPage = new ReplayPage(bench, model);
    QAction* gallery =
        addMode("floor.gallery", "Gallery of Seeds", "gallery", Qt::CTRL | Qt::SHIFT | Qt::Key_G,
                "Shows many seeds side by side.", makeGalleryPage());
    QAction* replay =
        addMode("floor.replay", "Replay the Search", "replay", Qt::Key_F7,
                "Steps through each room that the solver tried for this seed.", replayPage);
    auto* floorPage = new FloorPage(bench, model);
    m_floorPage = m_chosenPage = floorPage;
    m_emptyPage = new EmptyState(
        "floor", "A recipe says what kind of floor to make from the rooms.", newRecipe);
    m_pages->addWidget(m_floorPage);
    m_pages->addWidget(m_emptyPage);
    m_blankPage = new EmptyState("floor", {});
    m_blankPage->setObjectName("previewBlank");
    m_pages->addWidget(m_blankPage);
    connect(floorPage, &FloorPage::replayWanted, this,
            [this, replayPage] { showPage(replayPage); });
    connect(floorPage, &FloorPage::findingsWanted, showFindings, &QAction::trigger);

    auto* styles = new StyleMenu(bench, this);
    const auto restyle = [this, styles, floorPage] {
        floorPage->view().setFloorStyle(styles->floorStyle());
        m_gallery->setFloorStyle(styles->floorStyle());
    };
    connect(styles, &StyleMenu::changed, this, restyle);
    restyle();
    QToolButton* styleButton = iconButton("layers", "Colours and overlays");
    styleButton->setObjectName("floorStyle");
    styleButton->setMenu(styles);
    styleButton->setPopupMode(QToolButton::InstantPopup);

    auto* recipes = new RecipeBox(model.document(), model.selection());
    recipes->setObjectName("previewRecipe");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(rowOf({recipes, makeRoomCount()}, {8, 4, 8, 0}));
    layout->addLayout(
        rowOf({seedBar, toolButton(gallery), toolButton(replay), styleButton}, {4, 0, 4, 0}));
    layout->addWidget(m_pages, 1);
    setFocusProxy(m_floorPage);
    connect(&model.selection(), &Selection::recipeChanged, this, &PreviewPanel::updatePage);
    connect(&model.document(), &Document::changed, this, &PreviewPanel::updatePage);
    connect(&model, &PreviewModel::solved, this, &PreviewPanel::updatePage);
    updatePage();
}

QWidget* PreviewPanel::makeRoomCount() {
    auto* box = new CountBox({1, maxima::roomsInFloor});
    box->setObjectName("roomCount");
    box->setToolTip("Rooms on the floor: a number such as 12, or a range such as 8-12.");
    auto* label = new QLabel("Rooms");
    label->setBuddy(box);
    auto* field = new QWidget;
    field->setLayout(rowOf({label, box}, {4, 0, 0, 0}));
    field->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(box, &CountBox::edited, this, [this, box] {
        m_model.document().editRecipe(
            m_model.selection().recipe(), "Change Number of Rooms",
            [&](Recipe& recipe) { setRoomCount(recipe, *box->value()); },
            QString("rooms of %1").arg(m_model.selection().recipe()));
    });
    const auto refresh = [this, box, field] {
        const Recipe* recipe = m_model.selection().currentRecipe();
        const GrowMethod* grow = recipe != nullptr ? recipe->course() : nullptr;
        box->setValue(grow != nullptr ? std::optional(grow->rooms) : std::nullopt);
        field->setHidden(grow == nullptr);
    };
    connect(&m_model.document(), &Document::changed, this, refresh);
    connect(&m_model.selection(), &Selection::recipeChanged, this, refresh);
    field->setParent(this);
    refresh();
    return field;
}

QWidget* PreviewPanel::makeGalleryPage() {
    auto* favourites = new QCheckBox("Starred only");
    favourites->setObjectName("favouritesOnly");
    connect(favourites, &QCheckBox::toggled, m_gallery, &Gallery::setFavouritesOnly);
    connect(m_gallery, &Gallery::activated, this, [this] { showPage(m_floorPage); });
    auto* help = new ElidedLabel;
    help->setText("Double-click a floor to open it.");
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_gallery);
    layout->addLayout(rowOf({help, favourites}, {8, 4, 8, 4}));
    page->setFocusProxy(m_gallery);
    return page;
}

QAction* PreviewPanel::addMode(const QString& id, const QString& text, const QString& iconName,
                               const QKeySequence& key, const QString& help, QWidget* page) {
    QAction* action =
        m_bench.addCommand({.id = id,
                            .text = text,
                            .menu = Menu::Floor,
                            .icon = iconName,
                            .keys = {key},
                            .help = help,
                            .startsGroup = m_modes.empty()},
                           [this, page] { showPage(page->isVisible() ? m_floorPage : page); });
    action->setCheckable(true);
    m_modes.emplace_back(action, page);
    m_pages->addWidget(page);
    return action;
}

void PreviewPanel::showFloor() {
    m_chosenPage = m_floorPage;
    updatePage();
    m_bench.bringForward(this);
}

void PreviewPanel::showPage(QWidget* page) {
    m_chosenPage = page;
    updatePage();
    m_bench.bringForward(this);
    page->setFocus();
}

/// Work that has only just begun is no failure, and gets advice in place of one.
QString PreviewPanel::whatToDrawFirst() const {
    const Recipe* recipe = m_model.selection().currentRecipe();
    const auto hasDoors = [](const Room& room) { return !room.doors.empty(); };
    const GrowMethod* course =
        recipe != nullptr && !rollsRooms(*recipe) ? recipe->course() : nullptr;
    if (course != nullptr && course->rooms.min > 1 &&
        std::ranges::none_of(m_model.document().library().rooms, hasDoors)) {
        return "Draw a room and give it doors, and a floor appears here.";
    }
    const auto scene = m_model.scene();
    if (const int room = scene && scene->failure() ? scene->failure()->room : noIndex;
        room != noIndex && footprintBox(scene->library().rooms[room]).empty()) {
        return QString("Draw the floor of “%1”, and the preview comes back.")
            .arg(qt(scene->library().rooms[room].id));
    }
    return {};
}

void PreviewPanel::updatePage() {
    const QString advice = whatToDrawFirst();
    m_blankPage->setSentence(advice);
    QWidget* shown = advice.isEmpty() ? m_chosenPage : m_blankPage;
    m_pages->setCurrentWidget(m_model.selection().recipe() == noIndex ? m_emptyPage : shown);
    for (const auto& [action, page] : m_modes) {
        action->setChecked(page == m_chosenPage);
    }
}

} // namespace dungeon::editor

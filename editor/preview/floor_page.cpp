#include "preview/floor_page.h"

#include "edits/recipe_edits.h"
#include "preview/floor_view.h"
#include "preview/preview_model.h"
#include "widgets/controls.h"
#include "widgets/icons.h"
#include "widgets/workbench.h"

#include <QMenu>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace dungeon::editor {
namespace {

/// With a capital, unless it is about a room, whose name may come first.
QString reasonOf(const Failure& failure) {
    const QString text = qt(failure.reason);
    return failure.room != noIndex ? text : text.left(1).toUpper() + text.mid(1);
}

} // namespace

FloorPage::FloorPage(Workbench& bench, PreviewModel& model)
    : m_bench(bench), m_model(model), m_view(new FloorView), m_figures(new ElidedLabel),
      m_verdict(plainLabel()), m_reason(plainLabel()), m_remedy(new QPushButton),
      m_banner(makeBanner()) {
    m_pin = bench.addCommand({.id = "floor.pin",
                              .text = "Pin or Unpin Rooms",
                              .menu = Menu::Floor,
                              .icon = "pin",
                              .keys = {Qt::CTRL | Qt::Key_P},
                              .help = "Keeps the rooms picked in the preview where they are, "
                                      "while other seeds roll the rest.",
                              .startsGroup = true},
                             [this] { togglePins(); });
    m_unpinAll =
        bench.addCommand({"floor.unpinAll", "Unpin All Rooms", Menu::Floor, "unpin"}, [this] {
            m_model.document().editRecipe(m_model.selection().recipe(), "Unpin All Rooms",
                                          [](Recipe& recipe) { recipe.pins.clear(); });
        });
    QToolButton* fit = iconButton("fit", "Fit the floor in view (Space)");
    connect(fit, &QToolButton::clicked, this, [this] { m_view->fit(); });
    m_figures->setObjectName("floorFigures");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_banner);
    layout->addWidget(m_view, 1);
    layout->addLayout(
        rowOf({m_figures, toolButton(m_pin), toolButton(m_unpinAll), fit}, {8, 2, 4, 2}));
    setFocusProxy(m_view);

    // Most answers come within a frame, and a veil for each would flicker.
    m_veilDelay.setSingleShot(true);
    m_veilDelay.setInterval(80);
    connect(&m_veilDelay, &QTimer::timeout, this, [this] {
        m_view->setOutdated(true);
        m_banner->hide();
        m_figures->setText("Solving…");
        updatePinning();
    });
    connect(&model, &PreviewModel::outdated, this, [this] {
        if (!m_model.scene()) {
            m_view->setScene(nullptr);
        }
        if (!m_veilDelay.isActive()) {
            m_veilDelay.start();
        }
    });
    connect(&model, &PreviewModel::solved, this, &FloorPage::showScene);
    connect(&model.selection(), &Selection::graphItemsChanged, this, &FloorPage::pickSelectedNodes);
    connect(m_view, &FloorView::roomOpened, this, &FloorPage::openRoom);
    connect(m_view, &FloorView::pointedAt, this, [this](const QString& description) {
        const CarvedMethod* carved = m_model.scene() ? m_model.scene()->recipe().carved() : nullptr;
        if (description.isEmpty() || (carved != nullptr && carved->roomSize)) {
            m_bench.showHint(description);
        } else if (carved != nullptr) {
            m_bench.showHint(QString("%1 — double-click to open it").arg(description));
        } else {
            m_bench.showHint(
                QString("%1 — double-click to open it, or click and press %2 to pin it")
                    .arg(description, m_pin->shortcut().toString(QKeySequence::NativeText)));
        }
    });
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_view, &QWidget::customContextMenuRequested, this, &FloorPage::showMenu);
    showScene();
}

QWidget* FloorPage::makeBanner() {
    auto* banner = new QWidget;
    banner->setObjectName("failureBanner");
    banner->setBackgroundRole(QPalette::Base);
    banner->setAutoFillBackground(true);
    m_verdict->setFont(boldFont(font()));
    m_reason->setObjectName("failureReason");
    m_reason->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_reason->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_reason->setAlignment(Qt::AlignTop);
    m_reason->setMaximumHeight(8 * fontMetrics().lineSpacing());
    m_remedy->setObjectName("failureRemedy");
    connect(m_remedy, &QPushButton::clicked, this, [this] {
        const auto scene = m_model.scene();
        if (scene && scene->plan().obstacle()) {
            emit findingsWanted();
        } else {
            emit replayWanted();
        }
    });
    auto* layout = new QVBoxLayout(banner);
    layout->setContentsMargins(8, 6, 8, 8);
    QHBoxLayout* heading = rowOf({iconLabel("error", &Theme::error, 18), m_verdict, m_remedy});
    heading->setStretch(1, 1);
    layout->addLayout(heading);
    layout->addWidget(m_reason);
    return banner;
}

void FloorPage::showScene() {
    const auto scene = m_model.scene();
    m_veilDelay.stop();
    if (scene && scene->failure()) {
        showFailure(*scene);
    }
    m_banner->setVisible(scene && scene->failure());
    m_view->setOutdated(false);
    m_view->setScene(scene);
    if (!m_model.selection().nodes().empty() || !m_model.selection().edges().empty()) {
        pickSelectedNodes();
    }
    showFigures();
    updatePinning();
}

void FloorPage::showFailure(const FloorScene& scene) {
    const bool everySeed = scene.plan().obstacle().has_value();
    m_verdict->setText(everySeed ? "No seed can give a floor"
                                 : QString("Seed %1 gave no floor").arg(scene.seed()));
    m_reason->setText(reasonOf(*scene.failure()));
    m_remedy->setText(everySeed ? "Show Findings" : "Replay");
}

void FloorPage::showFigures() {
    const auto scene = m_model.scene();
    const int rooms = scene ? static_cast<int>(scene->floor().rooms.size()) : 0;
    if (rooms == 0) {
        m_figures->clear();
    } else if (scene->failure()) {
        m_figures->setText(QString("Partial floor. Rooms placed: %L1").arg(rooms));
    } else {

        QStringList parts{rooms == 1 ? "1 room" : QString("%L1 rooms").arg(rooms),
                          sizeText(scene->floor().size) + " cells"};
        parts << (scene->recipe().pins.empty()
                      ? QString("depth %1").arg(scene->deepest())
                      : QString("%1 pinned").arg(scene->recipe().pins.size()));
        m_figures->setText(parts.join(" · "));
    }
}

/// Shows where on the floor the node editor's selection lies.
void FloorPage::pickSelectedNodes() {
    if (!m_model.isCurrent() || !m_model.scene()) {
        return;
    }
    const std::set nodes(m_model.selection().nodes().begin(), m_model.selection().nodes().end());
    const std::set edges(m_model.selection().edges().begin(), m_model.selection().edges().end());
    const std::vector<PlacedRoom>& placed = m_model.scene()->floor().rooms;
    std::vector<int> rooms;
    for (int room = 0; room < std::ssize(placed); ++room) {
        if (nodes.contains(placed[room].node) || edges.contains(placed[room].edge)) {
            rooms.push_back(room);
        }
    }
    m_view->setPicked(std::move(rooms));
}

void FloorPage::showMenu(QPoint at) {
    QMenu menu;
    QAction* open = menu.addAction(icon("room"), "Open Room", this, [this] {
        if (!m_view->picked().empty()) {
            openRoom(m_view->picked().back());
        }
    });
    open->setEnabled(!m_view->picked().empty() &&
                     !m_model.scene()->floor().rooms.front().isRolled());
    menu.addActions({m_pin, m_unpinAll});
    menu.exec(m_view->mapToGlobal(at));
}

void FloorPage::updatePinning() {
    const Recipe* recipe = m_model.selection().currentRecipe();
    m_pin->setEnabled(recipe != nullptr && recipe->carved() == nullptr);
    m_unpinAll->setEnabled(recipe != nullptr && !recipe->pins.empty());
}

bool FloorPage::pickedArePinned() const {
    return std::ranges::all_of(m_view->picked(), [this](int room) {
        return std::ranges::binary_search(m_model.scene()->pinnedRooms(), room);
    });
}

void FloorPage::togglePins() {
    const auto scene = m_model.scene();
    if (!m_model.isCurrent() || !scene || scene->failure()) {
        m_bench.showProblem("Only the rooms of a finished floor can be pinned.");
        return;
    }
    if (m_view->picked().empty()) {
        m_bench.showToast("First click rooms in the preview, or drag a box round them.");
        return;
    }
    const bool unpinning = pickedArePinned();
    const std::set<int> picked(m_view->picked().begin(), m_view->picked().end());
    std::vector<int> rooms = scene->pinnedRooms();
    if (unpinning) {
        // In a grown floor, what lies beyond a room hangs from it.
        std::erase_if(rooms, [&](int room) {
            const std::vector<int> way = scene->recipe().grow() != nullptr
                                             ? scene->withWayFromStart({room})
                                             : std::vector{room};
            return std::ranges::any_of(way, [&](int passed) { return picked.contains(passed); });
        });
    } else {
        rooms.insert(rooms.end(), picked.begin(), picked.end());
        if (scene->recipe().grow() != nullptr) {
            rooms = scene->withWayFromStart(std::move(rooms));
        }
    }
    const std::vector<Pin> pins = pinsFor(scene->library(), scene->floor(), rooms);
    if (pins == scene->recipe().pins) {
        m_bench.showProblem("Corridors and chains cannot be pinned. Pin the rooms at their ends.");
        return;
    }
    m_model.document().editRecipe(
        scene->plan().recipe(), unpinning ? "Unpin Rooms" : "Pin Rooms", [&](Recipe& recipe) {
            recipe.pins = pins;
            // Under a range, more rooms would grow on a floor that was meant to be kept.
            if (recipe.grow() != nullptr && pins.size() == scene->floor().rooms.size()) {
                const int count = static_cast<int>(pins.size());
                recipe.course()->rooms = {count, count};
            }
        });
    const bool leftSome = !unpinning && std::ranges::any_of(picked, [&](int room) {
        return scene->floor().rooms[room].edge != noIndex;
    });
    m_view->setPicked({});
    m_bench.showToast(
        QString(leftSome ? "Rooms pinned: %1. Corridors and chains cannot be, and are rolled anew."
                         : "Rooms pinned: %1. The rest is rolled anew.")
            .arg(pins.size()));
}

/// By id, because the floor may be a moment older than the library.
void FloorPage::openRoom(int room) {
    const int index =
        indexOf(m_model.document().library().rooms, m_model.scene()->templateOf(room).id);
    if (index != noIndex && !m_model.scene()->floor().rooms[room].isRolled()) {
        m_model.selection().revealRoom(index);
    }
}

} // namespace dungeon::editor

#include "rooms/canvas/room_page.h"

#include "rooms/canvas/room_canvas.h"
#include "rooms/canvas/room_strip.h"
#include "rooms/tools/paint_tools.h"
#include "widgets/empty_state.h"
#include "widgets/room_painter.h"
#include "widgets/workbench.h"

#include <QActionGroup>
#include <QGridLayout>
#include <QShortcut>

namespace dungeon::editor {

RoomPage::RoomPage(Workbench& bench, QAction* newRoom, QAction* newKind)
    : m_bench(bench), m_drawing(bench.document(), bench.selection()),
      m_ghosts(bench.document(), bench.selection()),
      m_canvas(new RoomCanvas(m_drawing, bench.audit(), m_ghosts)),
      m_toolActions(new QActionGroup(this)) {
    auto* tools = new QToolBar;
    tools->setOrientation(Qt::Vertical);
    addTools(*tools);
    QAction* walls = bench.addToggle({"tool.walls",
                                      "&Walls Follow the Floor",
                                      Menu::Tools,
                                      "walls",
                                      {Qt::Key_W},
                                      "Turn this off to paint and erase each wall by hand.",
                                      nullptr,
                                      true},
                                     true, [this](bool on) {
                                         m_drawing.settings.walls =
                                             on ? Walls::FollowFloor : Walls::ByHand;
                                     });
    m_letterCommands.append(walls);
    m_options = new ToolOptions(bench.document(), m_drawing.settings, walls, newKind);
    auto* views = new QToolBar;
    addTurns(*views);
    addViewToggles(*views);
    m_letterCommands += views->actions();
    addCanvasKeys();
    auto* strip = new RoomStrip(bench, m_ghosts);

    auto* editor = new QWidget;
    auto* grid = new QGridLayout(editor);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(0);
    grid->addWidget(m_options, 0, 1);
    grid->addWidget(views, 0, 2);
    grid->addWidget(tools, 1, 0, 2, 1);
    grid->addWidget(m_canvas, 1, 1, 1, 2);
    grid->addWidget(strip, 2, 1, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(1, 1);
    grid->setRowMinimumHeight(0, 36);
    addWidget(new EmptyState("room", "This library has no rooms yet.", newRoom));
    addWidget(editor);
    setFocusProxy(m_canvas);

    connect(m_canvas, &RoomCanvas::hintChanged, this, [this](const QString& hint) {
        if (isVisible()) {
            m_bench.showHint(hint);
        }
    });
    connect(m_canvas, &RoomCanvas::kindPicked, m_options, &ToolOptions::chooseKind);
    connect(m_options, &ToolOptions::kindChosen, this, [this] {
        if (m_optionSet != ToolOptions::Set::Cells && m_optionSet != ToolOptions::Set::Brush) {
            m_brushAction->setChecked(true);
        }
    });
    connect(m_options, &ToolOptions::finished, m_canvas, qOverload<>(&QWidget::setFocus));
    connect(&bench.document(), &Document::changed, this, [this](const Change& change) {
        // A first click on a finished room should not draw on it.
        if (change.opened && !m_drawing.sheet().footprint().empty()) {
            m_selectAction->setChecked(true);
        }
    });
    connect(strip, &RoomStrip::ghostChosen, this, [this] {
        if (const Ghosts::Ghost* ghost = m_ghosts.shown()) {
            const Cell at = ghost->attachment.at + m_drawing.origin();
            m_canvas->keepInView(rectOf(footprintBox(ghost->room).moved(at)));
        }
    });
    connect(&bench.selection(), &Selection::roomChanged, this, &RoomPage::showRoom);
    connect(&bench.selection(), &Selection::roomRevealed, this,
            [this](const std::vector<Cell>& cells) {
                m_bench.bringForward(this);
                m_selectTool->reset();
                m_canvas->pointAt(cells);
                if (m_drawing.sheet().footprint().empty()) {
                    m_canvas->setFocus();
                }
            });
    m_rectangleAction->setChecked(true);
}

void RoomPage::showEvent(QShowEvent* /*event*/) {
    enableLetterKeys(true);
}

/// They work wherever the focus is, but leave their letters to other pages.
void RoomPage::enableLetterKeys(bool enabled) {
    for (QAction* action : m_toolActions->actions() + m_letterCommands) {
        action->setEnabled(enabled);
    }
}

void RoomPage::hideEvent(QHideEvent* /*event*/) {
    enableLetterKeys(false);
    if (window()->isVisible()) {
        m_bench.showHint({});
    }
}

void RoomPage::chooseSelectTool() {
    m_bench.bringForward(this);
    m_selectAction->trigger();
}

void RoomPage::showRoom() {
    const Room* room = m_bench.selection().currentRoom();
    const bool isFirst = currentIndex() == 0;
    setCurrentIndex(room != nullptr ? 1 : 0);
    if (room == nullptr || m_bench.document().isTravelling()) {
        return;
    }
    if (footprintBox(*room).empty()) {
        // Whatever was last drawn, an empty room needs floor first.
        m_rectangleAction->setChecked(true);
        m_options->chooseKind(floorCell);
    } else if (isFirst) {
        m_selectAction->setChecked(true); // Imported or pasted, and finished like an opened one.
    }
}

void RoomPage::addTools(QToolBar& bar) {
    using Set = ToolOptions::Set;
    const auto add = [&](const QString& name, const QString& text, Qt::Key key, const QString& help,
                         Set set, std::unique_ptr<Tool> tool) {
        QAction* action = m_bench.addCommand({"tool." + name, text, Menu::Tools, name, {key}, help},
                                             [this] { m_canvas->setFocus(); });
        action->setCheckable(true);
        m_toolActions->addAction(action);
        bar.addAction(action);
        connect(action, &QAction::toggled, this, [this, set, chosen = tool.get()](bool on) {
            if (on) {
                m_optionSet = set;
                m_canvas->setTool(chosen);
                m_options->showSet(set);
                if (set != Set::None && set != Set::Door && set != Set::Marker) {
                    m_bench.selection().setItems({});
                }
            }
        });
        m_tools.push_back(std::move(tool));
        return action;
    };
    auto select = std::make_unique<SelectTool>(m_drawing);
    m_selectTool = select.get();
    m_selectAction = add("select", "&Select", Qt::Key_S,
                         "Select and move cells, doors and markers.", Set::None, std::move(select));
    bar.addSeparator();
    m_brushAction = add("brush", "&Brush", Qt::Key_B, "Paint cells freehand.", Set::Brush,
                        std::make_unique<BrushTool>(m_drawing, false));
    add("eraser", "&Eraser", Qt::Key_E, "Take cells out of the room.", Set::Eraser,
        std::make_unique<BrushTool>(m_drawing, true));
    add("line", "&Line", Qt::Key_L, "Draw a straight run of cells.", Set::Cells,
        std::make_unique<ShapeTool>(m_drawing, ShapeTool::Shape::Line));
    m_rectangleAction =
        add("rectangle", "&Rectangle", Qt::Key_R, "Draw a block of cells.", Set::Cells,
            std::make_unique<ShapeTool>(m_drawing, ShapeTool::Shape::Rectangle));
    add("polygon", "&Polygon", Qt::Key_P, "Draw any outline, corner by corner.", Set::Cells,
        std::make_unique<PolygonTool>(m_drawing));
    add("fill", "&Fill", Qt::Key_F, "Fill a closed area.", Set::Cells,
        std::make_unique<FillTool>(m_drawing));
    bar.addSeparator();
    add("door", "&Door", Qt::Key_D, "Mark where other rooms may attach.", Set::Door,
        std::make_unique<DoorTool>(m_drawing));
    add("marker", "&Marker", Qt::Key_M, "Mark a spawn, a chest or an enemy for the game.",
        Set::Marker, std::make_unique<MarkerTool>(m_drawing));
}

void RoomPage::addTurns(QToolBar& bar) {
    const auto add = [&](const QString& name, const QString& text, const QKeySequence& key,
                         Orientation orientation) {
        const QString help = "Acts on the selection, or else on the whole room.";
        bar.addAction(m_bench.addCommand(
            {"room." + name, text, Menu::Room, name, {key}, help, nullptr, bar.actions().isEmpty()},
            [this, text, orientation] {
                if (!m_canvas->isDragging()) {
                    m_selectTool->orient(text, orientation);
                    if (!m_selectTool->hasSelection() && orientation.turn % 180 != 0) {
                        m_canvas->keepInView();
                    }
                    m_canvas->update();
                }
            }));
    };
    add("turn-left", "Turn Left", Qt::SHIFT | Qt::Key_Z, {270, false});
    add("turn-right", "Turn Right", Qt::Key_Z, {90, false});
    add("mirror-x", "Mirror Left to Right", Qt::Key_X, {0, true});
    add("mirror-y", "Mirror Top to Bottom", Qt::Key_Y, {180, true});
}

void RoomPage::addViewToggles(QToolBar& bar) {
    bar.addSeparator();
    bar.addAction(m_bench.addToggle({"view.grid",
                                     "&Grid",
                                     Menu::View,
                                     "grid",
                                     {Qt::Key_G, Qt::CTRL | Qt::Key_G},
                                     {},
                                     nullptr,
                                     true},
                                    true, [this](bool on) { m_canvas->setGridShown(on); }));
    bar.addAction(m_bench.addToggle({"view.art",
                                     "Ar&t",
                                     Menu::View,
                                     "layers",
                                     {Qt::Key_T},
                                     "Show the room's tiles in place of its plain cells."},
                                    true, [this](bool on) { m_canvas->setArtShown(on); }));
    bar.addAction(m_bench.addToggle({"view.ghosts",
                                     "Rooms That &Attach",
                                     Menu::View,
                                     "ghost",
                                     {Qt::Key_A},
                                     "Show ghosts of them at the selected door."},
                                    true, [this](bool on) { m_ghosts.setEnabled(on); }));
}

void RoomPage::addCanvasKeys() {
    m_letterCommands.append(
        m_bench.addCommand({"tool.nextKind", "Next &Kind of Cell", Menu::Tools, {}, {Qt::Key_K}},
                           [this] { m_options->chooseNextKind(); }));
    const auto bind = [this](const QKeySequence& key, const std::function<void()>& run) {
        new QShortcut(
            key, m_canvas,
            [this, run] {
                if (!m_canvas->isDragging()) {
                    run();
                    m_canvas->update();
                }
            },
            Qt::WidgetShortcut);
    };
    for (int place = 0; place < 9; ++place) {
        bind(Qt::Key_1 + place, [this, place] { m_options->chooseKindAt(place); });
    }
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    for (const Facing facing : allFacings) {
        bind(Qt::CTRL | arrows[static_cast<std::size_t>(facing)],
             [this, facing] { m_selectTool->nudge(step(facing)); });
    }
}

} // namespace dungeon::editor

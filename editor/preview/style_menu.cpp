#include "preview/style_menu.h"

#include "widgets/workbench.h"

#include <QActionGroup>
#include <QSettings>

namespace dungeon::editor {

StyleMenu::StyleMenu(Workbench& bench, QWidget* parent) : QMenu(parent) {
    addColourings(bench);
    addSeparator();
    addOverlay(bench, "names", "Show Room Names", &FloorStyle::names);
    addOverlay(bench, "mainPath", "Show the Main Path", &FloorStyle::mainPath);
    addOverlay(bench, "locks", "Show Locks and Keys", &FloorStyle::locks);
    addOverlay(bench, "walledDoors", "Show Walled Doors", &FloorStyle::walledDoors);
    addOverlay(bench, "graph", "Show the Floor's Graph", &FloorStyle::graph);
    addOverlay(bench, "markers", "Show the Floor's Markers", &FloorStyle::markers);
}

void StyleMenu::addColourings(Workbench& bench) {
    const QString key = "preview/colouring";
    auto* group = new QActionGroup(this);
    for (const auto& [colouring, name, text] :
         {std::tuple{Colouring::Plain, "plain", "Plain Colours"},
          {Colouring::Room, "room", "Colour by Room"},
          {Colouring::Tag, "tag", "Colour by Tag"},
          {Colouring::Depth, "depth", "Colour by Depth"},
          {Colouring::Art, "art", "Art, or Else Colour by Tag"}}) {
        const QString id = name;
        QAction* action = bench.addCommand({"floor.colour." + id, text},
                                           [this, &bench, key, id, chosen = colouring] {
                                               bench.settings().setValue(key, id);
                                               m_style.colouring = chosen;
                                               emit changed();
                                           });
        if (bench.settings().value(key) == id) {
            m_style.colouring = colouring;
        }
        action->setCheckable(true);
        addAction(group->addAction(action));
    }
    group->actions().at(static_cast<int>(m_style.colouring))->setChecked(true);
}

void StyleMenu::addOverlay(Workbench& bench, const QString& id, const QString& text,
                           bool FloorStyle::* shown) {
    addAction(bench.addToggle({"floor.show." + id, text}, m_style.*shown, [this, shown](bool on) {
        m_style.*shown = on;
        emit changed();
    }));
}

} // namespace dungeon::editor

#include "widgets/workbench.h"

#include <QAction>
#include <QSettings>

namespace dungeon::editor {

QAction* Workbench::addToggle(const Command& command, bool byDefault,
                              const std::function<void(bool)>& set) {
    QAction* action = addCommand(command, {});
    action->setCheckable(true);
    action->setChecked(settings().value(command.id, byDefault).toBool());
    set(action->isChecked());
    QObject::connect(action, &QAction::toggled, action, [this, id = command.id, set](bool on) {
        settings().setValue(id, on);
        set(on);
    });
    return action;
}

} // namespace dungeon::editor

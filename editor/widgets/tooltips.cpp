#include "widgets/tooltips.h"

#include <QAction>

namespace dungeon::editor {

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString actionTip(const QAction& action, const QString& help) {
    QString tip = "<nobr><b>" + action.iconText().toHtmlEscaped() + "</b>";
    if (!action.shortcut().isEmpty()) {
        tip += "&nbsp;&nbsp;<code>" +
               action.shortcut().toString(QKeySequence::NativeText).toHtmlEscaped() + "</code>";
    }
    tip += "</nobr>";
    return help.isEmpty() ? tip : tip + "<br>" + help.toHtmlEscaped();
}

QString withoutMnemonics(const QString& text) {
    return text.simplified().replace('&', "&&");
}

} // namespace dungeon::editor

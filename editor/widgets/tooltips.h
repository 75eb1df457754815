#pragma once

#include <QString>

class QAction;

namespace dungeon::editor {

/// A tooltip that shows this text as it is, even if it looks like HTML. Empty stays empty.
QString plainTip(const QString& text);

/// The action's name in bold, its keys, and a sentence of help.
QString actionTip(const QAction& action, const QString& help);

/// For a menu, button or tab, where "&" would mark a mnemonic, and a tab a shortcut. On one line.
QString withoutMnemonics(const QString& text);

} // namespace dungeon::editor

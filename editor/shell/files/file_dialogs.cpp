#include "shell/files/file_dialogs.h"

namespace dungeon::editor {

QMessageBox::StandardButton warn(QWidget* parent, const QString& text, const QString& more,
                                 QMessageBox::StandardButtons buttons) {
    QMessageBox box(QMessageBox::Warning, {}, {}, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(text + "\n\n" + more);
    box.setDefaultButton(buttons.testFlag(QMessageBox::Save) ? QMessageBox::Save
                                                             : QMessageBox::Cancel);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

} // namespace dungeon::editor

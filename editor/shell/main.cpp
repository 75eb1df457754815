#include "shell/main_window.h"

#include <dungeon/io.h>

#include <QApplication>
#include <QSettings>

int main(int argc, char** argv) {
    using namespace dungeon::editor;
    const QApplication application(argc, argv);
    QSettings settings("Dungeon Editor", "Dungeon Editor");
    Session session;
    MainWindow window(session, settings, {});
    if (const QString file = QApplication::arguments().value(1); !file.isEmpty()) {
        session.document.open(dungeon::loadLibrary(pathOf(file)), file);
    }
    window.show();
    return QApplication::exec();
}

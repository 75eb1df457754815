// The real window, which draws a room in a new library and then waits to be killed.
// Its argument is the folder for its settings and recovery copies.

#include "editor/harness.h"
#include "rooms/canvas/room_canvas.h"

#include <QApplication>
#include <QTimer>

int main(int argc, char** argv) {
    using namespace dungeon::editor;
    const QApplication application(argc, argv);
    const QString folder = QApplication::arguments().value(1);
    QSettings settings(folder + "/doomed.ini", QSettings::IniFormat);
    Session session;
    MainWindow window(session, settings, folder);
    window.show();
    window.files().create();
    auto* canvas = window.findChild<RoomCanvas*>();
    support::drag(canvas, {canvas->fromScene(QPointF(0.5, 0.5)).toPoint(),
                           canvas->fromScene(QPointF(2.5, 1.5)).toPoint()});
    QTimer::singleShot(std::chrono::minutes(2), [] { QApplication::exit(1); });
    return QApplication::exec();
}

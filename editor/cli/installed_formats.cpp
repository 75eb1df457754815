#include "cli/installed_formats.h"

#include "cli/terminal.h"

#include <QCoreApplication>

namespace dungeon::cli {

plugins::Registry installedFormats() {
    // The application lives only to find the program's folder: a plugin that draws text must be
    // free to start one that has fonts.
    // It gets no name, or some versions of Qt would look for that in PATH.
    char* argument = nullptr;
    int count = 0;
    const QCoreApplication application(count, &argument);
    plugins::Registry registry;
    for (const QString& problem : registry.problems()) {
        printWarning(problem.toStdString());
    }
    return registry;
}

} // namespace dungeon::cli

#include "cli/command.h"
#include "cli/terminal.h"

#include <QLoggingCategory>

#include <iostream>

int main(int argc, char** argv) {
    using namespace dungeon::cli;
    // libpng remarks on the colour profiles of pictures that it reads well.
    QLoggingCategory::setFilterRules("qt.gui.imageio=false");
    Status status = Status::Failed;
    try {
        Commands commands;
        commands.push_back(generateCommand());
        commands.push_back(auditCommand());
        commands.push_back(sweepCommand());
        commands.push_back(verifyCommand());
        commands.push_back(importCommand());
        commands.push_back(formatsCommand());
        commands.push_back(completionsCommand(commands));
        commands.push_back(manualCommand(commands));
        status = parseAndRun(commands, argc, argv);
    } catch (const std::exception& error) {
        printError(error.what());
    }
    if (!std::cout.flush()) {
        printError("standard output cannot be written");
        status = Status::Failed;
    }
    return static_cast<int>(status);
}

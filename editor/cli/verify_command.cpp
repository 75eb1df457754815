#include "cli/arguments.h"
#include "cli/command.h"
#include "cli/library_file.h"
#include "cli/terminal.h"

#include <dungeon/io.h>
#include <dungeon/maxima.h>

#include <iostream>

namespace dungeon::cli {
namespace {

class VerifyCommand : public Command {
public:
    Usage usage() override {
        return {"verify",
                "Check that saved floors are still valid for the library",
                {{"LIBRARY", "", "The library of rooms and recipes", &m_libraryFile},
                 {"FLOOR", "", "One or more floors, as JSON", &m_floorFiles}},
                {"dungeon verify crypt.dungeon.json floor.json",
                 "dungeon verify crypt.dungeon.json floors/*.json"}};
    }

    Status run() override {
        if (m_floorFiles.empty()) {
            throw UsageError("FLOOR is required. See 'dungeon verify --help'");
        }
        const Library library = LibraryFile(m_libraryFile).loadWithSources();
        Status worst = Status::Done;
        for (const std::string& file : m_floorFiles) {
            try {
                worst = std::max(worst, check(library, file));
            } catch (const FileError& error) {
                printError(error.what());
                worst = Status::Failed;
            }
        }
        return worst;
    }

private:
    static Status check(const Library& library, const std::string& file) {
        const std::string text = readFile(pathFrom(file), maxima::floorBytes);
        const std::vector<std::string> faults = verifyFloorText(library, text, file);
        const Ink ink(Stream::Output);
        if (faults.empty()) {
            std::cout << printable(file) << ": " << ink(Ink::Style::Green, "valid") << '\n';
            return Status::Done;
        }
        for (const std::string& fault : faults) {
            std::cout << printable(file) << ": " << ink(Ink::Style::Red, "invalid: ")
                      << printable(fault) << '\n';
        }
        return Status::No;
    }

    std::string m_libraryFile;
    std::vector<std::string> m_floorFiles;
};

} // namespace

std::unique_ptr<Command> verifyCommand() {
    return std::make_unique<VerifyCommand>();
}

} // namespace dungeon::cli

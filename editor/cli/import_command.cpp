#include "cli/command.h"
#include "cli/installed_formats.h"
#include "cli/library_file.h"
#include "cli/text_table.h"
#include "import/import.h"

#include <dungeon/audit.h>
#include <dungeon/io.h>
#include <dungeon/wording.h>

#include <iostream>
#include <set>

namespace dungeon::cli {
namespace {

using importing::Role;

void printWarnings(const QStringList& warnings) {
    for (const QString& warning : warnings) {
        printWarning(warning.toStdString());
    }
}

/// "a,b" is two choices, unless the comma belongs to a name.
std::vector<std::string> choicesFrom(const std::vector<std::string>& arguments, Role role) {
    std::vector<std::string> choices;
    for (const std::string& argument : arguments) {
        std::vector<std::string> parts;
        for (const QString& part : QString::fromStdString(argument).split(',')) {
            parts.push_back(part.toStdString());
        }
        if (importing::parseClues(parts, role).size() != parts.size()) {
            parts = {argument};
        }
        for (const std::string& part : parts) {
            const auto clue = importing::parseClue(part, role);
            choices.push_back(clue ? clue->text() : part);
        }
    }
    return choices;
}

/// A mistyped name would otherwise take every door away.
void checkOccurs(const std::vector<std::string>& choices, Role role,
                 const importing::SourceFiles& files) {
    const importing::Surveys rooms = importing::surveysOf(files);
    QStringList absent;
    for (const importing::Clue& clue : importing::parseClues(choices, role)) {
        if (!rooms.empty() && !clue.name.isEmpty() && !importing::occursIn(rooms, clue)) {
            absent << QString::fromStdString(clue.text());
        }
    }
    if (absent.empty()) {
        return;
    }
    const std::string message =
        "nothing in these rooms is '" + absent.join("' or '").toStdString() + "'";
    if (absent.size() == std::ssize(choices)) {
        throw UsageError(message);
    }
    printWarning(message);
}

void printChoices(const ImportChoices& choices, const Ink& ink) {
    TextTable table("ll", {"Taken for doors and walls", "Option"});
    const auto add = [&](const char* what, const auto& choice) {
        std::string text = choice.text();
        text = text.contains(' ') ? "'" + text + "'" : text;
        table.add({{what + (": " + choice.description().toStdString())},
                   {std::string("--") + what + " " + text, Ink::Style::Dim}});
    };
    for (const importing::Clue& clue : importing::parseClues(choices.doors, Role::Doors)) {
        add("doors", clue);
    }
    for (const importing::Clue& clue : importing::parseClues(choices.walls, Role::Walls)) {
        add("walls", clue);
    }
    add("facing", importing::ParsedChoices(choices).habit);
    table.print(ink);
}

/// Each door's side, and its width where that is not 1.
std::string doorSummary(const Room& room) {
    const auto name = [](const Door& door) {
        return std::string(nameOf(door.facing)) +
               (door.width > 1 ? " " + std::to_string(door.width) : "");
    };
    return room.doors.empty() ? "none" : listOf(room.doors, name, 8);
}

void printCells(const Room& room, const Ink& ink) {
    std::cout << ink(Ink::Style::Bold, room.id) << '\n';
    for (const std::string& row : room.cells) {
        std::cout << "  " << row << '\n';
    }
    std::cout << '\n';
}

void suggestDoors(const Library& library, const importing::SourceFiles& files) {
    const auto hasDoors = [](const Room& room) { return room.source && !room.doors.empty(); };
    if (std::ranges::any_of(library.rooms, hasDoors)) {
        return;
    }
    importing::Clues clues = importing::possibleClues(importing::surveysOf(files), Role::Doors);
    std::erase_if(clues, [](const importing::Clue& clue) { return clue.name.isEmpty(); });
    std::cout << "No doors were found. Say what stands for them with --doors";
    if (!clues.empty()) {
        const auto quoted = [](const importing::Clue& clue) { return "'" + clue.text() + "'"; };
        std::cout << ": these rooms have " << printable(listOf(clues, quoted, 12));
    }
    std::cout << ".\n";
}

class ImportCommand : public Command {
public:
    Usage usage() override {
        return {"import",
                "Make or update a library from rooms drawn in Tiled, LDtk or Godot",
                {{"FILE|FOLDER", "", "Maps, projects, scenes, or folders of them", &m_paths},
                 {"-o,--output", "LIBRARY", "The library to make or update", &m_libraryFile},
                 {"--doors", "WHAT",
                  "What stands for doors: object:NAME, layer:NAME, value:NAME, tile:NAME, sides, "
                  "gaps or none. May be repeated",
                  &m_doors},
                 {"--walls", "WHAT",
                  "What stands for walls: object:NAME, layer:NAME, value:NAME, tile:NAME, "
                  "not:layer:NAME, collision, shapes, border or none. May be repeated",
                  &m_walls},
                 {"--facing", "HOW",
                  "What gives a door's way out: position, name, property, or rotation:SIDE with "
                  "the side that an unturned marker means",
                  &m_facing},
                 {"--guess", "", "Forget the library's choices, and guess afresh", &m_guess},
                 {"--dry-run", "", "Write nothing", &m_dryRun},
                 {"--verbose", "", "Draw each room, and list what was passed over", &m_verbose}},
                {"dungeon import rooms/ -o crypt.dungeon.json",
                 "dungeon import world.ldtk -o world.dungeon.json --dry-run --verbose",
                 "dungeon import rooms/ -o crypt.dungeon.json --doors object:Exit --walls "
                 "layer:Rock",
                 "dungeon import -o crypt.dungeon.json"}};
    }

    Status run() override {
        LibraryFile file(m_libraryFile);
        const Library before = file.exists() ? file.load() : plugins::libraryForImport();
        QStringList paths;
        for (const std::string& path : m_paths) {
            paths << QString::fromStdString(path);
        }
        if (paths.empty() && importing::linkedFiles(before).empty()) {
            throw UsageError("FILE or FOLDER is required. See 'dungeon import --help'");
        }
        Library library = before;
        if (m_guess) {
            library.import = {.extras = library.import.extras};
        }
        const ImportChoices given{choicesFrom(m_doors, Role::Doors),
                                  choicesFrom(m_walls, Role::Walls), m_facing.value_or("")};
        const plugins::Registry registry = installedFormats();
        const importing::SourceFiles files = plugins::readForImport(library, paths, registry);
        checkOccurs(given.doors, Role::Doors, files);
        checkOccurs(given.walls, Role::Walls, files);
        const plugins::ImportReport report = paths.empty()
                                                 ? plugins::followSources(library, files, given)
                                                 : plugins::importRooms(library, files, given);
        printWarnings(report.warnings);
        for (const QString& error : report.errors) {
            printError(error.toStdString());
        }
        if (!report.errors.empty()) {
            if (!report.read.empty()) {
                printError("nothing was written. Mend those files, or import only the others");
            }
            return Status::Failed;
        }
        if (report.read.empty()) {
            printWarnings(report.passedOver);
            printError("no rooms were found");
            return Status::Failed;
        }
        if (!m_dryRun && (!file.exists() || libraryText(library) != libraryText(before))) {
            file.save(library);
        }
        print(library, report);
        suggestDoors(library, files);
        return Status::Done;
    }

private:
    void print(const Library& library, const plugins::ImportReport& report) const {
        const Ink ink(Stream::Output);
        const std::set<std::string> added(report.added.begin(), report.added.end());
        const std::set<std::string> changed(report.changed.begin(), report.changed.end());
        TextTable table("llrl", {"Room", "", "Cells", "Doors"});
        int faulty = 0;
        for (const Room& room : library.rooms) {
            if (!room.source || !room.source->art) {
                continue;
            }
            faulty += tally(checkRoom(library, room)).errors > 0;
            if (m_verbose) {
                printCells(room, ink);
            }
            if (added.contains(room.id) || changed.contains(room.id)) {
                const Size size = footprintBox(room).size();
                table.add({{room.id},
                           {added.contains(room.id) ? "new" : "changed", Ink::Style::Green},
                           {std::to_string(size.width) + " x " + std::to_string(size.height)},
                           {doorSummary(room)}});
            }
        }
        if (!added.empty() || !changed.empty()) {
            table.print(ink);
            std::cout << '\n';
        }
        printChoices(library.import, ink);
        std::cout << '\n';
        if (m_verbose) {
            for (const QString& line : report.passedOver) {
                std::cout << printable(line.toStdString()) << '\n';
            }
        } else if (!report.passedOver.empty()) {
            std::cout << "Passed over " << counted(report.passedOver.size(), "file")
                      << " with no room. --verbose says why.\n";
        }
        std::cout << printable(m_libraryFile) << ": " << counted(std::ssize(added), "room")
                  << " added, " << changed.size() << " changed, "
                  << report.read.size() - added.size() - changed.size() << " as before"
                  << (m_dryRun ? ". Nothing was written.\n" : ".\n");
        if (!report.starts.empty()) {
            std::cout << "Floors start in " << printable(listOf(report.starts)) << ".\n";
        }
        if (faulty > 0) {
            std::cout << ink(Ink::Style::Yellow,
                             "Errors in " + counted(faulty, "room") + ": see 'dungeon audit'.")
                      << '\n';
        }
    }

    std::vector<std::string> m_paths;
    std::string m_libraryFile;
    std::vector<std::string> m_doors;
    std::vector<std::string> m_walls;
    std::optional<std::string> m_facing;
    bool m_guess = false;
    bool m_dryRun = false;
    bool m_verbose = false;
};

} // namespace

std::unique_ptr<Command> importCommand() {
    return std::make_unique<ImportCommand>();
}

} // namespace dungeon::cli

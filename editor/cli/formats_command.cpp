#include "cli/command.h"
#include "cli/installed_formats.h"
#include "cli/terminal.h"

#include <iostream>

namespace dungeon::cli {
namespace {

class FormatsCommand : public Command {
public:
    Usage usage() override {
        return {"formats",
                "List the formats that floors can be written in, and their options",
                {},
                {"dungeon formats"}};
    }

    Status run() override {
        const Ink ink(Stream::Output);
        const plugins::Registry registry = installedFormats();
        for (const plugins::Format& format : registry.formats()) {
            std::cout << ink(Ink::Style::Bold, format.name.toStdString()) << ": "
                      << printable(format.fileFilter().toStdString()) << '\n';
            for (const plugins::FormatOption& option : format.options) {
                const QString setting = option.key + "=" + option.defaultValue.toString();
                const QString line = "  " + setting.leftJustified(19) + " " + option.help;
                std::cout << printable(line.toStdString()) << ' '
                          << ink(Ink::Style::Dim, "(" + option.accepted().toStdString() + ")")
                          << '\n';
            }
        }
        return Status::Done;
    }
};

} // namespace

std::unique_ptr<Command> formatsCommand() {
    return std::make_unique<FormatsCommand>();
}

} // namespace dungeon::cli

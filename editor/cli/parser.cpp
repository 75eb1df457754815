// The only file that includes CLI11, which is slow to compile.
#include "cli/command.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace dungeon::cli {
namespace {

void addOption(CLI::App& app, const Option& option) {
    if (const auto* flag = std::get_if<bool*>(&option.target)) {
        app.add_flag_callback(option.names, [set = *flag] { *set = true; }, option.help);
        return;
    }
    const auto store = [target = option.target](const CLI::results_t& values) {
        if (const auto* one = std::get_if<std::string*>(&target)) {
            **one = values.front();
        } else if (const auto* maybe = std::get_if<std::optional<std::string>*>(&target)) {
            **maybe = values.front();
        } else {
            *std::get<std::vector<std::string>*>(target) = values;
        }
        return true;
    };
    CLI::Option* added = app.add_option(option.names, CLI::callback_t(store), option.help);
    added->type_name(option.valueName);
    added->required(std::holds_alternative<std::string*>(option.target));
    if (std::holds_alternative<std::vector<std::string>*>(option.target)) {
        added->take_all();
        added->allow_extra_args(added->get_positional());
    }
}

std::string exampleText(const std::vector<std::string>& examples) {
    std::string text = "Examples:";
    for (const std::string& example : examples) {
        text += "\n  " + example;
    }
    return text;
}

} // namespace

Status parseAndRun(const Commands& commands, int argc, char** argv) {
    CLI::App app("Builds dungeon floors from a library of rooms, and says why when it cannot.",
                 "dungeon");
    app.set_version_flag("--version", "dungeon " DUNGEON_VERSION, "Print the version and exit");
    app.require_subcommand(0, 1);
    std::vector<CLI::App*> parsers;
    std::vector<std::string> examples;
    for (const auto& command : commands) {
        const Usage usage = command->usage();
        parsers.push_back(app.add_subcommand(usage.name, usage.summary));
        parsers.back()->footer(exampleText(usage.examples));
        examples.push_back(usage.examples.at(0));
        for (const Option& option : usage.options) {
            addOption(*parsers.back(), option);
        }
    }
    app.footer(exampleText(examples) +
               "\n\n'dungeon SUBCOMMAND --help' has more.\n"
               "Exit status: 0 done, 1 the answer is no, 2 wrong usage or a file error.");
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return Status::Done;
    } catch (const CLI::ParseError& error) {
        const auto chosen = app.get_subcommands();
        if (chosen.empty() && argc > 1 && argv[1][0] != '-') {
            throw UsageError("there is no command '" + std::string(argv[1]) +
                             "'. See 'dungeon --help'");
        }
        const std::string name = chosen.empty() ? "" : chosen.front()->get_name() + " ";
        throw UsageError(std::string(error.what()) + ". See 'dungeon " + name + "--help'");
    }
    for (std::size_t index = 0; index < commands.size(); ++index) {
        if (parsers[index]->parsed()) {
            return commands[index]->run();
        }
    }
    std::cerr << app.help();
    return Status::Failed;
}

} // namespace dungeon::cli

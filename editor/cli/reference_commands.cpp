// The man page and the completions are made from the commands' usages, so they are never stale.
#include "cli/command.h"

#include <algorithm>
#include <iostream>
#include <ranges>

namespace dungeon::cli {
namespace {

std::vector<Usage> usagesOf(const Commands& commands) {
    std::vector<Usage> usages;
    for (const auto& command : commands) {
        usages.push_back(command->usage());
    }
    return usages;
}

bool isNamed(const Option& option) {
    return option.names.starts_with('-');
}

std::vector<std::string> spellingsOf(const Option& option) {
    return option.names | std::views::split(',') | std::ranges::to<std::vector<std::string>>();
}

bool takesPath(const Option& option) {
    return option.valueName == "FILE" || option.valueName == "LIBRARY";
}

/// Plugins come and go, so a shell asks for the formats when it needs them.
constexpr std::string_view listFormats = "formats | grep -o '^[^ :]*:' | tr -d :";

/// The text with a backslash before each of these characters.
std::string withBackslashes(std::string_view text, std::string_view special) {
    std::string safe;
    for (const char character : text) {
        if (special.contains(character)) {
            safe += '\\';
        }
        safe += character;
    }
    return safe;
}

std::string inDoubleQuotes(std::string_view text) {
    return '"' + withBackslashes(text, "\"$\\") + '"';
}

void printBashCompletions(const std::vector<Usage>& usages) {
    std::cout << "_dungeon() {\n    local words= valued=\n"
                 "    case $COMP_CWORD:${COMP_WORDS[1]} in\n    1:*) words='";
    for (const Usage& usage : usages) {
        std::cout << usage.name << ' ';
    }
    std::cout << "--version' ;;\n";
    for (const Usage& usage : usages) {
        std::string words;
        std::string valued;
        for (const Option& option : usage.options | std::views::filter(isNamed)) {
            for (const std::string& name : spellingsOf(option)) {
                words += name + ' ';
                valued += option.valueName.empty() || takesPath(option) ? "" : name + ' ';
            }
        }
        std::cout << "    *:" << usage.name << ") words='" << words << "' valued=' " << valued
                  << "' ;;\n";
    }
    std::cout << R"sh(    esac
    if [[ $3 == --format ]]; then
        words=$("$1" )sh"
              << listFormats << R"sh()
    elif [[ $valued == *" $3 "* ]]; then
        compopt +o default
        return
    elif ((COMP_CWORD == 1)) || [[ $2 == -* ]]; then
        words+=" --help"
    else
        return
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}
complete -o default -F _dungeon dungeon
)sh";
}

void printZshCompletions(const std::vector<Usage>& usages) {
    std::cout << "#compdef dungeon\nif ((CURRENT == 2)); then\n    local -a subcommands=(\n";
    for (const Usage& usage : usages) {
        std::cout << "        " << inDoubleQuotes(usage.name + ':' + usage.summary) << '\n';
    }
    std::cout << "    )\n    _describe command subcommands\n    return\nfi\n"
                 "local program=$words[1]\n_dungeon_formats() { compadd $($program "
              << listFormats
              << ") }\n"
                 "shift words\n((CURRENT--))\ncase $words[1] in\n";
    for (const Usage& usage : usages) {
        std::cout << usage.name << ") _arguments --help '*:file:_files'";
        for (const Option& option : usage.options | std::views::filter(isNamed)) {
            const bool repeats = std::holds_alternative<std::vector<std::string>*>(option.target);
            std::string rest = '[' + withBackslashes(option.help, "[]") + ']';
            if (option.names == "--format") {
                rest += ":format:_dungeon_formats";
            } else if (!option.valueName.empty()) {
                rest += ':' + option.valueName + (takesPath(option) ? ":_files" : ": ");
            }
            for (const std::string& name : spellingsOf(option)) {
                std::cout << " \\\n    " << inDoubleQuotes((repeats ? "*" : "") + name + rest);
            }
        }
        std::cout << " ;;\n";
    }
    std::cout << "esac\n";
}

void printFishCompletions(const std::vector<Usage>& usages) {
    for (const Usage& usage : usages) {
        std::cout << "complete -c dungeon -f -n __fish_use_subcommand -a " << usage.name << " -d "
                  << inDoubleQuotes(usage.summary) << '\n';
        for (const Option& option : usage.options | std::views::filter(isNamed)) {
            std::cout << "complete -c dungeon -n '__fish_seen_subcommand_from " << usage.name
                      << '\'';
            for (const std::string& name : spellingsOf(option)) {
                std::cout << (name.starts_with("--") ? " -l " + name.substr(2)
                                                     : " -s " + name.substr(1));
            }
            if (!option.valueName.empty()) {
                std::cout << (takesPath(option) ? " -r" : " -x");
            }
            if (option.names == "--format") {
                std::cout << " -a \"(dungeon " << listFormats << ")\"";
            }
            std::cout << " -d " << inDoubleQuotes(option.help) << '\n';
        }
    }
}

class CompletionsCommand : public Command {
public:
    explicit CompletionsCommand(const Commands& commands) : m_commands(commands) {}

    Usage usage() override {
        return {"completions",
                "Print the script that completes this command in a shell",
                {{"SHELL", "", "bash, zsh or fish", &m_shell}},
                {"dungeon completions fish > ~/.config/fish/completions/dungeon.fish"}};
    }

    Status run() override {
        if (m_shell == "bash") {
            printBashCompletions(usagesOf(m_commands));
        } else if (m_shell == "zsh") {
            printZshCompletions(usagesOf(m_commands));
        } else if (m_shell == "fish") {
            printFishCompletions(usagesOf(m_commands));
        } else {
            throw UsageError("SHELL: expected bash, zsh or fish, but found '" + m_shell + "'");
        }
        return Status::Done;
    }

private:
    const Commands& m_commands;
    std::string m_shell;
};

std::string roff(std::string_view text) {
    std::string safe = "\\&";
    for (const char character : withBackslashes(text, "-\\")) {
        safe += character == '\'' ? "\\(aq" : std::string(1, character);
    }
    return safe;
}

void printManualSection(const Usage& usage) {
    std::cout << ".SS dungeon " << usage.name << '\n' << roff(usage.summary) << ".\n";
    for (const Option& option : usage.options) {
        std::cout << ".TP\n";
        for (std::string_view comma; const std::string& name : spellingsOf(option)) {
            std::cout << comma << "\\fB" << roff(name) << "\\fR";
            comma = ", ";
        }
        std::cout << " \\fI" << roff(option.valueName) << "\\fR\n" << roff(option.help) << ".\n";
    }
    std::cout << ".PP\nExamples:\n.RS 2\n";
    for (const std::string& example : usage.examples) {
        std::cout << roff(example) << "\n.br\n";
    }
    std::cout << ".RE\n";
}

class ManualCommand : public Command {
public:
    explicit ManualCommand(const Commands& commands) : m_commands(commands) {}

    Usage usage() override {
        return {"manual", "Print the man page", {}, {"dungeon manual | man -l -"}};
    }

    Status run() override {
        std::cout << ".TH DUNGEON 1 \"\" \"Dungeon Editor " DUNGEON_VERSION "\"" << R"(
.nh
.ad l
.SH NAME
dungeon \- build dungeon floors from a library of rooms
.SH SYNOPSIS
\fBdungeon\fR \fICOMMAND\fR [\fIOPTION\fR]... [\fIFILE\fR]...
.SH DESCRIPTION
A library, \fINAME\fR.dungeon.json, holds rooms with doors, and recipes for floors.
One library, recipe and seed give one floor. Where there is none, the command says why.
It needs no display.
.SH COMMANDS
)";
        std::ranges::for_each(usagesOf(m_commands), printManualSection);
        std::cout << R"(.SH EXIT STATUS
.TP
.B 0
Done.
.TP
.B 1
The input was read, and the answer is no.
.TP
.B 2
Wrong usage, or a file that cannot be read or written.
.SH ENVIRONMENT
.TP
.B DUNGEON_PLUGIN_PATH
Absolute folders with more plugins.
.TP
.B NO_COLOR
If set, nothing is coloured.
.SH SEE ALSO
.BR dungeon\-editor (1)
)";
        return Status::Done;
    }

private:
    const Commands& m_commands;
};

} // namespace

std::unique_ptr<Command> completionsCommand(const Commands& commands) {
    return std::make_unique<CompletionsCommand>(commands);
}

std::unique_ptr<Command> manualCommand(const Commands& commands) {
    return std::make_unique<ManualCommand>(commands);
}

} // namespace dungeon::cli

#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

namespace dungeon::cli {

enum class Status : std::uint8_t {
    Done = 0,
    No = 1,     ///< The input was read, and the answer is no.
    Failed = 2, ///< Wrong usage, or a file that cannot be read or written.
};

/// Like any exception that leaves a command, this is printed, and the status is `Failed`.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Option {
    /// "--json" or "-o,--output". One without dashes, such as "LIBRARY", is given by position.
    std::string names;
    std::string valueName; ///< What the help calls its value: "FILE". Empty for a flag.
    std::string help;
    /// A flag; a value that must be given; one that may be; or one that may be repeated.
    std::variant<bool*, std::string*, std::optional<std::string>*, std::vector<std::string>*>
        target;
};

struct Usage {
    std::string name;
    std::string summary;
    std::vector<Option> options;
    std::vector<std::string> examples; ///< Whole command lines.
};

/// A subcommand. The options of its usage point at its members, which are set before `run`.
class Command {
public:
    virtual ~Command() = default;

    virtual Usage usage() = 0;
    virtual Status run() = 0;
};

using Commands = std::vector<std::unique_ptr<Command>>;

/// Runs the command that the arguments name, or prints help or what is wrong with them.
Status parseAndRun(const Commands& commands, int argc, char** argv);

std::unique_ptr<Command> generateCommand();
std::unique_ptr<Command> auditCommand();
std::unique_ptr<Command> sweepCommand();
std::unique_ptr<Command> verifyCommand();
std::unique_ptr<Command> importCommand();
std::unique_ptr<Command> formatsCommand();
/// These two describe the commands, which must outlive them.
std::unique_ptr<Command> completionsCommand(const Commands& commands);
std::unique_ptr<Command> manualCommand(const Commands& commands);

} // namespace dungeon::cli

#include "c/errors.h"

#include <dungeon/io.h>

struct DungeonError {
    DungeonErrorCode code;
    std::string message;
};

namespace dungeon::c {
namespace {

/// Its message is short enough for a string to hold without memory of its own.
DungeonError* outOfMemory() noexcept {
    static DungeonError error{DungeonOutOfMemory, "out of memory"};
    return &error;
}

} // namespace

DungeonError* newError(DungeonErrorCode code, std::string_view message) noexcept {
    try {
        return new DungeonError{code, std::string(message)};
    } catch (const std::bad_alloc&) {
        return outOfMemory();
    }
}

DungeonError* newError(const Failure& failure) {
    constexpr std::array byKind{DungeonRefused, DungeonImpossible, DungeonGaveUp, DungeonCancelled};
    return newError(byKind[static_cast<std::size_t>(failure.kind)], failure.message());
}

DungeonError* caughtError() noexcept {
    try {
        throw;
    } catch (const std::bad_alloc&) {
        return outOfMemory();
    } catch (const FileError& error) {
        return newError(DungeonBadLibrary, error.what());
    } catch (const std::invalid_argument& error) {
        return newError(DungeonBadArgument, error.what());
    } catch (const std::length_error& error) {
        return newError(DungeonTooLarge, error.what());
    } catch (const std::exception& error) {
        return newError(DungeonInternalError, error.what());
    } catch (...) {
        return newError(DungeonInternalError, "an unknown exception");
    }
}

} // namespace dungeon::c

DungeonErrorCode dungeonErrorCode(const DungeonError* error) {
    return error == nullptr ? DungeonOk : error->code;
}

const char* dungeonErrorMessage(const DungeonError* error) {
    return error == nullptr ? "" : error->message.c_str();
}

void dungeonFreeError(DungeonError* error) {
    if (error != dungeon::c::outOfMemory()) {
        delete error;
    }
}

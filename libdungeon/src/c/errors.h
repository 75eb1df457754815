#pragma once

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif
#include <dungeon/dungeon.h>
#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#include <dungeon/solve.h>

#include <stdexcept>

namespace dungeon::c {

/// Never fails: without memory, it gives the error that says so.
DungeonError* newError(DungeonErrorCode code, std::string_view message) noexcept;
DungeonError* newError(const Failure& failure);
/// For the exception that is being handled.
DungeonError* caughtError() noexcept;

/// Runs the body of a C function, which returns an error or nothing, and lets no exception out.
template <class Body>
DungeonError* guarded(Body body) noexcept {
    try {
        if constexpr (std::is_void_v<decltype(body())>) {
            body();
            return nullptr;
        } else {
            return body();
        }
    } catch (...) {
        return caughtError();
    }
}

template <class Value>
Value& required(Value* argument, std::string_view name) {
    if (argument == nullptr) {
        throw std::invalid_argument("'" + std::string(name) + "' is null");
    }
    return *argument;
}

/// Where a function puts its result, set to null in case it fails.
template <class Value>
Value*& cleared(Value** result, std::string_view name) {
    return required(result, name) = nullptr;
}

} // namespace dungeon::c

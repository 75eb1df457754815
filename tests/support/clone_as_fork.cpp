// Linked only under ThreadSanitizer, which takes every `clone` for a fork and stops at QProcess's,
// whose child shares the parent's memory.
#include <sched.h>

#include <cstdarg>

extern "C" int sanitizedClone(int (*run)(void*), void* stack, int flags, void* argument,
                              ...) __asm__("__interceptor_clone");

extern "C" [[gnu::visibility("default")]] int clone(int (*run)(void*), void* stack, int flags,
                                                    void* argument, ...) noexcept {
    std::va_list rest;
    va_start(rest, argument);
    int* const childHandle = va_arg(rest, int*);
    va_end(rest);
    return sanitizedClone(run, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, childHandle,
                          nullptr, nullptr);
}

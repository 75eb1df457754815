#pragma once

#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace dungeon::plugins {

/// Calls `work(index)` for each index below `count`, on all cores, but with `leastEach` indices or
/// more for each thread. ThreadSanitizer can follow this, and cannot follow Qt's thread pool.
template <class Work>
void forEachInParallel(std::size_t count, std::size_t leastEach, const Work& work,
                       std::size_t mostThreads = std::thread::hardware_concurrency()) {
    std::atomic<std::size_t> next = 0;
    const auto takeTurns = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            work(index);
        }
    };
    std::vector<std::future<void>> others;
    while ((others.size() + 2) * leastEach <= count && others.size() + 1 < mostThreads) {
        others.push_back(std::async(std::launch::async, takeTurns));
    }
    takeTurns();
    for (std::future<void>& other : others) {
        other.get();
    }
}

} // namespace dungeon::plugins

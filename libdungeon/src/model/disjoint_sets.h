#pragma once

#include <numeric>
#include <vector>

namespace dungeon {

/// Sorts the numbers from 0 into sets, each known by one of its members. Keeps its memory.
class DisjointSets {
public:
    void reset(int count) {
        m_parents.resize(count);
        std::ranges::iota(m_parents, 0);
    }
    int of(int member) {
        while (m_parents[member] != member) {
            m_parents[member] = m_parents[m_parents[member]];
            member = m_parents[member];
        }
        return member;
    }
    void unite(int a, int b) {
        const int set = of(b);
        m_parents[of(a)] = set;
    }

private:
    std::vector<int> m_parents;
};

} // namespace dungeon

#pragma once

#include <dungeon/cell.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <vector>

namespace dungeon {

/// Boxes, kept side by side in eights so that the compiler tests eight at once. Hits come as bits,
/// for a branch that depends on each test costs more than the test.
class BoxList {
public:
    void clear() {
        m_blocks.clear();
        m_size = 0;
    }
    void add(const Box& box) {
        if (m_size == lanes * m_blocks.size()) {
            m_blocks.push_back(emptyBlock());
        }
        set(m_size++, box);
    }
    /// The last box takes its place.
    void remove(std::size_t index) {
        const std::size_t lane = --m_size % lanes;
        Block& last = m_blocks.back();
        set(index, {last.left[lane], last.top[lane], last.right[lane], last.bottom[lane]});
        last.left[lane] = nowhere;
        if (lane == 0) {
            m_blocks.pop_back();
        }
    }

    /// A bit for each of the 64 boxes from `first`, a multiple of 64, that meets this one.
    std::uint64_t meeting(const Box& box, std::size_t first = 0) const {
        std::uint64_t hits = 0;
        const std::size_t end = std::min(m_size, first + wordBits);
        for (std::size_t index = first; index < end; index += lanes) {
            hits |= std::uint64_t{m_blocks[index / lanes].meeting(box)} << (index - first);
        }
        return hits;
    }

    /// Visits the index of each box that meets this one, in order, until `visit` gives true.
    template <class Visit>
    bool anyMeeting(const Box& box, Visit visit) const {
        for (std::size_t first = 0; first < m_size; first += wordBits) {
            for (std::uint64_t hits = meeting(box, first); hits != 0; hits &= hits - 1) {
                if (visit(first + std::countr_zero(hits))) {
                    return true;
                }
            }
        }
        return false;
    }
    template <class Visit>
    void forEachMeeting(const Box& box, Visit visit) const {
        anyMeeting(box, [&](std::size_t index) {
            visit(index);
            return false;
        });
    }

private:
    static constexpr std::size_t lanes = 8;
    static constexpr std::size_t wordBits = 64;
    static constexpr int nowhere = std::numeric_limits<int>::max(); ///< The left of an unused lane.

    struct alignas(16) Block {
        std::array<int, lanes> left;
        std::array<int, lanes> top;
        std::array<int, lanes> right;
        std::array<int, lanes> bottom;

        unsigned meeting(const Box& box) const {
            static constexpr std::array<int, lanes> bits{1, 2, 4, 8, 16, 32, 64, 128};
            int misses = 0;
            // Unrolled, it would not be vectorised.
#pragma GCC unroll 1
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                misses |=
                    bits[lane] & (-int{left[lane] > box.right} | -int{top[lane] > box.bottom} |
                                  -int{box.left > right[lane]} | -int{box.top > bottom[lane]});
            }
            return misses ^ 255;
        }
    };

    static constexpr Block emptyBlock() {
        Block block{};
        block.left.fill(nowhere);
        return block;
    }
    void set(std::size_t index, const Box& box) {
        Block& block = m_blocks[index / lanes];
        const std::size_t lane = index % lanes;
        block.left[lane] = box.left;
        block.top[lane] = box.top;
        block.right[lane] = box.right;
        block.bottom[lane] = box.bottom;
    }

    std::vector<Block> m_blocks;
    std::size_t m_size = 0;
};

} // namespace dungeon

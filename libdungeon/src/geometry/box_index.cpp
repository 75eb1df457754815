#include "geometry/box_index.h"

#include <array>
#include <bit>

namespace dungeon {
namespace {

constexpr unsigned bothWays = 3;
constexpr std::size_t wordBits = 64;
constexpr std::uint64_t noBorrow = 0x8000'0000'8000'0000U;

/// Both coordinates in one word, so that one subtraction compares them. Each needs 31 bits.
std::uint64_t packedCell(Cell cell) {
    constexpr std::int64_t bias = 0x4000'0000'4000'0000;
    return bias + cell.x + cell.y * 0x1'0000'0000LL;
}

/// One bit if a bucket is in the first column of these, and another if it is in the first row.
unsigned beginnings(const Box& buckets, Cell at) {
    return (at.x == buckets.left ? 1U : 0U) | (at.y == buckets.top ? 2U : 0U);
}

} // namespace

void BoxIndex::reset(int expected, int typicalSide, int longestSide) {
    constexpr int mostScanned = 128;
    int side = 1;
    if (expected > mostScanned) {
        m_shift = std::bit_width(static_cast<unsigned>(typicalSide * 3 / 2));
        // No box may wrap onto itself, or it would be found twice.
        while (side * side < expected * 2 || side < (longestSide >> m_shift) + 2) {
            side *= 2;
        }
    }
    m_wrap = side - 1;
    m_widestQuery = side - (longestSide >> m_shift) - 1;
    m_buckets.resize(static_cast<std::size_t>(side) * side);
    for (std::vector<Entry>& entries : m_buckets) {
        entries.clear();
    }
}

Box BoxIndex::bucketsOf(const Box& box) const {
    if (m_wrap == 0) {
        return {0, 0, 0, 0};
    }
    return {box.left >> m_shift, box.top >> m_shift, box.right >> m_shift, box.bottom >> m_shift};
}

void BoxIndex::insert(int id, const Box& box) {
    const Box buckets = bucketsOf(box);
    buckets.forEachCell([&](Cell at) {
        bucket(at).push_back({packedCell(box.topLeft()), packedCell(box.bottomRight()) | noBorrow,
                              id, beginnings(buckets, at)});
    });
    if (std::ssize(m_found) <= id + 1) {
        m_found.resize(2 * static_cast<std::size_t>(id + 1));
    }
}

void BoxIndex::erase(int id, const Box& box) {
    bucketsOf(box).forEachCell([&](Cell at) {
        std::vector<Entry>& entries = bucket(at);
        // The search mostly takes back what it placed last.
        *std::ranges::find(entries.rbegin(), entries.rend(), id, &Entry::id) = entries.back();
        entries.pop_back();
    });
}

std::span<const int> BoxIndex::findWidely(Box buckets, auto meets) {
    buckets.right = std::min(buckets.right, buckets.left + m_wrap);
    buckets.bottom = std::min(buckets.bottom, buckets.top + m_wrap);
    m_foundWidely.clear();
    buckets.forEachCell([&](Cell at) {
        for (const Entry& entry : bucket(at)) {
            if (meets(entry)) {
                m_foundWidely.push_back(entry.id);
            }
        }
    });
    std::ranges::sort(m_foundWidely);
    return {m_foundWidely.begin(), std::ranges::unique(m_foundWidely).begin()};
}

/// Hits are gathered as bits, for a branch or a store that depends on each test costs more than
/// the test.
std::span<const int> BoxIndex::find(const Box& box) {
    const std::uint64_t first = packedCell(box.topLeft());
    const std::uint64_t last = packedCell(box.bottomRight()) | noBorrow;
    const auto meets = [&](const Entry& entry) {
        return ((last - entry.first) & (entry.last - first) & noBorrow) == noBorrow;
    };
    int* found = m_found.data();
    if (m_wrap == 0) {
        const std::vector<Entry>& entries = m_buckets.front();
        for (std::size_t begin = 0; begin < entries.size(); begin += wordBits) {
            std::uint64_t hits = 0;
            for (std::size_t index = std::min(begin + wordBits, entries.size()); index-- > begin;) {
                hits = 2 * hits + (meets(entries[index]) ? 1 : 0);
            }
            for (; hits != 0; hits &= hits - 1) {
                *found++ = entries[begin + std::countr_zero(hits)].id;
            }
        }
        return {m_found.data(), found};
    }
    const Box buckets = bucketsOf(box);
    if (std::max(buckets.size().width, buckets.size().height) > m_widestQuery) {
        return findWidely(buckets, meets);
    }
    std::array<int, wordBits> tested;
    std::size_t count = 0;
    std::uint64_t hits = 0;
    const auto collect = [&] {
        for (; hits != 0; hits &= hits - 1) {
            *found++ = tested[std::countr_zero(hits)];
        }
        count = 0;
    };
    buckets.forEachCell([&](Cell at) {
        const unsigned begins = beginnings(buckets, at);
        for (const Entry& entry : bucket(at)) {
            // A box lies in several buckets. It counts in the one where the shared part begins.
            const auto counts = static_cast<std::uint64_t>((entry.begins | begins) == bothWays);
            hits |= (counts & static_cast<std::uint64_t>(meets(entry))) << count;
            tested[count] = entry.id;
            if (++count == wordBits) {
                collect();
            }
        }
    });
    collect();
    return {m_found.data(), found};
}

} // namespace dungeon

#include "geometry/box_index.h"

#include <bit>

namespace dungeon {
namespace {

constexpr unsigned bothWays = 3;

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
    buckets.forEachCell([&](Cell at) { bucket(at).push_back({box, id, beginnings(buckets, at)}); });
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

int BoxIndex::findInGrid(const Box& box) {
    int* const found = m_found.data();
    int count = 0;
    const Box sought = box; // Not read again after each write to `found`.
    const Box buckets = bucketsOf(sought);
    buckets.forEachCell([&](Cell at) {
        const unsigned begins = beginnings(buckets, at);
        for (const Entry& entry : bucket(at)) {
            // A box lies in several buckets. It counts in the one where the shared part begins.
            found[count] = entry.id;
            count += static_cast<int>(haveCommon(entry.box, sought)) &
                     static_cast<int>((entry.begins | begins) == bothWays);
        }
    });
    return count;
}

} // namespace dungeon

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
        m_shift = std::bit_width(static_cast<unsigned>(typicalSide * 3));
        // No box may wrap onto itself, or it would be found twice.
        while (side * side < expected / 2 || side < (longestSide >> m_shift) + 2) {
            side *= 2;
        }
    }
    m_wrap = side - 1;
    m_widestQuery = side - (longestSide >> m_shift) - 1;
    m_buckets.resize(static_cast<std::size_t>(side) * side);
    for (Bucket& each : m_buckets) {
        each.boxes.clear();
        each.entries.clear();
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
        bucket(at).boxes.add(box);
        bucket(at).entries.push_back({id, beginnings(buckets, at)});
    });
    if (std::ssize(m_found) <= id + 1) {
        m_found.resize(2 * static_cast<std::size_t>(id + 1));
    }
}

void BoxIndex::erase(int id, const Box& box) {
    bucketsOf(box).forEachCell([&](Cell at) {
        auto& [boxes, entries] = bucket(at);
        // The search mostly takes back what it placed last.
        Entry& entry = *std::ranges::find(entries.rbegin(), entries.rend(), id, &Entry::id);
        boxes.remove(&entry - entries.data());
        entry = entries.back();
        entries.pop_back();
    });
}

std::span<const int> BoxIndex::findWidely(Box buckets, const Box& box) {
    buckets.right = std::min(buckets.right, buckets.left + m_wrap);
    buckets.bottom = std::min(buckets.bottom, buckets.top + m_wrap);
    m_foundWidely.clear();
    buckets.forEachCell([&](Cell at) {
        const Bucket& here = bucket(at);
        here.boxes.forEachMeeting(
            box, [&](std::size_t index) { m_foundWidely.push_back(here.entries[index].id); });
    });
    std::ranges::sort(m_foundWidely);
    return {m_foundWidely.begin(), std::ranges::unique(m_foundWidely).begin()};
}

std::span<const int> BoxIndex::find(const Box& box) {
    int* found = m_found.data();
    if (m_wrap == 0) {
        const Bucket& all = m_buckets.front();
        all.boxes.forEachMeeting(box, [&](std::size_t index) { *found++ = all.entries[index].id; });
        return {m_found.data(), found};
    }
    const Box buckets = bucketsOf(box);
    if (std::max(buckets.size().width, buckets.size().height) > m_widestQuery) {
        return findWidely(buckets, box);
    }
    buckets.forEachCell([&](Cell at) {
        const unsigned begins = beginnings(buckets, at);
        const Bucket& here = bucket(at);
        here.boxes.forEachMeeting(box, [&](std::size_t index) {
            // A box lies in several buckets. It counts in the one where the shared part begins.
            *found = here.entries[index].id;
            found += (here.entries[index].begins | begins) == bothWays ? 1 : 0;
        });
    });
    return {m_found.data(), found};
}

} // namespace dungeon

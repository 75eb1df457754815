#pragma once

#include "geometry/box_list.h"
#include "geometry/box_math.h"

#include <cstdint>
#include <span>
#include <vector>

namespace dungeon {

/// Finds the rooms whose boxes meet a box. A few rooms are scanned; many are kept in a grid that
/// wraps round, so that it needs no bounds.
class BoxIndex {
public:
    /// Empties the index, and shapes it for that many boxes of about and at most those sides.
    void reset(int expected, int typicalSide, int longestSide);
    void insert(int id, const Box& box);
    void erase(int id, const Box& box);

    /// Valid until the next call.
    std::span<const int> find(const Box& box);

private:
    struct Entry {
        int id = 0;
        unsigned begins = 0; ///< Whether the box begins in this column of buckets, and in this row.
    };
    struct Bucket {
        BoxList boxes;
        std::vector<Entry> entries; ///< For each box.
    };

    std::span<const int> findWidely(Box buckets, const Box& box);
    Box bucketsOf(const Box& box) const;
    Bucket& bucket(Cell at) { return m_buckets[(at.y & m_wrap) * (m_wrap + 1) + (at.x & m_wrap)]; }

    int m_shift = 0;
    int m_wrap = 0;        ///< The grid's side less one; 0 for a single bucket.
    int m_widestQuery = 0; ///< In buckets. A wider one may come round to a box a second time.
    std::vector<Bucket> m_buckets;
    std::vector<int> m_found;
    std::vector<int> m_foundWidely;
};

} // namespace dungeon

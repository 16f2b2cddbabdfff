#include <netlore/graph/detail/directory.hpp>
#include <netlore/support/detail/fail.hpp>

#include <algorithm>
#include <bit>
#include <utility>

namespace netlore::detail {

NETLORE_KERNEL void reject_repeated_vertex() { fail("the graph lists a vertex twice"); }

NETLORE_KERNEL void integer_index::fill(const void* list, std::size_t size,
                                        std::uint64_t (*key_at)(const void*, std::size_t)) {
    check_vertex_count(size);
    std::uint64_t largest = 0;
    bool counts_up = true;
    for (std::size_t i = 0; i < size; ++i) {
        const std::uint64_t key = key_at(list, i);
        largest = std::max(largest, key);
        counts_up = counts_up && key == i;
    }
    if (counts_up) {
        identity_size_ = size;
        return;
    }
    const bool small = largest / 16 <= size;
    if (small) {
        table_ = std::vector<vertex_id>(largest + 1, no_vertex);
    } else {
        slots_ = large_vector<slot>(std::bit_ceil(2 * size));
    }
    for (std::size_t i = 0; i < size; ++i) {
        const std::uint64_t key = key_at(list, i);
        const vertex_id earlier = small ? std::exchange(table_[key], id_at(i))
                                        : std::exchange(slots_[slot_of(key)], {key, id_at(i)}).id;
        if (earlier != no_vertex) { reject_repeated_vertex(); }
    }
}

} // namespace netlore::detail

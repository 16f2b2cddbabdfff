#pragma once

#include <netlore/graph/vertex_id.hpp>
#include <netlore/support/detail/memory.hpp>

#include <functional>
#include <span>
#include <vector>

namespace netlore::detail {

using id_sequence = std::span<const vertex_id>;

/// About as many vertices as a batch should hold.
inline constexpr std::size_t batch_tokens = 2560;

/// Some sequences of at least two vertices each, and room for them if they are not stored
/// elsewhere.
struct sequence_batch {
    std::vector<id_sequence> sequences;
    buffer<vertex_id> room;
};

/// Sequences in numbered batches. Any thread may ask for any batch, and always gets the same.
struct corpus {
    std::size_t vertex_count = 0;
    std::size_t batches = 0;
    std::function<void(std::size_t, sequence_batch&)> fill;
};

} // namespace netlore::detail

#pragma once

#include <netlore/graph/detail/ids.hpp>
#include <netlore/support/detail/memory.hpp>

#include <functional>
#include <span>
#include <vector>

namespace netlore::detail {

using id_sequence = std::span<const vertex_id>;

/// A batch should hold about this many tokens.
inline constexpr std::size_t batch_tokens = 2560;

/// Sequences of at least two vertices each.
struct sequence_batch {
    std::vector<id_sequence> sequences;
    buffer<vertex_id> scratch; ///< holds their vertices, unless those are stored elsewhere
};

/// Sequences in numbered batches. Any thread may `fill` any batch, and a number always gives the
/// same sequences.
struct corpus {
    std::size_t vertex_count = 0;
    std::size_t batches = 0;
    std::function<void(std::size_t, sequence_batch&)> fill;
};

} // namespace netlore::detail

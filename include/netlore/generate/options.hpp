#pragma once

#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/support/detail/checks.hpp>

#include <cstdint>

namespace netlore {

struct generate_options {
    std::uint64_t seed = 1;
    double memory_limit = 16e9; ///< bytes; an edge takes 16 while it is made
};

namespace detail {

/// An empty batch with room for about `edges`, once the requested size has passed the limits.
inline edge_batch batch_for(std::size_t vertices, double edges, const generate_options& options) {
    check_vertex_count(vertices);
    check_memory(16 * edges, options.memory_limit, "that many edges", "make fewer, or raise it");
    edge_batch batch;
    batch.ends.reserve(static_cast<std::size_t>(edges));
    return batch;
}

} // namespace detail

} // namespace netlore

#pragma once

#include <netlore/graph/build_topology.hpp>
#include <netlore/support/error.hpp>

#include <cstdint>

namespace netlore {

struct generate_options {
    std::uint64_t seed = 1;
};

/// Generators refuse to make more edges than this; they would take over 100 GB.
inline constexpr double max_generated_edges = 8e9;

namespace detail {

/// An empty batch with room for about `edges`, once the requested size has passed the limits.
inline edge_batch batch_for(std::size_t vertices, double edges) {
    check_vertex_count(vertices);
    if (edges > max_generated_edges) {
        fail<too_large>("that makes about ", edges, " edges; the limit is ", max_generated_edges);
    }
    edge_batch batch;
    batch.ends.reserve(static_cast<std::size_t>(edges));
    return batch;
}

} // namespace detail

} // namespace netlore

#pragma once

#include <netlore/generate/options.hpp>
#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/support/detail/checks.hpp>

#include <cstddef>

namespace netlore::detail {

/// Checks the requested size against the limits, and returns an empty batch with room for `edges`.
inline edge_batch reserve_edges(std::size_t vertices, double edges,
                                const generate_options& options) {
    check_vertex_count(vertices);
    check_memory(16 * edges, options.memory_limit, "that many edges", "make fewer, or raise it");
    edge_batch batch;
    batch.ends.reserve(static_cast<std::size_t>(edges));
    return batch;
}

} // namespace netlore::detail

#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/run_options.hpp>

#include <cstdint>

namespace netlore::detail {

/// The number of triangles at each vertex of an undirected graph, in O(m^1.5).
NETLORE_KERNEL id_vector<std::int64_t> triangles_at(const topology& graph, const run_options& run);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/structure/detail/clustering.ipp>
#endif

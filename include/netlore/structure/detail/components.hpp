#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cstdint>
#include <vector>

namespace netlore::detail {

/// The connected components of an undirected graph, numbered in the order of their first vertices.
struct components {
    id_vector<std::uint32_t> of; ///< the number of each vertex's component
    std::vector<std::size_t> sizes;
    bool bipartite = true;

    NETLORE_KERNEL explicit components(const topology& graph);
};

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/structure/detail/components.ipp>
#endif

#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/detail/parallel.hpp>
#include <netlore/support/run_options.hpp>

#include <cmath>
#include <vector>

namespace netlore::detail {

/// Edges as they arrive: in any order, with loops and repeats.
struct edge_batch {
    buffer<id_pair> ends;
    buffer<double> weights; ///< one for each edge, if `weighted`
    bool weighted = false;

    void add(vertex_id u, vertex_id v, double weight = 1) {
        ends.push_back({u, v});
        if (weighted) { weights.push_back(weight); }
    }
};

inline bool is_valid_weight(double weight) { return std::isfinite(weight) && weight >= 0; }

NETLORE_KERNEL [[noreturn]] void reject_weight(double weight);

inline double checked_weight(double weight) {
    if (!is_valid_weight(weight)) { reject_weight(weight); }
    return weight;
}

/// Throws if a weight is so large or small that sums, products or inverses of weights may overflow.
NETLORE_KERNEL void check_moderate_weights(const topology& graph);

/// The unordered pairs among `pairs`, sorted and without repeats.
NETLORE_KERNEL std::vector<id_pair> distinct_pairs(std::vector<id_pair> pairs);

/// Makes raw rows a valid topology: sorts them, drops loops, and adds up the weights of repeats.
NETLORE_KERNEL void simplify(topology& graph, const run_options& run);

/// Drops loops and merges parallel edges, whose weights add up.
NETLORE_KERNEL topology build_topology(std::size_t vertex_count, const edge_batch& edges,
                                       bool directed, const run_options& run = {});

/// Every arc if `directed`, or else each pair of opposite arcs once, in ascending order.
NETLORE_KERNEL edge_batch edges_of(const topology& graph, bool directed);
NETLORE_KERNEL edge_batch edges_of(const topology& graph);

/// `graph` with its arcs read as edges.
NETLORE_KERNEL shared_topology as_undirected(const shared_topology& graph, const run_options& run);

/// `graph` without the arcs of `removed`, which has the same vertices.
NETLORE_KERNEL topology difference(const topology& graph, const topology& removed);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/graph/detail/build_topology.ipp>
#endif

#pragma once

// The part of a snapshot that does not depend on the type of the user's graph.

#include <netlore/graph/detail/topology.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/run_options.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace netlore::detail {

/// What a graph says of its direction. One that says nothing is directed, unless it lists every
/// edge at both ends with the same weight.
enum class stated_direction : std::uint8_t { undirected, directed, none };

/// Collects a graph row by row. Only the store of an arc is inlined into the loop over the graph.
class topology_writer {
public:
    /// The counts are hints, and may be 0.
    NETLORE_KERNEL topology_writer(std::size_t rows, std::size_t arcs, bool weighted);

    void add(vertex_id target) {
        if (size_ == capacity_) [[unlikely]] { grow(); }
        targets_[size_++] = target;
    }

    void add(vertex_id target, double weight) {
        add(target);
        weights_[size_ - 1] = weight;
    }

    NETLORE_KERNEL void end_row();

    /// Throws if a target is not the number of a row. Looked-up ids need no such check.
    NETLORE_KERNEL void check_targets() const;

    /// Drops loops, merges parallel edges, and gives up the result.
    NETLORE_KERNEL shared_topology finish(stated_direction direction, const run_options& run);

private:
    NETLORE_KERNEL void grow();
    NETLORE_KERNEL void set_capacity(std::size_t arcs);

    std::shared_ptr<topology> graph_;
    vertex_id* targets_ = nullptr;
    double* weights_ = nullptr;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

/// Edges between vertices that are known by 64-bit keys.
struct keyed_edges {
    buffer<std::uint64_t> ends;     ///< two for each edge
    buffer<std::uint64_t> vertices; ///< further keys, for vertices that may have no edge
    buffer<double> weights;         ///< one for each edge, if `weighted`
    bool weighted = false;
};

struct keyed_topology {
    std::vector<std::uint64_t> keys; ///< the key of each vertex, in ascending order
    shared_topology arcs;
};

NETLORE_KERNEL keyed_topology build_keyed_topology(keyed_edges edges, stated_direction direction,
                                                   const run_options& run);

NETLORE_KERNEL [[noreturn]] void reject_neighbour(std::size_t row, const std::string& neighbour);
NETLORE_KERNEL [[noreturn]] void reject_edge_weight(const std::string& source,
                                                    const std::string& target, double weight);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/graph/detail/topology_writer.ipp>
#endif

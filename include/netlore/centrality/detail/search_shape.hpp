#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <algorithm>
#include <string_view>
#include <vector>

namespace netlore::detail {

/// What a breadth-first search from a random vertex is like, which decides how searches are run and
/// what they cost. A directed graph is assumed to be a small world.
class search_shape {
public:
    NETLORE_KERNEL explicit search_shape(const topology& graph);

    /// Whether the layers are so small that sources which are searched together share little work.
    [[nodiscard]] bool thin() const { return thin_; }

    /// How often a batch of nearby sources passes each vertex.
    [[nodiscard]] double passes() const { return std::min(layers_, 32.0); }

    /// How many searches are worth handing to a thread.
    NETLORE_KERNEL [[nodiscard]] std::size_t grain() const;

    /// Throws `too_large` if `sources` searches would take hours, at so many `nanoseconds` for each
    /// vertex and arc that they reach.
    NETLORE_KERNEL void check(std::size_t sources, double nanoseconds,
                              std::string_view advice) const;

private:
    [[nodiscard]] double steps() const {
        return 1 + (share_ * static_cast<double>(graph_->vertex_count() + graph_->arc_count()));
    }

    const topology* graph_;
    double share_ = 1; ///< the part of the graph that a search reaches
    double layers_ = 5;
    bool thin_ = false;
};

/// The vertices in an order in which each batch of `width` lies close together. A search passes a
/// vertex once for each distinct distance that its sources have to it, so such batches are cheap.
NETLORE_KERNEL std::vector<vertex_id> in_nearby_batches(const topology& graph, std::size_t width);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/centrality/detail/search_shape.ipp>
#endif

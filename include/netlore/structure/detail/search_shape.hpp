#pragma once

#include <netlore/structure/detail/components.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <algorithm>
#include <string_view>

namespace netlore::detail {

/// What the search from a random vertex is like. A directed graph is taken for a small world.
class search_shape {
public:
    explicit search_shape(const topology& graph) : graph_(&graph) {
        const auto n = static_cast<double>(graph.vertex_count());
        if (graph.directed || n < 100) { return; }
        share_ = layers_ = 0;
        breadth_first search(graph);
        for (const vertex_id root : graph.ids()) {
            if (search.distance(root) != breadth_first::unreached) { continue; }
            const auto members = search.from(root);
            const double share = static_cast<double>(members.size()) / n;
            share_ += share * share;
            layers_ += share * (search.distance(members.back()) + 1);
        }
        thin_ = share_ * n < 5 * layers_;
    }

    /// With so few vertices a layer, sources that are searched together share next to no work.
    [[nodiscard]] bool thin() const { return thin_; }

    /// How often a batch of nearby sources passes each vertex.
    [[nodiscard]] double passes() const { return std::min(layers_, 32.0); }

    /// How many searches are worth handing to a thread.
    [[nodiscard]] std::size_t grain() const {
        return static_cast<std::size_t>(light_grain / steps());
    }

    /// Refuses `sources` searches that take so long for each vertex and arc that they reach.
    void check(std::size_t sources, double nanoseconds, std::string_view advice) const {
        check_work(static_cast<double>(sources) * steps() * nanoseconds, "this measure", advice);
    }

private:
    [[nodiscard]] double steps() const {
        return 1 + (share_ * static_cast<double>(graph_->vertex_count() + graph_->arc_count()));
    }

    const topology* graph_;
    double share_ = 1; ///< of the graph that it reaches
    double layers_ = 5;
    bool thin_ = false;
};

} // namespace netlore::detail

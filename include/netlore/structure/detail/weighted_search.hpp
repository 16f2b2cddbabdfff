#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <limits>
#include <queue>
#include <span>
#include <utility>
#include <vector>

namespace netlore::detail {

/// The length of every arc: its weight or, if `inverted`, one over it.
NETLORE_KERNEL std::vector<double> arc_lengths(const topology& graph, bool inverted);

/// Dijkstra's search, in time that depends only on what it reaches.
class weighted_search {
public:
    static constexpr double unreached = std::numeric_limits<double>::infinity();

    NETLORE_KERNEL explicit weighted_search(const topology& graph)
        : graph_(&graph), distance_(graph.vertex_count(), unreached) {}

    /// The vertices that the sources reach, nearest first. `for_each_arc(u, offer)` calls
    /// `offer(v, length)` for the arcs that leave u.
    template <class ForEachArc>
    std::span<const vertex_id> along(std::span<const vertex_id> sources, ForEachArc for_each_arc) {
        for (const vertex_id v : order_) { distance_[v] = unreached; }
        order_.clear();
        for (const vertex_id source : sources) { queue_.emplace(distance_[source] = 0, source); }
        while (!queue_.empty()) {
            const double here = queue_.top().first;
            const vertex_id u = queue_.top().second;
            queue_.pop();
            if (here > distance_[u]) { continue; }
            order_.push_back(u);
            for_each_arc(u, [&](vertex_id v, double length) {
                if (here + length < distance_[v]) {
                    queue_.emplace(distance_[v] = here + length, v);
                }
            });
        }
        return order_;
    }

    /// The same from one source, along the graph's own arcs, which have the given `lengths`.
    NETLORE_KERNEL std::span<const vertex_id> from(vertex_id source,
                                                   std::span<const double> lengths);

    [[nodiscard]] double distance(vertex_id v) const { return distance_[v]; }

private:
    using entry = std::pair<double, vertex_id>;
    struct farther {
        bool operator()(const entry& a, const entry& b) const { return a.first > b.first; }
    };

    const topology* graph_;
    id_vector<double> distance_;
    std::vector<vertex_id> order_;
    std::priority_queue<entry, std::vector<entry>, farther> queue_;
};

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/structure/detail/weighted_search.ipp>
#endif

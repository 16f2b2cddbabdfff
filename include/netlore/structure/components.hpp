#pragma once

#include <netlore/graph/topology.hpp>

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace netlore::detail {

/// Breadth-first search that can be continued from further roots.
class breadth_first {
public:
    static constexpr std::uint32_t unreached = std::numeric_limits<std::uint32_t>::max();

    explicit breadth_first(const topology& graph)
        : graph_(&graph), distance_(graph.vertex_count(), unreached) {
        order_.reserve(graph.vertex_count());
    }

    /// The vertices that no earlier search reached, nearest first. `root` must be one of them.
    std::span<const vertex_id> from(vertex_id root) {
        const std::size_t first = order_.size();
        distance_[root] = 0;
        order_.push_back(root);
        for (std::size_t next = first; next < order_.size(); ++next) {
            const vertex_id u = order_[next];
            for (const vertex_id v : graph_->neighbours(u)) {
                if (distance_[v] == unreached) {
                    distance_[v] = distance_[u] + 1;
                    order_.push_back(v);
                }
            }
        }
        return std::span(order_).subspan(first);
    }

    [[nodiscard]] std::uint32_t distance(vertex_id v) const { return distance_[v]; }

private:
    const topology* graph_;
    id_vector<std::uint32_t> distance_;
    std::vector<vertex_id> order_;
};

/// The connected components of an undirected graph, numbered by their first vertices.
struct components {
    id_vector<std::uint32_t> of;
    std::vector<std::size_t> sizes;
    bool bipartite = true;

    explicit components(const topology& graph) : of(graph.vertex_count()) {
        breadth_first search(graph);
        for (const vertex_id root : graph.ids()) {
            if (search.distance(root) != breadth_first::unreached) { continue; }
            const auto members = search.from(root);
            for (const vertex_id u : members) {
                of[u] = static_cast<std::uint32_t>(sizes.size());
                // An edge within one layer closes an odd cycle.
                bipartite =
                    bipartite && std::ranges::none_of(graph.neighbours(u), [&](vertex_id v) {
                        return search.distance(v) == search.distance(u);
                    });
            }
            sizes.push_back(members.size());
        }
    }
};

} // namespace netlore::detail

#pragma once

#include <netlore/graph/detail/topology.hpp>

#include <algorithm>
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
        : graph_(&graph), distance_(graph.vertex_count(), unreached), order_(graph.vertex_count()) {
    }

    /// The vertices that no earlier search reached, nearest first. `root` must be one of them.
    /// Calls `on_step(u, v)` for each arc on a shortest path, nearest first.
    template <class OnStep> std::span<const vertex_id> from(vertex_id root, OnStep on_step) {
        std::uint32_t* const distance = distance_.data();
        vertex_id* const first = order_.data() + reached_;
        vertex_id* end = first;
        distance[index_of(*end++ = root)] = 0;
        for (const vertex_id* next = first; next != end; ++next) {
            const vertex_id u = *next;
            const std::uint32_t further = distance[index_of(u)] + 1;
            for (const vertex_id v : graph_->neighbours(u)) {
                if (distance[index_of(v)] == unreached) {
                    distance[index_of(*end++ = v)] = further;
                }
                if (distance[index_of(v)] == further) { on_step(u, v); }
            }
        }
        reached_ += static_cast<std::size_t>(end - first);
        return {first, end};
    }

    std::span<const vertex_id> from(vertex_id root) {
        return from(root, [](vertex_id, vertex_id) {});
    }

    /// Forgets the searches so far, in time for what they reached.
    void clear() {
        if (8 * reached_ > distance_.size()) {
            std::fill(distance_.begin(), distance_.end(), unreached);
        } else {
            for (const vertex_id v : std::span(order_).first(reached_)) {
                distance_[v] = unreached;
            }
        }
        reached_ = 0;
    }

    [[nodiscard]] std::uint32_t distance(vertex_id v) const { return distance_[v]; }

private:
    const topology* graph_;
    id_vector<std::uint32_t> distance_;
    buffer<vertex_id> order_;
    std::size_t reached_ = 0;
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

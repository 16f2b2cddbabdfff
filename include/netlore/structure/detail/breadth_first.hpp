#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>

namespace netlore::detail {

/// Breadth-first search that can be continued from further roots.
class breadth_first {
public:
    static constexpr std::uint32_t unreached = std::numeric_limits<std::uint32_t>::max();

    NETLORE_KERNEL explicit breadth_first(const topology& graph)
        : graph_(&graph), distance_(graph.vertex_count(), unreached), order_(graph.vertex_count()) {
    }

    /// Searches from `root`, which no earlier search may have reached, and returns the newly
    /// reached vertices, nearest first. Calls `on_step(u, v)` for each arc on a shortest path,
    /// nearest first.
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

    NETLORE_KERNEL std::span<const vertex_id> from(vertex_id root) {
        return from(root, [](vertex_id, vertex_id) {});
    }

    /// Forgets the searches so far, in time proportional to what they reached.
    NETLORE_KERNEL void clear() {
        if (8 * reached_ > distance_.size()) {
            std::ranges::fill(distance_, unreached);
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

} // namespace netlore::detail

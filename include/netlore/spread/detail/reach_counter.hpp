#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>
#include <utility>
#include <vector>

namespace netlore::detail {

/// Counts the vertices that each vertex of a directed graph reaches, itself included, by the pruned
/// search of Ohsaka et al. (2014). It searches the graph of strong components. The largest is the
/// hub, and a search from an ancestor of the hub skips the hub's descendants, so it stays small.
class reach_counter {
public:
    NETLORE_KERNEL void count(const topology& graph, std::span<std::uint32_t> reached) {
        condense(graph);
        const auto components = static_cast<std::uint32_t>(sizes_.size());
        if (components == 0) { return; }
        const auto hub =
            static_cast<std::uint32_t>(std::ranges::max_element(sizes_) - sizes_.begin());
        marks_.assign(components, none);
        below_hub_.assign(components, 0);
        above_hub_.assign(components, 0);
        totals_.resize(components);
        // Tarjan's algorithm numbers a component after all those that it reaches.
        for (std::uint32_t component = 0; component < components; ++component) {
            const auto next = successors(component);
            const bool above = std::ranges::any_of(
                next, [&](std::uint32_t other) { return above_hub_[other] != 0; });
            above_hub_[component] = above || component == hub ? 1 : 0;
            if (next.size() <= 1 && component != hub) {
                totals_[component] = sizes_[component] + (next.empty() ? 0 : totals_[next[0]]);
                continue;
            }
            totals_[component] = search(component, above) + (above ? totals_[hub] : 0);
            if (component == hub) {
                for (const std::uint32_t other : queue_) { below_hub_[other] = 1; }
            }
        }
        for (const vertex_id v : graph.ids()) { reached[index_of(v)] = totals_[component_of_[v]]; }
    }

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    struct frame {
        vertex_id vertex;
        std::uint32_t place; ///< the vertex's position in `stack_`
        std::size_t next_arc;
    };

    [[nodiscard]] std::span<const std::uint32_t> successors(std::uint32_t component) const {
        return {successors_.data() + starts_[component],
                starts_[component + 1] - starts_[component]};
    }

    /// The number of vertices in the components that `from` reaches.
    NETLORE_KERNEL std::uint32_t search(std::uint32_t from, bool skip_below_hub) {
        std::uint32_t total = 0;
        queue_.assign(1, from);
        for (std::size_t next = 0; next < queue_.size(); ++next) {
            total += sizes_[queue_[next]];
            for (const std::uint32_t other : successors(queue_[next])) {
                if (marks_[other] != from && !(skip_below_hub && below_hub_[other] != 0)) {
                    marks_[other] = from;
                    queue_.push_back(other);
                }
            }
        }
        return total;
    }

    /// Finds the strong components by Tarjan's algorithm, without recursion.
    NETLORE_KERNEL void condense(const topology& graph) {
        component_of_.assign(graph.vertex_count(), none);
        low_link_.assign(graph.vertex_count(), none);
        sizes_.clear();
        marks_.clear();
        successors_.clear();
        starts_.assign(1, 0);
        for (const vertex_id root : graph.ids()) {
            if (component_of_[root] == none) { enter(graph, root); }
            while (!path_.empty()) { advance(graph); }
        }
    }

    NETLORE_KERNEL void enter(const topology& graph, vertex_id v) {
        low_link_[v] = static_cast<std::uint32_t>(stack_.size());
        path_.push_back({v, low_link_[v], graph.first_arc(v)});
        stack_.push_back(v);
    }

    NETLORE_KERNEL void advance(const topology& graph) {
        frame& top = path_.back();
        for (; top.next_arc < graph.end_arc(top.vertex); ++top.next_arc) {
            const vertex_id v = graph.targets[top.next_arc];
            if (component_of_[v] != none) { continue; }
            if (low_link_[v] == none) {
                enter(graph, v);
                return;
            }
            low_link_[top.vertex] = std::min(low_link_[top.vertex], low_link_[v]);
        }
        if (low_link_[top.vertex] == top.place) { close_component(graph, top.place); }
        path_.pop_back();
    }

    NETLORE_KERNEL void close_component(const topology& graph, std::size_t first) {
        const auto component = static_cast<std::uint32_t>(sizes_.size());
        const auto members = std::span(stack_).subspan(first);
        for (const vertex_id u : members) { component_of_[u] = component; }
        marks_.push_back(component);
        for (const vertex_id u : members) {
            for (const vertex_id v : graph.neighbours(u)) {
                if (std::exchange(marks_[component_of_[v]], component) != component) {
                    successors_.push_back(component_of_[v]);
                }
            }
        }
        starts_.push_back(successors_.size());
        sizes_.push_back(static_cast<std::uint32_t>(members.size()));
        stack_.resize(first);
    }

    id_vector<std::uint32_t> component_of_;
    id_vector<std::uint32_t> low_link_; ///< the earliest position in `stack_` that it leads to
    std::vector<vertex_id> stack_;
    std::vector<frame> path_;

    // These are indexed by component, but for `successors_` and `queue_`, which list components.
    std::vector<std::uint32_t> sizes_;
    std::vector<std::size_t> starts_;
    std::vector<std::uint32_t> successors_;
    std::vector<std::uint32_t> totals_;
    std::vector<std::uint32_t> marks_;
    std::vector<std::uint8_t> below_hub_;
    std::vector<std::uint8_t> above_hub_;
    std::vector<std::uint32_t> queue_;
};

} // namespace netlore::detail

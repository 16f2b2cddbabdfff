#pragma once

#include <netlore/graph/detail/topology.hpp>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace netlore::detail {

/// Counts what each vertex of a directed graph reaches, itself included. The members of a strong
/// component reach the same, and all that reach the largest component share what it reaches
/// (Ohsaka et al. 2014), so the searches that are left stay small.
class reach_counter {
public:
    void count(const topology& graph, std::span<std::uint32_t> reached) {
        condense(graph);
        const auto parts = static_cast<std::uint32_t>(sizes_.size());
        if (parts == 0) { return; }
        const auto hub = static_cast<std::uint32_t>(std::max_element(sizes_.begin(), sizes_.end()) -
                                                    sizes_.begin());
        marks_.assign(parts, none);
        below_hub_.assign(parts, 0);
        above_hub_.assign(parts, 0);
        totals_.resize(parts);
        // A component comes after all that it reaches.
        for (std::uint32_t part = 0; part < parts; ++part) {
            const auto next = successors(part);
            const bool above = std::any_of(next.begin(), next.end(),
                                           [&](std::uint32_t p) { return above_hub_[p] != 0; });
            above_hub_[part] = above || part == hub ? 1 : 0;
            if (next.size() <= 1 && part != hub) {
                totals_[part] = sizes_[part] + (next.empty() ? 0 : totals_[next[0]]);
                continue;
            }
            totals_[part] = search(part, above) + (above ? totals_[hub] : 0);
            if (part == hub) {
                for (const std::uint32_t p : queue_) { below_hub_[p] = 1; }
            }
        }
        for (const vertex_id v : graph.ids()) { reached[index_of(v)] = totals_[part_of_[v]]; }
    }

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    struct frame {
        vertex_id vertex;
        std::uint32_t place; ///< in `open_`
        std::size_t next_arc;
    };

    [[nodiscard]] std::span<const std::uint32_t> successors(std::uint32_t part) const {
        return {successors_.data() + starts_[part], starts_[part + 1] - starts_[part]};
    }

    std::uint32_t search(std::uint32_t from, bool skip_below_hub) {
        std::uint32_t total = 0;
        queue_.assign(1, from);
        for (std::size_t next = 0; next < queue_.size(); ++next) {
            total += sizes_[queue_[next]];
            for (const std::uint32_t p : successors(queue_[next])) {
                if (marks_[p] != from && !(skip_below_hub && below_hub_[p] != 0)) {
                    marks_[p] = from;
                    queue_.push_back(p);
                }
            }
        }
        return total;
    }

    /// Tarjan's algorithm, without recursion.
    void condense(const topology& graph) {
        part_of_.assign(graph.vertex_count(), none);
        lowest_.assign(graph.vertex_count(), none);
        sizes_.clear();
        marks_.clear();
        successors_.clear();
        starts_.assign(1, 0);
        for (const vertex_id root : graph.ids()) {
            if (part_of_[root] == none) { enter(graph, root); }
            while (!path_.empty()) { advance(graph); }
        }
    }

    void enter(const topology& graph, vertex_id v) {
        lowest_[v] = static_cast<std::uint32_t>(open_.size());
        path_.push_back({v, lowest_[v], graph.first_arc(v)});
        open_.push_back(v);
    }

    void advance(const topology& graph) {
        frame& top = path_.back();
        for (; top.next_arc < graph.end_arc(top.vertex); ++top.next_arc) {
            const vertex_id v = graph.targets[top.next_arc];
            if (part_of_[v] != none) { continue; }
            if (lowest_[v] == none) {
                enter(graph, v);
                return;
            }
            lowest_[top.vertex] = std::min(lowest_[top.vertex], lowest_[v]);
        }
        if (lowest_[top.vertex] == top.place) { close_component(graph, top.place); }
        path_.pop_back();
    }

    void close_component(const topology& graph, std::size_t first) {
        const auto part = static_cast<std::uint32_t>(sizes_.size());
        const auto members = std::span(open_).subspan(first);
        for (const vertex_id u : members) { part_of_[u] = part; }
        marks_.push_back(part);
        for (const vertex_id u : members) {
            for (const vertex_id v : graph.neighbours(u)) {
                if (std::exchange(marks_[part_of_[v]], part) != part) {
                    successors_.push_back(part_of_[v]);
                }
            }
        }
        starts_.push_back(successors_.size());
        sizes_.push_back(static_cast<std::uint32_t>(members.size()));
        open_.resize(first);
    }

    id_vector<std::uint32_t> part_of_;
    id_vector<std::uint32_t> lowest_; ///< the earliest place in `open_` that a vertex leads back to
    std::vector<vertex_id> open_;
    std::vector<frame> path_;

    // By component.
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

#pragma once

#include <netlore/graph/detail/topology.hpp>

#include <bitset>
#include <limits>
#include <span>
#include <utility>
#include <vector>

namespace netlore::detail {

inline constexpr std::size_t any_distance = std::numeric_limits<std::size_t>::max();

/// Multi-source breadth-first search: up to `Width` sources at once, with one bit for each.
template <std::size_t Width> class many_source_search {
public:
    using source_set = std::bitset<Width>;

    explicit many_source_search(const topology& graph)
        : graph_(&graph), seen_(graph.vertex_count()), arriving_(graph.vertex_count()) {}

    /// Calls `visit(v, distance, set)` with the set of the sources, by position, at that distance
    /// from v. Distances rise from 1 to `radius`.
    template <class Visit>
    void run(std::span<const vertex_id> sources, Visit visit, std::size_t radius = any_distance) {
        for (const vertex_id v : touched_) { seen_[v].reset(); }
        touched_.assign(sources.begin(), sources.end());
        frontier_.clear();
        std::size_t arcs = 0;
        for (std::size_t i = 0; i < sources.size(); ++i) {
            frontier_.emplace_back(sources[i], seen_[sources[i]].set(i));
            arcs += graph_->degree(sources[i]);
        }
        for (std::size_t distance = 1; arcs > 0 && distance <= radius; ++distance) {
            // Past this many arcs, looking at every vertex is cheaper than listing the reached.
            const bool wide = 2 * std::exchange(arcs, 0) > graph_->vertex_count();
            wide ? advance<false>() : advance<true>();
            const std::size_t count = wide ? graph_->vertex_count() : reached_.size();
            for (std::size_t i = 0; i < count; ++i) {
                const vertex_id v = wide ? id_at(i) : reached_[i];
                const source_set fresh = std::exchange(arriving_[v], {}) & ~seen_[v];
                if (fresh.none()) { continue; }
                if (seen_[v].none()) { touched_.push_back(v); }
                seen_[v] |= fresh;
                frontier_.emplace_back(v, fresh);
                arcs += graph_->degree(v);
                visit(v, distance, fresh);
            }
        }
    }

private:
    /// Passes the sets of the frontier along its arcs. If `Listed`, it notes the vertices reached.
    template <bool Listed> void advance() {
        reached_.clear();
        source_set* const arriving = arriving_.data();
        for (const auto& [u, sources] : frontier_) {
            const source_set carried = sources;
            for (const vertex_id v : graph_->neighbours(u)) {
                if (Listed && arriving[index_of(v)].none()) { reached_.push_back(v); }
                arriving[index_of(v)] |= carried;
            }
        }
        frontier_.clear();
    }

    const topology* graph_;
    id_vector<source_set> seen_;
    id_vector<source_set> arriving_;
    std::vector<std::pair<vertex_id, source_set>> frontier_;
    std::vector<vertex_id> reached_;
    std::vector<vertex_id> touched_;
};

} // namespace netlore::detail

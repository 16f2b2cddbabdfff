#pragma once

#include <netlore/linalg/wide_number.hpp>
#include <netlore/numeric/detail/exact_sum.hpp>
#include <netlore/numeric/detail/ties.hpp>
#include <netlore/structure/detail/breadth_first.hpp>
#include <netlore/structure/detail/weighted_search.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cmath>
#include <concepts>
#include <cstdint>
#include <optional>
#include <span>

namespace netlore::detail {

/// Brandes's algorithm for one source at a time. It takes any arc lengths, and its counts of paths
/// cannot overflow.
class source_dependencies {
public:
    /// Without `lengths`, each arc is one step. A vertex stands for `mass` vertices at the ends of
    /// paths.
    NETLORE_KERNEL source_dependencies(const topology& graph, std::span<const double> lengths,
                                       const id_vector<double>& mass)
        : graph_(&graph), lengths_(lengths), mass_(&mass), steps_(graph.arc_count()),
          dependency_(graph.vertex_count()) {}

    /// Adds, for each vertex, the share of the shortest paths from `source` that pass through it.
    NETLORE_KERNEL void add(vertex_id source, std::span<exact_sum> sums) {
        step_count_ = 0;
        const auto order = lengths_.empty() ? search_by_steps(source) : search_by_lengths(source);
        if (!accumulate_dependencies(order, paths_)) {
            accumulate_dependencies(order, wide_paths_);
        }
        for (const vertex_id v : order.subspan(1)) {
            sums[index_of(v)] += (*mass_)[source] * dependency_[v];
        }
    }

private:
    NETLORE_KERNEL std::span<const vertex_id> search_by_steps(vertex_id source) {
        breadth_first& search = by_steps_ ? *by_steps_ : by_steps_.emplace(*graph_);
        search.clear();
        return search.from(source,
                           [&](vertex_id u, vertex_id v) { steps_[step_count_++] = {u, v}; });
    }

    NETLORE_KERNEL std::span<const vertex_id> search_by_lengths(vertex_id source) {
        weighted_search& search = by_lengths_ ? *by_lengths_ : by_lengths_.emplace(*graph_);
        const auto order = search.from(source, lengths_);
        place_.resize(graph_->vertex_count());
        for (std::uint32_t i = 0; i < order.size(); ++i) { place_[order[i]] = i; }
        for (const vertex_id u : order) {
            for (std::size_t arc = graph_->first_arc(u); arc < graph_->end_arc(u); ++arc) {
                const vertex_id v = graph_->targets[arc];
                // Paths whose lengths differ only by rounding are equally short.
                const double through = search.distance(u) + lengths_[arc];
                if (through <= highest_tie(search.distance(v)) && std::isfinite(through) &&
                    place_[v] > place_[u]) {
                    steps_[step_count_++] = {u, v};
                }
            }
        }
        return order;
    }

    /// Counts the shortest paths, then sums the dependencies from the farthest vertices back.
    /// Returns false if `Count` cannot hold the numbers of paths.
    template <class Count>
    bool accumulate_dependencies(std::span<const vertex_id> order, id_vector<Count>& paths) {
        paths.resize(graph_->vertex_count());
        for (const vertex_id v : order) {
            paths[v] = 0;
            dependency_[v] = 0;
        }
        paths[order.front()] = 1;
        for (const auto [u, v] : std::span(steps_).first(step_count_)) {
            paths[v] += paths[u];
            if constexpr (std::same_as<Count, double>) {
                if (paths[v] > 1e300) { return false; }
            }
        }
        for (std::size_t i = step_count_; i-- > 0;) {
            const auto [u, v] = steps_[i];
            dependency_[u] += narrowed(paths[u] / paths[v]) * ((*mass_)[v] + dependency_[v]);
        }
        return true;
    }

    static double narrowed(double share) { return share; }
    static double narrowed(const wide_number& share) { return share.narrow(); }

    const topology* graph_;
    std::span<const double> lengths_;
    const id_vector<double>* mass_;
    std::optional<breadth_first> by_steps_;
    std::optional<weighted_search> by_lengths_;
    id_vector<std::uint32_t> place_; ///< each vertex's position in Dijkstra's order
    buffer<id_pair> steps_;          ///< the arcs on shortest paths, nearest first
    std::size_t step_count_ = 0;
    id_vector<double> paths_;
    id_vector<wide_number> wide_paths_;
    id_vector<double> dependency_;
};

} // namespace netlore::detail

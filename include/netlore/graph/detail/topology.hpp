#pragma once

#include <netlore/graph/detail/ids.hpp>
#include <netlore/graph/dropped_edges.hpp>
#include <netlore/support/detail/memory.hpp>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <numeric>
#include <span>
#include <vector>

namespace netlore::detail {

/// The arcs of a network in compressed sparse rows, which are sorted and have no loops or
/// repeats. An undirected edge is an arc each way. Every kernel is written against this.
struct topology {
    buffer<std::uint64_t> offsets = {0};
    buffer<vertex_id> targets;
    buffer<double> arc_weights; ///< empty unless `weighted`
    bool weighted = false;
    bool directed = false;
    dropped_edges dropped;
    buffer<id_pair> chronology; ///< the edges in the order in which they appeared; empty if unknown

    [[nodiscard]] std::size_t vertex_count() const { return offsets.size() - 1; }
    [[nodiscard]] std::size_t arc_count() const { return targets.size(); }
    [[nodiscard]] std::size_t edge_count() const { return arc_count() / (directed ? 1 : 2); }
    [[nodiscard]] id_range ids() const { return {.last = vertex_count()}; }

    [[nodiscard]] std::vector<vertex_id> all_ids() const {
        std::vector<vertex_id> all(vertex_count());
        for (const vertex_id v : ids()) { all[index_of(v)] = v; }
        return all;
    }

    [[nodiscard]] std::size_t first_arc(vertex_id v) const { return offsets[index_of(v)]; }
    [[nodiscard]] std::size_t end_arc(vertex_id v) const { return offsets[index_of(v) + 1]; }
    [[nodiscard]] std::size_t degree(vertex_id v) const { return end_arc(v) - first_arc(v); }
    [[nodiscard]] double weight(std::size_t arc) const { return weighted ? arc_weights[arc] : 1; }

    [[nodiscard]] std::span<const vertex_id> neighbours(vertex_id v) const {
        return {targets.data() + first_arc(v), degree(v)};
    }

    /// The neighbours with a higher id. Over all vertices, they give each undirected edge once.
    [[nodiscard]] std::span<const vertex_id> later_neighbours(vertex_id v) const {
        const vertex_id* const end = targets.data() + end_arc(v);
        return {std::upper_bound(targets.data() + first_arc(v), end, v), end};
    }

    /// The weights of the arcs to `neighbours(v)`. The graph must be `weighted`.
    [[nodiscard]] std::span<const double> weights(vertex_id v) const {
        return {arc_weights.data() + first_arc(v), degree(v)};
    }

    [[nodiscard]] double strength(vertex_id v) const {
        if (!weighted) { return static_cast<double>(degree(v)); }
        return std::accumulate(arc_weights.data() + first_arc(v), arc_weights.data() + end_arc(v),
                               0.0);
    }

    /// The index of the arc from u to v, or of the place where it would be inserted.
    [[nodiscard]] std::size_t arc_to(vertex_id u, vertex_id v) const {
        const vertex_id* const all = targets.data();
        return static_cast<std::size_t>(std::lower_bound(all + first_arc(u), all + end_arc(u), v) -
                                        all);
    }

    [[nodiscard]] bool linked(vertex_id u, vertex_id v) const {
        const std::size_t arc = arc_to(u, v);
        return arc < end_arc(u) && targets[arc] == v;
    }

    /// How many rows of average length hold this many arcs, as the grain of a parallel loop.
    [[nodiscard]] std::size_t rows_holding(std::size_t arcs) const {
        return 1 + (arcs * vertex_count() / (arc_count() + vertex_count() + 1));
    }
};

using shared_topology = std::shared_ptr<const topology>;

/// The arcs for which `keep(source, arc)` holds, as a directed graph without weights. `keep` is
/// called in the order of the arcs.
template <class Keep> topology arcs_where(const topology& graph, Keep keep) {
    topology kept;
    kept.directed = true;
    kept.offsets.reserve(graph.offsets.size());
    kept.targets.resize(graph.arc_count()); // only the pages that get written take memory
    std::size_t arcs = 0;
    for (const vertex_id u : graph.ids()) {
        for (std::size_t arc = graph.first_arc(u); arc < graph.end_arc(u); ++arc) {
            kept.targets[arcs] = graph.targets[arc];
            arcs += keep(u, arc) ? 1U : 0U;
        }
        kept.offsets.push_back(arcs);
    }
    kept.targets.resize(arcs);
    return kept;
}

/// Calls `visit(arc from u, arc from v)` for each common neighbour, in ascending order.
template <class Visit>
void for_each_common_neighbour(const topology& graph, vertex_id u, vertex_id v, Visit visit) {
    const bool swapped = graph.degree(u) > graph.degree(v);
    if (swapped) { std::swap(u, v); }
    const vertex_id* const targets = graph.targets.data();
    // A much longer row is searched by bisection instead of being merged.
    const bool lopsided = graph.degree(v) > 16 * graph.degree(u);
    const vertex_id* other = targets + graph.first_arc(v);
    const vertex_id* const end = targets + graph.end_arc(v);
    for (std::size_t arc = graph.first_arc(u); arc < graph.end_arc(u); ++arc) {
        const vertex_id z = targets[arc];
        other = lopsided ? std::lower_bound(other, end, z)
                         : std::find_if(other, end, [z](vertex_id w) { return w >= z; });
        if (other == end) { return; }
        if (*other == z) {
            const auto match = static_cast<std::size_t>(other - targets);
            visit(swapped ? match : arc, swapped ? arc : match);
        }
    }
}

} // namespace netlore::detail

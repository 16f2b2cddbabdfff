#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/support/detail/group_by.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <algorithm>
#include <functional>
#include <span>
#include <utility>
#include <vector>

namespace netlore::detail {

NETLORE_KERNEL void reject_weight(double weight) {
    fail("an edge weighs ", weight, "; weights must be finite and not negative");
}

NETLORE_KERNEL std::vector<id_pair> distinct_pairs(std::vector<id_pair> pairs) {
    for (id_pair& pair : pairs) { pair = ordered(pair.u, pair.v); }
    std::ranges::sort(pairs, {}, pair_key{});
    pairs.erase(std::ranges::unique(pairs).begin(), pairs.end());
    return pairs;
}

NETLORE_KERNEL void check_moderate_weights(const topology& graph) {
    constexpr double extreme = 1e100;
    for (const double weight : graph.arc_weights) {
        if (weight > extreme || (weight > 0 && weight < 1 / extreme)) {
            fail("an edge weighs ", weight, "; this method needs weights between ", 1 / extreme,
                 " and ", extreme);
        }
    }
}

using weighted_arcs = std::vector<std::pair<vertex_id, double>>;

/// Sorts the row of `v`, drops loops, merges repeats, and returns how many arcs are left.
NETLORE_KERNEL std::size_t simplify_row(topology& graph, vertex_id v, weighted_arcs& scratch) {
    const std::span row(graph.targets.data() + graph.first_arc(v), graph.degree(v));
    if (!graph.weighted) {
        std::sort(row.data(), row.data() + row.size());
        vertex_id* const end = std::unique(row.data(), row.data() + row.size());
        return static_cast<std::size_t>(std::remove(row.data(), end, v) - row.data());
    }
    double* const weights = graph.arc_weights.data() + graph.first_arc(v);
    scratch.clear();
    for (std::size_t i = 0; i < row.size(); ++i) {
        if (row[i] != v) { scratch.emplace_back(row[i], weights[i]); }
    }
    // Sorted by weight too, so that both ends of an edge add its repeats up to the same bits.
    std::sort(scratch.data(), scratch.data() + scratch.size());
    std::size_t kept = 0;
    for (const auto& [neighbour, weight] : scratch) {
        if (kept > 0 && row[kept - 1] == neighbour) {
            weights[kept - 1] = checked_weight(weights[kept - 1] + weight);
        } else {
            row[kept] = neighbour;
            weights[kept++] = weight;
        }
    }
    return kept;
}

/// Closes the gaps after each row has been cut to its first `kept[v]` arcs.
NETLORE_KERNEL void close_gaps(topology& graph, const id_vector<std::size_t>& kept) {
    std::size_t end = 0;
    for (const vertex_id v : graph.ids()) {
        const std::size_t first = std::exchange(graph.offsets[index_of(v)], end);
        if (first != end) {
            const auto move_row = [&](auto* arcs) {
                std::copy(arcs + first, arcs + first + kept[v], arcs + end);
            };
            move_row(graph.targets.data());
            if (graph.weighted) { move_row(graph.arc_weights.data()); }
        }
        end += kept[v];
    }
    graph.offsets.back() = end;
    graph.targets.resize(end);
    graph.arc_weights.resize(graph.weighted ? end : 0);
}

NETLORE_KERNEL void simplify(topology& graph, const run_options& run) {
    struct row_worker {
        weighted_arcs scratch;
        dropped_edges dropped;
    };
    id_vector<std::size_t> kept(graph.vertex_count());
    const auto workers = parallel_for(
        {.count = kept.size(), .grain = graph.rows_holding(light_grain)}, run,
        [] { return row_worker{}; },
        [&](row_worker& mine, slice rows) {
            for (const vertex_id v : id_range{rows.first, rows.last}) {
                const auto row = graph.neighbours(v);
                const std::int64_t loops = std::ranges::count(row, v);
                const bool simple = loops == 0 && std::ranges::adjacent_find(
                                                      row, std::greater_equal{}) == row.end();
                kept[v] = simple ? row.size() : simplify_row(graph, v, mine.scratch);
                // An undirected loop is listed twice, or once by a graph that can hold only one.
                mine.dropped.loops += graph.directed ? loops : (loops + 1) / 2;
                mine.dropped.duplicates += static_cast<std::int64_t>(row.size() - kept[v]) - loops;
            }
        });
    for (const row_worker& part : workers) { graph.dropped += part.dropped; }
    graph.dropped.duplicates /= graph.directed ? 1 : 2;
    close_gaps(graph, kept);
}

NETLORE_KERNEL topology build_topology(std::size_t vertex_count, const edge_batch& edges,
                                       bool directed, const run_options& run) {
    check_vertex_count(vertex_count);
    topology graph;
    graph.weighted = edges.weighted;
    graph.directed = directed;
    // An undirected edge e is the arcs 2e and its reverse 2e + 1.
    const std::size_t shift = directed ? 0 : 1;
    const auto end_of = [ends = edges.ends.data(), shift](std::size_t arc, std::size_t side) {
        const id_pair edge = ends[arc >> shift];
        return (arc & shift) == side ? edge.u : edge.v;
    };
    graph.targets.resize(edges.ends.size() << shift);
    graph.arc_weights.resize(edges.weights.size() << shift);
    graph.offsets = group_by(
        graph.arc_count(), vertex_count, run,
        [=](std::size_t arc) { return index_of(end_of(arc, 0)); },
        [&, end_of](std::size_t arc, std::size_t position) {
            graph.targets[position] = end_of(arc, 1);
            if (graph.weighted) { graph.arc_weights[position] = edges.weights[arc >> shift]; }
        });
    simplify(graph, run);
    return graph;
}

NETLORE_KERNEL edge_batch edges_of(const topology& graph, bool directed) {
    edge_batch edges;
    edges.weighted = graph.weighted;
    edges.ends.reserve(graph.edge_count());
    for (const vertex_id u : graph.ids()) {
        const std::size_t first = directed ? graph.first_arc(u) : graph.arc_to(u, u);
        for (std::size_t arc = first; arc < graph.end_arc(u); ++arc) {
            edges.add(u, graph.targets[arc], graph.weight(arc));
        }
    }
    return edges;
}

NETLORE_KERNEL edge_batch edges_of(const topology& graph) {
    return edges_of(graph, graph.directed);
}

NETLORE_KERNEL shared_topology as_undirected(const shared_topology& graph, const run_options& run) {
    if (!graph->directed) { return graph; }
    topology merged = build_topology(graph->vertex_count(), edges_of(*graph), false, run);
    merged.dropped += graph->dropped;
    return std::make_shared<const topology>(std::move(merged));
}

NETLORE_KERNEL topology difference(const topology& graph, const topology& removed) {
    topology rest;
    rest.weighted = graph.weighted;
    rest.directed = graph.directed;
    rest.offsets.reserve(graph.offsets.size());
    rest.targets.reserve(graph.arc_count());
    rest.arc_weights.reserve(graph.arc_weights.size());
    for (const vertex_id u : graph.ids()) {
        const auto gone = removed.neighbours(u);
        auto next_gone = gone.begin();
        for (std::size_t arc = graph.first_arc(u); arc < graph.end_arc(u); ++arc) {
            const vertex_id v = graph.targets[arc];
            while (next_gone != gone.end() && *next_gone < v) { ++next_gone; }
            if (next_gone != gone.end() && *next_gone == v) { continue; }
            rest.targets.push_back(v);
            if (graph.weighted) { rest.arc_weights.push_back(graph.arc_weights[arc]); }
        }
        rest.offsets.push_back(rest.arc_count());
    }
    return rest;
}

} // namespace netlore::detail

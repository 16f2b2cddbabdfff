#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/graph/detail/transpose.hpp>
#include <netlore/link/evaluation/detail/held_out.hpp>
#include <netlore/support/detail/union_find.hpp>

#include <algorithm>

namespace netlore::detail {

NETLORE_KERNEL topology without_edges(const topology& graph, std::span<const id_pair> edges,
                                      const run_options& run) {
    edge_batch gone;
    gone.ends.assign(edges.begin(), edges.end());
    return difference(graph, build_topology(graph.vertex_count(), gone, false, run));
}

/// The first `wanted` edges that can be removed, one by one, while their ends stay connected. They
/// are those outside the spanning forest that is built from the back of the list.
NETLORE_KERNEL std::vector<id_pair> removable_edges(std::span<const id_pair> shuffled,
                                                    std::size_t vertex_count, std::size_t wanted) {
    union_find components(vertex_count);
    std::vector<id_pair> removable;
    for (auto edge = shuffled.rbegin(); edge != shuffled.rend(); ++edge) {
        if (!components.join(index_of(edge->u), index_of(edge->v))) { removable.push_back(*edge); }
    }
    if (removable.empty()) {
        fail("the graph has no cycle, so a connected split can hold out no edge");
    }
    return {removable.end() - static_cast<std::ptrdiff_t>(std::min(wanted, removable.size())),
            removable.end()};
}

NETLORE_KERNEL std::vector<id_pair>
choose_probe(const topology& graph, const evaluate_options& options, std::size_t round) {
    auto edges = edges_of(graph).ends;
    const auto dealt = deal(edges, "edges", options, round);
    return options.split == split_kind::connected
               ? removable_edges(edges, graph.vertex_count(), dealt.size())
               : std::vector(dealt.begin(), dealt.end());
}

NETLORE_KERNEL shared_topology remove_probe(const shared_topology& graph, held_out& parts,
                                            const run_options& run) {
    parts.probe = distinct_pairs(std::move(parts.probe));
    if (parts.probe.empty()) { fail("there is no link to test on"); }
    const auto in_graph = [&](id_pair pair) { return graph->linked(pair.u, pair.v); };
    shared_topology training =
        std::ranges::none_of(parts.probe, in_graph)
            ? graph
            : std::make_shared<const topology>(without_edges(*graph, parts.probe, run));
    parts.known = graph;
    if (training->edge_count() + parts.probe.size() > graph->edge_count()) {
        edge_batch all;
        all.ends = edges_of(*graph).ends;
        all.ends.insert(all.ends.end(), parts.probe.begin(), parts.probe.end());
        parts.known = std::make_shared<const topology>(
            build_topology(graph->vertex_count(), all, false, run));
    }
    return training;
}

NETLORE_KERNEL void check_non_links(const held_out& parts) {
    for (const auto [u, v] : parts.non_links) {
        if (parts.known->linked(u, v)) {
            fail("a pair is given as a non-link, but is a link of the graph or of the test set");
        }
    }
}

} // namespace netlore::detail

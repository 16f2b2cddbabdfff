#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/support/detail/group_by.hpp>

#include <memory>

namespace netlore::detail {

/// The same arcs turned round: row v lists the vertices that point to v. It is `graph` itself if
/// every arc has its opposite, as in the Boost types that can hold an undirected graph in no other
/// way.
inline shared_topology transposed(const shared_topology& graph, const run_options& run) {
    if (!graph->directed) { return graph; }
    buffer<vertex_id> tails(graph->arc_count());
    for (const vertex_id u : graph->ids()) {
        std::fill_n(tails.data() + graph->first_arc(u), graph->degree(u), u);
    }
    auto turned = std::make_shared<topology>();
    turned->directed = true;
    turned->weighted = graph->weighted;
    turned->targets.resize(graph->arc_count());
    turned->arc_weights.resize(graph->arc_weights.size());
    turned->offsets = group_by(
        graph->arc_count(), graph->vertex_count(), run,
        [&](std::size_t arc) { return index_of(graph->targets[arc]); },
        [&](std::size_t arc, std::size_t position) {
            turned->targets[position] = tails[arc];
            if (graph->weighted) { turned->arc_weights[position] = graph->arc_weights[arc]; }
        });
    const bool symmetric = turned->offsets == graph->offsets && turned->targets == graph->targets &&
                           turned->arc_weights == graph->arc_weights;
    return symmetric ? graph : turned;
}

} // namespace netlore::detail

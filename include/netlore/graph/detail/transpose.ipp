#include <netlore/graph/detail/transpose.hpp>
#include <netlore/support/detail/group_by.hpp>

#include <algorithm>
#include <memory>

namespace netlore::detail {

NETLORE_KERNEL shared_topology transposed(const shared_topology& graph, const run_options& run) {
    if (!graph->directed) { return graph; }
    buffer<vertex_id> tails(graph->arc_count());
    for (const vertex_id u : graph->ids()) {
        std::fill_n(tails.data() + graph->first_arc(u), graph->degree(u), u);
    }
    auto reversed = std::make_shared<topology>();
    reversed->directed = true;
    reversed->weighted = graph->weighted;
    reversed->targets.resize(graph->arc_count());
    reversed->arc_weights.resize(graph->arc_weights.size());
    reversed->offsets = group_by(
        graph->arc_count(), graph->vertex_count(), run,
        [&](std::size_t arc) { return index_of(graph->targets[arc]); },
        [&](std::size_t arc, std::size_t position) {
            reversed->targets[position] = tails[arc];
            if (graph->weighted) { reversed->arc_weights[position] = graph->arc_weights[arc]; }
        });
    const bool symmetric = reversed->offsets == graph->offsets &&
                           reversed->targets == graph->targets &&
                           reversed->arc_weights == graph->arc_weights;
    return symmetric ? graph : reversed;
}

} // namespace netlore::detail

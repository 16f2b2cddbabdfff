#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/structure/detail/weighted_search.hpp>
#include <netlore/support/detail/fail.hpp>

namespace netlore::detail {

NETLORE_KERNEL std::vector<double> arc_lengths(const topology& graph, bool inverted) {
    check_moderate_weights(graph);
    std::vector<double> lengths(graph.arc_count());
    for (std::size_t arc = 0; arc < lengths.size(); ++arc) {
        const double weight = graph.weight(arc);
        if (weight == 0 && !inverted) {
            fail("an edge weighs 0; shortest paths need positive lengths");
        }
        lengths[arc] = inverted ? 1 / weight : weight;
    }
    return lengths;
}

NETLORE_KERNEL std::span<const vertex_id> weighted_search::from(vertex_id source,
                                                                std::span<const double> lengths) {
    return along({&source, 1}, [&](vertex_id u, auto offer) {
        const std::size_t end = graph_->end_arc(u);
        for (std::size_t arc = graph_->first_arc(u); arc < end; ++arc) {
            offer(graph_->targets[arc], lengths[arc]);
        }
    });
}

} // namespace netlore::detail

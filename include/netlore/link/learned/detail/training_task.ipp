#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/link/learned/detail/training_task.hpp>
#include <netlore/numeric/detail/fraction.hpp>
#include <netlore/structure/detail/components.hpp>

#include <algorithm>
#include <cmath>
#include <memory>
#include <span>

namespace netlore::detail {

/// How the folds hide links. The test share is 0 if the graph has none to spare.
NETLORE_KERNEL evaluate_options fold_options(const topology& graph, std::uint64_t seed) {
    // The seed is scrambled, or an evaluation with the same seed would shuffle the edges alike.
    evaluate_options hiding{.folds = 10, .seed = scramble(~seed)};
    const auto edges = static_cast<double>(graph.edge_count());
    // In a connected graph every missing link joins two vertices that are already connected.
    if (components(graph).sizes.size() == 1) {
        hiding.split = split_kind::connected;
        hiding.folds = 0;
        hiding.test_share = fraction(
            std::min(edges / 10, (edges + 1 - static_cast<double>(graph.vertex_count())) / 4),
            edges);
    }
    if (hiding.test_share * edges < 1) { hiding.test_share = 0; }
    return hiding;
}

NETLORE_KERNEL [[gnu::cold]] fold_maker folds_of(const shared_topology& graph, std::uint64_t seed) {
    return
        [graph, hiding = fold_options(*graph, seed)](std::size_t number, const run_options& run) {
            held_out parts;
            parts.known = graph;
            if (hiding.test_share > 0) { parts.probe = choose_probe(*graph, hiding, number); }
            auto rest = std::make_shared<const topology>(without_edges(*graph, parts.probe, run));
            return link_fold{std::move(rest), std::move(parts)};
        };
}

/// The fold of the first `known` links, whose last tenth is hidden. Only vertices with an earlier
/// link take part.
NETLORE_KERNEL link_fold fold_up_to(const topology& graph, std::size_t known,
                                    const run_options& run) {
    const std::size_t n = graph.vertex_count();
    const auto links = std::span(graph.chronology).first(known);
    const auto earlier = links.first(known - (known / 10));
    edge_batch edges;
    edges.ends.assign(earlier.begin(), earlier.end());
    link_fold fold{std::make_shared<const topology>(build_topology(n, edges, false, run)), {}};
    vertex_sides present{graph.all_ids(), {}};
    std::erase_if(present[0], [&](vertex_id v) { return fold.training->degree(v) == 0; });
    fold.parts.domain = std::make_shared<const pair_domain>(n, present);
    for (const id_pair link : links.subspan(earlier.size())) {
        if (fold.parts.domain->holds(link)) {
            fold.parts.probe.push_back(link);
            edges.add(link.u, link.v);
        }
    }
    fold.parts.known = std::make_shared<const topology>(build_topology(n, edges, false, run));
    return fold;
}

/// Each vertex's links with exponential decay: a link's weight has fallen to 1/e once the fraction
/// `share` of all links have come after it.
NETLORE_KERNEL std::vector<double> recent_links(std::span<const id_pair> links,
                                                std::size_t vertex_count, double share) {
    std::vector<double> recent(vertex_count);
    const auto count = static_cast<double>(links.size());
    for (double later = count; const auto [u, v] : links) {
        const double weight = 10 * std::exp(-later-- / (share * count));
        recent[index_of(u)] += weight;
        recent[index_of(v)] += weight;
    }
    return recent;
}

NETLORE_KERNEL [[gnu::cold]] training_task as_forecast(training_task task) {
    task.most_folds = 20;
    // Each fold ends a hundredth of the links earlier than the one before it.
    task.fold = [graph = task.graph](std::size_t number, const run_options& run) {
        const std::size_t all = graph->chronology.size();
        return fold_up_to(*graph, all - (number * all / 100), run);
    };
    task.added = [whole = task.graph, own = task.added](const shared_topology& graph,
                                                        const run_options& run) {
        added_features fitted = own(graph, run);
        const auto links = std::span(whole->chronology).first(graph->edge_count());
        for (const double share : {0.01, 0.05, 0.25}) {
            fitted.of_vertices.emplace_back("recent links",
                                            recent_links(links, graph->vertex_count(), share));
        }
        return fitted;
    };
    return task;
}

} // namespace netlore::detail

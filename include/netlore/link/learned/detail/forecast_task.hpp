#pragma once

// Where the order of the links is known, the learned predictor practises on the latest ones.

#include <netlore/link/learned/detail/link_learner.hpp>

#include <cmath>
#include <memory>
#include <span>
#include <vector>

namespace netlore::detail {

/// The first `known` links, whose last tenth is hidden. Only the vertices with an earlier link
/// count.
inline link_fold fold_up_to(const topology& graph, std::size_t known, const run_options& run) {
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

/// Each vertex's links, of which one counts 1/e as much once `share` of all have come after it.
inline std::vector<double> recent_links(std::span<const id_pair> links, std::size_t vertex_count,
                                        double share) {
    std::vector<double> recent(vertex_count);
    const auto count = static_cast<double>(links.size());
    for (double later = count; const auto [u, v] : links) {
        const double weight = 10 * std::exp(-later-- / (share * count));
        recent[index_of(u)] += weight;
        recent[index_of(v)] += weight;
    }
    return recent;
}

/// Each fold ends a hundredth of the links before the last.
inline training_task as_forecast(training_task task) {
    task.most_folds = 20;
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

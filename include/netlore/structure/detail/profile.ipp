#include <netlore/numeric/detail/fraction.hpp>
#include <netlore/structure/detail/clustering.hpp>
#include <netlore/structure/detail/components.hpp>
#include <netlore/structure/detail/distances.hpp>
#include <netlore/structure/detail/epidemic_threshold.hpp>
#include <netlore/structure/detail/spectral_radius.hpp>
#include <netlore/structure/profile.hpp>
#include <netlore/support/detail/checks.hpp>

#include <algorithm>

namespace netlore {

namespace detail {

NETLORE_KERNEL void add_degrees(network_profile& facts, const topology& graph) {
    double squares = 0;
    for (const vertex_id v : graph.ids()) {
        const std::size_t k = graph.degree(v);
        facts.degree_counts.resize(std::max(facts.degree_counts.size(), k + 1));
        ++facts.degree_counts[k];
        squares += static_cast<double>(k * k);
    }
    const auto n = static_cast<double>(graph.vertex_count());
    const auto arcs = static_cast<double>(graph.arc_count());
    facts.mean_degree = fraction(arcs, n);
    facts.max_degree = std::max<std::int64_t>(std::ssize(facts.degree_counts) - 1, 0);
    facts.heterogeneity = fraction(squares * n, arcs * arcs);
    facts.epidemic_threshold = epidemic_threshold(graph);

    // The degrees are centred first, because the raw moments of a nearly regular graph cancel.
    const auto excess = [&, mean = fraction(squares, arcs)](vertex_id v) {
        return static_cast<double>(graph.degree(v)) - mean;
    };
    double covariance = 0;
    double variance = 0;
    for (const vertex_id u : graph.ids()) {
        for (const vertex_id v : graph.neighbours(u)) { covariance += excess(u) * excess(v); }
        variance += static_cast<double>(graph.degree(u)) * excess(u) * excess(u);
    }
    facts.assortativity = fraction(covariance, variance);
}

/// Reads the degree counts, so `add_degrees` must come first.
NETLORE_KERNEL void add_rich_club(network_profile& facts, const topology& graph) {
    std::vector<double> edges_by_lower_degree(facts.degree_counts.size());
    for (const vertex_id u : graph.ids()) {
        for (const vertex_id v : graph.later_neighbours(u)) {
            ++edges_by_lower_degree[std::min(graph.degree(u), graph.degree(v))];
        }
    }
    const double tenth = std::max(2.0, static_cast<double>(graph.vertex_count()) / 10);
    facts.rich_club_by_degree.resize(static_cast<std::size_t>(facts.max_degree));
    double members = 0;
    double edges = 0;
    for (std::size_t k = facts.degree_counts.size(); k-- > 0;) {
        const bool was_too_small = members < tenth;
        members += static_cast<double>(facts.degree_counts[k]);
        edges += edges_by_lower_degree[k];
        const double density = fraction(2 * edges, members * (members - 1));
        if (k > 0) { facts.rich_club_by_degree[k - 1] = density; }
        if (was_too_small) { facts.rich_club = density; }
    }
}

NETLORE_KERNEL void add_clustering(network_profile& facts, const topology& graph,
                                   const run_options& run) {
    const auto triangles = triangles_at(graph, run);
    double coefficients = 0;
    double eligible = 0;
    double closed = 0;
    double paths = 0;
    for (const vertex_id v : graph.ids()) {
        const auto k = static_cast<double>(graph.degree(v));
        coefficients += fraction(static_cast<double>(triangles[v]), k * (k - 1) / 2);
        eligible += k >= 2 ? 1 : 0;
        closed += static_cast<double>(triangles[v]);
        paths += k * (k - 1) / 2;
    }
    facts.clustering = fraction(coefficients, static_cast<double>(graph.vertex_count()));
    facts.clustering_deg2 = fraction(coefficients, eligible);
    facts.transitivity = fraction(closed, paths);
}

} // namespace detail

NETLORE_KERNEL network_profile profile(const bare_network<>& net, const profile_options& options) {
    const detail::topology& graph = net.topology();
    const run_options run = detail::run_options_of(options);
    const std::size_t sources = detail::checked_count(options.sources, "sources");
    network_profile facts;
    facts.vertices = static_cast<std::int64_t>(graph.vertex_count());
    facts.edges = static_cast<std::int64_t>(graph.edge_count());
    facts.loops = graph.dropped.loops;
    facts.duplicates = graph.dropped.duplicates;

    const detail::components parts(graph);
    facts.components = std::ssize(parts.sizes);
    facts.largest_component =
        parts.sizes.empty() ? 0 : static_cast<std::int64_t>(std::ranges::max(parts.sizes));
    facts.bipartite = parts.bipartite;
    detail::add_degrees(facts, graph);
    detail::add_rich_club(facts, graph);
    detail::add_clustering(facts, graph, run);

    const detail::distance_summary distances =
        detail::summarise_distances(graph, sources, options.seed, run);
    facts.diameter = static_cast<std::int64_t>(distances.longest);
    facts.mean_distance = detail::fraction(distances.total, distances.pairs);
    facts.distances_sampled = distances.sources < graph.vertex_count();
    facts.spectral_radius = detail::spectral_radius(graph, run);
    return facts;
}

} // namespace netlore

#pragma once

#include <netlore/graph/network.hpp>
#include <netlore/numeric/detail/fraction.hpp>
#include <netlore/structure/detail/clustering.hpp>
#include <netlore/structure/detail/components.hpp>
#include <netlore/structure/detail/distances.hpp>
#include <netlore/structure/detail/epidemic_threshold.hpp>
#include <netlore/structure/spectrum.hpp>
#include <netlore/support/detail/checks.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace netlore {

/// The statistics of a graph read as simple, undirected and unweighted. k is a degree and ⟨ ⟩ the
/// mean over vertices. A fraction with a zero denominator is 0.
struct network_profile {
    std::int64_t vertices = 0;
    std::int64_t edges = 0;
    std::int64_t loops = 0;      ///< dropped from the graph or file
    std::int64_t duplicates = 0; ///< parallel and opposite edges that were merged
    std::int64_t components = 0;
    std::int64_t largest_component = 0;
    bool bipartite = true;

    double mean_degree = 0;
    std::int64_t max_degree = 0;
    std::vector<std::int64_t> degree_counts; ///< [k] is the number of vertices of degree k
    double heterogeneity = 0;                ///< ⟨k²⟩ / ⟨k⟩²
    double epidemic_threshold = 0;           ///< ⟨k⟩ / ⟨k²⟩
    double assortativity = 0;                ///< the correlation of the degrees at an edge's ends

    std::vector<double> rich_club_by_degree; ///< [k] is the density above degree k
    double rich_club = 0;                    ///< that density for the best-linked tenth, with ties

    double clustering = 0;      ///< the mean local coefficient, with 0 for a degree under 2
    double clustering_deg2 = 0; ///< the same without those vertices
    double transitivity = 0;    ///< the share of two-step paths that close

    std::int64_t diameter = 0; ///< over connected pairs; a lower bound if `distances_sampled`
    double mean_distance = 0;  ///< over connected pairs
    bool distances_sampled = false;

    double spectral_radius = 0;

    friend bool operator==(const network_profile&, const network_profile&) = default;
};

struct profile_options {
    std::int64_t sources = 0; ///< for distances; 0 is all, or a sample if that takes long
    std::uint64_t seed = 1;
    int threads = 0;
    progress_callback on_progress = {};
    std::stop_token stop = {};
};

namespace detail {

inline void add_degrees(network_profile& facts, const topology& graph) {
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

    // Centred first, since the raw moments of a nearly regular graph cancel.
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

/// Needs the degree counts.
inline void add_rich_club(network_profile& facts, const topology& graph) {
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

inline void add_clustering(network_profile& facts, const topology& graph, const run_options& run) {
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

inline network_profile profile_of(const topology& graph, const profile_options& options) {
    const run_options run = run_options_of(options);
    const std::size_t sources = checked_count(options.sources, "sources");
    network_profile facts;
    facts.vertices = static_cast<std::int64_t>(graph.vertex_count());
    facts.edges = static_cast<std::int64_t>(graph.edge_count());
    facts.loops = graph.dropped.loops;
    facts.duplicates = graph.dropped.duplicates;

    const components parts(graph);
    facts.components = std::ssize(parts.sizes);
    facts.largest_component =
        parts.sizes.empty() ? 0 : static_cast<std::int64_t>(std::ranges::max(parts.sizes));
    facts.bipartite = parts.bipartite;
    add_degrees(facts, graph);
    add_rich_club(facts, graph);
    add_clustering(facts, graph, run);

    const distance_summary distances = summarise_distances(graph, sources, options.seed, run);
    facts.diameter = static_cast<std::int64_t>(distances.longest);
    facts.mean_distance = fraction(distances.total, distances.pairs);
    facts.distances_sampled = distances.sources < graph.vertex_count();
    facts.spectral_radius = detail::spectral_radius(graph, run);
    return facts;
}

} // namespace detail

/// Describes `g`, read as undirected and unweighted. O(m^1.5) at worst, plus the distances.
template <readable_graph Graph>
network_profile profile(const Graph& g, const profile_options& options = {}) {
    return detail::profile_of(
        network<vertex_of<Graph>>(g, detail::run_options_of(options)).topology(), options);
}

} // namespace netlore

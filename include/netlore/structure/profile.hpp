#pragma once

#include <netlore/graph/bare_network.hpp>
#include <netlore/graph/network.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/detail/run.hpp>

#include <cstdint>
#include <stop_token>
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
    /// How many vertices to measure distances from. 0 takes all, or a sample if all take long.
    std::int64_t sources = 0;
    std::uint64_t seed = 1;
    int threads = 0;
    progress_callback on_progress = {};
    std::stop_token stop = {};
};

/// Describes an undirected network, read as unweighted. O(m^1.5) at worst, plus the distances.
NETLORE_KERNEL network_profile profile(const bare_network<>& net,
                                       const profile_options& options = {});

/// The same for any graph, read as undirected.
template <graph_argument Graph>
network_profile profile(const Graph& g, const profile_options& options = {}) {
    const network<vertex_of<Graph>> net(g, detail::run_options_of(options));
    return netlore::profile(static_cast<const bare_network<>&>(net), options);
}

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/structure/detail/profile.ipp>
#endif

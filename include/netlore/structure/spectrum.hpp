#pragma once

#include <netlore/graph/network.hpp>
#include <netlore/linalg/lanczos.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace netlore {

namespace detail {

/// A bound on the spectral radius in O(m): the root of the most two-step walks from any vertex.
inline double spectral_bound(const topology& graph) {
    std::size_t highest = 0;
    for (const vertex_id u : graph.ids()) { highest = std::max(highest, graph.degree(u)); }
    std::size_t most = 0;
    for (const vertex_id u : graph.ids()) {
        if (graph.degree(u) * highest <= most) { continue; }
        std::size_t walks = 0;
        for (const vertex_id v : graph.neighbours(u)) { walks += graph.degree(v); }
        most = std::max(most, walks);
    }
    return std::sqrt(static_cast<double>(most));
}

inline double spectral_radius(const topology& graph, const run_options& run) {
    constexpr std::size_t most_steps = 2000;
    constexpr std::size_t most_work = 2'000'000'000;
    if (graph.arc_count() == 0) { return 0; }
    const std::size_t n = graph.vertex_count();
    const std::size_t steps =
        std::clamp<std::size_t>(most_work / (graph.arc_count() + n), 100, most_steps);
    const double bound = spectral_bound(graph) + 1;
    lanczos search(graph, false);
    double radius = 0;
    for (int calm = 0; calm < 3 && search.steps() < steps;) {
        search.step(run);
        const double before = std::exchange(radius, search.top_eigenvalue(radius, bound));
        if (search.last_length() <= 1e-10 * radius) { break; }
        calm = radius - before <= 1e-14 * radius ? calm + 1 : 0;
    }
    return radius;
}

} // namespace detail

/// The largest eigenvalue λ of the adjacency matrix, with `g` read as undirected and unweighted. It
/// takes some tens of passes over the edges. On a lattice or path of over a million vertices, whose
/// top eigenvalues crowd together, it may fall short by a few parts in a million.
template <readable_graph Graph>
double spectral_radius(const Graph& g, const run_options& run = {}) {
    return detail::spectral_radius(network<vertex_of<Graph>>(g, run).topology(), run);
}

} // namespace netlore

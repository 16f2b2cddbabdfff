#pragma once

#include <netlore/graph/network.hpp>
#include <netlore/support/parallel_for.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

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

/// The largest eigenvalue of a symmetric tridiagonal matrix, known to lie in [low, high], by
/// bisection: x is above every eigenvalue exactly if xI − T has only positive pivots.
inline double top_eigenvalue(const std::vector<double>& diagonal, const std::vector<double>& beside,
                             double low, double high) {
    for (double x = (low + high) / 2; low < x && x < high; x = (low + high) / 2) {
        double pivot = x - diagonal[0];
        for (std::size_t i = 1; i < diagonal.size() && pivot > 0; ++i) {
            pivot = x - diagonal[i] - (beside[i - 1] * beside[i - 1] / pivot);
        }
        (pivot > 0 ? high : low) = x;
    }
    return low;
}

/// Lanczos iteration from a positive vector, which has a part along every component's top
/// eigenvector. Lost orthogonality only repeats eigenvalues, so no basis is kept.
inline double spectral_radius(const topology& graph, const run_options& run) {
    constexpr std::size_t most_steps = 2000;
    constexpr std::size_t most_work = 2'000'000'000;
    if (graph.arc_count() == 0) { return 0; }
    const std::size_t n = graph.vertex_count();
    const std::size_t steps =
        std::clamp<std::size_t>(most_work / (graph.arc_count() + n), 100, most_steps);
    const double bound = spectral_bound(graph) + 1;
    id_vector<double> current(n, 1 / std::sqrt(static_cast<double>(n)));
    id_vector<double> other(n);
    std::vector<double> diagonal;
    std::vector<double> beside;
    double radius = 0;
    for (int calm = 0; calm < 3 && diagonal.size() < steps;) {
        const double back = beside.empty() ? 0 : beside.back();
        parallel_for({.count = n, .grain = graph.rows_holding(4 * light_grain)}, run,
                     [&](std::size_t i) {
                         double sum = 0;
                         for (const vertex_id v : graph.neighbours(id_at(i))) { sum += current[v]; }
                         other[id_at(i)] = sum - (back * other[id_at(i)]);
                     });
        const double along = std::inner_product(other.begin(), other.end(), current.begin(), 0.0);
        for (const vertex_id v : graph.ids()) { other[v] -= along * current[v]; }
        const double length =
            std::sqrt(std::inner_product(other.begin(), other.end(), other.begin(), 0.0));
        diagonal.push_back(along);
        beside.push_back(length);

        const double before =
            std::exchange(radius, top_eigenvalue(diagonal, beside, radius, bound));
        if (length <= 1e-10 * radius) { break; }
        calm = radius - before <= 1e-14 * radius ? calm + 1 : 0;
        for (double& entry : other) { entry /= length; }
        std::swap(current, other);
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

#include <netlore/linalg/lanczos.hpp>
#include <netlore/structure/detail/spectral_radius.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace netlore::detail {

NETLORE_KERNEL double spectral_bound(const topology& graph) {
    std::size_t max_degree = 0;
    for (const vertex_id u : graph.ids()) { max_degree = std::max(max_degree, graph.degree(u)); }
    std::size_t most = 0;
    for (const vertex_id u : graph.ids()) {
        if (graph.degree(u) * max_degree <= most) { continue; }
        std::size_t walks = 0;
        for (const vertex_id v : graph.neighbours(u)) { walks += graph.degree(v); }
        most = std::max(most, walks);
    }
    return std::sqrt(static_cast<double>(most));
}

NETLORE_KERNEL double spectral_radius(const topology& graph, const run_options& run) {
    constexpr std::size_t max_steps = 2000;
    constexpr std::size_t max_arc_visits = 2'000'000'000;
    if (graph.arc_count() == 0) { return 0; }
    const std::size_t n = graph.vertex_count();
    const std::size_t steps =
        std::clamp<std::size_t>(max_arc_visits / (graph.arc_count() + n), 100, max_steps);
    const double bound = spectral_bound(graph) + 1;
    lanczos search(graph, false);
    double radius = 0;
    // The estimate only rises. It has converged once three steps in a row leave it unchanged.
    for (int stalled = 0; stalled < 3 && search.steps() < steps;) {
        search.step(run);
        const double before = std::exchange(radius, search.top_eigenvalue(radius, bound));
        if (search.last_length() <= 1e-10 * radius) { break; }
        stalled = radius - before <= 1e-14 * radius ? stalled + 1 : 0;
    }
    return radius;
}

} // namespace netlore::detail

#include <netlore/generate/detail/reserve_edges.hpp>
#include <netlore/generate/watts_strogatz.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/numbering.hpp>
#include <netlore/support/random.hpp>

#include <utility>

namespace netlore {

NETLORE_KERNEL network<> watts_strogatz(std::int64_t vertices, std::int64_t neighbours,
                                        double rewiring, const generate_options& options) {
    const std::size_t n = detail::checked_count(vertices, "the number of vertices");
    const std::size_t k = detail::checked_count(neighbours, "the number of ring neighbours");
    detail::check_probability(rewiring, "the rewiring probability");
    if (k % 2 != 0 || k >= n) {
        detail::fail("the number of ring neighbours must be even and below ", n, ", not ", k);
    }
    auto edges =
        detail::reserve_edges(n, static_cast<double>(n) * static_cast<double>(k) / 2, options);
    random_stream random(options.seed);

    // The ring edge from u to u + step is edge number (step - 1) · n + u until it is rewired.
    for (std::size_t step = 1; step <= k / 2; ++step) {
        for (std::size_t u = 0; u < n; ++u) { edges.add(id_at(u), id_at((u + step) % n)); }
    }
    const auto on_ring = [&](vertex_id u, vertex_id v) {
        const std::size_t step = (index_of(v) + n - index_of(u)) % n;
        return step <= k / 2 && edges.ends[((step - 1) * n) + index_of(u)].v == v;
    };
    detail::numbering<detail::id_pair, detail::pair_key> shortcuts;
    const auto try_shortcut = [&](vertex_id u, vertex_id v) {
        const std::size_t known = shortcuts.size();
        return u != v && !on_ring(u, v) && !on_ring(v, u) &&
               shortcuts.insert(detail::ordered(u, v)) == known;
    };

    detail::id_vector<std::size_t> degree(n, k);
    for (auto& [u, v] : edges.ends) {
        if (random.uniform() >= rewiring || degree[u] == n - 1) { continue; }
        vertex_id target = u;
        while (!try_shortcut(u, target)) { target = id_at(random.below(n)); }
        ++degree[target];
        --degree[std::exchange(v, target)];
    }
    return detail::numbered_network(n, edges);
}

} // namespace netlore

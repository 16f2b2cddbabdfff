#pragma once

#include <netlore/generate/options.hpp>
#include <netlore/graph/network.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/random.hpp>

#include <cmath>

namespace netlore {

/// The random graph G(n, p): each pair is linked with the given probability. It jumps from edge to
/// edge by geometric gaps (Batagelj & Brandes 2005), so it takes O(n + m).
inline network<> erdos_renyi(std::int64_t vertices, double probability,
                             const generate_options& options = {}) {
    const std::size_t n = detail::checked_count(vertices, "the number of vertices");
    detail::check_probability(probability, "the edge probability");
    const auto size = static_cast<double>(n);
    auto edges = detail::batch_for(n, probability * size * size / 2, options);
    random_stream random(options.seed);

    const double rate = -std::log1p(-probability);
    for (std::size_t v = 1; v < n && probability > 0; ++v) {
        double u = -1;
        while ((u += 1 + std::floor(random.exponential() / rate)) < static_cast<double>(v)) {
            edges.add(id_at(static_cast<std::size_t>(u)), id_at(v));
        }
    }
    return detail::numbered_network(n, edges);
}

} // namespace netlore

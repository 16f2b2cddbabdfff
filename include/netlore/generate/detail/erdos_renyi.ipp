#include <netlore/generate/detail/reserve_edges.hpp>
#include <netlore/generate/erdos_renyi.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/random.hpp>

#include <cmath>

namespace netlore {

NETLORE_KERNEL network<> erdos_renyi(std::int64_t vertices, double probability,
                                     const generate_options& options) {
    const std::size_t n = detail::checked_count(vertices, "the number of vertices");
    detail::check_probability(probability, "the edge probability");
    const auto size = static_cast<double>(n);
    auto edges = detail::reserve_edges(n, probability * size * size / 2, options);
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

#pragma once

// The simulations behind `spread` and `spreading_power`, over vertex ids.

#include <netlore/graph/network.hpp>
#include <netlore/spread/detail/process.hpp>
#include <netlore/spread/monte_carlo.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cstdint>
#include <optional>
#include <ranges>
#include <span>
#include <vector>

namespace netlore::detail {

inline std::size_t checked_runs(std::int64_t runs) {
    return count_between(runs, "the number of runs", 1, 1'000'000'000);
}

/// The lowest id that occurs more than once.
NETLORE_KERNEL std::optional<vertex_id> find_repeated(std::span<const vertex_id> ids);

/// The ids of `seeds`, which must be distinct vertices of the network.
template <class Vertex, class Seeds>
std::vector<vertex_id> seed_ids(const directed_network<Vertex>& net, const Seeds& seeds) {
    std::vector<vertex_id> ids;
    if constexpr (std::ranges::sized_range<const Seeds>) { ids.reserve(std::ranges::size(seeds)); }
    for (const auto& seed : seeds) { ids.push_back(net.id(static_cast<Vertex>(seed))); }
    if (const auto twice = find_repeated(ids)) { reject_vertex(net, *twice, "is a seed twice"); }
    return ids;
}

struct simulated_spread {
    spread_estimate size;
    std::vector<spread_step> curve;
    std::vector<double> chances; ///< each vertex's chance to be reached
};

NETLORE_KERNEL simulated_spread simulate_spread(const process& model,
                                                std::span<const vertex_id> seeds,
                                                const spread_options& options);

/// The mean outbreak size from each vertex alone, and its standard error.
struct simulated_power {
    std::vector<double> means;
    std::vector<double> errors;
};

NETLORE_KERNEL simulated_power simulate_power(const process& model, const spread_options& options);

/// Whether the seed sets of one simulation share their random draws.
enum class random_numbers : std::uint8_t { common, independent };

/// The mean outbreak size from each seed set.
NETLORE_KERNEL std::vector<double> mean_spreads(const process& model,
                                                const std::vector<std::vector<vertex_id>>& sets,
                                                random_numbers draws,
                                                const spread_options& options);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/spread/detail/simulate.ipp>
#endif

#include <netlore/influence/detail/reverse_samples.hpp>
#include <netlore/influence/detail/sample_cover.hpp>
#include <netlore/influence/detail/simulate_gains.hpp>
#include <netlore/spread/detail/monte_carlo_driver.hpp>
#include <netlore/spread/detail/simulate.hpp>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace netlore::detail {

/// Simulates every prefix of `seeds`, with common random numbers.
NETLORE_KERNEL seed_gains forward_gains(const process& model, std::span<const vertex_id> seeds,
                                        run_plan runs, const run_options& run) {
    runs.count = model.runs_for(runs.count);
    runs.typical_seeds = seeds;
    const auto prefixes = monte_carlo(
        model, runs, run, std::vector<size_tally>(seeds.size()),
        [&](simulator& simulation, world w, std::vector<size_tally>& sizes) {
            simulation.start(w);
            for (std::size_t i = 0; i < seeds.size(); ++i) {
                sizes[i].add(simulation.push(seeds.subspan(i, 1)));
            }
        },
        add_each{});
    seed_gains found;
    for (const size_tally& sizes : prefixes) {
        const double before = std::exchange(found.spread, sizes.estimate(runs.count)).mean;
        found.gains.push_back(found.spread.mean - before);
    }
    return found;
}

NETLORE_KERNEL std::optional<seed_gains> backward_gains(const reverse_rule& rule,
                                                        std::span<const vertex_id> seeds,
                                                        std::uint64_t seed,
                                                        const run_options& run) {
    constexpr double members = 2e6;
    constexpr double least_hits = 2500;
    reverse_samples samples(rule, seed, 16 * members);
    if (!samples.grow_to(4096, run) ||
        !samples.grow_to(static_cast<std::size_t>(samples.samples_with(members)), run)) {
        return std::nullopt;
    }
    const sample_index index(samples, seeds, run);
    const auto count = static_cast<double>(samples.size());
    const double scale = static_cast<double>(samples.vertex_count()) / count;
    std::vector<std::uint8_t> uncovered(samples.size(), 1);
    seed_gains found;
    double hits = 0;
    for (std::size_t i = 0; i < seeds.size(); ++i) {
        const auto added = static_cast<double>(index.cover(i, uncovered));
        found.gains.push_back(scale * added);
        hits += added;
    }
    found.spread = {.mean = scale * hits,
                    .error = scale * std::sqrt(hits * (1 - (hits / count))),
                    .runs = static_cast<std::int64_t>(samples.size())};
    return hits >= least_hits ? std::optional(found) : std::nullopt;
}

NETLORE_KERNEL seed_gains simulate_gains(const process& model, std::span<const vertex_id> seeds,
                                         std::optional<std::int64_t> runs, std::uint64_t seed,
                                         const run_options& run) {
    constexpr std::size_t large_graph = 200'000;
    constexpr std::size_t least_runs = 32;
    constexpr double cheap_vertices = 500'000;
    if (runs) { return forward_gains(model, seeds, {seed, checked_runs(*runs)}, run); }
    if (model.reversed() != nullptr && model.graph().vertex_count() > large_graph) {
        if (auto found = backward_gains(*model.reversed(), seeds, seed, run)) { return *found; }
    }
    // A pilot of a few runs tells the size and variance of the outbreaks.
    seed_gains pilot = forward_gains(model, seeds, {~seed, least_runs}, run);
    const double cheap_runs = cheap_vertices / pilot.spread.mean;
    const double runs_for_one_percent =
        least_runs * std::pow(100 * pilot.spread.error / pilot.spread.mean, 2);
    const double count =
        std::min(std::clamp(runs_for_one_percent, cheap_runs, 100 * cheap_runs), 10'000.0);
    if (count < 2 * least_runs) { return pilot; }
    return forward_gains(model, seeds, {seed, static_cast<std::size_t>(count)}, run);
}

} // namespace netlore::detail

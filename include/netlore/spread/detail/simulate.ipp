#include <netlore/spread/detail/monte_carlo_driver.hpp>
#include <netlore/spread/detail/simulate.hpp>
#include <netlore/support/detail/run.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace netlore::detail {

NETLORE_KERNEL std::optional<vertex_id> find_repeated(std::span<const vertex_id> ids) {
    std::vector<vertex_id> sorted(ids.begin(), ids.end());
    std::ranges::sort(sorted);
    const auto twice = std::ranges::adjacent_find(sorted);
    if (twice == sorted.end()) { return std::nullopt; }
    return *twice;
}

NETLORE_KERNEL std::vector<spread_step> mean_curve(outbreak_counts record, std::size_t runs) {
    const std::size_t steps = std::max({record.infections.size(), record.recoveries.size(), 1UZ});
    record.infections.resize(steps);
    record.recoveries.resize(steps);
    const auto mean = [&](std::int64_t count) {
        return static_cast<double>(count) / static_cast<double>(runs);
    };
    const auto everyone = static_cast<std::int64_t>(record.times_reached.size() * runs);
    std::vector<spread_step> curve;
    std::int64_t reached = 0;
    std::int64_t recovered = 0;
    for (std::size_t step = 0; step < steps; ++step) {
        reached += record.infections[step];
        recovered += record.recoveries[step];
        curve.push_back({mean(everyone - reached), mean(reached - recovered), mean(recovered)});
    }
    return curve;
}

NETLORE_KERNEL simulated_spread simulate_spread(const process& model,
                                                std::span<const vertex_id> seeds,
                                                const spread_options& options) {
    struct tally {
        size_tally sizes;
        outbreak_counts record;
    };
    const std::size_t runs = model.runs_for(checked_runs(options.runs));
    tally total = monte_carlo(
        model, {.seed = options.seed, .count = runs, .typical_seeds = seeds},
        run_options_of(options), tally{{}, {id_vector<std::int64_t>(model.graph().vertex_count())}},
        [&](simulator& simulation, std::span<const world> batch, tally& mine) {
            std::array<std::size_t, widest_batch> sizes; // NOLINT(*-member-init): written next
            simulation.trace_each(batch, seeds, mine.record, sizes);
            for (std::size_t i = 0; i < batch.size(); ++i) { mine.sizes.add(sizes[i]); }
        },
        [](tally& into, const tally& from) {
            into.sizes += from.sizes;
            into.record.merge(from.record);
        });
    std::vector<double> chances;
    chances.reserve(total.record.times_reached.size());
    for (const std::int64_t times : total.record.times_reached) {
        chances.push_back(static_cast<double>(times) / static_cast<double>(runs));
    }
    return {.size = total.sizes.estimate(runs),
            .curve = mean_curve(std::move(total.record), runs),
            .chances = std::move(chances)};
}

NETLORE_KERNEL simulated_power simulate_power(const process& model, const spread_options& options) {
    const std::size_t runs = model.runs_for(checked_runs(options.runs));
    simulated_power power;
    for (const size_tally& sizes :
         tally_each_source(model, {.seed = options.seed, .count = runs}, run_options_of(options))) {
        const spread_estimate estimate = sizes.estimate(runs);
        power.means.push_back(estimate.mean);
        power.errors.push_back(estimate.error);
    }
    return power;
}

NETLORE_KERNEL std::vector<double> mean_spreads(const process& model,
                                                const std::vector<std::vector<vertex_id>>& sets,
                                                random_numbers draws,
                                                const spread_options& options) {
    run_plan runs{.seed = options.seed,
                  .count = model.runs_for(checked_runs(options.runs)),
                  .outbreaks = sets.size()};
    if (!sets.empty()) { runs.typical_seeds = sets.front(); }
    const std::vector<std::uint64_t> totals = monte_carlo(
        model, runs, run_options_of(options), std::vector<std::uint64_t>(sets.size()),
        [&](simulator& simulation, world w, std::vector<std::uint64_t>& sums) {
            for (std::size_t i = 0; i < sets.size(); ++i) {
                if (options.stop.stop_requested()) { throw cancelled(); }
                simulation.start(draws == random_numbers::common ? w : substream(w, i));
                sums[i] += simulation.push(sets[i]);
            }
        },
        add_each{});
    std::vector<double> means;
    means.reserve(totals.size());
    for (const std::uint64_t total : totals) {
        means.push_back(static_cast<double>(total) / static_cast<double>(runs.count));
    }
    return means;
}

} // namespace netlore::detail

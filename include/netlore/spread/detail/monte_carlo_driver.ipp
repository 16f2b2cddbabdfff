#include <netlore/spread/detail/monte_carlo_driver.hpp>
#include <netlore/support/detail/checks.hpp>

namespace netlore::detail {

/// How long the runs would take if every outbreak reached the whole graph.
NETLORE_KERNEL double worst_nanoseconds(const process& model, const run_plan& runs) {
    constexpr double nanoseconds_per_arc = 2;
    return static_cast<double>(runs.count) * static_cast<double>(runs.outbreaks) *
           static_cast<double>(max_outbreak_work(model)) * nanoseconds_per_arc;
}

NETLORE_KERNEL void check_simulation_time(double nanoseconds) {
    check_work(nanoseconds, "the simulation",
               "take fewer runs; a measure or reverse sampling needs none");
}

NETLORE_KERNEL void check_outbreaks(const process& model, const run_plan& runs) {
    constexpr std::size_t trials = 32;
    const double worst = worst_nanoseconds(model, runs);
    if (worst <= max_work) { return; }
    const std::size_t n = model.graph().vertex_count();
    const std::unique_ptr<simulator> simulation = model.make_simulator();
    double share_reached = 0;
    for (std::size_t i = 0; i < trials; ++i) {
        const vertex_id source = id_at(n * i / trials);
        simulation->start(world_of(runs.seed, i));
        const std::size_t size = simulation->push(runs.typical_seeds.empty() ? std::span(&source, 1)
                                                                             : runs.typical_seeds);
        share_reached += static_cast<double>(size) / static_cast<double>(n * trials);
    }
    check_simulation_time(worst * share_reached);
}

NETLORE_KERNEL std::vector<size_tally> tally_each_source(const process& model, run_plan runs,
                                                         const run_options& run) {
    struct tally {
        std::vector<size_tally> sums;
        buffer<std::uint32_t> sizes;
    };
    const std::size_t n = model.graph().vertex_count();
    if (model.reversed() == nullptr) {
        runs.outbreaks = std::max(n, 1UZ);
    } else {
        // One pass over the whole graph samples the live arcs for all sources.
        check_simulation_time(worst_nanoseconds(model, runs));
    }
    const auto observe = [n, &run](simulator& simulation, world w, tally& mine) {
        mine.sums.resize(n);
        mine.sizes.resize(n);
        simulation.sizes_from_each(w, mine.sizes, run.stop);
        for (std::size_t v = 0; v < n; ++v) { mine.sums[v].add(mine.sizes[v]); }
    };
    const auto merge = [n](tally& into, const tally& from) {
        into.sums.resize(n);
        add_each{}(into.sums, from.sums);
    };
    return monte_carlo(model, runs, run, tally{}, observe, merge).sums;
}

} // namespace netlore::detail

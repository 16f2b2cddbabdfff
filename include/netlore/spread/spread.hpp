#pragma once

#include <netlore/graph/network.hpp>
#include <netlore/graph/vertex_map.hpp>
#include <netlore/spread/monte_carlo.hpp>
#include <netlore/spread/spread_model.hpp>
#include <netlore/support/detail/checks.hpp>

#include <algorithm>
#include <array>
#include <initializer_list>
#include <ranges>
#include <span>
#include <vector>

namespace netlore {

/// The mean numbers of vertices in each state after one step. Under the cascade and threshold
/// models, `infected` are those that the step made active.
struct spread_step {
    double susceptible = 0;
    double infected = 0;
    double recovered = 0;

    [[nodiscard]] double reached() const { return infected + recovered; }
};

template <descriptor Vertex> struct spread_report : spread_estimate {
    std::vector<spread_step> curve;    ///< from step 0, the seeds, until the last run has ended
    vertex_map<Vertex, double> chance; ///< that the vertex is ever reached
};

/// Each vertex's mean spread as the only seed.
template <descriptor Vertex> struct spread_map : vertex_map<Vertex, double> {
    vertex_map<Vertex, double> error; ///< the standard errors
};

template <class Range, class Vertex>
concept vertex_range = std::ranges::input_range<const Range> &&
                       std::convertible_to<std::ranges::range_value_t<Range>, Vertex>;

namespace detail {

template <class Vertex, class Seeds>
std::vector<vertex_id> seed_ids(const directed_network<Vertex>& net, const Seeds& seeds) {
    std::vector<vertex_id> ids;
    if constexpr (std::ranges::sized_range<const Seeds>) { ids.reserve(std::ranges::size(seeds)); }
    for (const auto& seed : seeds) { ids.push_back(net.id(static_cast<Vertex>(seed))); }
    std::vector<vertex_id> sorted = ids;
    std::sort(sorted.begin(), sorted.end());
    if (const auto twice = std::adjacent_find(sorted.begin(), sorted.end());
        twice != sorted.end()) {
        reject_vertex(net, *twice, "is a seed twice");
    }
    return ids;
}

inline std::vector<spread_step> mean_curve(course record, std::size_t runs) {
    const std::size_t steps =
        std::max({record.infections.size(), record.recoveries.size(), std::size_t{1}});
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

struct traced_runs {
    size_tally sizes;
    course record;
};

inline traced_runs trace_runs(const process& model, std::span<const vertex_id> seeds, worlds runs,
                              const run_options& run) {
    return monte_carlo(
        model, runs, run, traced_runs{{}, {id_vector<std::int64_t>(model.graph().vertex_count())}},
        [&](simulator& simulation, std::span<const world> batch, traced_runs& tally) {
            std::array<std::size_t, widest_batch> sizes; // NOLINT(*-member-init): written next
            simulation.trace_each(batch, seeds, tally.record, sizes);
            for (std::size_t i = 0; i < batch.size(); ++i) { tally.sizes.add(sizes[i]); }
        },
        [](traced_runs& into, const traced_runs& from) {
            into.sizes += from.sizes;
            into.record += from.record;
        });
}

inline std::vector<size_tally> tally_each_source(const process& model, worlds runs,
                                                 const run_options& run) {
    struct tally {
        std::vector<size_tally> sums;
        buffer<std::uint32_t> sizes;
    };
    const std::size_t n = model.graph().vertex_count();
    // Live arcs serve all sources in one pass.
    if (model.reversed() == nullptr) {
        runs.outbreaks = std::max<std::size_t>(n, 1);
    } else {
        check_work(static_cast<double>(runs.count) * static_cast<double>(whole_outbreak(model)) *
                       nanoseconds_an_arc,
                   "the simulation", fewer_runs);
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

} // namespace detail

/// Simulates `model` from `seeds`, which must be distinct.
template <readable_graph Graph, spread_model<vertex_of<Graph>> Model,
          vertex_range<vertex_of<Graph>> Seeds = std::initializer_list<vertex_of<Graph>>>
spread_report<vertex_of<Graph>> spread(const Graph& g, const Model& model, const Seeds& seeds,
                                       const spread_options& options = {}) {
    const run_options run = detail::run_options_of(options);
    const directed_network<vertex_of<Graph>> net(g, run);
    const auto process = detail::process_for(net, model, run);
    const std::size_t runs = process->runs_for(detail::checked_runs(options.runs));
    const auto ids = detail::seed_ids(net, seeds);
    auto [sizes, record] = detail::trace_runs(*process, ids, {options.seed, runs, 1, ids}, run);
    std::vector<double> chance;
    for (const std::int64_t times : record.times_reached) {
        chance.push_back(static_cast<double>(times) / static_cast<double>(runs));
    }
    return {sizes.estimate(runs),
            detail::mean_curve(std::move(record), runs),
            {net, std::move(chance)}};
}

/// The spread from every vertex alone. Under the random built-in models one sample serves all
/// sources, so a run takes about O(n + m); each estimate is unbiased, but those of neighbours err
/// alike.
template <readable_graph Graph, spread_model<vertex_of<Graph>> Model>
spread_map<vertex_of<Graph>> spreading_power(const Graph& g, const Model& model,
                                             const spread_options& options = {}) {
    const run_options run = detail::run_options_of(options);
    const directed_network<vertex_of<Graph>> net(g, run);
    const auto process = detail::process_for(net, model, run);
    const std::size_t runs = process->runs_for(detail::checked_runs(options.runs));
    std::vector<double> means;
    std::vector<double> errors;
    for (const detail::size_tally& sizes :
         detail::tally_each_source(*process, {options.seed, runs}, run)) {
        const spread_estimate estimate = sizes.estimate(runs);
        means.push_back(estimate.mean);
        errors.push_back(estimate.error);
    }
    return {{net, std::move(means)}, {net, std::move(errors)}};
}

} // namespace netlore

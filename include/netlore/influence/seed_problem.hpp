#pragma once

#include <netlore/graph/network.hpp>
#include <netlore/spread/monte_carlo.hpp>
#include <netlore/spread/spread.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace netlore {

/// A surrogate's predictions for seed sets that it was not trained on, beside their simulated
/// spread.
struct surrogate_test {
    std::vector<double> predicted;
    std::vector<double> simulated;
    double correlation = 0; ///< Pearson's R
};

/// The best seeds of a search from this iteration on.
template <descriptor Vertex> struct milestone {
    std::int64_t iteration = 0;
    std::vector<Vertex> seeds;
};

/// What a seed method returns. Only `seeds` is required.
template <descriptor Vertex> struct seed_choice {
    std::vector<Vertex> seeds;

    /// With high probability the seeds reach at least this share of the best possible spread.
    std::optional<double> guarantee = {};
    bool memory_bound = false; ///< the memory limit ended the sampling early

    std::vector<milestone<Vertex>> history = {};
    std::optional<surrogate_test> surrogate = {};
};

namespace detail {

/// The mean spread of each set, all in the same worlds if `paired`.
inline std::vector<double> mean_spreads(const process& model,
                                        const std::vector<std::vector<vertex_id>>& sets,
                                        worlds runs, bool paired, const run_options& run) {
    runs.count = model.runs_for(runs.count);
    runs.outbreaks = sets.size();
    if (!sets.empty()) { runs.seeds = sets.front(); }
    const auto totals = monte_carlo(
        model, runs, run, std::vector<std::uint64_t>(sets.size()),
        [&](simulator& simulation, world w, std::vector<std::uint64_t>& sums) {
            for (std::size_t i = 0; i < sets.size(); ++i) {
                if (run.stop.stop_requested()) { throw cancelled(); }
                simulation.start(paired ? w : part_of(w, i));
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

} // namespace detail

/// What a seed method is asked: `k` seeds for a model on a graph.
template <descriptor Vertex> struct seed_problem {
    directed_network<Vertex> graph;
    std::size_t k = 0; ///< from 1 to the number of vertices
    std::uint64_t seed = 1;
    run_options run;
    detail::shared_process model;

    /// The mean spread by simulation. All calls meet the same chance, so that the difference
    /// between two sets has less noise than either.
    template <vertex_range<Vertex> Seeds = std::initializer_list<Vertex>>
    [[nodiscard]] double spread(const Seeds& seeds, std::int64_t runs) const {
        return detail::mean_spreads(*model, {detail::seed_ids(graph, seeds)},
                                    {seed, detail::checked_runs(runs)}, true,
                                    {.threads = run.threads, .stop = run.stop})
            .front();
    }
};

namespace detail {

template <class Vertex>
std::vector<Vertex> vertices_at(const directed_network<Vertex>& net,
                                std::span<const vertex_id> ids) {
    std::vector<Vertex> vertices;
    vertices.reserve(ids.size());
    for (const vertex_id id : ids) { vertices.push_back(net.vertex(id)); }
    return vertices;
}

} // namespace detail

} // namespace netlore

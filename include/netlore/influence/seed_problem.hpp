#pragma once

#include <netlore/graph/network.hpp>
#include <netlore/spread/detail/simulate.hpp>
#include <netlore/spread/monte_carlo.hpp>
#include <netlore/spread/spread.hpp>

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <vector>

namespace netlore {

/// A seed set, given by its members' positions in a pool of candidates.
using pool_places = std::vector<std::size_t>;

/// A surrogate's predictions for seed sets that it was not trained on, beside their simulated
/// spread.
struct surrogate_test {
    std::vector<double> predicted;
    std::vector<double> simulated;
    double correlation = 0; ///< Pearson's R
};

/// A seed set that became the best of a search at this iteration.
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

/// The input of a seed method: it must find `k` seeds for a model on a graph.
template <descriptor Vertex> struct seed_problem {
    directed_network<Vertex> graph;
    std::size_t k = 0; ///< from 1 to the number of vertices
    std::uint64_t seed = 1;
    run_options run;
    detail::shared_process model;

    /// The mean spread by simulation. Uses common random numbers, so that the difference between
    /// two sets has less noise than either.
    template <vertex_range<Vertex> Seeds = std::initializer_list<Vertex>>
    [[nodiscard]] double spread(const Seeds& seeds, std::int64_t runs) const {
        return detail::mean_spreads(
                   *model, {detail::seed_ids(graph, seeds)}, detail::random_numbers::common,
                   {.runs = runs, .seed = seed, .threads = run.threads, .stop = run.stop})
            .front();
    }
};

} // namespace netlore

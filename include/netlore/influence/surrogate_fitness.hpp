#pragma once

#include <netlore/influence/detail/bare_problem.hpp>
#include <netlore/influence/detail/surrogate.hpp>
#include <netlore/influence/seed_fitness.hpp>
#include <netlore/influence/set_features.hpp>
#include <netlore/numeric/neural_policies.hpp>
#include <netlore/support/detail/checks.hpp>

#include <concepts>
#include <cstdint>
#include <vector>

namespace netlore {

/// A back-propagation network with one hidden layer, trained on the simulated spread of random sets
/// from the pool, and tested on others.
template <std::copy_constructible Features = overlap_features,
          std::copy_constructible Optimiser = adam>
struct surrogate_fitness {
    Features features = {};
    std::int64_t sets = 1000; ///< random sets to train on
    std::int64_t test_sets = 100;
    std::int64_t runs = 50;          ///< simulations of each training set
    std::int64_t careful_runs = 400; ///< of each test set, and each set that it is retrained on
    std::int64_t hidden = 10;
    std::int64_t steps = 5000;
    std::int64_t batch = 32;
    Optimiser optimiser = {};

    template <descriptor Vertex>
        requires set_features<Features, Vertex> && detail::surrogate_optimiser<Optimiser>
    [[nodiscard]] auto fit(const seed_problem<Vertex>& problem,
                           const std::vector<Vertex>& pool) const {
        constexpr std::int64_t most_sets = 10'000'000;
        detail::count_between(sets, "the number of sets", 1, most_sets);
        detail::count_between(test_sets, "the number of test sets", 0, most_sets);
        return detail::train_surrogate(
            detail::bare_problem(problem), detail::seed_ids(problem.graph, pool),
            detail::erase_features(features.fit(problem, pool)), detail::erase_optimiser(optimiser),
            {sets, test_sets, runs, careful_runs, hidden, steps, batch});
    }
};

} // namespace netlore

#pragma once

// The neural surrogate of the spread, with its features and optimiser behind function objects.

#include <netlore/influence/detail/bare_problem.hpp>
#include <netlore/numeric/neural_policies.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <Eigen/Core>

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

namespace netlore::detail {

/// The members of `surrogate_fitness` that are not policies.
struct surrogate_sizes {
    std::int64_t sets;
    std::int64_t test_sets;
    std::int64_t runs;
    std::int64_t careful_runs;
    std::int64_t hidden;
    std::int64_t steps;
    std::int64_t batch;
};

using erased_features = std::move_only_function<std::vector<double>(const pool_places&)>;

template <class FeaturesOf> erased_features erase_features(FeaturesOf fitted) {
    return [features_of = std::move(fitted)](const pool_places& set) mutable {
        std::vector<double> values;
        for (const auto value : features_of(set)) { values.push_back(static_cast<double>(value)); }
        return values;
    };
}

/// An optimiser's `start`, and the step that it returns.
using erased_step = std::move_only_function<void(Eigen::ArrayXd&, Eigen::ArrayXd&, double)>;
using erased_optimiser = std::function<erased_step(const Eigen::ArrayXd&)>;

template <class Optimiser> erased_optimiser start_of(const Optimiser& optimiser) {
    return [optimiser](const auto& parameters) { return optimiser.start(parameters); };
}

template <class Optimiser> erased_optimiser erase_optimiser(const Optimiser& optimiser) {
    return start_of(optimiser);
}

/// The built-in optimisers are named first, because checking the concept compiles their steps.
template <class Optimiser>
concept surrogate_optimiser =
    std::same_as<Optimiser, adam> || std::same_as<Optimiser, gradient_descent> ||
    gradient_optimiser<Optimiser>;

// These overloads keep the Eigen expressions of the built-in optimisers out of the caller's unit.
NETLORE_KERNEL erased_optimiser erase_optimiser(const adam& optimiser);
NETLORE_KERNEL erased_optimiser erase_optimiser(const gradient_descent& optimiser);

/// A trained model that predicts a set's spread from its features.
class surrogate_model {
public:
    virtual ~surrogate_model() = default;

    [[nodiscard]] virtual double predict(const pool_places& set) = 0;
    virtual void learn(const std::vector<pool_places>& best) = 0;
    [[nodiscard]] virtual const surrogate_test& test() const = 0;
};

/// What `surrogate_fitness::fit` returns. Copies share one model.
struct spread_surrogate {
    std::shared_ptr<surrogate_model> model;

    double operator()(const pool_places& set) const { return model->predict(set); }
    void learn(const std::vector<pool_places>& best) const { model->learn(best); }
    [[nodiscard]] const surrogate_test& test() const { return model->test(); }
};

NETLORE_KERNEL spread_surrogate train_surrogate(const bare_problem& problem,
                                                std::vector<vertex_id> pool,
                                                erased_features features,
                                                erased_optimiser optimiser,
                                                const surrogate_sizes& sizes);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/influence/detail/surrogate.ipp>
#endif

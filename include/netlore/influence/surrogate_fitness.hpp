#pragma once

#include <netlore/influence/seed_fitness.hpp>
#include <netlore/influence/set_features.hpp>
#include <netlore/numeric/minimize_subset.hpp>
#include <netlore/numeric/neural_network.hpp>
#include <netlore/support/detail/checks.hpp>

#include <Eigen/Core>

#include <cstdint>
#include <vector>

namespace netlore {

namespace detail {

struct surrogate_sizes {
    std::int64_t sets;
    std::int64_t test_sets;
    std::int64_t runs;
    std::int64_t careful_runs;
    std::int64_t hidden;
    training_options training;
};

/// A network that predicts a set's spread from its features.
template <class Vertex, class FeaturesOf, class Optimiser, class Scalar = double>
class spread_surrogate {
    using matrix = Eigen::MatrixX<Scalar>;
    using vector = Eigen::VectorX<Scalar>;
    using array = Eigen::ArrayX<Scalar>;
    using model = neural_network<tansig, squared_error, Scalar>;

public:
    spread_surrogate(const seed_problem<Vertex>& problem, const std::vector<Vertex>& pool,
                     FeaturesOf features_of, const surrogate_sizes& sizes, Optimiser optimiser)
        : problem_(problem), pool_(seed_ids(problem.graph, pool)),
          features_of_(std::move(features_of)), sizes_(sizes), optimiser_(optimiser),
          random_(problem.seed, 1), net_({1, 1}) {
        const auto random_sets = [&](std::int64_t count) {
            return random_subsets(static_cast<std::size_t>(count), pool.size(), problem.k, random_);
        };
        known_ = simulate(random_sets(sizes.sets), sizes.runs, false);
        net_ = model({known_.rows() - 1, sizes.hidden, 1}, {.initial_range = 1, .seed = random_()});
        train(known_);
        if (sizes.test_sets == 0) { return; }

        const auto tests = random_sets(sizes.test_sets);
        const vector spreads = simulate(tests, sizes.careful_runs, false).row(known_.rows() - 1);
        test_.simulated.assign(spreads.begin(), spreads.end());
        for (const pool_places& set : tests) { test_.predicted.push_back((*this)(set)); }
        test_.correlation = correlation(test_.predicted, test_.simulated);
    }

    [[nodiscard]] const surrogate_test& test() const { return test_; }

    double operator()(const pool_places& set) {
        const Eigen::Index inputs = centre_.size() - 1;
        const vector x = (describe(set).array() - centre_.head(inputs)) / half_range_.head(inputs);
        return centre_[inputs] + (half_range_[inputs] * net_.predict(x)(0, 0));
    }

    /// Good sets lie far from random ones, and differ by little. So it simulates the swarm's best
    /// sets and some that are a few swaps from them, at length and in the same worlds, and trains
    /// on those as much as on all that it knew.
    void learn(const std::vector<pool_places>& best) {
        const std::size_t count = static_cast<std::size_t>(sizes_.sets) / 10;
        std::vector<pool_places> sets;
        distinct_list near(pool_.size());
        for (std::size_t i = 0; i <= count; ++i) {
            near.assign(best[best.size() - 1 - (i % best.size())]);
            for (std::size_t swaps = i % 4; swaps > 0; --swaps) { near.mutate(1, random_); }
            sets.push_back(near.items());
        }
        const matrix fresh = simulate(sets, sizes_.careful_runs, true);
        const Eigen::Index copies = 1 + (known_.cols() / fresh.cols());
        matrix all(known_.rows(), known_.cols() + (copies * fresh.cols()));
        all << known_, fresh.replicate(1, copies);
        known_ = all.leftCols(known_.cols() + fresh.cols());
        train(all);
    }

private:
    static double correlation(const std::vector<double>& x, const std::vector<double>& y) {
        const auto centred = [](const std::vector<double>& values) -> vector {
            const auto all = array::Map(values.data(), std::ssize(values));
            return all - all.mean();
        };
        return fraction(centred(x).dot(centred(y)), centred(x).norm() * centred(y).norm());
    }

    vector describe(const pool_places& set) {
        std::vector<double> values;
        for (const auto value : features_of_(set)) { values.push_back(static_cast<double>(value)); }
        if (feature_count_ != 0 && values.size() != feature_count_) {
            fail("one set has ", feature_count_, " features and another ", values.size());
        }
        feature_count_ = values.size();
        return vector::Map(values.data(), std::ssize(values));
    }

    /// A column a set: its features, and last its spread.
    matrix simulate(const std::vector<pool_places>& sets, std::int64_t runs, bool paired) {
        std::vector<std::vector<vertex_id>> ids;
        ids.reserve(sets.size());
        for (const pool_places& set : sets) { ids.push_back(items_at(pool_, set)); }
        const auto spreads = mean_spreads(*problem_.model, ids, {random_(), checked_runs(runs)},
                                          paired, problem_.run);
        matrix samples(describe(sets[0]).size() + 1, std::ssize(sets));
        for (std::size_t i = 0; i < sets.size(); ++i) {
            samples.col(static_cast<Eigen::Index>(i)) << describe(sets[i]), spreads[i];
        }
        return samples;
    }

    /// Scales each row to [−1, 1] first.
    void train(const matrix& samples) {
        const array low = samples.rowwise().minCoeff();
        const array high = samples.rowwise().maxCoeff();
        centre_ = (low + high) / 2;
        half_range_ = (high > low).select((high - low) / 2, 1);
        const matrix scaled = (samples.array().colwise() - centre_).colwise() / half_range_;
        sizes_.training.seed = random_();
        net_.train(scaled.topRows(scaled.rows() - 1), scaled.bottomRows(1), optimiser_,
                   sizes_.training);
    }

    seed_problem<Vertex> problem_;
    std::vector<vertex_id> pool_;
    FeaturesOf features_of_;
    std::size_t feature_count_ = 0;
    surrogate_sizes sizes_;
    Optimiser optimiser_;
    random_stream random_;
    model net_;
    matrix known_;
    array centre_;
    array half_range_;
    surrogate_test test_;
};

} // namespace detail

/// A back-propagation network with one hidden layer, trained on the simulated spread of random sets
/// from the pool, and tested on others.
template <std::copy_constructible Features = overlap_features,
          std::copy_constructible Optimiser = adam>
struct surrogate_fitness {
    Features features = {};
    std::int64_t sets = 1000;
    std::int64_t test_sets = 100;
    std::int64_t runs = 50;          ///< for each training set
    std::int64_t careful_runs = 400; ///< for each test set, and each good set that it learns from
    std::int64_t hidden = 10;
    std::int64_t steps = 5000;
    std::int64_t batch = 32;
    Optimiser optimiser = {};

    template <descriptor Vertex>
        requires set_features<Features, Vertex> && gradient_optimiser<Optimiser>
    [[nodiscard]] auto fit(const seed_problem<Vertex>& problem,
                           const std::vector<Vertex>& pool) const {
        constexpr std::int64_t most_sets = 10'000'000;
        detail::count_between(sets, "the number of sets", 1, most_sets);
        detail::count_between(test_sets, "the number of test sets", 0, most_sets);
        const training_options training{.steps = steps,
                                        .batch = batch,
                                        .on_progress = problem.run.on_progress,
                                        .stop = problem.run.stop};
        return detail::spread_surrogate(problem, pool, features.fit(problem, pool),
                                        {sets, test_sets, runs, careful_runs, hidden, training},
                                        optimiser);
    }
};

} // namespace netlore

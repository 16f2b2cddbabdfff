#include <netlore/influence/detail/surrogate.hpp>
#include <netlore/numeric/detail/fraction.hpp>
#include <netlore/numeric/detail/swarm_search.hpp>
#include <netlore/numeric/neural_network.hpp>
#include <netlore/spread/detail/simulate.hpp>
#include <netlore/support/detail/fail.hpp>
#include <netlore/support/random.hpp>

#include <memory>
#include <utility>
#include <vector>

namespace netlore::detail {

/// A neural network with one hidden layer, trained on the simulated spread of random sets.
template <class Scalar> class neural_surrogate final : public surrogate_model {
    using matrix = Eigen::MatrixX<Scalar>;
    using vector = Eigen::VectorX<Scalar>;
    using array = Eigen::ArrayX<Scalar>;
    using regressor = neural_network<tansig, squared_error, Scalar>;

public:
    neural_surrogate(bare_problem problem, std::vector<vertex_id> pool, erased_features features,
                     erased_optimiser optimiser, const surrogate_sizes& sizes)
        : problem_(std::move(problem)), pool_(std::move(pool)), features_(std::move(features)),
          optimiser_{std::move(optimiser)}, sizes_(sizes), random_(problem_.seed, 1), net_({1, 1}) {
        const auto random_sets = [&](std::int64_t count) {
            return random_subsets(static_cast<std::size_t>(count), pool_.size(), problem_.k,
                                  random_);
        };
        known_ = simulate(random_sets(sizes.sets), sizes.runs, random_numbers::independent);
        net_ = regressor({known_.rows() - 1, sizes.hidden, 1},
                         {.initial_range = 1, .seed = random_()});
        train(known_);
        if (sizes.test_sets == 0) { return; }

        const auto tests = random_sets(sizes.test_sets);
        const vector spreads =
            simulate(tests, sizes.careful_runs, random_numbers::independent).row(known_.rows() - 1);
        test_.simulated.assign(spreads.begin(), spreads.end());
        for (const pool_places& set : tests) { test_.predicted.push_back(predict(set)); }
        test_.correlation = correlation(test_.predicted, test_.simulated);
    }

    [[nodiscard]] const surrogate_test& test() const override { return test_; }

    [[nodiscard]] double predict(const pool_places& set) override {
        const Eigen::Index inputs = centre_.size() - 1;
        const vector x =
            (features_of(set).array() - centre_.head(inputs)) / half_range_.head(inputs);
        return centre_[inputs] + (half_range_[inputs] * net_.predict(x)(0, 0));
    }

    /// Retrains on the swarm's best sets and on sets a few swaps from them, because good sets lie
    /// far from the random ones. They differ by little, so they get more runs and common random
    /// numbers. They are repeated until they weigh as much as all the earlier examples.
    void learn(const std::vector<pool_places>& best) override {
        const std::size_t count = static_cast<std::size_t>(sizes_.sets) / 10;
        std::vector<pool_places> sets;
        distinct_list variant(pool_.size());
        for (std::size_t i = 0; i <= count; ++i) {
            variant.assign(best[best.size() - 1 - (i % best.size())]);
            for (std::size_t swaps = i % 4; swaps > 0; --swaps) { variant.mutate(1, random_); }
            sets.push_back(variant.items());
        }
        const matrix fresh = simulate(sets, sizes_.careful_runs, random_numbers::common);
        const Eigen::Index copies = 1 + (known_.cols() / fresh.cols());
        matrix all(known_.rows(), known_.cols() + (copies * fresh.cols()));
        all << known_, fresh.replicate(1, copies);
        known_ = all.leftCols(known_.cols() + fresh.cols());
        train(all);
    }

private:
    /// Wraps the type-erased `start` so that it satisfies `gradient_optimiser`.
    struct any_optimiser {
        erased_optimiser start;
    };

    static double correlation(const std::vector<double>& x, const std::vector<double>& y) {
        const auto centred = [](const std::vector<double>& values) -> vector {
            const auto all = array::Map(values.data(), std::ssize(values));
            return all - all.mean();
        };
        return fraction(centred(x).dot(centred(y)), centred(x).norm() * centred(y).norm());
    }

    vector features_of(const pool_places& set) {
        const std::vector<double> values = features_(set);
        if (feature_count_ != 0 && values.size() != feature_count_) {
            fail("one set has ", feature_count_, " features and another ", values.size());
        }
        feature_count_ = values.size();
        return vector::Map(values.data(), std::ssize(values));
    }

    /// Returns one column for each set. It holds the set's features, and in the last row its
    /// spread.
    matrix simulate(const std::vector<pool_places>& sets, std::int64_t runs, random_numbers draws) {
        std::vector<std::vector<vertex_id>> ids;
        ids.reserve(sets.size());
        for (const pool_places& set : sets) { ids.push_back(items_at(pool_, set)); }
        const auto spreads = mean_spreads(*problem_.model, ids, draws,
                                          {.runs = runs,
                                           .seed = random_(),
                                           .threads = problem_.run.threads,
                                           .on_progress = problem_.run.on_progress,
                                           .stop = problem_.run.stop});
        matrix samples(features_of(sets[0]).size() + 1, std::ssize(sets));
        for (std::size_t i = 0; i < sets.size(); ++i) {
            samples.col(static_cast<Eigen::Index>(i)) << features_of(sets[i]), spreads[i];
        }
        return samples;
    }

    /// Trains on `samples` after scaling each row to [−1, 1].
    void train(const matrix& samples) {
        const array low = samples.rowwise().minCoeff();
        const array high = samples.rowwise().maxCoeff();
        centre_ = (low + high) / 2;
        half_range_ = (high > low).select((high - low) / 2, 1);
        const matrix scaled = (samples.array().colwise() - centre_).colwise() / half_range_;
        net_.train(scaled.topRows(scaled.rows() - 1), scaled.bottomRows(1), optimiser_,
                   {.steps = sizes_.steps,
                    .batch = sizes_.batch,
                    .seed = random_(),
                    .on_progress = problem_.run.on_progress,
                    .stop = problem_.run.stop});
    }

    bare_problem problem_;
    std::vector<vertex_id> pool_;
    erased_features features_;
    std::size_t feature_count_ = 0;
    any_optimiser optimiser_;
    surrogate_sizes sizes_;
    random_stream random_;
    regressor net_;
    matrix known_; ///< every example so far, as `simulate` returns them
    array centre_;
    array half_range_;
    surrogate_test test_;
};

/// Naming `neural_surrogate<double>` in a kernel would instantiate it wherever this file is
/// included.
template <class Scalar, class... Arguments>
spread_surrogate make_neural_surrogate(Arguments&&... arguments) {
    return {std::make_shared<neural_surrogate<Scalar>>(std::forward<Arguments>(arguments)...)};
}

NETLORE_KERNEL erased_optimiser erase_optimiser(const adam& optimiser) {
    return start_of(optimiser);
}

NETLORE_KERNEL erased_optimiser erase_optimiser(const gradient_descent& optimiser) {
    return start_of(optimiser);
}

NETLORE_KERNEL spread_surrogate train_surrogate(const bare_problem& problem,
                                                std::vector<vertex_id> pool,
                                                erased_features features,
                                                erased_optimiser optimiser,
                                                const surrogate_sizes& sizes) {
    return make_neural_surrogate<double>(problem, std::move(pool), std::move(features),
                                         std::move(optimiser), sizes);
}

} // namespace netlore::detail

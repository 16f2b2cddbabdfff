#pragma once

#include <netlore/link/feature_weight.hpp>
#include <netlore/link/learned/detail/graph_features.hpp>
#include <netlore/link/learned/detail/link_classifier.hpp>
#include <netlore/numeric/detail/fraction.hpp>
#include <netlore/numeric/ranking_tally.hpp>

#include <algorithm>
#include <cmath>
#include <string>
#include <string_view>
#include <vector>

namespace netlore::detail {

struct ranking_quality {
    double auc = 0;
    double average_precision = 0;
};

/// Judges a classifier on samples that it has not seen. Each non-link is weighted by the inverse of
/// its sampling rate, so the metrics estimate those against all non-links.
template <class Scalar> class link_validation {
public:
    link_validation(const link_classifier<Scalar>& classifier, const link_samples& samples)
        : classifier_(&classifier), samples_(&samples), log_rates_(row(samples.rows() - 1)) {}

    [[nodiscard]] ranking_quality of_classifier() const {
        auto inputs = samples_->features;
        return quality_of(sum_of(classifier_->log_odds(inputs), log_rates_));
    }

    /// Whether one of the indices among the features does better in both metrics.
    [[nodiscard]] bool an_index_beats(ranking_quality learned,
                                      const graph_features& features) const {
        constexpr double noise = 0.003; // the best of many indices gains this much by chance
        const auto beats = [&](const std::vector<Scalar>& scores) {
            const ranking_quality single = quality_of(scores);
            return single.auc > learned.auc + noise &&
                   single.average_precision > learned.average_precision;
        };
        // The sum of the ends' log degrees ranks pairs as preferential attachment does.
        const auto degree = features.row_named("degree");
        const std::size_t ends = features.formulas.of_ends.size();
        bool beaten = degree && *degree + ends < samples_->rows() &&
                      beats(sum_of(row(*degree), row(*degree + ends)));
        for (std::size_t i = 0; i < features.formulas.of_pairs.size(); ++i) {
            beaten = beaten || beats(row(i));
        }
        return beaten;
    }

    /// Permutation importance: how much the loss rises when a feature takes its values from other
    /// pairs. The shares add up to 1. The largest comes first, and ties go by name.
    [[nodiscard, gnu::cold]] std::vector<feature_weight>
    importance(const std::vector<std::string>& row_names, const run_options& run) const {
        std::vector<std::string_view> names;
        for (const std::string_view name : row_names) {
            const auto place = std::ranges::lower_bound(names, name);
            if (place == names.end() || *place != name) { names.insert(place, name); }
        }
        std::vector<double> shares(names.size());
        const double intact = loss(samples_->features);
        parallel_for({.count = names.size()}, run, [&](std::size_t i) {
            shares[i] = std::max(0.0, loss(shuffled(row_names, names[i], i)) - intact);
        });
        double total = 0;
        for (const double share : shares) { total += share; }
        for (double& share : shares) { share = fraction(share, total); }
        std::vector<feature_weight> weights(names.size());
        for (feature_weight& weight : weights) {
            const auto largest = std::ranges::max_element(shares);
            weight.name = names[static_cast<std::size_t>(largest - shares.begin())];
            weight.share = std::exchange(*largest, -1);
        }
        return weights;
    }

private:
    /// One feature of every sample.
    [[nodiscard]] std::vector<Scalar> row(std::size_t number) const {
        std::vector<Scalar> values(samples_->size());
        const std::size_t height = samples_->rows();
        for (std::size_t i = 0; i < values.size(); ++i) {
            values[i] = samples_->features[(i * height) + number];
        }
        return values;
    }

    static std::vector<Scalar> sum_of(std::vector<Scalar> a, const std::vector<Scalar>& b) {
        for (std::size_t i = 0; i < a.size(); ++i) { a[i] += b[i]; }
        return a;
    }

    /// The samples, each with the rows of this name taken from a random sample.
    [[nodiscard]] large_vector<Scalar> shuffled(const std::vector<std::string>& row_names,
                                                std::string_view name, std::uint64_t seed) const {
        std::vector<std::size_t> rows;
        for (std::size_t i = 0; i < row_names.size(); ++i) {
            if (row_names[i] == name) { rows.push_back(i); }
        }
        auto inputs = samples_->features;
        random_stream random(seed);
        for (std::size_t first = 0; first < inputs.size(); first += row_names.size()) {
            const std::size_t other = random.below(samples_->size()) * row_names.size();
            for (const std::size_t i : rows) { inputs[first + i] = samples_->features[other + i]; }
        }
        return inputs;
    }

    [[nodiscard]] double loss(large_vector<Scalar> inputs) const {
        using array = Eigen::ArrayX<Scalar>;
        const std::vector<Scalar> log_odds = classifier_->log_odds(inputs);
        return logistic_loss::value(array::Map(log_odds.data(), std::ssize(log_odds)),
                                    array::Map(samples_->linked.data(), std::ssize(log_odds)))
            .sum();
    }

    [[nodiscard]] ranking_quality quality_of(const std::vector<Scalar>& scores) const {
        constexpr std::size_t copies = 4; // of each link, so that rounding a weight matters less
        std::vector<double> positives(copies * samples_->links());
        auto next = positives.begin();
        for (std::size_t i = 0; i < scores.size(); ++i) {
            if (samples_->linked[i] != 0) { next = std::fill_n(next, copies, scores[i]); }
        }
        ranking_tally tally(positives);
        for (std::size_t i = 0; i < scores.size(); ++i) {
            if (samples_->linked[i] == 0) {
                const double log_rate = log_rates_[i];
                tally.add(scores[i], std::llround(std::ceil(copies * std::exp(-log_rate))));
            }
        }
        return {tally.auc(), tally.average_precision()};
    }

    const link_classifier<Scalar>* classifier_;
    const link_samples* samples_;
    std::vector<Scalar> log_rates_;
};

} // namespace netlore::detail

#pragma once

#include <netlore/link/feature_weight.hpp>
#include <netlore/link/learned/detail/graph_features.hpp>
#include <netlore/link/learned/detail/link_classifier.hpp>
#include <netlore/numeric/detail/fraction.hpp>
#include <netlore/numeric/ranking_tally.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <string>
#include <vector>

namespace netlore::detail {

/// Judges a classifier on samples that it has not seen. Each non-link is weighted by the inverse of
/// its sampling rate, so the metrics estimate those against all non-links.
template <class Scalar> class link_validation {
public:
    using matrix = link_classifier<Scalar>::matrix;
    using score_row = link_classifier<Scalar>::row;

    struct ranking_quality {
        double auc = 0;
        double average_precision = 0;
    };

    link_validation(const link_classifier<Scalar>& classifier, const link_samples& samples)
        : classifier_(&classifier), samples_(&samples),
          inputs_(link_classifier<Scalar>::inputs_of(samples)) {}

    [[nodiscard]] ranking_quality of_classifier() const {
        matrix inputs = inputs_;
        return quality_of(classifier_->log_odds(inputs) + inputs_.bottomRows(1).array());
    }

    /// Whether one of the indices among the features does better in both metrics.
    [[nodiscard]] bool an_index_beats(ranking_quality learned,
                                      const graph_features& features) const {
        constexpr double noise = 0.003; // the best of many indices gains this much by chance
        const auto beats = [&](const score_row& scores) {
            const ranking_quality single = quality_of(scores);
            return single.auc > learned.auc + noise &&
                   single.average_precision > learned.average_precision;
        };
        // The sum of the ends' log degrees ranks pairs as preferential attachment does.
        const auto degree = features.row_named("degree");
        const Eigen::Index ends = std::ssize(features.formulas.of_ends);
        bool beaten = degree && *degree + ends < inputs_.rows() &&
                      beats(inputs_.row(*degree) + inputs_.row(*degree + ends));
        for (Eigen::Index row = 0; row < std::ssize(features.formulas.of_pairs); ++row) {
            beaten = beaten || beats(inputs_.row(row));
        }
        return beaten;
    }

    /// Permutation importance: how much the loss rises when a feature takes its values from other
    /// pairs. The shares add up to 1.
    [[nodiscard]] std::vector<feature_weight> importance(const std::vector<std::string>& row_names,
                                                         const run_options& run) const {
        std::map<std::string, std::vector<Eigen::Index>> rows_named;
        for (std::size_t row = 0; row < row_names.size(); ++row) {
            rows_named[row_names[row]].push_back(static_cast<Eigen::Index>(row));
        }
        std::vector<feature_weight> weights;
        weights.reserve(rows_named.size());
        for (const auto& [name, rows] : rows_named) { weights.push_back({name}); }

        const Eigen::Index count = inputs_.cols();
        const double intact = loss(inputs_);
        parallel_for({.count = weights.size()}, run, [&](std::size_t i) {
            matrix shuffled = inputs_;
            random_stream random(i);
            for (Eigen::Index sample = 0; sample < count; ++sample) {
                const auto other =
                    static_cast<Eigen::Index>(random.below(static_cast<std::uint64_t>(count)));
                for (const Eigen::Index row : rows_named.at(weights[i].name)) {
                    shuffled(row, sample) = inputs_(row, other);
                }
            }
            weights[i].share = std::max(0.0, loss(std::move(shuffled)) - intact);
        });
        double total = 0;
        for (const feature_weight& weight : weights) { total += weight.share; }
        for (feature_weight& weight : weights) { weight.share = fraction(weight.share, total); }
        std::ranges::sort(weights, [](const auto& a, const auto& b) {
            return std::tie(b.share, a.name) < std::tie(a.share, b.name);
        });
        return weights;
    }

private:
    [[nodiscard]] double loss(matrix inputs) const {
        const auto log_odds = classifier_->log_odds(inputs);
        return logistic_loss::value(log_odds,
                                    score_row::Map(samples_->linked.data(), log_odds.size()))
            .sum();
    }

    [[nodiscard]] ranking_quality quality_of(const score_row& scores) const {
        constexpr std::size_t copies =
            4; // of each link, so that rounding a non-link's weight matters less
        std::vector<double> positives;
        for (Eigen::Index i = 0; i < scores.size(); ++i) {
            if (is_link(i)) { positives.insert(positives.end(), copies, scores[i]); }
        }
        ranking_tally tally(positives);
        for (Eigen::Index i = 0; i < scores.size(); ++i) {
            const double log_rate = inputs_(inputs_.rows() - 1, i);
            if (!is_link(i)) {
                tally.add(scores[i], std::llround(std::ceil(copies * std::exp(-log_rate))));
            }
        }
        return {tally.auc(), tally.average_precision()};
    }

    [[nodiscard]] bool is_link(Eigen::Index i) const {
        return samples_->linked[static_cast<std::size_t>(i)] != 0;
    }

    const link_classifier<Scalar>* classifier_;
    const link_samples* samples_;
    matrix inputs_;
};

} // namespace netlore::detail

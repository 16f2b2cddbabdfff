#pragma once

#include <netlore/link/detail/scorer.hpp>
#include <netlore/link/learned/detail/link_classifier.hpp>
#include <netlore/numeric/ranking_tally.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <string>
#include <vector>

namespace netlore::detail {

/// Whether nearly all the pairs that a feature ranks with the best third of the links are links, to
/// judge by as many being hidden as not. Those that are truly missing pass for non-links in
/// training, so among such pairs a classifier learns only noise.
inline bool is_sure_at_top(const link_samples& samples, Eigen::Index row) {
    const auto inputs = samples.matrix();
    std::vector<float> of_links;
    for (Eigen::Index i = 0; const float linked : samples.linked) {
        if (const float value = inputs(row, i++); linked != 0) { of_links.push_back(value); }
    }
    const auto third = of_links.begin() + (std::ssize(of_links) / 3);
    std::nth_element(of_links.begin(), third, of_links.end(), std::greater{});
    double links = 0;
    double non_links = 0;
    for (Eigen::Index i = 0; const float linked : samples.linked) {
        const auto sample = inputs.col(i++);
        if (sample[row] < *third) { continue; }
        links += linked;
        non_links += (1 - linked) * std::exp(-sample[sample.size() - 1]);
    }
    constexpr double sure_odds = 0.6; // 1 if every such pair is a link, hidden or missing
    return links > sure_odds * non_links;
}

/// Judges a classifier on samples that it has not seen. Each non-link stands for as many as its
/// rate says, so the metrics estimate those against all non-links.
template <class Classifier> class link_validation {
public:
    using matrix = typename Classifier::matrix;

    struct merit {
        double auc = 0;
        double average_precision = 0;
    };

    link_validation(const Classifier& classifier, const link_samples& samples)
        : classifier_(&classifier), samples_(&samples), inputs_(samples.matrix()) {}

    [[nodiscard]] merit of_classifier() const {
        matrix inputs = inputs_;
        return merit_of(classifier_->log_odds(inputs) + inputs_.bottomRows(1).array());
    }

    /// Whether one of the indices among the features does better in both metrics.
    [[nodiscard]] bool an_index_beats(merit learned, const graph_features& features) const {
        constexpr double noise = 0.003; // the best of many indices is flattered by it
        const auto beats = [&](const typename Classifier::row& scores) {
            const merit single = merit_of(scores);
            return single.auc > learned.auc + noise &&
                   single.average_precision > learned.average_precision;
        };
        // The sum of the ends' logarithms of the degree ranks as PA does.
        const auto degree = features.row_named("degree");
        const Eigen::Index ends = std::ssize(features.formulas.of_ends);
        bool beaten = degree && *degree + ends < inputs_.rows() &&
                      beats(inputs_.row(*degree) + inputs_.row(*degree + ends));
        for (Eigen::Index row = 0; row < std::ssize(features.formulas.of_pairs); ++row) {
            beaten = beaten || beats(inputs_.row(row));
        }
        return beaten;
    }

    /// How much the loss rises when a feature's values are dealt to other pairs, as shares of 1.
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
            matrix dealt = inputs_;
            random_stream random(i);
            for (Eigen::Index sample = 0; sample < count; ++sample) {
                const auto other =
                    static_cast<Eigen::Index>(random.below(static_cast<std::uint64_t>(count)));
                for (const Eigen::Index row : rows_named.at(weights[i].name)) {
                    dealt(row, sample) = inputs_(row, other);
                }
            }
            weights[i].share = std::max(0.0, loss(std::move(dealt)) - intact);
        });
        double total = 0;
        for (const feature_weight& weight : weights) { total += weight.share; }
        for (feature_weight& weight : weights) { weight.share = fraction(weight.share, total); }
        std::sort(weights.begin(), weights.end(), [](const auto& a, const auto& b) {
            return std::tie(b.share, a.name) < std::tie(a.share, b.name);
        });
        return weights;
    }

private:
    [[nodiscard]] double loss(matrix inputs) const {
        const auto log_odds = classifier_->log_odds(inputs);
        return logistic_loss::value(log_odds,
                                    Classifier::row::Map(samples_->linked.data(), log_odds.size()))
            .sum();
    }

    [[nodiscard]] merit merit_of(const typename Classifier::row& scores) const {
        constexpr std::size_t copies = 4; // of each link, so that a non-link's count can be whole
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

    const Classifier* classifier_;
    const link_samples* samples_;
    matrix inputs_;
};

} // namespace netlore::detail

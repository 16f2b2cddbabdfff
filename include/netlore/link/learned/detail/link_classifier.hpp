#pragma once

#include <netlore/link/learned/detail/link_samples.hpp>
#include <netlore/numeric/detail/policy_rules.hpp>
#include <netlore/numeric/detail/update_each.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <Eigen/Core>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>
#include <vector>

namespace netlore::detail {

/// Tells sampled links from sampled non-links, by the mean of a few small networks.
template <class Scalar> class link_classifier {
public:
    using matrix = Eigen::MatrixX<Scalar>;

    link_classifier(link_samples samples, std::uint64_t seed, const run_options& run) {
        constexpr std::int64_t units = 32;
        constexpr double passes = 4;
        fit_scaling(samples);
        standardise(samples.features);
        const auto inputs =
            matrix::Map(std::as_const(samples).features.data(), mean_.size(), std::ssize(samples));

        const auto steps =
            static_cast<std::int64_t>(passes * static_cast<double>(samples.size())) / batch;
        for (std::uint64_t i = 0; i < 2; ++i) {
            const std::array<std::int64_t, 3> sizes = {inputs.rows(), units, 1};
            nets_.emplace_back(sizes, neural_options{.seed = seed + i});
        }
        parallel_for({.count = nets_.size(), .task = "training"}, run, [&](std::size_t i) {
            nets_[i].train(rules_, inputs,
                           matrix::Map(std::as_const(samples).linked.data(), 1, inputs.cols()),
                           adam{.rate = 0.02, .weight_decay = 0.01}.start(nets_[i].parameters()),
                           {.steps = std::max<std::int64_t>(steps, 200),
                            .batch = batch,
                            .seed = seed + i,
                            .stop = run.stop});
        });
    }

    /// The log-odds that each column of features is a link, at the sampling rate of training. It
    /// overwrites `columns`.
    [[nodiscard]] std::vector<Scalar> log_odds(std::span<Scalar> columns) const {
        standardise(columns);
        const Eigen::Index rows = mean_.size();
        std::vector<Scalar> odds(columns.size() / static_cast<std::size_t>(rows));
        // Small batches stay in the cache, and keep Eigen from starting threads of its own.
        for (Eigen::Index first = 0; first < std::ssize(odds); first += batch) {
            const Eigen::Index count = std::min(batch, std::ssize(odds) - first);
            const Scalar* const inputs = columns.data() + (first * rows);
            Scalar* const sums = odds.data() + first;
            for (const auto& net : nets_) {
                const matrix outputs = net.predict(rules_, matrix::Map(inputs, rows, count));
                for (Eigen::Index i = 0; i < count; ++i) { sums[i] += outputs.coeff(i); }
            }
        }
        for (Scalar& value : odds) {
            value /= static_cast<Scalar>(nets_.size());
            // Higher odds rest on very few non-links, so they are shrunk. Otherwise they would lift
            // rare kinds of pair to the top of the list.
            constexpr Scalar credible = 3;
            value -= Scalar(0.85) * std::max<Scalar>(value - credible, 0);
        }
        return odds;
    }

private:
    static constexpr Eigen::Index batch = 64;

    /// Finds each feature's range, mean and standard deviation.
    void fit_scaling(const link_samples& samples) {
        const auto rows = static_cast<Eigen::Index>(samples.rows());
        for (auto* const each : {&mean_, &scale_, &lowest_, &highest_}) { each->resize(rows); }
        // The sums are of offsets from the first sample, which avoids cancellation.
        const Scalar* const first = samples.features.data();
        std::copy_n(first, rows, lowest_.data());
        std::copy_n(first, rows, highest_.data());
        std::vector<double> totals(2 * samples.rows());
        double* const sum = totals.data();
        double* const squares = sum + rows;
        for (const Scalar* column = first; column != first + samples.features.size();
             column += rows) {
            for (Eigen::Index i = 0; i < rows; ++i) {
                const double offset = column[i] - first[i];
                sum[i] += offset;
                squares[i] += offset * offset;
                lowest_.coeffRef(i) = std::min(lowest_.coeff(i), column[i]);
                highest_.coeffRef(i) = std::max(highest_.coeff(i), column[i]);
            }
        }
        const auto count = static_cast<double>(samples.size());
        for (Eigen::Index i = 0; i < rows; ++i) {
            const double mean = sum[i] / count;
            const double variance = (squares[i] / count) - (mean * mean);
            mean_[i] = first[i] + static_cast<Scalar>(mean);
            scale_[i] = variance > 1e-8 ? static_cast<Scalar>(1 / std::sqrt(variance)) : 0;
        }
    }

    void standardise(std::span<Scalar> columns) const {
        // Features are clamped to their range in training. The whole graph has more links than any
        // fold, and the networks cannot extrapolate.
        for (Eigen::Index first = 0; first < std::ssize(columns); first += mean_.size()) {
            auto column = columns.subspan(static_cast<std::size_t>(first),
                                          static_cast<std::size_t>(mean_.size()));
            update_each(
                column,
                [](Scalar x, Scalar low, Scalar high, Scalar mean, Scalar scale) {
                    return (std::min(std::max(x, low), high) - mean) * scale;
                },
                lowest_, highest_, mean_, scale_);
        }
    }

    Eigen::ArrayX<Scalar> mean_;
    Eigen::ArrayX<Scalar> scale_;
    Eigen::ArrayX<Scalar> lowest_;
    Eigen::ArrayX<Scalar> highest_;
    gradient_rules<rectifier, logistic_loss, Scalar> rules_{{}, {}};
    std::vector<perceptron<Scalar>> nets_;
};

} // namespace netlore::detail

#pragma once

#include <netlore/link/learned/detail/link_samples.hpp>
#include <netlore/numeric/neural_network.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <Eigen/Core>

#include <algorithm>
#include <vector>

namespace netlore::detail {

/// Tells sampled links from sampled non-links, by the mean of a few small networks.
template <class Scalar> class link_classifier {
public:
    using matrix = Eigen::MatrixX<Scalar>;
    using row = Eigen::Array<Scalar, 1, Eigen::Dynamic>;

    /// A view of the features, with one column for each sample.
    static auto inputs_of(auto& samples) {
        return matrix::Map(samples.features.data(), static_cast<Eigen::Index>(samples.rows()),
                           std::ssize(samples));
    }

    link_classifier(link_samples samples, std::uint64_t seed, const run_options& run) {
        constexpr std::int64_t units = 32;
        constexpr double passes = 4;
        auto inputs = inputs_of(samples);
        fit_scaling(inputs);
        standardise(inputs);

        const auto steps =
            static_cast<std::int64_t>(passes * static_cast<double>(samples.size())) / batch;
        for (std::uint64_t i = 0; i < 2; ++i) {
            nets_.emplace_back(std::vector<std::int64_t>{inputs.rows(), units, 1},
                               neural_options{.seed = seed + i});
        }
        parallel_for({.count = nets_.size(), .task = "training"}, run, [&](std::size_t i) {
            nets_[i].train(inputs, matrix::Map(samples.linked.data(), 1, inputs.cols()),
                           adam{.rate = 0.02, .weight_decay = 0.01},
                           {.steps = std::max<std::int64_t>(steps, 200),
                            .batch = batch,
                            .seed = seed + i,
                            .stop = run.stop});
        });
    }

    /// The log-odds that each column of features is a link, at the sampling rate of training. It
    /// overwrites `inputs`.
    [[nodiscard]] row log_odds(Eigen::Ref<matrix> inputs) const {
        standardise(inputs);
        row sum = row::Zero(inputs.cols());
        // Small batches stay in the cache, and keep Eigen from starting threads of its own.
        for (Eigen::Index first = 0; first < inputs.cols(); first += batch) {
            const Eigen::Index count = std::min(batch, inputs.cols() - first);
            for (const auto& net : nets_) {
                sum.segment(first, count) += net.predict(inputs.middleCols(first, count)).array();
            }
        }
        sum /= static_cast<Scalar>(nets_.size());
        // Higher odds rest on very few non-links, so they are shrunk. Otherwise they would lift
        // rare
        // kinds of pair to the top of the list.
        constexpr Scalar credible = 3;
        return sum - (Scalar(0.85) * (sum - credible).max(0));
    }

private:
    static constexpr Eigen::Index batch = 64;

    /// Finds each feature's range, mean and standard deviation.
    void fit_scaling(const Eigen::Ref<const matrix>& inputs) {
        const auto first = inputs.col(0).array();
        Eigen::ArrayXd sum = Eigen::ArrayXd::Zero(inputs.rows());
        Eigen::ArrayXd squares = sum;
        lowest_ = highest_ = first;
        for (const auto column : inputs.colwise()) {
            const auto offset = (column.array() - first).template cast<double>();
            sum += offset;
            squares += offset.square();
            lowest_ = lowest_.min(column.array());
            highest_ = highest_.max(column.array());
        }
        const auto count = static_cast<double>(inputs.cols());
        const Eigen::ArrayXd variance = (squares / count) - (sum / count).square();
        mean_ = first + (sum / count).cast<Scalar>();
        scale_ = (variance > 1e-8).select(variance.rsqrt(), 0).template cast<Scalar>();
    }

    void standardise(Eigen::Ref<matrix> inputs) const {
        // Features are clamped to their range in training. The whole graph has more links than any
        // fold, and the networks cannot extrapolate.
        for (auto column : inputs.colwise()) {
            column = (column.array().max(lowest_).min(highest_) - mean_) * scale_;
        }
    }

    Eigen::ArrayX<Scalar> mean_;
    Eigen::ArrayX<Scalar> scale_;
    Eigen::ArrayX<Scalar> lowest_;
    Eigen::ArrayX<Scalar> highest_;
    std::vector<neural_network<rectifier, logistic_loss, Scalar>> nets_;
};

} // namespace netlore::detail

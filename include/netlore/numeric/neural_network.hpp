#pragma once

#include <netlore/numeric/detail/small_product.hpp>
#include <netlore/numeric/neural_policies.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/memory.hpp>
#include <netlore/support/random.hpp>
#include <netlore/support/run_options.hpp>

#include <Eigen/Core>

#include <cmath>
#include <concepts>
#include <cstdint>
#include <numeric>
#include <vector>

namespace netlore {

struct neural_options {
    double initial_range = 0; ///< weights start within ± this; 0 suits it to each layer's size
    std::uint64_t seed = 1;
};

struct training_options {
    std::int64_t steps = 10'000;
    std::int64_t batch = 32; ///< samples a step; they are taken in shuffled passes
    std::uint64_t seed = 1;
    progress_callback on_progress = {};
    std::stop_token stop = {};
};

/// A fully connected network, trained by back-propagation. Its output layer is linear. Matrices of
/// inputs, outputs and targets have one column a sample.
template <activation_function Activation = tansig, loss_function Loss = squared_error,
          std::floating_point Scalar = double>
class neural_network {
public:
    using matrix = Eigen::MatrixX<Scalar>;
    using samples = Eigen::Ref<const matrix>;

    /// `sizes` are the numbers of inputs, of each hidden layer's units, and of outputs.
    explicit neural_network(const std::vector<std::int64_t>& sizes,
                            const neural_options& options = {}, Activation activation = {},
                            Loss loss = {})
        : activation_(activation), loss_(loss) {
        constexpr std::int64_t most_units = 1 << 14;
        if (sizes.size() < 2) { detail::fail("a network needs at least inputs and outputs"); }
        for (const std::int64_t size : sizes) {
            if (size < 1 || size > most_units) {
                detail::fail("a layer must have between 1 and ", most_units, " units, not ", size);
            }
        }
        Eigen::Index count = 0;
        for (std::size_t i = 1; i < sizes.size(); ++i) {
            layers_.push_back({.inputs = sizes[i - 1], .units = sizes[i], .first = count});
            count += (sizes[i - 1] + 1) * sizes[i];
        }
        parameters_.resize(count);
        random_stream random(options.seed);
        for (const layer& l : layers_) {
            const double glorot = std::sqrt(6 / static_cast<double>(l.inputs + l.units));
            const double range = options.initial_range == 0 ? glorot : options.initial_range;
            for (Scalar& weight : parameters_.segment(l.first, (l.inputs + 1) * l.units)) {
                weight = static_cast<Scalar>(range * ((2 * random.uniform()) - 1));
            }
        }
    }

    /// Layer by layer: the weights, a column an input, and then the biases.
    [[nodiscard]] const Eigen::ArrayX<Scalar>& parameters() const { return parameters_; }

    [[nodiscard]] matrix predict(const samples& inputs) const {
        check_inputs(inputs);
        std::vector<matrix> outputs(layers_.size());
        forward(inputs, outputs);
        return std::move(outputs.back());
    }

    /// The mean over the samples of the sum over the outputs.
    [[nodiscard]] double loss(const samples& inputs, const samples& targets) const {
        check_samples(inputs, targets);
        return mean_loss(predict(inputs), targets);
    }

    /// Carries on from the present weights. Returns the mean loss in each pass over the samples.
    template <gradient_optimiser Optimiser = adam>
    std::vector<double> train(const samples& inputs, const samples& targets,
                              const Optimiser& optimiser = {},
                              const training_options& options = {}) {
        check_samples(inputs, targets);
        detail::count_between(options.steps, "the number of steps", 0, 10'000'000'000);
        detail::checked_count(options.batch, "the batch size", 1);
        const Eigen::Index batch = std::min<Eigen::Index>(options.batch, inputs.cols());
        std::vector<Eigen::Index> order(static_cast<std::size_t>(inputs.cols()));
        std::iota(order.begin(), order.end(), 0);
        random_stream random(options.seed, 1);
        auto move = optimiser.start(parameters_);
        workspace space(*this);
        matrix some_inputs(inputs.rows(), batch);
        matrix some_targets(targets.rows(), batch);
        std::vector<double> losses;
        for (std::int64_t done = 0; done < options.steps;) {
            if (options.stop.stop_requested()) { throw cancelled(); }
            if (options.on_progress) { options.on_progress({"training", done, options.steps}); }
            random.shuffle_front(order, order.size());
            const std::int64_t steps = std::min(inputs.cols() / batch, options.steps - done);
            double total = 0;
            for (auto next = order.begin(); next != order.begin() + (steps * batch); ++done) {
                for (Eigen::Index i = 0; i < batch; ++i, ++next) {
                    if (order.end() - next > 8) { prefetch_sample(inputs, targets, next[8]); }
                    some_inputs.col(i) = inputs.col(*next);
                    some_targets.col(i) = targets.col(*next);
                }
                total += back_propagate(some_inputs, some_targets, space);
                move(parameters_, space.gradient,
                     static_cast<double>(done) / static_cast<double>(options.steps));
            }
            losses.push_back(total / static_cast<double>(steps));
            if (!parameters_.allFinite()) {
                detail::fail("the training diverged; lower the learning rate");
            }
        }
        return losses;
    }

    /// How far back-propagation is from central differences, relative to the gradient's size: under
    /// 10⁻⁶ in double precision if the policies' `slope` fits their `value`.
    [[nodiscard]] double gradient_error(const samples& inputs, const samples& targets) const {
        check_samples(inputs, targets);
        workspace space(*this);
        back_propagate(inputs, targets, space);
        const Scalar nudge = std::cbrt(Eigen::NumTraits<Scalar>::epsilon());
        neural_network moved = *this;
        double worst = 0;
        for (Eigen::Index i = 0; i < parameters_.size(); ++i) {
            const auto loss_at = [&](Scalar change) {
                moved.parameters_[i] = parameters_[i] + change;
                return moved.loss(inputs, targets);
            };
            const double slope = (loss_at(nudge) - loss_at(-nudge)) / (2 * nudge);
            moved.parameters_[i] = parameters_[i];
            worst = std::max(worst, std::abs(slope - space.gradient[i]));
        }
        return worst / std::max<double>(space.gradient.abs().maxCoeff(), nudge);
    }

private:
    struct layer {
        Eigen::Index inputs;
        Eigen::Index units;
        Eigen::Index first;

        template <class Flat> [[nodiscard]] auto weights(Flat& flat) const {
            return matrix::Map(flat.data() + first, units, inputs);
        }
        template <class Flat> [[nodiscard]] auto biases(Flat& flat) const {
            return Eigen::VectorX<Scalar>::Map(flat.data() + first + (inputs * units), units);
        }
    };

    struct workspace {
        explicit workspace(const neural_network& net)
            : outputs(net.layers_.size()), errors(net.layers_.size()),
              gradient(net.parameters_.size()) {}

        std::vector<matrix> outputs;
        std::vector<matrix> errors;
        Eigen::ArrayX<Scalar> gradient;
        matrix turned;
    };

    [[gnu::always_inline]] static void
    prefetch_sample(const samples& inputs, const samples& targets, Eigen::Index column) {
        constexpr Eigen::Index per_line = 64 / sizeof(Scalar);
        for (Eigen::Index row = inputs.rows() - 1; row > -per_line; row -= per_line) {
            detail::prefetch(inputs.col(column).data() + std::max<Eigen::Index>(row, 0));
        }
        detail::prefetch(targets.col(column).data());
    }

    void check_inputs(const samples& inputs) const {
        if (inputs.rows() != layers_.front().inputs) {
            detail::fail("the network takes ", layers_.front().inputs, " inputs, one a row, not ",
                         inputs.rows());
        }
    }

    void check_samples(const samples& inputs, const samples& targets) const {
        check_inputs(inputs);
        if (inputs.cols() == 0) { detail::fail("there are no samples"); }
        if (targets.rows() != layers_.back().units || targets.cols() != inputs.cols()) {
            detail::fail("the targets must be ", layers_.back().units, " by ", inputs.cols(),
                         ", not ", targets.rows(), " by ", targets.cols());
        }
        // Unlike allFinite, this is vectorised.
        if (!std::isfinite((0 * inputs).sum() + (0 * targets).sum())) {
            detail::fail("a sample is not finite");
        }
    }

    [[nodiscard]] double mean_loss(const matrix& outputs, const samples& targets) const {
        return loss_.value(outputs.array(), targets.array()).sum() /
               static_cast<double>(targets.cols());
    }

    void forward(const samples& inputs, std::vector<matrix>& outputs) const {
        for (std::size_t i = 0; i < layers_.size(); ++i) {
            outputs[i].resize(layers_[i].units, inputs.cols());
            detail::small_product(samples(layers_[i].weights(parameters_)),
                                  i == 0 ? inputs : samples(outputs[i - 1]),
                                  Eigen::Ref<matrix>(outputs[i]));
            // Column by column, which Eigen vectorises; it does not a broadcast.
            for (auto column : outputs[i].colwise()) { column += layers_[i].biases(parameters_); }
            if (i + 1 < layers_.size()) {
                outputs[i].array() = activation_.value(outputs[i].array());
            }
        }
    }

    double back_propagate(const samples& inputs, const samples& targets, workspace& space) const {
        auto& [outputs, errors, gradient, turned] = space;
        forward(inputs, outputs);
        errors.back() = loss_.slope(outputs.back().array(), targets.array()) /
                        static_cast<Scalar>(inputs.cols());
        for (std::size_t i = layers_.size(); i-- > 0;) {
            const samples below = i == 0 ? inputs : samples(outputs[i - 1]);
            detail::small_product(samples(errors[i]), below.transpose(),
                                  layers_[i].weights(gradient));
            layers_[i].biases(gradient).setZero();
            for (auto column : errors[i].colwise()) { layers_[i].biases(gradient) += column; }
            if (i > 0) {
                turned = layers_[i].weights(parameters_).transpose();
                errors[i - 1].resize(below.rows(), below.cols());
                detail::small_product(samples(turned), samples(errors[i]),
                                      Eigen::Ref<matrix>(errors[i - 1]));
                errors[i - 1].array() *= activation_.slope(outputs[i - 1].array());
            }
        }
        return mean_loss(outputs.back(), targets);
    }

    Activation activation_;
    Loss loss_;
    std::vector<layer> layers_;
    Eigen::ArrayX<Scalar> parameters_;
};

} // namespace netlore

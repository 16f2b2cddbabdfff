#pragma once

// Back-propagation, compiled once for each type of number. The policies are virtual calls, one for
// each layer and batch.

#include <netlore/numeric/detail/small_product.hpp>
#include <netlore/numeric/neural_options.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/detail/memory.hpp>
#include <netlore/support/random.hpp>

#include <Eigen/Core>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <numeric>
#include <span>
#include <vector>

namespace netlore::detail {

NETLORE_KERNEL void check_rate(double rate);

/// A network's activation and loss. Each call covers a whole batch, with one column for each
/// sample.
template <class Scalar> class batch_rules {
public:
    using matrix = Eigen::MatrixX<Scalar>;
    using samples = Eigen::Ref<const matrix>;

    virtual ~batch_rules() = default;

    virtual void activate(matrix& values) const = 0;
    /// Multiplies the errors by the activation's derivative at these outputs.
    virtual void scale_by_slope(const matrix& outputs, matrix& errors) const = 0;

    /// Training needs only the gradient, so a caller that reads no losses need not compute them.
    [[nodiscard]] virtual double mean_loss(const matrix& /*outputs*/,
                                           const samples& /*targets*/) const {
        return 0;
    }

    /// Sets the errors to the derivative of the mean loss by each output.
    virtual void loss_gradient(const matrix& outputs, const samples& targets,
                               matrix& errors) const = 0;
};

/// The weights of a multilayer perceptron, and all work on them. `neural_network` documents the
/// members. They are defined outside the class, because `extern template` skips only such members.
template <class Scalar> class perceptron {
public:
    using matrix = Eigen::MatrixX<Scalar>;
    using samples = Eigen::Ref<const matrix>;
    using array = Eigen::ArrayX<Scalar>;
    using rules = batch_rules<Scalar>;
    using optimiser_step =
        std::move_only_function<void(array& parameters, array& gradient, double share_done)>;

    perceptron(std::span<const std::int64_t> sizes, const neural_options& options);

    [[nodiscard]] auto& parameters(this auto& self) { return self.parameters_; }
    [[nodiscard]] matrix predict(const rules& policies, const samples& inputs) const;
    [[nodiscard]] double loss(const rules& policies, const samples& inputs,
                              const samples& targets) const;
    std::vector<double> train(const rules& policies, const samples& inputs, const samples& targets,
                              optimiser_step step, const training_options& options);
    [[nodiscard]] double gradient_error(const rules& policies, const samples& inputs,
                                        const samples& targets) const;

private:
    struct layer {
        Eigen::Index inputs;
        Eigen::Index units;
        Eigen::Index first; ///< where its weights begin among the parameters

        template <class Flat> [[nodiscard]] auto weights(Flat& flat) const {
            return matrix::Map(flat.data() + first, units, inputs);
        }
        template <class Flat> [[nodiscard]] auto biases(Flat& flat) const {
            return flat.data() + first + (inputs * units);
        }
    };

    struct workspace {
        explicit workspace(const perceptron& net)
            : outputs(net.layers_.size()), errors(net.layers_.size()),
              gradient(net.parameters_.size()) {}

        std::vector<matrix> outputs;
        std::vector<matrix> errors;
        Eigen::ArrayX<Scalar> gradient;
        matrix transposed;
    };

    // Where they are as fast, plain loops stand in for Eigen's expressions, which compile slowly.

    static const Scalar* column_of(const samples& all, Eigen::Index column) {
        return all.data() + (column * all.outerStride());
    }

    static bool all_finite(const Scalar* values, Eigen::Index count) {
        int bad = 0;
        for (Eigen::Index i = 0; i < count; ++i) { bad |= std::isfinite(values[i]) ? 0 : 1; }
        return bad == 0;
    }

    [[gnu::always_inline]] static void
    prefetch_sample(const samples& inputs, const samples& targets, Eigen::Index column) {
        constexpr Eigen::Index per_line = 64 / sizeof(Scalar);
        for (Eigen::Index row = inputs.rows() - 1; row > -per_line; row -= per_line) {
            prefetch(column_of(inputs, column) + std::max<Eigen::Index>(row, 0));
        }
        prefetch(column_of(targets, column));
    }

    static void add_to(Scalar* sums, const Scalar* terms, Eigen::Index count) {
        array::Map(sums, count) += array::Map(terms, count);
    }

    void check_inputs(const samples& inputs) const;
    void check_samples(const samples& inputs, const samples& targets) const;
    void forward(const rules& policies, const samples& inputs, std::vector<matrix>& outputs) const;

    /// Leaves the gradient in `scratch`, and returns the mean loss.
    double back_propagate(const rules& policies, const samples& inputs, const samples& targets,
                          workspace& scratch) const;

    std::vector<layer> layers_;
    array parameters_;
};

template <class Scalar>
perceptron<Scalar>::perceptron(std::span<const std::int64_t> sizes, const neural_options& options) {
    constexpr std::int64_t most_units = 1 << 14;
    if (sizes.size() < 2) { fail("a network needs at least inputs and outputs"); }
    for (const std::int64_t size : sizes) {
        if (size < 1 || size > most_units) {
            fail("a layer must have between 1 and ", most_units, " units, not ", size);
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
        for (Eigen::Index i = 0; i < (l.inputs + 1) * l.units; ++i) {
            parameters_[l.first + i] = static_cast<Scalar>(range * ((2 * random.uniform()) - 1));
        }
    }
}

template <class Scalar>
auto perceptron<Scalar>::predict(const rules& policies, const samples& inputs) const -> matrix {
    check_inputs(inputs);
    std::vector<matrix> outputs(layers_.size());
    forward(policies, inputs, outputs);
    return std::move(outputs.back());
}

template <class Scalar>
double perceptron<Scalar>::loss(const rules& policies, const samples& inputs,
                                const samples& targets) const {
    check_samples(inputs, targets);
    return policies.mean_loss(predict(policies, inputs), targets);
}

template <class Scalar>
std::vector<double> perceptron<Scalar>::train(const rules& policies, const samples& inputs,
                                              const samples& targets, optimiser_step step,
                                              const training_options& options) {
    check_samples(inputs, targets);
    count_between(options.steps, "the number of steps", 0, 10'000'000'000);
    checked_count(options.batch, "the batch size", 1);
    const Eigen::Index batch = std::min<Eigen::Index>(options.batch, inputs.cols());
    std::vector<Eigen::Index> order(static_cast<std::size_t>(inputs.cols()));
    std::ranges::iota(order, 0);
    random_stream random(options.seed, 1);
    workspace scratch(*this);
    matrix batch_inputs(inputs.rows(), batch);
    matrix batch_targets(targets.rows(), batch);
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
                std::copy_n(column_of(inputs, *next), inputs.rows(), &batch_inputs.coeffRef(0, i));
                std::copy_n(column_of(targets, *next), targets.rows(),
                            &batch_targets.coeffRef(0, i));
            }
            total += back_propagate(policies, batch_inputs, batch_targets, scratch);
            step(parameters_, scratch.gradient,
                 static_cast<double>(done) / static_cast<double>(options.steps));
        }
        losses.push_back(total / static_cast<double>(steps));
        if (!all_finite(parameters_.data(), parameters_.size())) {
            fail("the training diverged; lower the learning rate");
        }
    }
    return losses;
}

template <class Scalar>
double perceptron<Scalar>::gradient_error(const rules& policies, const samples& inputs,
                                          const samples& targets) const {
    check_samples(inputs, targets);
    workspace scratch(*this);
    back_propagate(policies, inputs, targets, scratch);
    const Scalar delta = std::cbrt(Eigen::NumTraits<Scalar>::epsilon());
    perceptron perturbed = *this;
    double worst = 0;
    for (Eigen::Index i = 0; i < parameters_.size(); ++i) {
        const auto loss_at = [&](Scalar change) {
            perturbed.parameters_[i] = parameters_[i] + change;
            return perturbed.loss(policies, inputs, targets);
        };
        const double slope = (loss_at(delta) - loss_at(-delta)) / static_cast<double>(2 * delta);
        perturbed.parameters_[i] = parameters_[i];
        worst = std::max(worst, std::abs(slope - static_cast<double>(scratch.gradient[i])));
    }
    return worst / static_cast<double>(std::max(scratch.gradient.abs().maxCoeff(), delta));
}

template <class Scalar> void perceptron<Scalar>::check_inputs(const samples& inputs) const {
    if (inputs.rows() != layers_.front().inputs) {
        fail("the network takes ", layers_.front().inputs, " inputs, one a row, not ",
             inputs.rows());
    }
}

template <class Scalar>
void perceptron<Scalar>::check_samples(const samples& inputs, const samples& targets) const {
    check_inputs(inputs);
    if (inputs.cols() == 0) { fail("there are no samples"); }
    if (targets.rows() != layers_.back().units || targets.cols() != inputs.cols()) {
        fail("the targets must be ", layers_.back().units, " by ", inputs.cols(), ", not ",
             targets.rows(), " by ", targets.cols());
    }
    for (Eigen::Index j = 0; j < inputs.cols(); ++j) {
        if (!all_finite(column_of(inputs, j), inputs.rows()) ||
            !all_finite(column_of(targets, j), targets.rows())) {
            fail("a sample is not finite");
        }
    }
}

template <class Scalar>
void perceptron<Scalar>::forward(const rules& policies, const samples& inputs,
                                 std::vector<matrix>& outputs) const {
    for (std::size_t i = 0; i < layers_.size(); ++i) {
        outputs[i].resize(layers_[i].units, inputs.cols());
        small_product(samples(layers_[i].weights(parameters_)),
                      i == 0 ? inputs : samples(outputs[i - 1]), Eigen::Ref<matrix>(outputs[i]));
        // Eigen vectorises this loop over columns, but not a broadcast.
        for (Eigen::Index j = 0; j < inputs.cols(); ++j) {
            add_to(&outputs[i].coeffRef(0, j), layers_[i].biases(parameters_), layers_[i].units);
        }
        if (i + 1 < layers_.size()) { policies.activate(outputs[i]); }
    }
}

template <class Scalar>
double perceptron<Scalar>::back_propagate(const rules& policies, const samples& inputs,
                                          const samples& targets, workspace& scratch) const {
    auto& [outputs, errors, gradient, transposed] = scratch;
    forward(policies, inputs, outputs);
    policies.loss_gradient(outputs.back(), targets, errors.back());
    for (std::size_t i = layers_.size(); i-- > 0;) {
        const samples below = i == 0 ? inputs : samples(outputs[i - 1]);
        small_product(samples(errors[i]), below.transpose(), layers_[i].weights(gradient));
        std::fill_n(layers_[i].biases(gradient), layers_[i].units, Scalar(0));
        for (Eigen::Index j = 0; j < inputs.cols(); ++j) {
            add_to(layers_[i].biases(gradient), &errors[i].coeffRef(0, j), layers_[i].units);
        }
        if (i > 0) {
            const auto [columns, rows, first] = layers_[i];
            transposed.resize(columns, rows);
            for (Eigen::Index row = 0; row < rows; ++row) {
                for (Eigen::Index j = 0; j < columns; ++j) {
                    transposed.coeffRef(j, row) = parameters_.coeff(first + (j * rows) + row);
                }
            }
            errors[i - 1].resize(below.rows(), below.cols());
            small_product(samples(transposed), samples(errors[i]),
                          Eigen::Ref<matrix>(errors[i - 1]));
            policies.scale_by_slope(outputs[i - 1], errors[i - 1]);
        }
    }
    return policies.mean_loss(outputs.back(), targets);
}

#ifdef NETLORE_COMPILED
extern template class perceptron<float>;
extern template class perceptron<double>;
#endif

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/numeric/detail/perceptron.ipp>
#endif

#pragma once

#include <netlore/numeric/detail/perceptron.hpp>
#include <netlore/numeric/detail/policy_rules.hpp>
#include <netlore/numeric/neural_options.hpp>
#include <netlore/numeric/neural_policies.hpp>

#include <Eigen/Core>

#include <concepts>
#include <cstdint>
#include <utility>
#include <vector>

namespace netlore {

/// A fully connected network, trained by back-propagation. Its output layer is linear. Matrices of
/// inputs, outputs and targets have one column for each sample.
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
        : rules_(std::move(activation), std::move(loss)), weights_(sizes, options) {}

    /// Layer by layer: the weights, with one column for each input, and then the biases.
    [[nodiscard]] const Eigen::ArrayX<Scalar>& parameters() const { return weights_.parameters(); }

    [[nodiscard]] matrix predict(const samples& inputs) const {
        return weights_.predict(rules_, inputs);
    }

    /// The loss, summed over the outputs and averaged over the samples.
    [[nodiscard]] double loss(const samples& inputs, const samples& targets) const {
        return weights_.loss(rules_, inputs, targets);
    }

    /// Carries on from the present weights. Returns the mean loss in each pass over the samples.
    template <gradient_optimiser Optimiser = adam>
    std::vector<double> train(const samples& inputs, const samples& targets,
                              const Optimiser& optimiser = {},
                              const training_options& options = {}) {
        return weights_.train(rules_, inputs, targets, optimiser.start(weights_.parameters()),
                              options);
    }

    /// How far back-propagation is from central differences, relative to the gradient's size: under
    /// 10⁻⁶ in double precision if the policies' `slope` fits their `value`.
    [[nodiscard]] double gradient_error(const samples& inputs, const samples& targets) const {
        return weights_.gradient_error(rules_, inputs, targets);
    }

private:
    detail::policy_rules<Activation, Loss, Scalar> rules_;
    detail::perceptron<Scalar> weights_;
};

} // namespace netlore

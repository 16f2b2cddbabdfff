#pragma once

#include <netlore/numeric/detail/perceptron.hpp>
#include <netlore/numeric/neural_policies.hpp>

#include <utility>

namespace netlore::detail {

/// Applies an activation and a loss to batches, as far as the gradient needs them.
template <class Activation, class Loss, class Scalar>
class gradient_rules : public batch_rules<Scalar> {
public:
    using matrix = batch_rules<Scalar>::matrix;
    using samples = batch_rules<Scalar>::samples;

    gradient_rules(Activation activation, Loss loss)
        : activation_(std::move(activation)), loss_(std::move(loss)) {}

    void activate(matrix& values) const override {
        values.array() = activation_.value(values.array());
    }

    void scale_by_slope(const matrix& outputs, matrix& errors) const override {
        errors.array() *= activation_.slope(outputs.array());
    }

    void loss_gradient(const matrix& outputs, const samples& targets,
                       matrix& errors) const override {
        errors =
            loss_.slope(outputs.array(), targets.array()) / static_cast<Scalar>(targets.cols());
    }

    [[nodiscard]] const Loss& loss() const { return loss_; }

private:
    Activation activation_;
    Loss loss_;
};

/// Adds the value of the loss. Only these two classes are compiled for a user's activation and
/// loss.
template <class Activation, class Loss, class Scalar>
class policy_rules final : public gradient_rules<Activation, Loss, Scalar> {
public:
    using matrix = batch_rules<Scalar>::matrix;
    using samples = batch_rules<Scalar>::samples;
    using gradient_rules<Activation, Loss, Scalar>::gradient_rules;

    [[nodiscard]] double mean_loss(const matrix& outputs, const samples& targets) const override {
        return static_cast<double>(this->loss().value(outputs.array(), targets.array()).sum()) /
               static_cast<double>(targets.cols());
    }
};

#ifdef NETLORE_COMPILED
extern template class gradient_rules<tansig, squared_error, double>;
extern template class policy_rules<tansig, squared_error, double>;
#endif

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/numeric/detail/policy_rules.ipp>
#endif

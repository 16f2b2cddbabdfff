#pragma once

// The parts of a back-propagation network. Activations and losses work on whole Eigen arrays.

#include <netlore/numeric/detail/perceptron.hpp>
#include <netlore/numeric/detail/update_each.hpp>

#include <Eigen/Core>

#include <cmath>
#include <concepts>

namespace netlore {

/// `value(x)`, and the derivative `slope(y)` in terms of y = value(x).
template <class Activation>
concept activation_function = requires(const Activation& f, Eigen::ArrayXXd x) {
    x = f.value(x);
    x = f.slope(x);
};

/// `value(output, target)` for each output, and its derivative by the output.
template <class Loss>
concept loss_function = requires(const Loss& loss, Eigen::ArrayXXd x) {
    x = loss.value(x, x);
    x = loss.slope(x, x);
};

/// `start(parameters)` returns the function `step(parameters, gradient, share of training done)`,
/// which may keep state.
template <class Optimiser>
concept gradient_optimiser =
    requires(const Optimiser& optimiser, Eigen::ArrayXd x) { optimiser.start(x)(x, x, 0.0); };

/// The hyperbolic tangent, in a form that vectorises in double precision too.
struct tansig {
    static auto value(const auto& x) { return (2 * (1 + (-2 * x).exp()).inverse()) - 1; }
    static auto slope(const auto& y) { return 1 - y.square(); }
};

/// The rectified linear unit (ReLU).
struct rectifier {
    static auto value(const auto& x) { return x.max(0); }
    static auto slope(const auto& y) { return y.sign(); }
};

struct squared_error {
    static auto value(const auto& output, const auto& target) {
        return (output - target).square() / 2;
    }
    static auto slope(const auto& output, const auto& target) { return output - target; }
};

/// Cross-entropy, for targets between 0 and 1. The outputs are log-odds.
struct logistic_loss {
    static auto value(const auto& output, const auto& target) {
        return output.max(0) - (output * target) + (-output.abs()).exp().log1p();
    }
    static auto slope(const auto& output, const auto& target) {
        return (1 + (-output).exp()).inverse() - target;
    }
};

struct gradient_descent {
    double rate = 0.01;

    template <std::floating_point Scalar>
    [[nodiscard]] auto start(const Eigen::ArrayX<Scalar>& /*parameters*/) const {
        detail::check_rate(rate);
        return [size = static_cast<Scalar>(rate)](auto& parameters, const auto& gradient, double) {
            parameters -= size * gradient;
        };
    }
};

/// Kingma & Ba (2015), with a rate that falls linearly to 0.
struct adam {
    double rate = 0.01;
    double weight_decay = 0; ///< decoupled from the gradient

    template <std::floating_point Scalar>
    [[nodiscard]] auto start(const Eigen::ArrayX<Scalar>& initial) const {
        detail::check_rate(rate);
        const Eigen::ArrayX<Scalar> zeros = Eigen::ArrayX<Scalar>::Zero(initial.size());
        return [*this, mean = zeros, square = zeros, root = zeros, mean_bias = 1.0,
                square_bias = 1.0](auto& parameters, const auto& gradient, double done) mutable {
            const auto scalar = [](double x) { return static_cast<Scalar>(x); };
            mean_bias *= 0.9;
            square_bias *= 0.999;
            const double size = rate * (1 - done);
            const Scalar decay = scalar(1 - (size * weight_decay));
            const Scalar step = scalar(size * std::sqrt(1 - square_bias) / (1 - mean_bias));
            // The small terms keep a dead unit's averages from turning subnormal, which is slow.
            detail::update_each(
                mean,
                [=](Scalar m, Scalar g) { return m + ((scalar(0.1) * (g - m)) + scalar(1e-30)); },
                gradient);
            detail::update_each(
                square,
                [=](Scalar s, Scalar g) {
                    return s + ((scalar(0.001) * ((g * g) - s)) + scalar(1e-30));
                },
                gradient);
            root = square.sqrt();
            detail::update_each(
                parameters,
                [=](Scalar p, Scalar m, Scalar r) {
                    return (p * decay) - (step * m / (r + scalar(1e-8)));
                },
                mean, root);
        };
    }
};

} // namespace netlore

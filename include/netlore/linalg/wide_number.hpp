#pragma once

#include <Eigen/Core>

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstdint>
#include <numbers>
#include <utility>

namespace netlore::detail {

/// A double that cannot underflow: a mantissa times a power of 2^400.
class wide_number {
public:
    wide_number() = default;
    wide_number(double value) : wide_number(value, 0) {}

    /// The nearest double, which may be 0.
    [[nodiscard]] double narrow() const {
        return std::ldexp(mantissa_,
                          static_cast<int>(std::clamp<std::int64_t>(steps_, -9, 9)) * step_bits);
    }

    [[nodiscard]] double log() const {
        return std::log(mantissa_) + (static_cast<double>(steps_ * step_bits) * std::numbers::ln2);
    }

    friend wide_number operator-(wide_number a) { return {-a.mantissa_, a.steps_}; }
    friend wide_number operator-(wide_number a, wide_number b) { return a + -b; }
    friend wide_number operator*(wide_number a, wide_number b) {
        return {a.mantissa_ * b.mantissa_, a.steps_ + b.steps_};
    }
    friend wide_number operator/(wide_number a, wide_number b) {
        return {a.mantissa_ / b.mantissa_, a.steps_ - b.steps_};
    }

    friend wide_number operator+(wide_number a, wide_number b) {
        if (a.mantissa_ == 0 || b.mantissa_ == 0) { return a.mantissa_ == 0 ? b : a; }
        if (a.steps_ < b.steps_) { std::swap(a, b); }
        if (a.steps_ > b.steps_ + 1) { return a; }
        return {a.mantissa_ + (a.steps_ == b.steps_ ? b.mantissa_ : b.mantissa_ / step), a.steps_};
    }

    wide_number& operator+=(wide_number other) { return *this = *this + other; }
    wide_number& operator-=(wide_number other) { return *this = *this - other; }
    wide_number& operator*=(wide_number other) { return *this = *this * other; }
    wide_number& operator/=(wide_number other) { return *this = *this / other; }

    friend bool operator==(wide_number a, wide_number b) { return (a - b).mantissa_ == 0; }
    friend std::partial_ordering operator<=>(wide_number a, wide_number b) {
        return (a - b).mantissa_ <=> 0.0;
    }

    friend wide_number abs(wide_number a) { return {std::abs(a.mantissa_), a.steps_}; }
    friend wide_number sqrt(wide_number a) {
        return {std::sqrt(a.steps_ % 2 == 0 ? a.mantissa_ : a.mantissa_ * step), a.steps_ >> 1};
    }

private:
    static constexpr int step_bits = 400;
    static constexpr double step = 0x1p400;

    /// Brings the mantissa between 2^-200 and 2^200, where no product of two leaves the range.
    wide_number(double mantissa, std::int64_t steps)
        : mantissa_(mantissa), steps_(mantissa == 0 ? 0 : steps) {
        for (; mantissa_ != 0 && std::abs(mantissa_) < 0x1p-200; --steps_) { mantissa_ *= step; }
        for (; std::abs(mantissa_) >= 0x1p200 && std::isfinite(mantissa_); ++steps_) {
            mantissa_ /= step;
        }
    }

    // All bits clear must be 0, because Eigen 5 makes its zeros with memset.
    double mantissa_ = 0;
    std::int64_t steps_ = 0;
};

/// Scores below this are compressed logarithmically into the rest of a double's range.
inline constexpr double squeezed_below = 1e-250;

/// The value if it is not tiny, and otherwise a tiny number that keeps its order.
inline double squeezed(wide_number value) {
    if (value == 0 || value >= squeezed_below) { return value.narrow(); }
    return squeezed_below / (1 + (wide_number(squeezed_below) / value).log());
}

} // namespace netlore::detail

template <> struct Eigen::NumTraits<netlore::detail::wide_number> : NumTraits<double> {
    using Real = netlore::detail::wide_number;
    using NonInteger = Real;
    using Nested = Real;
    using Literal = Real;
    static constexpr int RequireInitialization = 1; // NOLINT(readability-identifier-naming)
};

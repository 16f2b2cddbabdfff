#pragma once

#include <cstdint>

namespace netlore::detail {

/// A sum in fixed point, with 64 bits on either side of the point. Unlike a floating-point sum it
/// does not depend on the order of its terms, so threads may share the terms in any way.
class exact_sum {
public:
    /// Requires 0 ≤ term < 2⁶³.
    exact_sum& operator+=(double term) {
        const auto whole = static_cast<std::int64_t>(term);
        const auto part = static_cast<std::int64_t>((term - static_cast<double>(whole)) * 0x1p63);
        add(static_cast<std::uint64_t>(whole), static_cast<std::uint64_t>(part) << 1);
        return *this;
    }

    exact_sum& operator+=(const exact_sum& other) {
        add(other.whole_, other.fraction_);
        return *this;
    }

    /// Adds `units` · 2⁻⁶⁴, for sums of integers that may pass 2⁶⁴.
    void add_units(std::uint64_t units) { add(0, units); }

    [[nodiscard]] double value() const {
        return static_cast<double>(whole_) + (static_cast<double>(fraction_) * 0x1p-64);
    }
    explicit operator double() const { return value(); }
    [[nodiscard]] double units() const { return value() * 0x1p64; }

private:
    void add(std::uint64_t whole, std::uint64_t fraction) {
        fraction_ += fraction;
        whole_ += whole + (fraction_ < fraction ? 1 : 0);
    }

    std::uint64_t whole_ = 0;
    std::uint64_t fraction_ = 0;
};

} // namespace netlore::detail

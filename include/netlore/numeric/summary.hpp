#pragma once

#include <cmath>
#include <cstdint>

namespace netlore {

/// The mean and sample standard deviation of repeated measurements.
struct summary {
    double mean = 0;
    double sd = 0; ///< 0 until there are two measurements
    std::int64_t count = 0;

    /// Pools the measurements behind `other` with these.
    summary& operator+=(const summary& other) {
        if (other.count == 0) { return *this; }
        const double share =
            static_cast<double>(other.count) / static_cast<double>(count + other.count);
        const double gap = other.mean - mean;
        const double pooled =
            squares() + other.squares() + (gap * gap * share * static_cast<double>(count));
        mean += gap * share;
        count += other.count;
        sd = count > 1 ? std::sqrt(pooled / static_cast<double>(count - 1)) : 0;
        return *this;
    }

    summary& operator+=(double value) { return *this += summary{.mean = value, .count = 1}; }

    friend bool operator==(const summary&, const summary&) = default;

private:
    [[nodiscard]] double squares() const { return sd * sd * static_cast<double>(count - 1); }
};

} // namespace netlore

#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>

namespace netlore::detail {

/// scale · Σ decay^(l − shortest) · (the walks of length l), for l from shortest to longest, where
/// the weight of a walk is the product of `damping(degree)` over its inner vertices.
struct walk_sum {
    std::size_t shortest = 1;
    std::size_t longest = 1;
    double decay = 1;
    enum class normalisation : std::uint8_t {
        none,
        root_of_degree,
        degree
    } normalised_by = normalisation::none;
    double scale = 1;
    std::size_t hub_limit = 0; ///< if not 0, no walk passes through a vertex of higher degree

    [[nodiscard]] double damping(std::size_t degree) const {
        if (degree == 0 || (hub_limit != 0 && degree > hub_limit)) { return 0; }
        const auto k = static_cast<double>(degree);
        if (normalised_by == normalisation::none) { return 1; }
        return 1 / (normalised_by == normalisation::degree ? k : std::sqrt(k));
    }
};

} // namespace netlore::detail

#pragma once

#include <cstdint>

namespace netlore {

/// How alike two vertices are, from their vectors X and their vectors Y as contexts.
enum class vector_measure : std::uint8_t {
    euclidean,   ///< −‖X(u) − X(v)‖
    cosine,      ///< of X(u) and X(v)
    dot,         ///< X(u) · X(v)
    input_output ///< (X(u) · Y(v) + X(v) · Y(u)) / 2, the product that training fits
};

/// With s = measure + degree_weight · ln(k(u) k(v)), a pair scores 1 + s, or 1 / (1 − s) if s is
/// negative. That keeps the order of s, and leaves 0 for a pair with an untrained end.
struct vector_score {
    vector_measure measure = vector_measure::input_output;
    double degree_weight = 0;
};

} // namespace netlore

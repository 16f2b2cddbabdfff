#pragma once

// The indices over common neighbours, as in Lü & Zhou (2011); the weighted forms are those of
// Lü & Zhou (2010). Below, c is the number of common neighbours z, k a degree and s a strength.
// All read a directed graph as undirected.

#include <netlore/link/concepts.hpp>
#include <netlore/link/index/detail/normalised_count.hpp>

#include <algorithm>
#include <cmath>

namespace netlore {

/// c. Weighted: Σ (w(u,z) + w(z,v)).
struct common_neighbours {
    static double share() { return 1; }
    template <descriptor V> static double weighted_share(const vertex_info<V>& /*z*/) { return 1; }
};

/// Σ 1 / ln k(z). Weighted: Σ (w(u,z) + w(z,v)) / ln(1 + s(z)).
struct adamic_adar {
    template <descriptor V> static double share(const vertex_info<V>& z) {
        return 1 / std::log(z.degree);
    }
    template <descriptor V> static double weighted_share(const vertex_info<V>& z) {
        return 1 / std::log1p(z.strength);
    }
};

/// Σ 1 / k(z). Weighted: Σ (w(u,z) + w(z,v)) / s(z).
struct resource_allocation {
    template <descriptor V> static double share(const vertex_info<V>& z) { return 1 / z.degree; }
    template <descriptor V> static double weighted_share(const vertex_info<V>& z) {
        return 1 / z.strength;
    }
};

/// c / √(k(u) k(v)), the cosine of the two neighbourhoods.
struct salton : detail::normalised_count<salton> {
    static double divisor(double /*c*/, double ku, double kv) { return std::sqrt(ku * kv); }
};

/// c / (k(u) + k(v) − c).
struct jaccard : detail::normalised_count<jaccard> {
    static double divisor(double c, double ku, double kv) { return ku + kv - c; }
};

/// 2c / (k(u) + k(v)).
struct sorensen : detail::normalised_count<sorensen> {
    static double divisor(double /*c*/, double ku, double kv) { return (ku + kv) / 2; }
};

/// c / min(k(u), k(v)).
struct hub_promoted : detail::normalised_count<hub_promoted> {
    static double divisor(double /*c*/, double ku, double kv) { return std::min(ku, kv); }
};

/// c / max(k(u), k(v)).
struct hub_depressed : detail::normalised_count<hub_depressed> {
    static double divisor(double /*c*/, double ku, double kv) { return std::max(ku, kv); }
};

/// c / (k(u) k(v)), known as LHN1.
struct leicht_holme_newman : detail::normalised_count<leicht_holme_newman> {
    static double divisor(double /*c*/, double ku, double kv) { return ku * kv; }
};

} // namespace netlore

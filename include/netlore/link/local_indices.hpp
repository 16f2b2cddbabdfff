#pragma once

// The indices over common neighbours, as in Lü & Zhou (2011); the weighted forms are those of
// Lü & Zhou (2010). Below, c is the number of common neighbours z, k a degree and s a strength.
// All read a directed graph as undirected.

#include <netlore/link/concepts.hpp>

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
    template <descriptor V> static double share(const vertex_info<V>& z) { return 1 / std::log(z.degree); }
    template <descriptor V> static double weighted_share(const vertex_info<V>& z) {
        return 1 / std::log1p(z.strength);
    }
};

/// Σ 1 / k(z). Weighted: Σ (w(u,z) + w(z,v)) / s(z).
struct resource_allocation {
    template <descriptor V> static double share(const vertex_info<V>& z) { return 1 / z.degree; }
    template <descriptor V> static double weighted_share(const vertex_info<V>& z) { return 1 / z.strength; }
};

namespace detail {

/// c divided by `Index::scale(c, k(u), k(v))`.
template <class Index> struct scaled_count {
    static constexpr bool monotone = true;
    static double share() { return 1; }
    template <descriptor V>
    static double finish(double count, const vertex_info<V>& u, const vertex_info<V>& v) {
        return count / Index::scale(count, u.degree, v.degree);
    }
};

} // namespace detail

/// c / √(k(u) k(v)), the cosine of the two neighbourhoods.
struct salton : detail::scaled_count<salton> {
    static double scale(double /*c*/, double ku, double kv) { return std::sqrt(ku * kv); }
};

/// c / (k(u) + k(v) − c).
struct jaccard : detail::scaled_count<jaccard> {
    static double scale(double c, double ku, double kv) { return ku + kv - c; }
};

/// 2c / (k(u) + k(v)).
struct sorensen : detail::scaled_count<sorensen> {
    static double scale(double /*c*/, double ku, double kv) { return (ku + kv) / 2; }
};

/// c / min(k(u), k(v)).
struct hub_promoted : detail::scaled_count<hub_promoted> {
    static double scale(double /*c*/, double ku, double kv) { return std::min(ku, kv); }
};

/// c / max(k(u), k(v)).
struct hub_depressed : detail::scaled_count<hub_depressed> {
    static double scale(double /*c*/, double ku, double kv) { return std::max(ku, kv); }
};

/// c / (k(u) k(v)), known as LHN1.
struct leicht_holme_newman : detail::scaled_count<leicht_holme_newman> {
    static double scale(double /*c*/, double ku, double kv) { return ku * kv; }
};

} // namespace netlore

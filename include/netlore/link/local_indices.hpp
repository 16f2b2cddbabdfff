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

namespace detail {

/// c divided by `Scale(c, k(u), k(v))`.
template <double (*Scale)(double, double, double)> struct scaled_count {
    static constexpr bool monotone = true;
    static double share() { return 1; }
    template <descriptor V>
    static double finish(double count, const vertex_info<V>& u, const vertex_info<V>& v) {
        return count / Scale(count, u.degree, v.degree);
    }
};

inline double geometric_mean(double /*c*/, double ku, double kv) { return std::sqrt(ku * kv); }
inline double union_size(double c, double ku, double kv) { return ku + kv - c; }
inline double mean_degree(double /*c*/, double ku, double kv) { return (ku + kv) / 2; }
inline double lower_degree(double /*c*/, double ku, double kv) { return std::min(ku, kv); }
inline double higher_degree(double /*c*/, double ku, double kv) { return std::max(ku, kv); }
inline double degree_product(double /*c*/, double ku, double kv) { return ku * kv; }

} // namespace detail

/// c / √(k(u) k(v)), the cosine of the two neighbourhoods.
struct salton : detail::scaled_count<detail::geometric_mean> {};

/// c / (k(u) + k(v) − c).
struct jaccard : detail::scaled_count<detail::union_size> {};

/// 2c / (k(u) + k(v)).
struct sorensen : detail::scaled_count<detail::mean_degree> {};

/// c / min(k(u), k(v)).
struct hub_promoted : detail::scaled_count<detail::lower_degree> {};

/// c / max(k(u), k(v)).
struct hub_depressed : detail::scaled_count<detail::higher_degree> {};

/// c / (k(u) k(v)), known as LHN1.
struct leicht_holme_newman : detail::scaled_count<detail::degree_product> {};

} // namespace netlore

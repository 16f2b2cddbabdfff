#pragma once

#include <netlore/link/vertex_info.hpp>

namespace netlore::detail {

/// The base of a local index that divides the number of common neighbours c by its own
/// `divisor(c, k(u), k(v))`.
// NOLINTNEXTLINE(bugprone-crtp-constructor-accessibility): `jaccard{}` must stay an aggregate
template <class Index> struct normalised_count {
    static constexpr bool monotone = true;
    static double share() { return 1; }

    template <descriptor V>
    static double finish(double count, const vertex_info<V>& u, const vertex_info<V>& v) {
        return count / Index::divisor(count, u.degree, v.degree);
    }
};

} // namespace netlore::detail

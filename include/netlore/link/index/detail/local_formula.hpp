#pragma once

// How a local index is applied, by fitted models and in-place queries alike.

#include <netlore/link/concepts.hpp>

#include <type_traits>

namespace netlore::detail {

struct optional_members {
    int finish;
    int weighted_share;
};

/// Detects a member of `Index` by name alone, whatever its signature: the name is ambiguous here.
template <class Index>
struct with_optional_members : optional_members,
                               std::conditional_t<std::is_final_v<Index>, std::false_type, Index> {
};

/// An optional member with the wrong signature would otherwise be ignored silently.
template <class Index, class Vertex> constexpr void check_local_index() {
    using probe = with_optional_members<Index>;
    static_assert(
        has_finish<Index, Vertex> || requires { &probe::finish; },
        "netlore: a local index's finish must be callable as "
        "double finish(double sum, vertex_info u, vertex_info v) const");
    static_assert(
        has_weighted_share<Index, Vertex> || requires { &probe::weighted_share; },
        "netlore: a local index's weighted_share must be callable as "
        "double weighted_share(vertex_info z) const");
}

/// The share of the common neighbour `describe()`. It is 0 for a vertex that cannot join two
/// others, which keeps 1 / ln 1 and 1 / 0 out of the sums.
template <class Vertex, class Index, class Describe>
double share_of(const Index& index, bool weighted, Describe describe) {
    check_local_index<Index, Vertex>();
    if constexpr (has_weighted_share<Index, Vertex>) {
        if (weighted) {
            const vertex_info<Vertex> z = describe();
            return z.degree < 2 || z.strength == 0 ? 0
                                                   : static_cast<double>(index.weighted_share(z));
        }
    }
    if constexpr (has_constant_share<Index>) {
        return static_cast<double>(index.share());
    } else {
        const vertex_info<Vertex> z = describe();
        return z.degree < 2 ? 0 : static_cast<double>(index.share(z));
    }
}

/// The score of a pair whose shares add up to `sum`. Its ends are looked up only if needed.
template <class Vertex, class Index, class DescribeU, class DescribeV>
double finished(const Index& index, double sum, DescribeU describe_u, DescribeV describe_v) {
    if constexpr (has_finish<Index, Vertex>) {
        return sum == 0 ? 0 : static_cast<double>(index.finish(sum, describe_u(), describe_v()));
    } else {
        return sum;
    }
}

} // namespace netlore::detail

#pragma once

#include <netlore/graph/network.hpp>
#include <netlore/graph/scored_link.hpp>
#include <netlore/link/detail/policy_members.hpp>
#include <netlore/link/vertex_info.hpp>

#include <concepts>
#include <ranges>
#include <tuple>

namespace netlore {

/// An index over common neighbours: s(u, v) = finish(Σ share(z), u, v), and 0 where the sum is 0.
///
///     double share(vertex_info z) const;  // or share(), if it is the same for every z
///     double finish(double sum, vertex_info u, vertex_info v) const;  // optional; symmetric
///     double weighted_share(vertex_info z) const;                     // optional
///     static constexpr bool monotone = true;                          // optional
///
/// On a weighted network an index with `weighted_share` sums (w(u,z) + w(z,v)) · weighted_share(z);
/// any other ignores the weights. `monotone` promises that `finish` reads only the degrees of the
/// ends, never falls as the sum grows and never rises with a degree, which lets searches prune.
template <class Index, class Vertex>
concept local_index = std::copy_constructible<Index> &&
                      (detail::has_share<Index, Vertex> || detail::has_constant_share<Index>);

/// A symmetric function of two vertices that is safe to call from many threads.
template <class Function, class Vertex>
concept pair_function = requires(const Function& score, const Vertex& v) {
    { score(v, v) } -> detail::number;
};

/// Any way to score pairs: a local index, a built-in method, or a type whose `fit(network)`
/// returns a `pair_function`.
template <class Predictor, class Vertex>
concept predictor = local_index<Predictor, Vertex> || detail::makes_scorer<Predictor, Vertex> ||
                    requires(const Predictor& p, const network<Vertex>& net) {
                        { p.fit(net) } -> pair_function<Vertex>;
                    };

/// Says whether the pair (source, target) may be proposed. It may be called from many threads.
template <class Predicate, class Vertex>
concept pair_predicate = std::predicate<const Predicate&, const Vertex&, const Vertex&>;

/// Where the source is given, the predicate may take the target alone.
template <class Predicate, class Vertex>
concept candidate_predicate =
    pair_predicate<Predicate, Vertex> || std::predicate<const Predicate&, const Vertex&>;

/// The predicate that allows everything.
struct any_pair {
    template <descriptor Vertex> static bool operator()(const Vertex& /*u*/, const Vertex& /*v*/) {
        return true;
    }
};

/// A range of pairs, tuples or arrays of two vertices.
template <class Range, class Vertex>
concept pair_range =
    std::ranges::input_range<const Range> && requires(std::ranges::range_value_t<Range> pair) {
        { std::get<0>(pair) } -> std::convertible_to<Vertex>;
        { std::get<1>(pair) } -> std::convertible_to<Vertex>;
    };

} // namespace netlore

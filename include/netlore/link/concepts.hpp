#pragma once

#include <netlore/graph/network.hpp>
#include <netlore/graph/scored_link.hpp>
#include <netlore/link/detail/scorer.hpp>

#include <concepts>
#include <memory>
#include <ranges>
#include <tuple>

namespace netlore {

/// What a local index knows of a vertex, in the graph read as simple and undirected.
template <descriptor Vertex> struct vertex_info {
    Vertex vertex;
    double degree = 0;
    double strength = 0; ///< the sum of its edges' weights; the degree if there are none
};

namespace detail {

template <class T>
concept number = std::convertible_to<T, double>;

template <class Index>
concept has_constant_share = requires(const Index& index) {
    { index.share() } -> number;
};

template <class Index, class Vertex>
concept has_share = requires(const Index& index, const vertex_info<Vertex>& z) {
    { index.share(z) } -> number;
};

template <class Index, class Vertex>
concept has_weighted_share = requires(const Index& index, const vertex_info<Vertex>& z) {
    { index.weighted_share(z) } -> number;
};

template <class Index, class Vertex>
concept has_finish = requires(const Index& index, double sum, const vertex_info<Vertex>& end) {
    { index.finish(sum, end, end) } -> number;
};

/// A policy that has its own way to search and count rows.
template <class Predictor, class Vertex>
concept makes_scorer =
    requires(const Predictor& p, const network<Vertex>& net, const run_options& run) {
        { p.make_scorer(net, run) } -> std::convertible_to<shared_scorer>;
    };

} // namespace detail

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
    template <descriptor Vertex> bool operator()(const Vertex& /*u*/, const Vertex& /*v*/) const {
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

namespace detail {

template <class Predicate, class Vertex>
bool allows(const Predicate& allowed, const Vertex& u, const Vertex& v) {
    if constexpr (pair_predicate<Predicate, Vertex>) {
        return allowed(u, v);
    } else {
        return allowed(v);
    }
}

template <class Vertex> void check_distinct(const Vertex& u, const Vertex& v) {
    if (u == v) { fail(describe(u), " is paired with itself"); }
}

template <class Vertex>
id_pair ids_of(const network<Vertex>& net, const Vertex& u, const Vertex& v) {
    check_distinct(u, v);
    return {net.id(u), net.id(v)};
}

template <class Vertex, class Pairs>
std::vector<id_pair> ids_of(const network<Vertex>& net, const Pairs& pairs) {
    std::vector<id_pair> ids;
    if constexpr (std::ranges::sized_range<const Pairs>) { ids.reserve(std::ranges::size(pairs)); }
    for (const auto& [u, v] : pairs) {
        ids.push_back(ids_of(net, static_cast<Vertex>(u), static_cast<Vertex>(v)));
    }
    return ids;
}

} // namespace detail

} // namespace netlore

#pragma once

// The members that a predictor may have.

#include <netlore/graph/network.hpp>
#include <netlore/link/detail/scorer.hpp>
#include <netlore/link/vertex_info.hpp>

#include <concepts>

namespace netlore::detail {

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

/// A built-in predictor, which has its own way to search and tally rows.
template <class Predictor, class Vertex>
concept makes_scorer =
    requires(const Predictor& p, const network<Vertex>& net, const run_options& run) {
        { p.make_scorer(net, run) } -> std::convertible_to<shared_scorer>;
    };

} // namespace netlore::detail

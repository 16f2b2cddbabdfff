#pragma once

#include <netlore/link/concepts.hpp>
#include <netlore/link/detail/pair_scorer.hpp>
#include <netlore/link/index/detail/bound_index.hpp>
#include <netlore/link/index/detail/local_scorer.hpp>

#include <memory>
#include <type_traits>

namespace netlore::detail {

/// Fits any kind of predictor.
template <class Vertex, class Predictor>
shared_scorer scorer_for(const network<Vertex>& net, const Predictor& method,
                         const run_options& run) {
    if constexpr (makes_scorer<Predictor, Vertex>) {
        return method.make_scorer(net, run);
    } else if constexpr (local_index<Predictor, Vertex>) {
        return make_local_scorer(
            std::make_unique<const bound_index_of<Vertex, Predictor>>(net, method));
    } else {
        using function = std::remove_cvref_t<decltype(method.fit(net))>;
        return std::make_shared<const pair_scorer<Vertex, function>>(net, method);
    }
}

} // namespace netlore::detail

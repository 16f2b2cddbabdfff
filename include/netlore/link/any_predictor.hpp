#pragma once

#include <netlore/link/concepts.hpp>
#include <netlore/link/detail/pair_scorer.hpp>
#include <netlore/link/index/detail/local_scorer.hpp>

#include <functional>
#include <memory>

namespace netlore {

namespace detail {

template <class Vertex, class Predictor>
shared_scorer scorer_for(const network<Vertex>& net, const Predictor& method,
                         const run_options& run) {
    if constexpr (makes_scorer<Predictor, Vertex>) {
        return method.make_scorer(net, run);
    } else if constexpr (local_index<Predictor, Vertex>) {
        return std::make_shared<const local_scorer<Vertex, Predictor>>(net, method);
    } else {
        using function = std::remove_cvref_t<decltype(method.fit(net))>;
        return std::make_shared<const pair_scorer<Vertex, function>>(net, method);
    }
}

} // namespace detail

/// Holds any predictor, for a choice made at run time or a list of several. It is as fast as the
/// predictor itself.
template <descriptor Vertex = std::size_t> class any_predictor {
public:
    template <class Predictor>
        requires(!std::same_as<Predictor, any_predictor> && predictor<Predictor, Vertex>)
    any_predictor(Predictor method)
        : make_([method = std::move(method)](const network<Vertex>& net, const run_options& run) {
              return detail::scorer_for(net, method, run);
          }) {}

    [[nodiscard]] detail::shared_scorer make_scorer(const network<Vertex>& net,
                                                    const run_options& run) const {
        return make_(net, run);
    }

private:
    std::function<detail::shared_scorer(const network<Vertex>&, const run_options&)> make_;
};

} // namespace netlore

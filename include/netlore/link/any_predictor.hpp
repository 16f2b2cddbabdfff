#pragma once

#include <netlore/link/concepts.hpp>
#include <netlore/link/detail/scorer_for.hpp>

#include <functional>
#include <utility>

namespace netlore {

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

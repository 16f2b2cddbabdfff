#pragma once

#include <netlore/graph/network.hpp>
#include <netlore/spread/contact_model.hpp>
#include <netlore/spread/detail/process_for.hpp>

#include <concepts>
#include <functional>
#include <utility>

namespace netlore {

/// A built-in model, or a `contact_model`.
template <class Model, class Vertex>
concept spread_model = contact_model<Model, Vertex> || detail::makes_process<Model, Vertex>;

/// Holds any spread model, for a choice made at run time. It is as fast as the model itself.
template <descriptor Vertex = std::size_t> class any_spread_model {
public:
    template <class Model>
        requires(!std::same_as<Model, any_spread_model> && spread_model<Model, Vertex>)
    any_spread_model(Model model)
        : make_([model = std::move(model)](const directed_network<Vertex>& net,
                                           const run_options& run) {
              return detail::process_for(net, model, run);
          }) {}

    [[nodiscard]] detail::shared_process make_process(const directed_network<Vertex>& net,
                                                      const run_options& run) const {
        return make_(net, run);
    }

private:
    std::function<detail::shared_process(const directed_network<Vertex>&, const run_options&)>
        make_;
};

} // namespace netlore

#pragma once

#include <netlore/graph/network.hpp>
#include <netlore/spread/contact_model.hpp>
#include <netlore/spread/detail/process.hpp>

#include <concepts>
#include <functional>
#include <memory>

namespace netlore {

namespace detail {

/// A model with a faster way than one contact at a time.
template <class Model, class Vertex>
concept makes_process =
    requires(const Model& model, const directed_network<Vertex>& net, const run_options& run) {
        { model.make_process(net, run) } -> std::convertible_to<shared_process>;
    };

} // namespace detail

/// A built-in model, or a `contact_model`.
template <class Model, class Vertex>
concept spread_model = contact_model<Model, Vertex> || detail::makes_process<Model, Vertex>;

namespace detail {

template <class Vertex, class Model>
shared_process process_for(const directed_network<Vertex>& net, const Model& model,
                           const run_options& run) {
    if constexpr (makes_process<Model, Vertex>) {
        return model.make_process(net, run);
    } else {
        return std::make_shared<contact_process<Vertex, Model>>(net, model);
    }
}

} // namespace detail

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

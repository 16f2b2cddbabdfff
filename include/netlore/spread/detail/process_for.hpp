#pragma once

// Turns any spread model into a process, after which nothing depends on the model's type.

#include <netlore/graph/network.hpp>
#include <netlore/spread/contact_model.hpp>
#include <netlore/spread/detail/contact_process.hpp>
#include <netlore/spread/detail/process.hpp>

#include <concepts>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace netlore::detail {

/// A model that prepares its own process, as the built-in ones do.
template <class Model, class Vertex>
concept makes_process =
    requires(const Model& model, const directed_network<Vertex>& net, const run_options& run) {
        { model.make_process(net, run) } -> std::convertible_to<shared_process>;
    };

template <class Model>
concept deterministic_model = Model::deterministic;

/// Calls a user's `contact_model` with the graph's own descriptors.
template <class Vertex, class Model> class user_contact_rule final : public contact_rule {
public:
    user_contact_rule(const directed_network<Vertex>& net, Model model)
        : net_(net), model_(std::move(model)), in_strengths_(in_strengths(net.topology())) {}

    std::size_t advance(contact_outbreak& outbreak, std::int64_t step,
                        random_stream& random) const override {
        const auto vertices = net_.vertices();
        outbreak.meet_neighbours(
            net_.topology(), [&](vertex_id u, vertex_id v, double weight, double exposure) -> bool {
                const contact<Vertex> meeting{.source = vertices[index_of(u)],
                                              .target = vertices[index_of(v)],
                                              .weight = weight,
                                              .exposure = exposure,
                                              .in_strength = in_strengths_[v],
                                              .step = step};
                return model_.transmits(meeting, random);
            });
        return std::erase_if(outbreak.infectious, [&](vertex_id u) { return recovers(u, random); });
    }

    [[nodiscard]] bool is_deterministic() const override { return deterministic_model<Model>; }

private:
    [[nodiscard]] bool recovers(vertex_id v, random_stream& random) const {
        if constexpr (requires { model_.recovers(net_.vertex(v), random); }) {
            return model_.recovers(net_.vertex(v), random);
        } else {
            static_assert(
                !requires { &Model::recovers; },
                "recovers must be callable as recovers(vertex, random_stream&) const");
            return true;
        }
    }

    directed_network<Vertex> net_;
    Model model_;
    id_vector<double> in_strengths_;
};

template <class Vertex, class Model>
shared_process process_for(const directed_network<Vertex>& net, const Model& model,
                           const run_options& run) {
    if constexpr (makes_process<Model, Vertex>) {
        return model.make_process(net, run);
    } else {
        return make_contact_process(
            net.shared_topology(),
            std::unique_ptr<const contact_rule>(new user_contact_rule<Vertex, Model>(net, model)));
    }
}

} // namespace netlore::detail

#pragma once

#include <netlore/graph/concepts.hpp>
#include <netlore/support/random.hpp>

#include <concepts>
#include <cstdint>

namespace netlore {

/// An infectious vertex meets a neighbour that nothing has reached yet.
template <descriptor Vertex> struct contact {
    const Vertex& source;
    const Vertex& target;
    double weight;      ///< the weight of their edge; 1 if there are no weights
    double exposure;    ///< the total weight of the target's contacts so far, including this one
    double in_strength; ///< the total weight of the arcs into the target
    std::int64_t step;  ///< the step at which the target would be reached; seeds are reached at 0
};

/// A spread model given by what happens at one contact. Both functions are called from many
/// threads.
///
///     bool transmits(const contact<V>& c, random_stream& random) const;
///     bool recovers(V v, random_stream& random) const;  // optional: after each step; else always
///     static constexpr bool deterministic = true;       // optional: one run is enough
template <class Model, class Vertex>
concept contact_model =
    std::copy_constructible<Model> &&
    requires(const Model& model, const contact<Vertex>& c, random_stream& random) {
        { model.transmits(c, random) } -> std::convertible_to<bool>;
    };

} // namespace netlore

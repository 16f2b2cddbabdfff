#pragma once

// Turns any walk policy into a `walk_plan`.

#include <netlore/embed/detail/walk_plan.hpp>
#include <netlore/graph/network.hpp>
#include <netlore/support/detail/checks.hpp>

#include <concepts>
#include <memory>

namespace netlore::detail {

template <class Walk, class Vertex>
concept plans_walks = requires(const Walk& walk, const network<Vertex>& net) { walk.plan(net); };

template <class Walk, class Vertex>
concept weighs_steps = requires(const Walk& walk, const Vertex& v) {
    { walk.weight(v, v) } -> std::convertible_to<double>;
};

template <class Walk, class Vertex>
concept accepts_steps = requires(const Walk& walk, const Vertex& v) {
    { walk.acceptance(v, v, v) } -> std::convertible_to<double>;
};

/// A user's `acceptance` as the bias of a `walk_loop`.
template <class Walk, class Vertex> struct acceptance_bias {
    Walk walk;
    std::shared_ptr<const directory<Vertex>> names;

    static constexpr double lower_bound() { return 0; }

    double operator()(vertex_id previous, vertex_id current, vertex_id next) const {
        const auto chance = static_cast<double>(
            walk.acceptance(names->vertex(previous), names->vertex(current), names->vertex(next)));
        check_probability(chance, "a walk's acceptance");
        return chance;
    }
};

template <class Walk, class Vertex, class Direction>
shared_steps steps_of(const Walk& walk, const network<Vertex, Direction>& net) {
    if constexpr (weighs_steps<Walk, Vertex>) {
        const topology& graph = net.topology();
        return steps_by_arc_weights(graph, [&](vertex_id u, std::size_t arc) {
            const auto factor = walk.weight(net.vertex(u), net.vertex(graph.targets[arc]));
            return graph.weight(arc) * static_cast<double>(factor);
        });
    } else {
        return weighted_steps(net.shared_topology());
    }
}

template <class Walk, class Vertex, class Direction>
shared_plan plan_of(const Walk& walk, const network<Vertex, Direction>& net) {
    static_assert(
        weighs_steps<Walk, Vertex> || !requires { &Walk::weight; },
        "weight must be callable as weight(from, to) const");
    static_assert(
        accepts_steps<Walk, Vertex> || !requires { &Walk::acceptance; },
        "acceptance must be callable as acceptance(previous, current, next) const");
    if constexpr (plans_walks<Walk, Vertex>) {
        return walk.plan(net);
    } else if constexpr (accepts_steps<Walk, Vertex>) {
        return plan_steps(steps_of(walk, net),
                          walk_loop{acceptance_bias<Walk, Vertex>{walk, net.directory()}});
    } else {
        return plan_first_order(steps_of(walk, net));
    }
}

} // namespace netlore::detail

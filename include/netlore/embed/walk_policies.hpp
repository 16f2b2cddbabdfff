#pragma once

// Walks follow direction, start at every vertex that has a step to take, and stop at a dead end.

#include <netlore/embed/detail/walker.hpp>
#include <netlore/graph/network.hpp>
#include <netlore/support/detail/checks.hpp>

#include <algorithm>
#include <concepts>

namespace netlore {

namespace detail {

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

} // namespace detail

/// A built-in walk, or a type with one or both of
///
///     double weight(Vertex from, Vertex to) const;  // not negative; asked once an arc
///     double acceptance(Vertex previous, Vertex current, Vertex next) const;  // from 0 to 1
///
/// A step's chance is in proportion to the product of these and of the edge's own weight.
template <class Walk, class Vertex>
concept walk_policy = detail::plans_walks<Walk, Vertex> || detail::weighs_steps<Walk, Vertex> ||
                      detail::accepts_steps<Walk, Vertex>;

/// Every neighbour is as likely, whatever the weights (DeepWalk; Perozzi et al. 2014).
struct uniform_walk {
    template <descriptor Vertex, direction Direction>
    static detail::walk_plan<> plan(const network<Vertex, Direction>& net) {
        return {{detail::route_over(detail::step_table(net.shared_topology()))}};
    }
};

/// A neighbour's chance is in proportion to the edge's weight. The tables take 12 bytes an arc.
struct weighted_walk {
    template <descriptor Vertex, direction Direction>
    static detail::walk_plan<> plan(const network<Vertex, Direction>& net) {
        return {{detail::route_over(detail::step_table::weighted(net.shared_topology()))}};
    }
};

namespace detail {

struct node2vec_bias {
    shared_topology graph;
    double back;
    double aside;
    double onward;
    double least = std::min({back, aside, onward});

    double operator()(vertex_id previous, vertex_id /*current*/, vertex_id next) const {
        if (next == previous) { return back; }
        return aside == onward || graph->linked(previous, next) ? aside : onward;
    }
};

template <class Walk, class Vertex> struct own_bias {
    static constexpr double least = 0;
    Walk walk;
    std::shared_ptr<const directory<Vertex>> names;

    double operator()(vertex_id previous, vertex_id current, vertex_id next) const {
        const auto chance = static_cast<double>(
            walk.acceptance(names->vertex(previous), names->vertex(current), names->vertex(next)));
        check_probability(chance, "a walk's acceptance");
        return chance;
    }
};

template <class Walk, class Vertex, class Direction>
step_table steps_of(const Walk& walk, const network<Vertex, Direction>& net) {
    if constexpr (weighs_steps<Walk, Vertex>) {
        const topology& graph = net.topology();
        return {graph, [&](vertex_id u, std::size_t arc) {
                    const auto own = walk.weight(net.vertex(u), net.vertex(graph.targets[arc]));
                    return graph.weight(arc) * static_cast<double>(own);
                }};
    } else {
        return step_table::weighted(net.shared_topology());
    }
}

template <class Walk, class Vertex, class Direction>
auto plan_of(const Walk& walk, const network<Vertex, Direction>& net) {
    static_assert(
        weighs_steps<Walk, Vertex> || !requires { &Walk::weight; },
        "weight must be callable as weight(from, to) const");
    static_assert(
        accepts_steps<Walk, Vertex> || !requires { &Walk::acceptance; },
        "acceptance must be callable as acceptance(previous, current, next) const");
    if constexpr (plans_walks<Walk, Vertex>) {
        return walk.plan(net);
    } else if constexpr (accepts_steps<Walk, Vertex>) {
        return walk_plan<own_bias<Walk, Vertex>>{{route_over(steps_of(walk, net))},
                                                 {walk, net.directory()}};
    } else {
        return walk_plan<>{{route_over(steps_of(walk, net))}};
    }
}

} // namespace detail

/// A weighted walk in which the step back weighs 1/p times as much, and a step to a vertex that the
/// previous one has no arc to 1/q times (Grover & Leskovec 2016). It needs no table of pairs.
struct node2vec_walk {
    double p = 1;
    double q = 1;

    template <descriptor Vertex, direction Direction>
    [[nodiscard]] detail::walk_plan<detail::node2vec_bias>
    plan(const network<Vertex, Direction>& net) const {
        if (!(p >= 1e-9 && p <= 1e9 && q >= 1e-9 && q <= 1e9)) {
            detail::fail("p and q must lie between 1e-9 and 1e9, not ", p, " and ", q);
        }
        const double scale = std::min({p, 1.0, q});
        return {weighted_walk::plan(net).routes,
                {net.shared_topology(), scale / p, scale, scale / q}};
    }
};

} // namespace netlore

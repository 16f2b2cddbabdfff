#pragma once

// Walks follow direction, start at every vertex that has a step to take, and stop at a dead end.

#include <netlore/embed/detail/user_walk.hpp>
#include <netlore/embed/detail/walk_plan.hpp>
#include <netlore/graph/bare_network.hpp>

namespace netlore {

/// A built-in walk, or a type with one or both of
///
///     double weight(Vertex from, Vertex to) const;  // not negative; asked once an arc
///     double acceptance(Vertex previous, Vertex current, Vertex next) const;  // from 0 to 1
///
/// A step's chance is in proportion to the product of these and of the edge's own weight.
template <class Walk, class Vertex>
concept walk_policy = detail::plans_walks<Walk, Vertex> || detail::weighs_steps<Walk, Vertex> ||
                      detail::accepts_steps<Walk, Vertex>;

/// Every neighbour is equally likely, whatever the weights (DeepWalk; Perozzi et al. 2014).
struct uniform_walk {
    template <direction Direction>
    static detail::shared_plan plan(const bare_network<Direction>& net) {
        return detail::plan_first_order(detail::uniform_steps(net.shared_topology()));
    }
};

/// A neighbour's chance is in proportion to the edge's weight. The tables take 12 bytes an arc.
struct weighted_walk {
    template <direction Direction>
    static detail::shared_plan plan(const bare_network<Direction>& net) {
        return detail::plan_first_order(detail::weighted_steps(net.shared_topology()));
    }
};

/// A weighted walk in which the step back weighs 1/p times as much, and a step to a vertex that the
/// previous one has no arc to 1/q times (Grover & Leskovec 2016). It needs no table of pairs.
struct node2vec_walk {
    double p = 1;
    double q = 1;

    template <direction Direction>
    [[nodiscard]] detail::shared_plan plan(const bare_network<Direction>& net) const {
        return detail::plan_node2vec(net.shared_topology(), p, q);
    }
};

} // namespace netlore

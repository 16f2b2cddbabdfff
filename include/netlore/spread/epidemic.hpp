#pragma once

#include <netlore/graph/bare_network.hpp>
#include <netlore/spread/detail/process.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <optional>

namespace netlore {

/// In each step every infected vertex infects each susceptible neighbour with chance β, and then
/// recovers with chance γ. Follows direction.
///
/// On a weighted network without `beta`, each edge's weight is its β. With `beta`, a weight counts
/// contacts: the chance is 1 − (1 − β)^weight.
struct sir {
    std::optional<double> beta = {}; ///< by default just above the epidemic threshold
    double gamma = 1;

    /// The β in use, or nothing if each edge has its own.
    template <direction Direction>
    [[nodiscard]] std::optional<double> beta_on(const bare_network<Direction>& net) const {
        return beta_for(net.topology());
    }

    NETLORE_KERNEL [[nodiscard]] detail::shared_process
    make_process(const bare_directed_network& net, const run_options& run) const;

private:
    NETLORE_KERNEL [[nodiscard]] std::optional<double>
    beta_for(const detail::topology& graph) const;
};

/// Each newly active vertex has one chance to activate each neighbour (Kempe et al. 2003): the
/// edge's weight on a weighted network, and else one over the neighbour's in-degree. Follows
/// direction.
struct independent_cascade {
    /// One chance for all edges instead; with weights, 1 − (1 − probability)^weight.
    std::optional<double> probability = {};

    NETLORE_KERNEL [[nodiscard]] detail::shared_process
    make_process(const bare_directed_network& net, const run_options& run) const;
};

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/spread/detail/epidemic.ipp>
#endif

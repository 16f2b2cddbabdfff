#pragma once

// Plain simulation, contact by contact, for models that have no live-arc form.

#include <netlore/graph/detail/topology.hpp>
#include <netlore/spread/detail/process.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/random.hpp>

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace netlore::detail {

/// The state of one outbreak between two steps.
struct contact_outbreak {
    enum class state : std::uint8_t { untouched, exposed, reached };

    id_vector<state> states;
    id_vector<double> exposures;
    std::vector<vertex_id> touched; ///< the vertices to reset before the next run
    std::vector<vertex_id> infectious;
    std::vector<vertex_id> newly_reached;

    /// Asks `transmits(source, target, weight, exposure)` about every arc from an infectious vertex
    /// to one that has not been reached.
    template <class Transmits> void meet_neighbours(const topology& graph, Transmits transmits) {
        for (const vertex_id u : infectious) {
            const std::size_t end = graph.end_arc(u);
            for (std::size_t arc = graph.first_arc(u); arc < end; ++arc) {
                const vertex_id v = graph.targets[arc];
                if (states[v] == state::reached) { continue; }
                if (std::exchange(states[v], state::exposed) == state::untouched) {
                    touched.push_back(v);
                }
                const double weight = graph.weight(arc);
                exposures[v] += weight;
                if (transmits(u, v, weight, exposures[v])) {
                    states[v] = state::reached;
                    newly_reached.push_back(v);
                }
            }
        }
    }
};

/// The part of a simulation that depends on the model. It costs one virtual call a step, and the
/// loop over the contacts is inlined.
class contact_rule {
public:
    virtual ~contact_rule() = default;

    /// Lets the infectious vertices meet their neighbours, then removes those that recover. Returns
    /// how many recovered.
    virtual std::size_t advance(contact_outbreak& outbreak, std::int64_t step,
                                random_stream& random) const = 0;

    /// Whether every run is the same.
    [[nodiscard]] virtual bool is_deterministic() const = 0;
};

NETLORE_KERNEL shared_process make_contact_process(const shared_topology& graph,
                                                   std::unique_ptr<const contact_rule> rule);

/// The total weight of the arcs into each vertex.
NETLORE_KERNEL id_vector<double> in_strengths(const topology& graph);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/spread/detail/contact_process.ipp>
#endif

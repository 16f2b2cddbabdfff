#pragma once

#include <netlore/graph/concepts.hpp>
#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/graph/detail/topology.hpp>

#include <concepts>
#include <span>
#include <utility>

namespace netlore {

/// A `network` without its vertex descriptors. The built-in methods read no more than this, and so
/// are compiled once for all types of vertex.
template <direction Direction = boost::undirected_tag> class bare_network {
public:
    static constexpr bool is_directed = std::same_as<Direction, boost::directed_tag>;

    /// An undirected network reads directed `arcs` as edges.
    explicit bare_network(detail::shared_topology arcs, const run_options& run = {})
        : topology_(is_directed ? std::move(arcs) : detail::as_undirected(arcs, run)) {}

    [[nodiscard]] std::size_t vertex_count() const { return topology_->vertex_count(); }
    [[nodiscard]] std::size_t edge_count() const {
        return topology_->arc_count() / (is_directed ? 1 : 2);
    }
    [[nodiscard]] bool weighted() const { return topology_->weighted; }
    [[nodiscard]] dropped_edges dropped() const { return topology_->dropped; }
    /// In ascending order. In a directed network they are the targets of the arcs that leave `id`.
    [[nodiscard]] std::span<const vertex_id> neighbours(vertex_id id) const {
        return topology_->neighbours(id);
    }

    [[nodiscard]] const detail::topology& topology() const { return *topology_; }
    [[nodiscard]] const detail::shared_topology& shared_topology() const { return topology_; }

protected:
    /// Takes arcs that already suit the direction.
    bare_network(std::in_place_t /*tag*/, detail::shared_topology arcs)
        : topology_(std::move(arcs)) {}

private:
    detail::shared_topology topology_;
};

using bare_directed_network = bare_network<boost::directed_tag>;

} // namespace netlore

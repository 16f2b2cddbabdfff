#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace netlore::detail {

using vertex_sides = std::array<std::vector<vertex_id>, 2>;

/// The pairs across two disjoint sets of vertices or, if the second is empty, within the first.
class pair_domain {
public:
    /// The sides may come in any order and with repeats.
    NETLORE_KERNEL pair_domain(std::size_t vertex_count, const vertex_sides& sides);

    [[nodiscard]] std::size_t vertex_count() const { return side_of_.size(); }
    [[nodiscard]] bool two_sided() const { return !sides_[1].empty(); }
    [[nodiscard]] const vertex_sides& sides() const { return sides_; } ///< each ascending
    [[nodiscard]] bool contains(vertex_id v) const { return side_of_[v] != outside; }
    [[nodiscard]] std::size_t side_of(vertex_id v) const { return side_of_[v]; }

    [[nodiscard]] bool holds(id_pair pair) const {
        return side_of(pair.u) + side_of(pair.v) == (two_sided() ? 1 : 0);
    }

    [[nodiscard]] std::int64_t pair_count() const {
        const auto first = std::ssize(sides_[0]);
        return two_sided() ? first * std::ssize(sides_[1]) : first * (first - 1) / 2;
    }

    /// Turns a pair so that its end on the first side comes first.
    [[nodiscard]] id_pair oriented(id_pair pair) const {
        return side_of(pair.u) > side_of(pair.v) ? id_pair{pair.v, pair.u} : pair;
    }

    /// The vertices that `v` may pair with. With one side and `later`, only those after `v`.
    NETLORE_KERNEL [[nodiscard]] std::span<const vertex_id> partners(vertex_id v,
                                                                     bool later = false) const;

private:
    static constexpr std::uint8_t outside = 2;

    id_vector<std::uint8_t> side_of_;
    vertex_sides sides_;
};

/// The number of unlinked pairs, in the whole graph or in a domain that holds every link.
inline std::int64_t unlinked_pairs(const topology& graph, const pair_domain* domain = nullptr) {
    const auto n = static_cast<std::int64_t>(graph.vertex_count());
    return (domain != nullptr ? domain->pair_count() : n * (n - 1) / 2) -
           static_cast<std::int64_t>(graph.edge_count());
}

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/link/detail/pair_domain.ipp>
#endif

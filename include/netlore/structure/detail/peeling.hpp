#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/detail/memory.hpp>

#include <cstdint>
#include <vector>

namespace netlore::detail {

/// The k-shell decomposition of an undirected graph, in O(n + m). Each round removes at once every
/// vertex whose remaining degree is at most the level; the level rises when there is none.
class peeling {
public:
    NETLORE_KERNEL explicit peeling(const topology& graph);

    [[nodiscard]] std::size_t round_count() const { return rounds_.size(); }

    /// The level at which each vertex is removed.
    NETLORE_KERNEL [[nodiscard]] std::vector<double> core_numbers() const;

    /// The round, counted from 1, in which each vertex is removed.
    NETLORE_KERNEL [[nodiscard]] std::vector<double> round_numbers() const;

private:
    struct round {
        std::uint32_t end; ///< the position in `order_` after the round's last vertex
        std::int32_t level;
    };

    NETLORE_KERNEL std::int32_t start_level(std::vector<vertex_id>& left,
                                            const id_vector<std::int32_t>& degree,
                                            std::int32_t done);
    NETLORE_KERNEL void remove(const topology& graph, std::size_t first, std::int32_t level,
                               id_vector<std::int32_t>& degree);
    template <class ValueOf> [[nodiscard]] std::vector<double> by_round(ValueOf value_of) const;

    buffer<vertex_id> order_; ///< the vertices in the order of removal
    std::size_t queued_ = 0;  ///< how much of `order_` is filled
    std::vector<round> rounds_;
};

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/structure/detail/peeling.ipp>
#endif
